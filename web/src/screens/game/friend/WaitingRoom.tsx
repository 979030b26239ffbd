import "./friend.css";
import { sideOf } from "../../../board/position";
import { StoneIcon } from "../../../board/StoneIcon";
import type { GameProps } from "../../../game/LiveGame";
import { Terms } from "../../../game/Terms";
import { t } from "../../../text/language";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { Share } from "../../../share/Share";

/** A game whose second seat is still free. It gives way to the board when the friend sits down. */
export function WaitingRoom({ live, game }: GameProps) {
  const invite = live.seat.value?.invite;
  const side = sideOf(game, game.color);
  return (
    <Page
      title={t(invite ? "friend-invite-title" : "friend-not-begun")}
      lead={t(invite ? "friend-invite-text" : "friend-not-begun-text")}
    >
      {!live.connected.value && <Notice tone="bad">{t("game-reconnecting")}</Notice>}
      {live.unseated.value && <Notice>{t("friend-seat-gone")}</Notice>}
      <div class="friend-columns">
        {invite && (
          <div class="sheet">
            {/* After the # the secret stays out of servers' logs. */}
            <Share label={t("friend-invite-link")} path={`/join/${game.id}#${invite}`} />
          </div>
        )}
        <div class="stack">
          {invite && (
            <h2>
              <StoneIcon color={side} /> {t("friend-you-play", { color: side })}
            </h2>
          )}
          <Terms game={game} />
          <p class="friend-waiting">{t("game-waiting")}</p>
        </div>
      </div>
    </Page>
  );
}
