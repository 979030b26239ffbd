import { player } from "../api/acting";

import type { Game } from "../api/generated/Game";
import { kindOf } from "../board/kind";

/** A game in the API. */
export function gamePath(gameId: string): string {
  return `/api/games/${encodeURIComponent(gameId)}`;
}

/** A game's screen. */
export function gamePage(gameId: string): string {
  return `/game/${encodeURIComponent(gameId)}`;
}

/** The form for a new game, filled in as for one that was played. Komi goes back to the usual. */
export function linkToReplay(game: Game): string {
  const { opponent, color, rules, level, rank, handicap, capture_goal } = game;
  const query = new URLSearchParams({
    opponent,
    size: `${game.width}x${game.height}`,
    color,
    capture: String(capture_goal ?? 0),
    game: kindOf(game).name,
    ...(rules ? { rules } : { cross: String(game.cross) }),
  });
  if (rank !== null && capture_goal === null) query.set("rank", rank);
  else if (level !== null) query.set("level", String(level));
  if (handicap > 0) query.set("handicap", String(handicap));
  const { type, ...times } = game.clocks?.control ?? { type: undefined };
  if (type) query.set("clock", type);
  for (const [name, value] of Object.entries(times)) query.set(name, String(value));
  return `/new?${query.toString()}`;
}

/** A page of the games of whoever is playing. */
export function gameListPath(offset = 0): string {
  const whose = player.value ? `&player=${player.value.id}` : "";
  return `/api/games?offset=${offset}${whose}`;
}
