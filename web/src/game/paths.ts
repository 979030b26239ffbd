import { player } from "../api/acting";

import type { Game } from "../api/generated/Game";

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
  const { opponent, color, rules, level, handicap, capture_goal } = game;
  const query = new URLSearchParams({
    opponent,
    size: `${game.width}x${game.height}`,
    color,
    capture: String(capture_goal ?? 0),
    ...(rules ? { rules } : { game: "dots", cross: String(game.cross) }),
  });
  if (level !== null) query.set("level", String(level));
  if (handicap > 0) query.set("handicap", String(handicap));
  return `/new?${query.toString()}`;
}

/** A page of the games of whoever is playing. */
export function gameListPath(offset = 0): string {
  const whose = player.value ? `&player=${player.value.id}` : "";
  return `/api/games?offset=${offset}${whose}`;
}
