import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Section } from "../../ui/Page";
import { Switch } from "../../ui/Switch";
import { coachWarns } from "./preferences";

export default function Settings() {
  if (site.value?.guest) return null;
  return (
    <Section title={t("review-settings")}>
      <Switch
        label={t("review-coach")}
        hint={t("review-coach-hint")}
        checked={coachWarns.value}
        onChange={(on) => (coachWarns.value = on)}
      />
    </Section>
  );
}
