import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameProps } from "../../game/LiveGame";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Why } from "./computer/Why";
import { CountWalk } from "./CountWalk";

/** A panel that shows a count, with the two explanations that can take its place. */
export function Explained({ live, game, children }: GameProps & { children: ComponentChildren }) {
  const [shown, show] = useState<"steps" | "why">();
  const close = () => show(undefined);
  if (!game.count) return <>{children}</>;
  if (shown === "steps")
    return <CountWalk live={live} game={game} count={game.count} onClose={close} />;
  if (shown === "why") return <Why live={live} game={game} onClose={close} />;
  return (
    <>
      {children}
      <div class="game-links">
        <Button kind="quiet" size="small" icon="territory" onClick={() => show("steps")}>
          {t("game-count-walk")}
        </Button>
        {game.groups.length > 0 && (
          <Button kind="quiet" size="small" icon="eye" onClick={() => show("why")}>
            {t(game.dead.length > 0 ? "computer-why-dead" : "computer-why-alive")}
          </Button>
        )}
      </div>
    </>
  );
}
