import { StoneIcon } from "../../../board/StoneIcon";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import type { Game } from "../Game";

const LISTED = 24;

/** The continuations at a fork, by name. */
export function Choices({ game }: { game: Game }) {
  const { children } = game.shown;
  if (children.length < 2) return null;
  const words: Record<string, string> = { pass: t("pass"), ground: t("study-ground") };
  return (
    <div class="row no-print" role="group" aria-label={t("study-choices")}>
      {children.slice(0, LISTED).map((child, at) => {
        const { played, name } = child.view;
        const move = played && (words[played.at] ?? played.at);
        return (
          <Button key={child.id} size="small" onClick={() => game.goTo(child)}>
            {played && <StoneIcon color={game.kind.side(played.color)} />}
            {name?.slice(0, 40) ?? move ?? t("study-choice", { number: at + 1 })}
          </Button>
        );
      })}
    </div>
  );
}
