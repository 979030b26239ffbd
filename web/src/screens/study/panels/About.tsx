import { useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { resultOf } from "../../../records/titles";
import { formatNumber } from "../../../text/format";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { DetailsDialog } from "./DetailsDialog";
import { ExportDialog, type ExportProps } from "./ExportDialog";

/** What the record is, and what can be done with it as a whole. */
export function About(props: Omit<ExportProps, "onClose">) {
  const { study, game, index } = props;
  const [path] = useLocation();
  const [dialog, setDialog] = useState<"details" | "export">();
  const { about, details, remarks } = game.view.value;
  const count = study.summary.value.preview.games;
  const close = () => setDialog(undefined);
  const komi = game.kind.hasGroups && details.KM ? Number(details.KM) : NaN;
  const facts = [
    about.date,
    Number.isFinite(komi) && t("study-komi", { komi: formatNumber(komi) }),
    resultOf(about),
  ].filter(Boolean);
  return (
    <div class="study-about">
      <p class="study-facts muted small">
        {count > 1 && <Link href={path}>{t("study-game-of", { number: index + 1, count })}</Link>}
        <span>{facts.join(" · ")}</span>
      </p>
      <div class="row no-print">
        <Button size="small" icon="info" onClick={() => setDialog("details")}>
          {t("study-details")}
        </Button>
        <Button size="small" icon="download" onClick={() => setDialog("export")}>
          {t("study-export")}
        </Button>
      </div>
      {remarks.length > 0 && (
        <details class="study-remarks small">
          <summary>{t("study-remarks", { count: remarks.length })}</summary>
          <ul>
            {remarks.map((remark, at) => (
              <li key={at}>{remark}</li>
            ))}
          </ul>
        </details>
      )}
      {dialog === "details" && <DetailsDialog game={game} onClose={close} />}
      {dialog === "export" && <ExportDialog {...props} onClose={close} />}
    </div>
  );
}
