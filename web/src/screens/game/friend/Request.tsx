import type { LiveGame } from "../../../game/LiveGame";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Prompt } from "../../../ui/Prompt";

interface RequestProps {
  live: LiveGame;
  text: string;
  /** The action that grants it. The one who asked has none, and can only withdraw. */
  agree?: "undo" | "rematch";
}

/** Something that needs both players' consent. */
export function Request({ live, text, agree }: RequestProps) {
  return (
    <Prompt tone={agree ? "good" : "info"} text={text}>
      {agree && (
        <Button kind="primary" size="small" onClick={() => live.act({ type: agree })}>
          {t("friend-agree")}
        </Button>
      )}
      <Button size="small" onClick={() => live.act({ type: "decline" })}>
        {t(agree ? "friend-decline" : "friend-withdraw")}
      </Button>
    </Prompt>
  );
}
