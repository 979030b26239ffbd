import { Diagram } from "../../board/Diagram";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { RING, STONES } from "./pictures";

export default function Dots() {
  const play = (
    <Button kind="primary" size="large" href="/new?game=dots">
      {t("dots-play")}
    </Button>
  );
  return (
    <Page title={t("game-dots")} lead={t("dots-lead")} actions={play}>
      <div class="cards">
        <Card href="/dots/rules" title={t("dots-rules")} picture={<Diagram position={RING} />}>
          {t("dots-rules-text")}
        </Card>
        <Card href="/dots/bridge" title={t("dots-bridge")} picture={<Diagram position={STONES} />}>
          {t("dots-bridge-text")}
        </Card>
        <Card
          href="/new?game=dots&opponent=friend"
          title={t("new-card-friend")}
          picture={<Icon name="people" />}
        >
          {t("new-card-friend-text")}
        </Card>
      </div>
    </Page>
  );
}
