import { type Fetched, useApi } from "../../../api/useApi";
import type { GameProps } from "../../../game/LiveGame";

/**
 * The computer's answer to a question about the game as it stands; `false` asks nothing. When the
 * game moves on or the page is left, the request is aborted, and that stops the thinking.
 */
export function useAnswer<Answer>(
  { live, game }: GameProps,
  question: string | false,
): Fetched<Answer> {
  // Marks and acceptances make new versions during the count, but no new position.
  const moment =
    game.phase === "playing" ? `version=${game.version}` : `moves=${game.moves.length}`;
  return useApi<Answer>(question === false ? null : `${live.path}/${question}?${moment}`);
}
