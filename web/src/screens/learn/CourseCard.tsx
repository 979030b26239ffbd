import type { CourseOutline } from "../../api/generated/CourseOutline";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import { fromRows } from "../../board/position";
import { t } from "../../text/language";
import { Meter } from "../../tutor/Meter";
import { Card } from "../../ui/Card";
import { hasBegun } from "../../tutor/paths";

const PICTURE = fromRows([". . . . .", ". . X . .", ". X O X .", ". . . . .", ". . . . ."]);

export default function CourseCard() {
  const { data: course } = useApi<CourseOutline>("/api/course");
  const lessons = course?.chapters.flatMap((chapter) => chapter.lessons) ?? [];
  const done = lessons.filter((lesson) => lesson.done === lesson.steps).length;
  return (
    <Card href="/learn" title={t("learn-title")} picture={<Diagram position={PICTURE} />}>
      {course && hasBegun(course) ? (
        <>
          {t("learn-lessons-done", { done, count: lessons.length })}
          <Meter done={done} of={lessons.length} />
        </>
      ) : (
        t("learn-card")
      )}
    </Card>
  );
}
