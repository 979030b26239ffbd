/** All that can be drawn over a position. The overlays are independent of one another. */
import type { Count } from "../api/generated/Count";
import type { Point } from "./point";
import type { Color, Position } from "./position";

export type Mark =
  | { at: Point; shape: "circle" | "triangle" | "square" | "cross" | "dot" | "eye" }
  /** A letter, a move number or a short word. */
  | { at: Point; text: string };

/** Rings around stones or empty points. Each tone has a line of its own, not only a color. */
export interface Highlight {
  points: readonly Point[];
  tone?: "accent" | "good" | "bad";
}

/** A move that an engine or a hint suggests. */
export interface Candidate {
  at: Point;
  /** A few characters, such as the lead. */
  text?: string;
  /** A smaller second line, such as the visits. */
  detail?: string;
  best?: boolean;
  /** From 0 to 1: how solid it looks. */
  weight?: number;
}

export type Territory = Count["territory"] & Partial<Pick<Count, "neutral">>;

/** A rectangle, given by any two opposite corners. */
export interface Crop {
  from: Point;
  to: Point;
}

export interface Scene {
  position: Position;
  crop?: Crop;
  coordinates?: boolean;
  /** A point; `pass` marks nothing. */
  lastMove?: string | null;
  marks?: readonly Mark[];
  highlights?: readonly Highlight[];
  /** Translucent stones, such as a variation with its numbers. */
  ghosts?: readonly { at: Point; color: Color; text?: string }[];
  candidates?: readonly Candidate[];
  lines?: readonly { from: Point; to: Point; arrow?: boolean }[];
  /** Stones that are shown faint. */
  dimmed?: readonly Point[];
  dead?: readonly Point[];
  /** Stones that may be dead or alive. */
  unsure?: readonly Point[];
  territory?: Territory;
  /** Row by row from the top: 1 is surely Black's, and -1 surely White's. */
  ownership?: readonly number[];
  /** Points that are shown as liberties. */
  liberties?: readonly Point[];
  /** Warns of each group that has one liberty. */
  atari?: boolean;
}
