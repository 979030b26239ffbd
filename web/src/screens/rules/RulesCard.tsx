import { t } from "../../text/language";
import { Card } from "../../ui/Card";
import { Icon } from "../../ui/Icon";

export default function RulesCard() {
  return (
    <Card href="/rules" title={t("reference-rules")} picture={<Icon name="book" />}>
      {t("reference-rules-lead")}
    </Card>
  );
}
