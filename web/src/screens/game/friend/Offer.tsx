import "./friend.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../api/generated/Game";
import type { Seat } from "../../../api/generated/Seat";
import { Diagram } from "../../../board/Diagram";
import { gamePage } from "../../../game/paths";
import { sitDown } from "../../../game/start";
import { Terms } from "../../../game/Terms";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";

interface OfferProps {
  game: Game;
  /** The name of the button that takes the seat. */
  action: string;
  take: () => Promise<Seat>;
  /** Taking it is probably a slip. */
  discouraged?: boolean;
  children?: ComponentChildren;
}

/** A seat that a link offers. Only the button takes it, so a messenger's preview cannot. */
export function Offer({ game, action, take, discouraged, children }: OfferProps) {
  const [taking, setTaking] = useState(false);
  const [error, setError] = useState<unknown>();
  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (taking) return;
    setTaking(true);
    void take()
      .then((seat) => sitDown(seat, { replace: true }), setError)
      .finally(() => setTaking(false));
  };
  return (
    <div class="friend-columns">
      <form class="stack" onSubmit={onSubmit}>
        <Terms game={game} />
        {children}
        {error !== undefined && <Failure error={error} />}
        <Button
          kind={discouraged ? "plain" : "primary"}
          size="large"
          type="submit"
          disabled={taking}
        >
          {action}
        </Button>
        <Button kind="quiet" href={gamePage(game.id)}>
          {t("friend-just-watch")}
        </Button>
      </form>
      <div class="friend-board">
        <Diagram position={game} />
      </div>
    </div>
  );
}
