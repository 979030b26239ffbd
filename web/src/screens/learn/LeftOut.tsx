import type { LeftOutLesson } from "../../api/generated/LeftOutLesson";
import { t } from "../../text/language";
import { Notice } from "../../ui/Notice";

/** Tells a teacher which of their lessons are not in the course, and why. */
export function LeftOut({ lessons }: { lessons: readonly LeftOutLesson[] }) {
  return (
    <Notice tone="bad">
      <details class="learn-left-out">
        <summary>
          {t("learn-left-out", {
            count: lessons.length,
            folders: lessons.map(({ folder }) => folder).join(", "),
          })}
        </summary>
        <dl>
          {lessons.map(({ folder, faults }) => [
            <dt key={folder}>{folder}</dt>,
            faults.map((fault) => <dd key={fault}>{fault}</dd>),
          ])}
        </dl>
        <p>{t("learn-left-out-advice")}</p>
      </details>
    </Notice>
  );
}
