import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../api/generated/Game";
import { CopyField } from "../../share/CopyField";
import { addressOf } from "../../shell/router";
import { t } from "../../text/language";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { toastError } from "../../ui/toast";

/** In a game by message: the link that the friend is waiting for, and the way to their answer. */
export function Handover({ code, game }: { code: string; game: Game }) {
  const url = addressOf(`/m/${code}`);
  const label = t("game-send-label", { phase: game.phase });
  const canShare = "share" in navigator;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    announce(label);
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [code, label]);
  return (
    <div class="game-handover" ref={panel}>
      <CopyField label={label} text={url} secondary={canShare} />
      <div class="row">
        {canShare && (
          <Button
            kind="primary"
            icon="link"
            onClick={() => navigator.share({ url }).catch(toastError)}
          >
            {t("game-send")}
          </Button>
        )}
        {game.result === null && <Button href="/m">{t("game-send-answer")}</Button>}
      </div>
    </div>
  );
}
