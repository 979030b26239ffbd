import { useEffect, useRef } from "preact/hooks";
import { opposite } from "../../../board/position";
import type { GameProps } from "../../../game/LiveGame";
import { gamePage } from "../../../game/paths";
import { keepSeat } from "../../../game/seat";
import { navigate } from "../../../shell/router";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Request } from "./Request";

/** Another game with the colors swapped. Both players are taken there once both agree. */
export function Rematch({ live, game: { rematch, rematch_offers: offers } }: GameProps) {
  const { own } = live;
  const token = live.seat.value?.token;
  const agreedEarlier = useRef(rematch !== null);
  useEffect(() => {
    if (rematch === null || !own || !token || agreedEarlier.current) return;
    keepSeat(rematch, { token, seat: opposite(own) });
    navigate(gamePage(rematch));
  }, [rematch, own, token]);

  if (rematch !== null) return <Button href={gamePage(rematch)}>{t("friend-rematch-open")}</Button>;
  if (!own) return null;
  if (offers[own]) return <Request live={live} text={t("friend-rematch-offered")} />;
  if (offers[opposite(own)])
    return <Request live={live} text={t("friend-rematch-offer")} agree="rematch" />;
  return (
    <Button icon="redo" onClick={() => live.act({ type: "rematch" })}>
      {t("friend-rematch")}
    </Button>
  );
}
