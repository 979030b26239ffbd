import type { StudyCount } from "../../../api/generated/StudyCount";
import { t } from "../../../text/language";
import { Failure } from "../../../ui/Failure";
import { Loading } from "../../../ui/Loading";
import { CountTable } from "../../game/CountTable";

export function CountPanel({ answer, error }: { answer: StudyCount | undefined; error: unknown }) {
  if (error !== undefined) return <Failure error={error} />;
  if (!answer) return <Loading />;
  const { black, white } = answer.count.lines;
  const lead = black.total - white.total;
  return (
    <div class="study-count stack">
      <p role="status">
        <strong>
          {lead === 0
            ? t("study-even")
            : t("study-lead", { color: lead > 0 ? "black" : "white", count: Math.abs(lead) })}
        </strong>
      </p>
      <CountTable count={answer.count} />
      <p class="muted small">
        {answer.open && `${t("study-count-open")} `}
        {t(answer.dead_stones ? "study-count-hint" : "study-count-all-alive")}
      </p>
    </div>
  );
}
