import { t } from "../../text/language";
import { Card } from "../../ui/Card";
import { Icon } from "../../ui/Icon";

export default function FriendCard() {
  return (
    <Card href="/new?opponent=friend" title={t("new-card-friend")} picture={<Icon name="people" />}>
      {t("new-card-friend-text")}
    </Card>
  );
}
