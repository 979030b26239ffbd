import type { GameSummary } from "../../api/generated/GameSummary";
import { Diagram } from "../../board/Diagram";
import { describeResult } from "../../game/words";
import { t } from "../../text/language";

export function Thumbnail({ game }: { game: GameSummary }) {
  return <Diagram position={game} lastMove={game.last_move} />;
}

/** Where a game stands, in a few words. */
export function standing({ phase, result, turn, move_count }: GameSummary): string {
  if (result !== null) return describeResult(result);
  if (phase === "playing") return t("games-standing", { color: turn, number: move_count + 1 });
  return t(phase === "waiting" ? "game-waiting" : "game-counting");
}
