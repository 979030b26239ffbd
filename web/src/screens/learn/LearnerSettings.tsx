import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Page";

export default function LearnerSettings() {
  return (
    <Section title={t("learners-title")}>
      <p class="muted">{t("learners-lead")}</p>
      <div class="row">
        <Button icon="people" href="/learners">
          {t("learners-open")}
        </Button>
      </div>
    </Section>
  );
}
