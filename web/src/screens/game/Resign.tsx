import { useState } from "preact/hooks";
import { type Color, sideOf } from "../../board/position";
import type { GameProps } from "../../game/LiveGame";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";

/** `atOneScreen` is who resigns where this browser plays both sides. */
export function Resign({ live, game, atOneScreen }: GameProps & { atOneScreen: Color }) {
  const [asking, setAsking] = useState(false);
  const color = live.own ?? atOneScreen;
  return (
    <>
      <Button icon="flag" onClick={() => setAsking(true)}>
        {t("game-resign")}
      </Button>
      {asking && (
        <Confirm
          title={t("game-resign-title", { color: live.own ? "own" : sideOf(game, color) })}
          action={t("game-resign")}
          onConfirm={() => live.act({ type: "resign", color })}
          onClose={() => setAsking(false)}
        >
          <p>{t("game-resign-text", { color: sideOf(game, color) })}</p>
        </Confirm>
      )}
    </>
  );
}
