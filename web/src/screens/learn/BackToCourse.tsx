import type { CourseOutline } from "../../api/generated/CourseOutline";
import { useApi } from "../../api/useApi";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { hasBegun, nextPage } from "../../tutor/paths";

/** After a game, the way back for someone who is part way through the course. */
export default function BackToCourse() {
  const { data: course } = useApi<CourseOutline>("/api/course");
  if (!course?.next || !hasBegun(course)) return null;
  return (
    <Button icon="book" href={nextPage(course)}>
      {t("learn-back")}
    </Button>
  );
}
