import "./learn.css";
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { CourseOutline } from "../../api/generated/CourseOutline";
import type { LessonOutline } from "../../api/generated/LessonOutline";
import { useApi } from "../../api/useApi";
import { describeRank } from "../../characters/words";
import { t } from "../../text/language";
import { hasBegun, lessonPage } from "../../tutor/paths";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Logo } from "../../ui/Logo";
import { Page } from "../../ui/Page";
import { LeftOut } from "./LeftOut";
import { Onward } from "./Start";

/** A stone on the path. The guide sits on the one that comes next. */
function Stop({ lesson, isNext }: { lesson: LessonOutline; isNext: boolean }) {
  const { id, title, steps, done, test } = lesson;
  const status = () => {
    if (done === steps) return t("learn-lesson-done");
    return t(done > 0 ? "learn-steps-done" : "learn-steps", { done, count: steps });
  };
  const sign = done === steps ? <Icon name="check" /> : test && <Icon name="flag" />;
  return (
    <li data-done={done === steps}>
      <Link href={lessonPage(id)} aria-current={isNext ? "step" : undefined}>
        <span class="learn-stone">{isNext ? <Logo /> : sign}</span>
        <span>
          <strong>{title}</strong> <span class="muted small">{status()}</span>
        </span>
      </Link>
    </li>
  );
}

export default function Course() {
  const { data: course, error, reload } = useApi<CourseOutline>("/api/course");
  const next = course && hasBegun(course) ? course.next?.lesson : undefined;
  useEffect(() => {
    document.querySelector(".learn-path [aria-current]")?.scrollIntoView({ block: "center" });
  }, [next]);
  const actions = course && <Onward course={course} />;
  return (
    <Page title={t("learn-title")} lead={t("learn-lead")} actions={actions} narrow>
      {!course && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      {course && course.left_out.length > 0 && <LeftOut lessons={course.left_out} />}
      {course?.chapters.map(({ id, title, rank, lessons }) => (
        <section key={id} class="learn-chapter">
          <header>
            <h2>{title}</h2>
            {rank && (
              <span class="muted small">{t("learn-from", { rank: describeRank(rank) })}</span>
            )}
          </header>
          <ol class="learn-path">
            {lessons.map((lesson) => (
              <Stop key={lesson.id} lesson={lesson} isNext={lesson.id === course.next?.lesson} />
            ))}
          </ol>
        </section>
      ))}
    </Page>
  );
}
