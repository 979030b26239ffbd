import { useState } from "preact/hooks";
import { api, requestKey } from "../../../api/client";
import type { NewTask as Request } from "../../../api/generated/NewTask";
import type { RecordList } from "../../../api/generated/RecordList";
import { useApi } from "../../../api/useApi";
import { range } from "../../../board/point";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Field } from "../../../ui/Field";
import { Select } from "../../../ui/Select";
import { useLessons, useThemes } from "../choices";
import { classPath } from "../room";

const WEEK_MS = 7 * 86_400_000;
const COUNTS = [3, 5, 10, 15, 20];

export function NewTask({ id, onSet }: { id: string; onSet: () => void }) {
  const [lessons, themes] = [useLessons(), useThemes()];
  const sets = useApi<RecordList>("/api/sets").data?.records ?? [];
  const [task, setTask] = useState<Request>(() => ({
    title: "",
    due: new Date(Date.now() + WEEK_MS).toISOString().slice(0, 10),
    key: requestKey(),
  }));
  const [error, setError] = useState<unknown>();
  const put = (part: { [Key in keyof Request]?: Request[Key] | undefined }) =>
    setTask({ ...task, ...part });
  const { problems, own, lessons: chosen = [] } = task;
  const titled = (list: { id: string; title: string }[]) => (one: string) =>
    list.find(({ id }) => id === one)?.title ?? t("class-none");
  const submit = (event: Event) => {
    event.preventDefault();
    api(classPath(id, "/tasks"), { body: task, repeatable: true }).then(onSet, setError);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Field label={t("class-task-title")}>
        {(control) => (
          <input
            {...control}
            required
            maxLength={40}
            value={task.title}
            onInput={(event) => put({ title: event.currentTarget.value })}
          />
        )}
      </Field>
      <Field label={t("class-due")}>
        {(control) => (
          <input
            {...control}
            required
            type="date"
            value={task.due}
            onInput={(event) => put({ due: event.currentTarget.value })}
          />
        )}
      </Field>
      {[...chosen, ""].map((lesson, i) => (
        <Select
          key={i}
          label={t(i === 0 ? "class-source-lesson" : "class-another-lesson")}
          value={lesson}
          values={[
            "",
            ...lessons.map(({ id }) => id).filter((id) => id === lesson || !chosen.includes(id)),
          ]}
          name={titled(lessons)}
          onChange={(one) =>
            put({ lessons: [...chosen.slice(0, i), one, ...chosen.slice(i + 1)].filter(Boolean) })
          }
        />
      ))}
      <Select
        label={t("problems-title")}
        value={problems?.theme ?? ""}
        values={["", ...themes.map(({ id }) => id)]}
        name={titled(themes)}
        onChange={(theme) =>
          put({ problems: theme ? { difficulty: 1, count: 5, ...problems, theme } : undefined })
        }
      />
      {problems && (
        <div class="row">
          <Select
            label={t("class-difficulty")}
            value={problems.difficulty}
            values={range(1, 10)}
            onChange={(difficulty) => put({ problems: { ...problems, difficulty } })}
          />
          <Select
            label={t("class-how-many")}
            value={problems.count}
            values={COUNTS}
            onChange={(count) => put({ problems: { ...problems, count } })}
          />
        </div>
      )}
      {sets.length > 0 && (
        <Select
          label={t("class-own-set")}
          value={own?.set ?? ""}
          values={["", ...sets.map(({ id }) => id)]}
          name={titled(sets.map(({ id, name }) => ({ id, title: name })))}
          onChange={(set) => put({ own: set ? { from: 1, count: 5, ...own, set } : undefined })}
        />
      )}
      {own && (
        <div class="row">
          <Field label={t("class-from")}>
            {(control) => (
              <input
                {...control}
                type="number"
                min={1}
                defaultValue={own.from}
                onInput={(event) =>
                  put({ own: { ...own, from: Number(event.currentTarget.value) } })
                }
              />
            )}
          </Field>
          <Select
            label={t("class-how-many")}
            value={own.count}
            values={COUNTS}
            onChange={(count) => put({ own: { ...own, count } })}
          />
        </div>
      )}
      <Select
        label={t("class-tab-games")}
        value={task.games ?? 0}
        values={range(0, 5)}
        onChange={(games) => put({ games })}
      />
      {error !== undefined && <Failure error={error} />}
      <Button kind="primary" type="submit">
        {t("class-set")}
      </Button>
    </form>
  );
}
