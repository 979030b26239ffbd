import type { GameSummary } from "../../api/generated/GameSummary";
import { sideOf } from "../../board/position";
import { StoneIcon } from "../../board/StoneIcon";
import { describeResult } from "../../game/words";
import { t } from "../../text/language";

/** Which color the list's owner has, unless they have both. */
export function OwnColor({ game }: { game: GameSummary }) {
  if (game.seat === "both") return null;
  const color = sideOf(game, game.seat);
  return (
    <p class="small">
      <StoneIcon color={color} /> {t("games-color", { color, phase: game.phase })}
    </p>
  );
}

/** Where a game stands, in a few words. */
export function standing(game: GameSummary): string {
  const { phase, result, turn, move_count } = game;
  if (result !== null) return describeResult(game, game.last_move);
  if (phase === "playing")
    return t("games-standing", { color: sideOf(game, turn), number: move_count + 1 });
  return t(phase === "waiting" ? "game-waiting" : "game-counting");
}
