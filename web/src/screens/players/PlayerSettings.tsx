import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Page";

export default function PlayerSettings() {
  return (
    <Section title={t("players-title")}>
      <p class="muted">{t("players-lead")}</p>
      <div class="row">
        <Button icon="people" href="/learners">
          {t("players-open")}
        </Button>
      </div>
    </Section>
  );
}
