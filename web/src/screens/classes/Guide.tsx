import "./classes.css";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Page, Section } from "../../ui/Page";

const PARTS = ["before", "door", "board", "games", "homework", "trouble", "fair"];

export default function Guide() {
  const print = (
    <Button class="no-print" icon="print" onClick={() => window.print()}>
      {t("class-print")}
    </Button>
  );
  return (
    <Page title={t("class-guide-title")} lead={t("class-guide-lead")} actions={print} narrow>
      {PARTS.map((part) => (
        <Section key={part} title={t(`class-guide-${part}-title`)}>
          {t(`class-guide-${part}`)
            .split("\n")
            .map((line) => (
              <p key={line}>{line}</p>
            ))}
        </Section>
      ))}
    </Page>
  );
}
