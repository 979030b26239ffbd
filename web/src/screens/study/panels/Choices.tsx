import { sideOf } from "../../../board/position";
import { StoneIcon } from "../../../board/StoneIcon";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import type { Game } from "../record/Game";
import { playedIn, textOf } from "../record/node";

const LISTED = 24;

/** The continuations at a fork, by name. */
export function Choices({ game }: { game: Game }) {
  const { children } = game.shown;
  if (children.length < 2) return null;
  return (
    <div class="row no-print" role="group" aria-label={t("study-choices")}>
      {children.slice(0, LISTED).map((child, at) => {
        const played = playedIn(child, game.size);
        const move = played?.at === "pass" ? t("pass") : played?.at;
        const name = textOf(child, "N").trim().slice(0, 40);
        return (
          <Button key={at} size="small" onClick={() => game.goTo(child)}>
            {played && <StoneIcon color={sideOf(game, played.color)} />}
            {name || (move ?? t("study-choice", { number: at + 1 }))}
          </Button>
        );
      })}
    </div>
  );
}
