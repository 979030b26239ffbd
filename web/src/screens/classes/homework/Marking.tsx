import { useState } from "preact/hooks";
import type { ClassReport } from "../../../api/generated/ClassReport";
import type { TaskEntry } from "../../../api/generated/TaskEntry";
import type { TaskView } from "../../../api/generated/TaskView";
import { useApi } from "../../../api/useApi";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Failure } from "../../../ui/Failure";
import { Page, Section } from "../../../ui/Page";
import { change, classPath } from "../room";
import { Mistakes } from "./Mistakes";
import { SendHome } from "./SendHome";
import { describeDone, describeDue } from "./words";

/** Who did what of one task. */
export function Marking({ id, task }: { id: string; task: TaskEntry }) {
  const report = useApi<ClassReport>(classPath(id));
  const { data: view, error = report.error } = useApi<TaskView>(classPath(id, `/tasks/${task.id}`));
  const [dialog, setDialog] = useState<"home" | "delete">();
  const close = () => setDialog(undefined);
  const index = report.data?.tasks.findIndex((one) => one.id === task.id) ?? -1;
  const pupils = (report.data?.pupils ?? []).flatMap(
    ({ name, archived, homework: { [index]: work } }) =>
      work && !archived ? [{ name, work }] : [],
  );
  const parts = [
    ...(view?.lessons ?? []),
    ...(view?.problems ?? []).map(({ id }, i) => ({
      id,
      title: t("class-problem", { number: i + 1 }),
    })),
  ];
  const actions = (
    <div class="row">
      <Button icon="link" onClick={() => setDialog("home")}>
        {t("class-send-home")}
      </Button>
      <Button href="/hand-in">{t("class-take-result")}</Button>
      <Button
        kind="quiet"
        icon="trash"
        label={t("class-delete")}
        onClick={() => setDialog("delete")}
      />
    </div>
  );
  return (
    <Page title={task.title} lead={describeDue(task.due)} actions={actions}>
      {error !== undefined && <Failure error={error} />}
      <div class="class-table sheet" tabIndex={0} role="region" aria-label={task.title}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("class-pupil-name")}</th>
              <th scope="col">{t("class-done")}</th>
              {parts.map(({ id, title }) => (
                <th key={id} scope="col">
                  {title}
                </th>
              ))}
              {Boolean(view?.games) && <th scope="col">{t("class-tab-games")}</th>}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ name, work }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{describeDone(work, task.parts)}</td>
                {parts.map(({ id }) => (
                  <td key={id}>{work.done.includes(id) ? "✓" : "—"}</td>
                ))}
                {Boolean(view?.games) && <td>{work.games}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {view && pupils.some(({ work }) => Object.keys(work.wrong).length > 0) && (
        <Section title={t("class-mistakes")}>
          <Mistakes id={id} task={view} pupils={pupils} />
        </Section>
      )}
      {dialog === "home" && view && <SendHome code={view.code} onClose={close} />}
      {dialog === "delete" && (
        <Confirm
          title={t("class-delete-title", { name: task.title })}
          action={t("class-delete")}
          onClose={close}
          onConfirm={() => change(id, { type: "remove_task", task: task.id })}
        />
      )}
    </Page>
  );
}
