import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../../api/client";
import type { LessonAction } from "../../api/generated/LessonAction";
import type { LessonStep } from "../../api/generated/LessonStep";
import type { LessonView } from "../../api/generated/LessonView";
import { kindOf } from "../../board/kind";
import { startGame } from "../../game/start";
import { navigate } from "../../shell/router";
import { t } from "../../text/language";
import { AttemptBoard } from "../../tutor/AttemptBoard";
import { Feedback, HintButton } from "../../tutor/Feedback";
import { Turn } from "../../tutor/Turn";
import { type Attempt, useAttempt } from "../../tutor/useAttempt";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { toastError } from "../../ui/toast";
import { CountTable } from "../../game/CountTable";
import { coursePage, lessonPage, stepPath } from "../../tutor/paths";
import { countShown, stepScene } from "./stepScene";

const INPUTS = {
  read: "none",
  move: "move",
  try: "move",
  tap: "tap",
  choose: "none",
  game: "none",
} as const;

interface StepProps {
  lesson: LessonView;
  step: LessonStep;
  list: ComponentChildren;
  onDone: () => void;
}

function Choices({ choices, attempt }: { choices: readonly string[]; attempt: Attempt }) {
  const picked = attempt.tried?.choice;
  return (
    <div class="learn-choices">
      {choices.map((text, i) => (
        <Button
          key={text}
          icon={picked === i + 1 ? (attempt.solved ? "check" : "close") : undefined}
          disabled={attempt.solved && picked !== i + 1}
          onClick={() => attempt.send({ choice: i + 1 })}
        >
          {text}
        </Button>
      ))}
    </div>
  );
}

/** The page after a step, and the name of the way there. */
function after(lesson: LessonView, step: LessonStep): { page: string; label: string } {
  const next = lesson.steps[lesson.steps.findIndex(({ id }) => id === step.id) + 1];
  if (next) return { page: lessonPage(lesson.id, next.id), label: t("learn-next") };
  if (lesson.next) return { page: lessonPage(lesson.next), label: t("learn-next-lesson") };
  return { page: coursePage(lesson.id), label: t("learn-finish") };
}

export function Step({ lesson, step, list, onDone }: StepProps) {
  const { action } = step;
  const attempt = useAttempt({
    start: step.start,
    shown: step.shown,
    path: (name) => stepPath(lesson.id, step.id, name),
    onVerdict: (verdict) => verdict === "solved" && onDone(),
  });
  const prompt = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    prompt.current?.focus({ preventScroll: true });
  }, []);

  const next = after(lesson, step);
  const complete = (then: () => unknown) =>
    api(stepPath(lesson.id, step.id, "done"), { method: "POST", repeatable: true })
      .then(onDone)
      .then(then)
      .catch(toastError);
  const kind = kindOf(step.start.position);
  const play = ({ capture_goal, rank, handicap }: LessonAction & { type: "game" }) =>
    startGame({
      game: kind.name,
      ...{ go: {}, dots: { cross: true } }[kind.name],
      size: step.start.position.width,
      opponent: "computer",
      ...(rank ? { rank } : { level: 1 }),
      handicap: handicap > 0 ? handicap : undefined,
      capture_goal: capture_goal ?? undefined,
    });

  const count = countShown(step, attempt);
  const input = INPUTS[action.type];
  const onward = (
    <>
      <Button kind="primary" href={next.page}>
        {next.label}
      </Button>
      {lesson.practice && lesson.steps.at(-1)?.id === step.id && (
        <Button href={`/problems/next?theme=${lesson.practice}`}>{t("learn-practise")}</Button>
      )}
    </>
  );
  const top = (
    <>
      {list}
      <p class="tutor-prompt learn-prompt" ref={prompt} tabIndex={-1}>
        {step.text}
      </p>
      {input === "move" && !step.start.beside && <Turn position={attempt.settled.position} />}
    </>
  );
  const board = <AttemptBoard attempt={attempt} scene={stepScene(step, attempt)} input={input} />;

  return (
    <BoardLayout title={lesson.title} top={top} board={board}>
      {action.type === "choose" && <Choices choices={action.choices} attempt={attempt} />}
      <Feedback attempt={attempt} onward={onward}>
        {action.type === "read" && (
          <Button kind="primary" onClick={() => complete(() => navigate(next.page))}>
            {next.label}
          </Button>
        )}
        {action.type === "game" && (
          <Button kind="primary" onClick={() => complete(() => play(action))}>
            {t(action.capture_goal && kind.hasGroups ? "learn-play-capture" : "learn-play")}
          </Button>
        )}
        {action.type === "move" && action.may_pass && (
          <Button icon="pass" onClick={() => attempt.send({ at: "pass" })}>
            {t("learn-pass")}
          </Button>
        )}
        {input !== "none" && !lesson.test && <HintButton attempt={attempt} />}
        {action.type !== "read" && (
          <Button kind="quiet" href={next.page}>
            {t("tutor-skip")}
          </Button>
        )}
      </Feedback>
      {step.judged && <p class="muted small">{t("learn-judged")}</p>}
      {step.links.length > 0 && (
        <p class="row">
          {step.links.map((link) => (
            <a key={link} href={`https://${link}`} target="_blank" rel="noreferrer">
              {link.replace(/^www\./, "")}
            </a>
          ))}
        </p>
      )}
      {count && !step.start.beside && <CountTable count={count} />}
    </BoardLayout>
  );
}
