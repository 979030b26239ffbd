import type { ClassBoards } from "../../../api/generated/ClassBoards";
import type { ClassPair } from "../../../api/generated/ClassPair";
import type { GameSummary } from "../../../api/generated/GameSummary";
import type { Side } from "../../../api/generated/Side";

const STUCK_MS = 90_000;

export type Flag = { kind: "counting" } | { kind: "away" | "stuck"; color: Side };

/** Why a board may need the teacher. */
export function flagOf(
  game: Pick<GameSummary, "phase" | "updated" | "turn">,
  pair: Omit<ClassPair, "id">,
  { online, now }: Omit<ClassBoards, "games">,
  paused: boolean,
): Flag | undefined {
  if (game.phase === "finished") return undefined;
  const pupils = (["black", "white"] as const).filter(
    (color) => !["computer", "teacher"].includes(pair[color]),
  );
  const away = pupils.find((color) => !online.includes(pair[color]));
  if (away) return { kind: "away", color: away };
  if (game.phase === "counting") return { kind: "counting" };
  return !paused && now - game.updated > STUCK_MS ? { kind: "stuck", color: game.turn } : undefined;
}
