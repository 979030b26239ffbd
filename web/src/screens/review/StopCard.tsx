import type { Moment } from "../../api/generated/Moment";
import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { isMoment, type Stop, type View } from "./tour";

interface StopCardProps {
  stop: Stop;
  view: View;
  onView: (view: View) => void;
  onTry: (moment: Moment, at: string) => unknown;
}

function Retry({ stop, view, onView, onTry }: StopCardProps & { stop: Moment }) {
  const tried = view.is === "retry" ? view.tried : undefined;
  if (!tried) {
    return (
      <>
        <p>{t("review-your-move", { color: stop.color })}</p>
        <div class="review-buttons">
          <Button icon="pass" onClick={() => onTry(stop, "pass")}>
            {t("review-pass")}
          </Button>
          <Button kind="quiet" onClick={() => onView({ is: "stop", stop })}>
            {t("review-back")}
          </Button>
        </div>
      </>
    );
  }
  return (
    <Prompt tone={tried.mistake ? "bad" : "good"} text={tried.mistake?.text ?? t("review-right")}>
      <Button icon="undo" onClick={() => onView({ is: "retry", stop })}>
        {t("review-retry")}
      </Button>
    </Prompt>
  );
}

function Explanation({ stop, view, onView }: StopCardProps & { stop: Moment }) {
  const steps = view.is === "line" ? view.steps : 0;
  const total = stop.line.length;
  const instead = stop.line_from < stop.number;
  return (
    <>
      <p>{stop.text}</p>
      <div class="review-buttons">
        <Button kind="primary" icon="undo" onClick={() => onView({ is: "retry", stop })}>
          {t("review-retry")}
        </Button>
        {total > 0 && (
          <Button
            icon={steps === total ? "first" : "forward"}
            onClick={() =>
              onView(
                steps === total ? { is: "stop", stop } : { is: "line", stop, steps: steps + 1 },
              )
            }
          >
            {steps === 0
              ? t(instead ? "review-show-instead" : "review-show-after")
              : t(steps === total ? "review-back" : "review-step", { steps, total })}
          </Button>
        )}
        {stop.lesson && !site.value?.guest && (
          <Button kind="quiet" icon="book" href={`/learn/${stop.lesson}`}>
            {t("review-lesson")}
          </Button>
        )}
      </div>
    </>
  );
}

/** One moment of the review. It opens when the board is showing it. */
export function StopCard(props: StopCardProps) {
  const { stop, view, onView } = props;
  const open = "stop" in view && view.stop.number === stop.number;
  const Body = view.is === "retry" ? Retry : Explanation;
  return (
    <li class="review-stop" data-open={open} data-good={!isMoment(stop)}>
      <h2>
        <button type="button" aria-expanded={open} onClick={() => onView({ is: "stop", stop })}>
          {stop.title}
        </button>
      </h2>
      <div aria-live={view.is === "retry" && view.tried ? "off" : "polite"}>
        {open && (isMoment(stop) ? <Body {...props} stop={stop} /> : <p>{stop.text}</p>)}
      </div>
    </li>
  );
}
