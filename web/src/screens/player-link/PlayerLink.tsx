import { useState } from "preact/hooks";
import { player } from "../../api/acting";
import { api } from "../../api/client";
import type { Me } from "../../api/generated/Me";
import { here, navigate } from "../../shell/router";
import { loadSite } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";

/** Where a player's secret link leads on their other device. */
export default function PlayerLink() {
  const [refusal, setRefusal] = useState<unknown>();
  const follow = async () => {
    const body = { secret: /[\w-]+/.exec(here().hash)?.[0] ?? "" };
    const added = await api<Me>("/api/learners/link", { body, repeatable: true });
    // On a friend's computer this device has just stopped being a guest.
    await loadSite();
    player.value = added;
    navigate("/", { replace: true });
  };
  return (
    <Page title={t("player-link-title")} lead={t("player-link-text")} narrow>
      {refusal !== undefined && <Failure error={refusal} />}
      <div class="row">
        <Button kind="primary" onClick={() => follow().catch(setRefusal)}>
          {t("player-link-follow")}
        </Button>
      </div>
    </Page>
  );
}
