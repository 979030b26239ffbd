import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { formatNumber } from "../../../text/format";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Notice";
import type { Game } from "../record/Game";
import type { Study } from "../record/Study";
import { undo } from "../stepping";
import type { Shown } from "../useShown";
import { DetailsDialog } from "./DetailsDialog";
import { ExportDialog } from "./ExportDialog";
import { SaveButton } from "./SaveButton";

interface HeadingProps {
  study: Study;
  game: Game;
  index: number;
  title: string;
  shown: Shown;
}

/** What the record is, and what can be done with it as a whole. */
export function Heading({ study, game, index, title, shown }: HeadingProps) {
  const [dialog, setDialog] = useState<"details" | "export">();
  const [remarks] = useState(() => study.games()[index]?.remarks ?? []);
  const [count] = useState(() => study.games().length);
  const close = () => setDialog(undefined);
  const komi = Number(game.detail("KM") || NaN);
  const facts = [
    game.detail("DT"),
    Number.isFinite(komi) && t("study-komi", { komi: formatNumber(komi) }),
    game.detail("RE"),
  ].filter(Boolean);
  return (
    <>
      {(facts.length > 0 || count > 1) && (
        <p class="study-facts muted small">
          {count > 1 && (
            <Link href={`/study/${study.key}`}>
              {t("study-game-of", { number: index + 1, count })}
            </Link>
          )}
          <span>{facts.join(" · ")}</span>
        </p>
      )}
      <div class="row study-actions no-print">
        <SaveButton study={study} />
        <Button
          kind="quiet"
          icon="info"
          label={t("study-details")}
          onClick={() => setDialog("details")}
        />
        <Button
          kind="quiet"
          icon="download"
          label={t("study-export")}
          onClick={() => setDialog("export")}
        />
        <Button
          kind="quiet"
          icon="undo"
          label={t("study-undo")}
          disabled={!game.canUndo}
          onClick={() => undo(game)}
        />
        <Button
          kind="quiet"
          icon="redo"
          label={t("study-redo")}
          disabled={!game.canRedo}
          onClick={() => undo(game, true)}
        />
      </div>
      {study.fragile.value && <Notice tone="bad">{t("study-fragile")}</Notice>}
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
      {dialog === "export" && (
        <ExportDialog study={study} game={game} shown={shown} title={title} onClose={close} />
      )}
    </>
  );
}
