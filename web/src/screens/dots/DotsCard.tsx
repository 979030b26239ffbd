import { Diagram } from "../../board/Diagram";
import { t } from "../../text/language";
import { Card } from "../../ui/Card";
import { RING } from "./pictures";

export default function DotsCard() {
  return (
    <Card href="/dots" title={t("dots-card")} picture={<Diagram position={RING} />}>
      {t("dots-card-text")}
    </Card>
  );
}
