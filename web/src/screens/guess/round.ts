import type { Color } from "../../board/position";
import { stored } from "../../shell/stored";

/** The game that is being guessed. It outlasts a reload. */
export interface Round {
  sgf: string;
  /** The study board that it came from. */
  from: string;
  /** Whose moves are guessed. It is chosen first. */
  side?: Color | "both";
  /** The moves that are behind. */
  after: number;
  /** The score of each guess. */
  scores: number[];
  /** The guess at the next move, once it is made. */
  guess?: string;
}

export const round = stored<Round | null>("guess", null);
