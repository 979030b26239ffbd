import { useEffect } from "preact/hooks";
import { Diagram } from "../../board/Diagram";
import { t } from "../../text/language";
import { takeOverDotsSteps } from "../../tutor/takeOverDotsSteps";
import { Card } from "../../ui/Card";
import { RING } from "./pictures";

export default function DotsCard() {
  // Nobody asked for this, so a failure is not shown.
  useEffect(() => void takeOverDotsSteps().catch(() => undefined), []);
  return (
    <Card href="/dots" title={t("dots-card")} picture={<Diagram position={RING} />}>
      {t("dots-card-text")}
    </Card>
  );
}
