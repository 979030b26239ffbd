import type { HomeworkDone } from "../../../api/generated/HomeworkDone";
import { language, t } from "../../../text/language";

export function describeDue(due: string): string {
  const date = new Date(`${due}T12:00`).toLocaleDateString(language.value, {
    day: "numeric",
    month: "long",
  });
  return t("class-due-by", { date });
}

export function describeDone(work: HomeworkDone | undefined, parts: number): string {
  return t("class-done-of", { done: work ? work.done.length + work.games : 0, parts });
}
