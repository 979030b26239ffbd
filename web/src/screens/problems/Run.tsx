import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ProblemThemes } from "../../api/generated/ProblemThemes";
import type { ProblemView } from "../../api/generated/ProblemView";
import { useApi } from "../../api/useApi";
import { t } from "../../text/language";
import { useAttempt } from "../../tutor/useAttempt";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { toastError } from "../../ui/toast";
import { problemPage, search } from "./paths";
import { Task } from "./Task";

const MINUTES = 5;
const MISSES = 3;
/** Milliseconds for which a solved problem stays on the board. */
const GLANCE = 700;

interface Score {
  solved: number;
  missed: number;
}

interface StepProps {
  problem: ProblemView;
  score: Score;
  seconds: number;
  onResult: (solved: boolean) => void;
  onNext: () => void;
}

function Step({ problem, score, seconds, onResult, onNext }: StepProps) {
  const attempt = useAttempt({
    start: problem.start,
    path: (action) =>
      `/api${problemPage(undefined, problem.id)}/${action}${search({ variant: problem.variant })}`,
    onVerdict: (verdict) =>
      (verdict === "solved" || verdict === "wrong") && onResult(verdict === "solved"),
  });
  const { reply, solved } = attempt;
  const missed = reply?.verdict === "wrong";
  useEffect(() => {
    const timer = solved ? setTimeout(onNext, GLANCE) : undefined;
    return () => clearTimeout(timer);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the clock redraws this every second
  }, [solved]);

  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const status = (
    <>
      <strong role="timer">{time}</strong> · {t("run-score", { ...score, most: MISSES })}
    </>
  );
  // A miss is final here, so the board must not offer to take it back.
  const shown = missed ? { ...attempt, ready: false, retry: onNext } : attempt;
  const skip = () => {
    onResult(false);
    onNext();
  };
  return (
    <Task problem={problem} attempt={shown} title={t("run-title")} status={status}>
      <div class="stack tutor-feedback">
        {reply && (
          <Notice tone={missed ? "bad" : reply.verdict === "void" ? "info" : "good"}>
            {reply.text}
          </Notice>
        )}
        <div class="row">
          <Button
            kind={missed ? "primary" : "quiet"}
            disabled={solved || attempt.waiting}
            onClick={missed ? onNext : skip}
          >
            {t(missed ? "run-go-on" : "run-skip")}
          </Button>
        </div>
      </div>
    </Task>
  );
}

function Running({ onEnd }: { onEnd: (score: Score) => void }) {
  const [{ seed, end }] = useState(() => ({
    seed: Math.floor(Math.random() * 2 ** 31),
    end: Date.now() + MINUTES * 60_000,
  }));
  const [score, setScore] = useState<Score>({ solved: 0, missed: 0 });
  const [step, setStep] = useState(0);
  const [seconds, setSeconds] = useState(MINUTES * 60);
  useEffect(() => {
    const tick = () => setSeconds(Math.max(0, Math.ceil((end - Date.now()) / 1000)));
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, [end]);

  const isOver = seconds === 0 || (score.missed >= MISSES && step >= score.solved + score.missed);
  useEffect(() => {
    if (isOver) onEnd(score);
  }, [isOver, onEnd, score]);
  const path = isOver ? null : `/api/problems/run?seed=${seed}&step=${step}`;
  const { data: problem, error, reload } = useApi<ProblemView>(path);
  if (error !== undefined) return <Failure error={error} retry={reload} />;
  if (!problem) return <Loading />;

  const count = (right: boolean) =>
    setScore(({ solved, missed }) =>
      solved + missed > step
        ? { solved, missed }
        : { solved: solved + Number(right), missed: missed + Number(!right) },
    );
  const props = { problem, score, seconds };
  return <Step key={step} {...props} onResult={count} onNext={() => setStep(step + 1)} />;
}

/** Problems against the clock, harder and harder, until the third miss. */
export default function Run() {
  const [running, setRunning] = useState(false);
  const [last, setLast] = useState<Score>();
  const kept =
    useApi<ProblemThemes>(running ? null : "/api/problems?brief=true").data?.best_run ?? 0;
  const finish = (score: Score) => {
    setLast(score);
    setRunning(false);
    const body = { solved: score.solved };
    api("/api/problems/run", { body, repeatable: true }).catch(toastError);
  };
  if (running) return <Running onEnd={finish} />;

  const best = Math.max(kept, last?.solved ?? 0);
  return (
    <Page title={t("run-title")} lead={t("run-lead", { minutes: MINUTES })} narrow>
      {last && <Notice tone="good">{t("run-result", { count: last.solved })}</Notice>}
      {best > 0 && <p>{t("run-best", { count: best })}</p>}
      <div class="row">
        <Button kind="primary" onClick={() => setRunning(true)}>
          {t(last ? "run-again" : "run-start")}
        </Button>
        <Button kind="quiet" href="/problems">
          {t("problems-all")}
        </Button>
      </div>
    </Page>
  );
}
