import { useEffect, useRef } from "preact/hooks";
import { opposite } from "../../../board/position";
import type { GameProps } from "../../../game/LiveGame";
import { gamePage } from "../../../game/paths";
import { keepSeat } from "../../../game/seat";
import { navigate } from "../../../shell/router";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Prompt } from "../../../ui/Prompt";
import { Request } from "./Request";

/** Another game on the same terms. Both players are taken there once both agree. */
export function Rematch({ live, game }: GameProps) {
  const { rematch, rematch_offers: offers, rematch_swaps: swaps } = game;
  const { own } = live;
  const token = live.seat.value?.token;
  const agreedEarlier = useRef(rematch !== null);
  useEffect(() => {
    if (rematch === null || !own || !token || agreedEarlier.current) return;
    keepSeat(rematch, { token, seat: swaps ? opposite(own) : own });
    navigate(gamePage(rematch));
  }, [rematch, own, token, swaps]);

  if (rematch !== null) return <Button href={gamePage(rematch)}>{t("friend-rematch-open")}</Button>;
  if (!own) return null;
  if (game.left[opposite(own)]) return <Prompt text={t("friend-left")} />;
  const colors = swaps ? "swapped" : "same";
  if (offers[own]) return <Request live={live} text={t("friend-rematch-offered", { colors })} />;
  if (offers[opposite(own)])
    return <Request live={live} text={t("friend-rematch-offer", { colors })} agree="rematch" />;
  return (
    <>
      {game.rematch_declined === opposite(own) && <Prompt text={t("friend-rematch-declined")} />}
      <Button icon="redo" onClick={() => live.act({ type: "rematch" })}>
        {t("friend-rematch")}
      </Button>
    </>
  );
}
