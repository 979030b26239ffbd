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
import { coursePage, lessonPage } from "../../tutor/paths";
import { Step } from "./Step";
import { StepList } from "../../tutor/StepList";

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
      list={
        <StepList
          steps={steps.map(({ id }) => ({ page: lessonPage(lesson.id, id), done: isDone(id) }))}
          current={steps.indexOf(step)}
          all={coursePage(lesson.id)}
        />
      }
      onDone={() => setJustDone((ids) => [...ids, step.id])}
    />
  );
}
