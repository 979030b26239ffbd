import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import type { LessonView } from "../../api/generated/LessonView";
import { useApi } from "../../api/useApi";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { lessonPage } from "./paths";
import { Step } from "./Step";

interface DotsProps {
  lesson: LessonView;
  current: string;
  isDone: (id: string) => boolean;
}

function Dots({ lesson, current, isDone }: DotsProps) {
  return (
    <nav class="learn-dots" aria-label={t("learn-step-list")}>
      {lesson.steps.map(({ id }, i) => (
        <a
          key={id}
          href={lessonPage(lesson.id, id)}
          aria-current={id === current ? "step" : undefined}
          aria-label={t(isDone(id) ? "learn-step-done" : "learn-step", { number: i + 1 })}
          data-done={isDone(id)}
        />
      ))}
      <a class="learn-all small" href="/learn">
        {t("learn-all")}
      </a>
    </nav>
  );
}

export default function Lesson({ params, query }: RouteProps) {
  const path = `/api/lessons/${encodeURIComponent(params.lesson ?? "")}`;
  const { data: lesson, error, reload } = useApi<LessonView>(path);
  const [justDone, setJustDone] = useState<string[]>([]);
  const steps = lesson?.steps ?? [];
  const named = steps.find(({ id }) => id === query.get("step"));
  const step = named ?? steps.find(({ done }) => !done) ?? steps[0];

  const address = lesson && step && !named ? lessonPage(lesson.id, step.id) : undefined;
  useEffect(() => {
    if (address) navigate(address, { replace: true });
  }, [address]);

  if (!lesson || !step) {
    if (!error) return <Loading />;
    return (
      <Page title={t("learn-title")} narrow>
        <Failure error={error} retry={reload} />
        <div class="row">
          <Button href="/learn">{t("learn-all")}</Button>
        </div>
      </Page>
    );
  }
  const isDone = (id: string) =>
    justDone.includes(id) || steps.some((other) => other.id === id && other.done);
  return (
    <Step
      key={step.id}
      lesson={lesson}
      step={step}
      dots={<Dots lesson={lesson} current={step.id} isDone={isDone} />}
      onDone={() => setJustDone((ids) => [...ids, step.id])}
    />
  );
}
