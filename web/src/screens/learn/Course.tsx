import "./learn.css";
import type { CourseOutline } from "../../api/generated/CourseOutline";
import type { LessonOutline } from "../../api/generated/LessonOutline";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import { fromRows } from "../../board/position";
import { t } from "../../text/language";
import { Meter } from "../../tutor/Meter";
import { Card } from "../../ui/Card";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { lessonPage } from "../../tutor/paths";
import { LeftOut } from "./LeftOut";
import { Onward } from "./Start";

function LessonCard({ lesson }: { lesson: LessonOutline }) {
  const { id, title, rows, steps, done } = lesson;
  return (
    <Card href={lessonPage(id)} title={title} picture={<Diagram position={fromRows(rows)} />}>
      {done === 0 && t("learn-steps", { count: steps })}
      {done > 0 && done < steps && t("learn-steps-done", { done, count: steps })}
      {done === steps && (
        <span class="learn-done">
          <Icon name="check" /> {t("learn-lesson-done")}
        </span>
      )}
      {done > 0 && <Meter done={done} of={steps} />}
    </Card>
  );
}

export default function Course() {
  const { data: course, error, reload } = useApi<CourseOutline>("/api/course");
  const actions = course && <Onward course={course} />;
  return (
    <Page title={t("learn-title")} lead={t("learn-lead")} actions={actions}>
      {!course && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      {course && course.left_out.length > 0 && <LeftOut lessons={course.left_out} />}
      {course?.chapters.map(({ id, title, lessons }) => (
        <section key={id} class="stack">
          <h2>{title}</h2>
          <div class="cards">
            {lessons.map((lesson) => (
              <LessonCard key={lesson.id} lesson={lesson} />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}
