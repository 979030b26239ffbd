import "../../tutor/tutor.css";
import "./dots.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Scene } from "../../board/overlays";
import type { Point } from "../../board/point";
import { startGame } from "../../game/start";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { stored } from "../../shell/stored";
import { t } from "../../text/language";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Prompt } from "../../ui/Prompt";
import { toastError } from "../../ui/toast";
import { StepList } from "../../tutor/StepList";
import { type Lesson as Contents, LESSONS, type Step } from "./lessons";
import { scenesOf } from "./scenes";

const REPLY_MS = 900;

const finished = stored<string[]>("dots-steps", []);

function Exercise({ name, lesson, step }: { name: string; lesson: Contents; step: Step }) {
  const [moves, setMoves] = useState<Point[]>([]);
  const [shown, setShown] = useState<{ scenes: Scene[]; moves: Point[] }>();
  const [error, setError] = useState<unknown>();
  const [helped, setHelped] = useState(false);
  useEffect(() => {
    const abort = new AbortController();
    setError(undefined);
    scenesOf(lesson, step, moves, abort.signal).then(
      (scenes) => abort.signal.aborted || setShown({ scenes, moves }),
      (failure: unknown) => abort.signal.aborted || setError(failure),
    );
    return () => abort.abort();
  }, [lesson, step, moves]);

  const tried = shown?.moves === moves ? moves[0] : undefined;
  const right = tried !== undefined && step.answers.includes(tried);
  const reply = right ? step.then?.[moves.length - 1] : undefined;
  const done = right && reply === undefined;
  useEffect(() => {
    if (reply === undefined) return undefined;
    const timer = setTimeout(() => setMoves((played) => [...played, reply]), REPLY_MS);
    return () => clearTimeout(timer);
  }, [reply]);
  useEffect(() => {
    if (done) finished.value = [...new Set([...finished.peek(), step.id])];
  }, [done, step]);
  const prompt = useRef<HTMLParagraphElement>(null);
  useEffect(() => prompt.current?.focus({ preventScroll: true }), []);

  const page = ({ id }: Step) => `/dots/${name}?step=${id}`;
  const next = lesson.steps[lesson.steps.indexOf(step) + 1];
  const onward = (kind: "primary" | "quiet") =>
    next ? (
      <Button kind={kind} href={page(next)}>
        {t(kind === "primary" ? "learn-next" : "tutor-skip")}
      </Button>
    ) : (
      <Button kind={kind} onClick={() => startGame(lesson.ending).catch(toastError)}>
        {t(lesson.ending.game === "dots" ? "dots-play" : "learn-play-capture")}
      </Button>
    );
  const retry = () => {
    setMoves([]);
    setHelped(true);
  };
  const top = (
    <>
      <StepList
        steps={lesson.steps.map((one) => ({
          page: page(one),
          done: finished.value.includes(one.id),
        }))}
        current={lesson.steps.indexOf(step)}
        all="/dots"
      />
      <p class="tutor-prompt learn-prompt" ref={prompt} tabIndex={-1}>
        {t(`dots-step-${step.id}`)}
      </p>
    </>
  );
  const boards = shown?.scenes.map((scene, i) => (
    <figure key={i}>
      {lesson.games.length > 1 && (
        <figcaption>{t(scene.position.dots ? "game-dots" : "dots-go")}</figcaption>
      )}
      <Board
        {...scene}
        coordinates={lesson.games.length > 1 ? false : undefined}
        quiet={i > 0}
        highlights={helped && moves.length === 0 ? [{ points: step.answers }] : undefined}
        onPlay={moves.length === 0 ? (at) => setMoves([at]) : undefined}
      />
    </figure>
  ));

  return (
    <BoardLayout
      title={t(`dots-${name}`)}
      top={top}
      board={<div class="dots-boards">{boards}</div>}
    >
      {error !== undefined && <Failure error={error} retry={() => setMoves([...moves])} />}
      {done && (
        <Prompt tone="good" text={t(`dots-step-${step.id}-done`)}>
          {onward("primary")}
        </Prompt>
      )}
      {tried !== undefined && !right && (
        <Prompt tone="bad" text={t("dots-wrong")}>
          <Button kind="primary" icon="undo" onClick={retry}>
            {t("try-again")}
          </Button>
        </Prompt>
      )}
      {moves.length === 0 && (
        <div class="row">
          <Button icon="hint" disabled={helped} onClick={() => setHelped(true)}>
            {t("tutor-hint")}
          </Button>
          {onward("quiet")}
        </div>
      )}
    </BoardLayout>
  );
}

export default function Lesson({ params: { lesson: name = "" }, query }: RouteProps) {
  const lesson = Object.hasOwn(LESSONS, name) ? LESSONS[name] : undefined;
  const step = lesson?.steps.find(({ id }) => id === query.get("step")) ?? lesson?.steps[0];
  useEffect(() => {
    if (!lesson) navigate("/dots", { replace: true });
  }, [lesson]);
  return lesson && step ? <Exercise key={step.id} name={name} lesson={lesson} step={step} /> : null;
}
