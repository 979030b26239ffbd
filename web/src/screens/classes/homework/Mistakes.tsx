import { api } from "../../../api/client";
import type { HomeworkDone } from "../../../api/generated/HomeworkDone";
import type { LessonView } from "../../../api/generated/LessonView";
import type { TaskView } from "../../../api/generated/TaskView";
import { useLoaded } from "../../../api/useApi";
import { Diagram } from "../../../board/Diagram";
import { navigate } from "../../../shell/router";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { classPage, send } from "../room";

interface MistakesProps {
  id: string;
  task: TaskView;
  pupils: { name: string; work: HomeworkDone }[];
}

/** Each wrong try at an item with those who made it, the commonest first. */
function triesAt(item: string, pupils: MistakesProps["pupils"]): [string, string[]][] {
  const tries = new Map<string, string[]>();
  for (const { name, work } of pupils) {
    for (const line of work.wrong[item] ?? []) tries.set(line, [...(tries.get(line) ?? []), name]);
  }
  return [...tries].sort((a, b) => b[1].length - a[1].length);
}

/** The steps and problems that most pupils got wrong, with what they played. */
export function Mistakes({ id, task, pupils }: MistakesProps) {
  const { data: lessons = [] } = useLoaded(["lessons", task.lessons], (signal) =>
    Promise.all(task.lessons.map(({ id }) => api<LessonView>(`/api/lessons/${id}`, { signal }))),
  );
  const items = [
    ...task.problems.map((problem, i) => ({
      ...problem,
      title: t("class-problem", { number: i + 1 }),
      choices: [] as string[],
    })),
    ...lessons.flatMap(({ id, title, steps }) =>
      steps.map((step) => ({
        ...step,
        id: `${id}/${step.id}`,
        title,
        choices: step.action.type === "choose" ? step.action.choices : [],
      })),
    ),
  ];
  const missedBy = (item: string) => pupils.filter(({ work }) => work.wrong[item]).length;
  const missed = items
    .filter(({ id }) => missedBy(id) > 0)
    .sort((a, b) => missedBy(b.id) - missedBy(a.id));
  return (
    <>
      {missed.map(({ id: item, title, text, start: { position }, marked, crop, choices }) => {
        const tries = triesAt(item, pupils);
        const first = tries.filter(([line]) => /^[A-Z]\d+$/.test(line));
        const body = { rows: position.rows, turn: position.turn, text, marked, crop };
        const show = async () =>
          (await send(id, "/board", { method: "PUT", body, repeatable: true })) &&
          navigate(`${classPage(id)}?tab=board`);
        return (
          <div key={item} class="class-mistake">
            <Diagram
              position={position}
              {...(crop && { crop })}
              coordinates
              marks={marked.map((at) => ({ at, shape: "triangle" }))}
              candidates={first.map(([at, names]) => ({ at, text: String(names.length) }))}
            />
            <div class="stack">
              <h3>{title}</h3>
              <p class="muted small">{text}</p>
              <ul>
                {tries.map(([line, names]) => (
                  <li key={line}>
                    <strong>{choices[Number(line) - 1] ?? line}</strong>: {names.join(", ")}
                  </li>
                ))}
              </ul>
              <div class="row">
                <Button size="small" icon="people" onClick={show}>
                  {t("class-review")}
                </Button>
              </div>
            </div>
          </div>
        );
      })}
    </>
  );
}
