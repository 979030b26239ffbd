import { t } from "../text/language";
import { Button } from "../ui/Button";
import { homework } from "./site";

/** The way back to homework from its lessons, problems and games. */
export function HomeworkBar({ here }: { here: string }) {
  const task = homework.value;
  if (!task || !/^\/($|learn|problems|sets|game)/.test(here)) return null;
  return (
    <div class="homework-bar no-print">
      <Button kind="quiet" icon="book" href={task.path}>
        {t("homework-back", { title: task.title })}
      </Button>
      <Button
        kind="quiet"
        icon="close"
        label={t("homework-dismiss")}
        onClick={() => (homework.value = null)}
      />
    </div>
  );
}
