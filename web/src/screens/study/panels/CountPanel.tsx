import type { StudyCount } from "../../../api/generated/StudyCount";
import { t } from "../../../text/language";
import { Failure } from "../../../ui/Failure";
import { Loading } from "../../../ui/Loading";
import { CountTable } from "../../../game/CountTable";

function verdict({ count: { lines }, guess }: StudyCount): string {
  const lead = guess ? Math.round(guess.lead) : lines.black.total - lines.white.total;
  if (lead === 0) return t(guess ? "computer-even" : "study-even");
  const color = lead > 0 ? "black" : "white";
  return t(guess ? "computer-lead" : "study-lead", { color, count: Math.abs(lead) });
}

export function CountPanel({ answer, error }: { answer: StudyCount | undefined; error: unknown }) {
  if (error !== undefined) return <Failure error={error} />;
  if (!answer) return <Loading />;
  return (
    <div class="study-count stack">
      <p role="status">
        <strong>{verdict(answer)}</strong>
      </p>
      {answer.guess && <p class="muted small">{t("study-count-open")}</p>}
      <CountTable count={answer.count} />
      <p class="muted small">
        {t(answer.dead_stones ? "study-count-hint" : "study-count-all-alive")}
      </p>
    </div>
  );
}
