import { saved } from "../../offline/cache";
import { installed } from "../../offline/install";
import { t } from "../../text/language";
import { Section } from "../../ui/Page";
import { HowToInstall } from "./HowToInstall";
import { State } from "./State";

export default function OfflineSettings() {
  return (
    <Section title={t("offline-title")}>
      <div aria-live="polite">
        <State />
      </div>
      {!installed.value && saved.value !== "impossible" && <HowToInstall />}
    </Section>
  );
}
