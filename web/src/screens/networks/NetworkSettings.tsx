import { hasServer } from "../../api/host";
import { onDevice } from "../../api/transport";
import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Page";

export default function NetworkSettings() {
  // On somebody else's server, its host chooses.
  if (hasServer && (onDevice.value || site.value?.shared || site.value?.guest)) return null;
  return (
    <Section title={t("networks-title")}>
      <p class="muted">{t("networks-lead")}</p>
      <div class="row">
        <Button href="/networks">{t("networks-open")}</Button>
      </div>
    </Section>
  );
}
