import { t } from "../../text/language";
import { Card } from "../../ui/Card";
import { Icon } from "../../ui/Icon";

export default function LibraryCard() {
  return (
    <Card href="/library" title={t("library-title")} picture={<Icon name="book" />}>
      {t("library-card")}
    </Card>
  );
}
