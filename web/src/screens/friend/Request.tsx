import { useEffect, useRef } from "preact/hooks";
import type { LiveGame } from "../../game/LiveGame";
import { t } from "../../text/language";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";

interface RequestProps {
  live: LiveGame;
  text: string;
  /** The action that grants it. The one who asked has none, and can only withdraw. */
  agree?: "undo" | "rematch";
}

/** Something that needs both players' consent. */
export function Request({ live, text, agree }: RequestProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    announce(text);
    box.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }, [text]);
  return (
    <div ref={box}>
      <Notice tone={agree ? "good" : "info"}>
        <p>{text}</p>
        <div class="row">
          {agree && (
            <Button kind="primary" size="small" onClick={() => live.act({ type: agree })}>
              {t("friend-agree")}
            </Button>
          )}
          <Button size="small" onClick={() => live.act({ type: "decline" })}>
            {t(agree ? "friend-decline" : "friend-withdraw")}
          </Button>
        </div>
      </Notice>
    </div>
  );
}
