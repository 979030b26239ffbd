import { applyUpdate, save, saved, update } from "../../offline/cache";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";

const TONES = { impossible: "info", saving: "info", ready: "good", failed: "bad" } as const;

/** Whether the app works with no network, and what can be done about it. */
export function State() {
  if (update.value !== "none") {
    return (
      <Notice>
        <p>{t(`offline-update-${update.value}`)}</p>
        <Button size="small" onClick={applyUpdate}>
          {t("offline-apply")}
        </Button>
      </Notice>
    );
  }
  return (
    <Notice tone={TONES[saved.value]}>
      <p>{t(`offline-state-${saved.value}`)}</p>
      {saved.value === "failed" && (
        <Button size="small" onClick={save}>
          {t("try-again")}
        </Button>
      )}
    </Notice>
  );
}
