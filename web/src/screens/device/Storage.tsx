import { hasServer } from "../../api/host";
import { isPersisted, persist } from "../../api/persistence";
import { unsent } from "../../api/transport";
import { useLoaded } from "../../api/useApi";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { toast } from "../../ui/toast";

/** Where the player's data is, and how safe it is there. */
export default function Storage() {
  const persisted = useLoaded(["persisted"], isPersisted);
  const ask = async () => {
    if (await persist()) persisted.reload();
    else toast(t("device-persist-refused"), "info");
  };
  return (
    <Section title={t("device-title")}>
      <p class="muted">{t(hasServer ? "device-with-server" : "device-alone")}</p>
      {unsent.value.map((reason) => (
        <Notice key={reason} tone="bad">
          {t("device-unsent", { reason })}
        </Notice>
      ))}
      {persisted.data === true && <Notice tone="good">{t("device-persisted")}</Notice>}
      {persisted.data === false && (
        <>
          <Notice>{t("device-not-persisted")}</Notice>
          <div class="row">
            <Button onClick={ask}>{t("device-persist")}</Button>
          </div>
        </>
      )}
    </Section>
  );
}
