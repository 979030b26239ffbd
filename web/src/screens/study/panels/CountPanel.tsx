import type { StudyCount } from "../../../api/generated/StudyCount";
import { CountTable } from "../../../game/CountTable";
import { formatNumber } from "../../../text/format";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Loading } from "../../../ui/Loading";
import type { Counting } from "../useCount";

function verdict({ count: { lines }, guess }: StudyCount): string {
  const lead = guess ? Math.round(guess.lead) : lines.black.total - lines.white.total;
  if (lead === 0) return t(guess ? "computer-even" : "study-even");
  const color = lead > 0 ? "black" : "white";
  return t(guess ? "computer-lead" : "study-lead", { color, count: Math.abs(lead) });
}

export function CountPanel({ answer, error, reload, setByTerritory }: Counting) {
  if (error !== undefined) return <Failure error={error} retry={reload} />;
  if (!answer) return <Loading />;
  const { method } = answer.count;
  return (
    <div class="study-count stack">
      <p role="status">
        <strong>{verdict(answer)}</strong>
      </p>
      {answer.guess && <p class="muted small">{t("study-count-open")}</p>}
      {answer.rules_assumed && (
        <div class="study-assumed small">
          <p>{t("study-count-no-rules", { method })}</p>
          <Button size="small" onClick={() => setByTerritory(method === "area")}>
            {t("study-count-other", { method })}
          </Button>
        </div>
      )}
      {answer.komi_assumed !== null && (
        <p class="small">{t("study-count-no-komi", { komi: formatNumber(answer.komi_assumed) })}</p>
      )}
      <CountTable count={answer.count} />
      <p class="muted small">
        {t(answer.dead_stones ? "study-count-hint" : "study-count-all-alive")}
      </p>
    </div>
  );
}
