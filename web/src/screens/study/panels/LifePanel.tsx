import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Loading } from "../../../ui/Loading";
import type { Life } from "../useLife";

export function LifePanel({ at, answer, error, reload, play, assumed }: Life) {
  if (error !== undefined) return <Failure error={error} retry={reload} />;
  if (at && !answer) return <Loading />;
  return (
    <div class="stack study-life" role="status">
      {answer?.cases.map(({ first, text, frames }, index) => (
        <div class="study-turn" key={first}>
          <p>{text}</p>
          {frames.length > 0 && (
            <Button
              size="small"
              aria-label={t("study-life-show-for", { first })}
              onClick={() => play(index)}
            >
              {t("study-life-show")}
            </Button>
          )}
        </div>
      ))}
      <p class="muted small">{answer ? assumed : t("study-life-tap")}</p>
    </div>
  );
}
