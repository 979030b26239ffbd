import { useState } from "preact/hooks";
import type { LiveGame } from "../../../game/LiveGame";
import { gamePage } from "../../../game/paths";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Segmented } from "../../../ui/Segmented";
import { Share } from "../../../share/Share";

/** Links to a game under way: one for watchers, and a private one that moves the player's seat. */
export function Devices({ live }: { live: LiveGame }) {
  const [purpose, setPurpose] = useState<"watch" | "seat">();
  const token = live.seat.value?.token;
  return (
    <>
      <Button kind="quiet" size="small" icon="link" onClick={() => setPurpose("watch")}>
        {t("friend-links")}
      </Button>
      {purpose && (
        <Dialog title={t("friend-links")} onClose={() => setPurpose(undefined)}>
          {token && (
            <Segmented
              label={t("friend-links")}
              hideLabel
              hint={t(`friend-links-${purpose}-hint`)}
              value={purpose}
              options={(["watch", "seat"] as const).map((value) => ({
                value,
                label: t(`friend-links-for-${value}`),
              }))}
              onChange={setPurpose}
            />
          )}
          <Share
            label={t("friend-link")}
            path={purpose === "seat" && token ? `/seat/${live.id}#${token}` : gamePage(live.id)}
          />
        </Dialog>
      )}
    </>
  );
}
