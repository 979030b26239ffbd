import type { GameSummary } from "../../api/generated/GameSummary";
import { Diagram } from "../../board/Diagram";
import { sideOf } from "../../board/position";
import { describeResult } from "../../game/words";
import { t } from "../../text/language";

export function Thumbnail({ game }: { game: GameSummary }) {
  return <Diagram position={game} lastMove={game.last_move} />;
}

/** Where a game stands, in a few words. */
export function standing(game: GameSummary): string {
  const { phase, result, turn, move_count } = game;
  if (result !== null) return describeResult(game);
  if (phase === "playing")
    return t("games-standing", { color: sideOf(game, turn), number: move_count + 1 });
  return t(phase === "waiting" ? "game-waiting" : "game-counting");
}
