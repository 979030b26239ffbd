import type { CourseOutline } from "../../api/generated/CourseOutline";
import { useApi } from "../../api/useApi";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { hasBegun, nextPage } from "../../tutor/paths";

/** Leads a newcomer into the course, and anyone else to their next step. */
export function Onward({ course, size }: { course: CourseOutline; size?: "large" }) {
  const label = () => {
    if (!course.next) return t("learn-to-problems");
    return hasBegun(course) ? t("learn-continue", { title: course.next.title }) : t("learn-start");
  };
  return (
    <Button kind="primary" size={size} href={nextPage(course)}>
      {label()}
    </Button>
  );
}

export default function Start() {
  const { data: course } = useApi<CourseOutline>("/api/course");
  return course ? (
    <Onward course={course} size="large" />
  ) : (
    <Button kind="primary" size="large" href="/learn">
      {t("learn-nav")}
    </Button>
  );
}
