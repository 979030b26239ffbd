import { install, offer } from "../../offline/install";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";

export function HowToInstall() {
  if (offer.value) {
    return (
      <div class="row">
        <Button icon="download" onClick={install}>
          {t("offline-install")}
        </Button>
      </div>
    );
  }
  return (
    <>
      <p>{t("offline-how-android")}</p>
      <p>{t("offline-how-iphone")}</p>
      <p class="muted small">{t("offline-how-messenger")}</p>
    </>
  );
}
