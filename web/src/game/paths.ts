/** A game in the API. */
export function gamePath(gameId: string): string {
  return `/api/games/${encodeURIComponent(gameId)}`;
}

/** A game's screen. */
export function gamePage(gameId: string): string {
  return `/game/${encodeURIComponent(gameId)}`;
}
