import "../classes.css";
import { useState } from "preact/hooks";
import { player } from "../../../api/acting";
import { api } from "../../../api/client";
import type { ProblemView } from "../../../api/generated/ProblemView";
import type { RecordList } from "../../../api/generated/RecordList";
import type { SetReceipt } from "../../../api/generated/SetReceipt";
import type { TaskView } from "../../../api/generated/TaskView";
import { useApi } from "../../../api/useApi";
import { addressOf, here, navigate, useFragment } from "../../../shell/router";
import type { RouteProps } from "../../../shell/screen";
import { homework } from "../../../shell/site";
import { t } from "../../../text/language";
import { lessonPage } from "../../../tutor/paths";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Failure } from "../../../ui/Failure";
import { Loading } from "../../../ui/Loading";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { saveFile } from "../../../ui/saveFile";
import { toastError } from "../../../ui/toast";
import { classPath } from "../room";
import { LinkOut } from "./LinkOut";
import { describeDone, describeDue } from "./words";

/** The teacher's own problems become a set of the pupil's. A problem that is there is skipped. */
async function problemPage({ id, theme }: ProblemView, task: TaskView): Promise<string> {
  if (theme !== "set") return `/problems/${id}?task`;
  const into = (await api<RecordList>("/api/sets")).records.find(
    ({ name }) => name === task.title,
  )?.id;
  const query = new URLSearchParams(
    into === undefined ? { name: task.title } : { into },
  ).toString();
  const receipt = await api<SetReceipt>(`/api/sets?${query}`, { body: new Blob([task.own]) });
  return `/sets/${into ?? receipt.id ?? ""}/problems/${id}?task&round`;
}

function Result({
  task,
  back,
  onClose,
}: {
  task: TaskView;
  back: string | null;
  onClose: () => void;
}) {
  const path = `/hand-in#${task.result}`;
  const link =
    back !== null && /^https?:\/\/[\w.:[\]-]+$/.test(back) ? back + path : addressOf(path);
  const save = () =>
    saveFile(`${player.value?.name ?? ""} ${task.title}.txt`.trim(), new Blob([link]));
  return (
    <Dialog title={t("class-hand-in")} onClose={onClose}>
      <div class="stack">
        <p>{t("class-hand-in-hint")}</p>
        <LinkOut link={link} />
        <Button icon="download" onClick={save}>
          {t("class-save-file")}
        </Button>
      </div>
    </Dialog>
  );
}

/** A task in a class, or one that came as a link. */
export default function Task({ params, query }: RouteProps) {
  const code = useFragment();
  const inClass = params.id !== undefined;
  const path = inClass
    ? classPath(params.id ?? "", `/tasks/${params.task ?? ""}`)
    : "/api/homework";
  const { data: task, error, reload } = useApi<TaskView>(path, inClass ? {} : { body: { code } });
  const [handing, setHanding] = useState(false);
  if (error !== undefined)
    return (
      <Page title={t("class-tab-homework")} narrow>
        <Failure error={error} retry={reload} />
      </Page>
    );
  if (!task) return <Loading />;
  const { done, games } = task.work;
  const parts = [
    ...task.lessons.map(({ id, title }) => ({
      title,
      done: done.includes(id),
      page: () => lessonPage(id),
    })),
    ...task.problems.map((problem, i) => ({
      title: t("class-problem", { number: i + 1 }),
      done: done.includes(problem.id),
      page: () => problemPage(problem, task),
    })),
    ...Array.from({ length: task.games }, (_, i) => ({
      title: t("class-play-game", { number: i + 1 }),
      done: i < games,
      page: () => "/new",
    })),
  ];
  const next = parts.find((part) => !part.done);
  const open = async ({ page }: (typeof parts)[number]) => {
    const { pathname, search, hash } = here();
    homework.value = { title: task.title, path: pathname + search + hash };
    navigate(await page());
  };
  return (
    <Page
      title={task.title}
      lead={`${describeDue(task.due)} · ${describeDone(task.work, parts.length)}`}
      narrow
    >
      {task.missing > 0 && <Notice>{t("class-missing-parts", { count: task.missing })}</Notice>}
      {!next && (
        <Notice tone="good">{t(inClass ? "class-all-done" : "class-all-done-home")}</Notice>
      )}
      <div class="class-names">
        {parts.map((part) => (
          <Button
            key={part.title}
            kind={part === next ? "primary" : "plain"}
            {...(part.done && { icon: "check" })}
            onClick={() => open(part).catch(toastError)}
          >
            {part.title}
            {part.done && <span class="visually-hidden">: {t("class-done")}</span>}
          </Button>
        ))}
      </div>
      {!inClass && (
        <Button kind={next ? "plain" : "primary"} icon="link" onClick={() => setHanding(true)}>
          {t("class-hand-in")}
        </Button>
      )}
      {handing && <Result task={task} back={query.get("back")} onClose={() => setHanding(false)} />}
    </Page>
  );
}
