import { useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { LessonView } from "../../../api/generated/LessonView";
import type { NewStage } from "../../../api/generated/NewStage";
import type { Worksheet } from "../../../api/generated/Worksheet";
import type { RecordList } from "../../../api/generated/RecordList";
import { useApi } from "../../../api/useApi";
import { Diagram } from "../../../board/Diagram";
import { emptyPosition, fromRows } from "../../../board/position";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Segmented } from "../../../ui/Segmented";
import { Select } from "../../../ui/Select";
import { toastError } from "../../../ui/toast";
import { useLessons, useThemes } from "../choices";
import { FileButton } from "../FileButton";
import { send } from "../room";

interface Source {
  show: (stage: NewStage) => Promise<unknown>;
}

function Positions({ items, show }: Source & { items: NewStage[] }) {
  return (
    <div class="class-boards" data-small>
      {items.map((item, i) => (
        <button
          key={i}
          type="button"
          class="class-board"
          aria-label={`${i + 1}. ${item.text ?? ""}`}
          title={item.text}
          onClick={() => void show(item)}
        >
          <Diagram position={fromRows(item.rows ?? [])} {...(item.crop && { crop: item.crop })} />
        </button>
      ))}
    </div>
  );
}

function Empty({ show }: Source) {
  return (
    <div class="row">
      {[7, 9, 13, 19].map((width) => (
        <Button
          key={width}
          onClick={() => show({ rows: [...emptyPosition({ width, height: width }).rows] })}
        >
          {width}×{width}
        </Button>
      ))}
    </div>
  );
}

function Lesson({ show }: Source) {
  const [lessons, [id, setId]] = [useLessons(), useState<string>()];
  const lesson = lessons.find((one) => one.id === id) ?? lessons[0];
  const { data } = useApi<LessonView>(lesson ? `/api/lessons/${lesson.id}` : null);
  const steps = data?.steps.filter(({ start }) => !start.position.dots) ?? [];
  return (
    <>
      <Select
        label={t("class-source-lesson")}
        value={lesson?.id ?? ""}
        values={lessons.map(({ id }) => id)}
        name={(id) => lessons.find((one) => one.id === id)?.title ?? ""}
        onChange={setId}
      />
      <Positions
        items={steps.map(
          ({
            start: {
              position: { rows, turn },
            },
            text,
            marked,
            crop,
          }) => ({ rows, turn, text, marked, ...(crop && { crop }) }),
        )}
        show={show}
      />
    </>
  );
}

function Problem({ show }: Source) {
  const [themes, sets] = [useThemes(), useApi<RecordList>("/api/sets").data?.records ?? []];
  const books = [
    ...themes.map(({ id, title }) => ({ title, path: `/api/worksheet?theme=${id}&` })),
    ...sets.map(({ id, name }) => ({ title: name, path: `/api/sets/${id}/worksheet?` })),
  ];
  const [[path, setPath], [sheet, setSheet]] = [useState<string>(), useState(1)];
  const book = books.find((one) => one.path === path) ?? books[0];
  const { latest } = useApi<Worksheet>(book ? `${book.path}sheet=${sheet}` : null);
  return (
    <>
      <Select
        label={t("class-theme")}
        value={book?.path ?? ""}
        values={books.map(({ path }) => path)}
        name={(path) => books.find((one) => one.path === path)?.title ?? ""}
        onChange={(path) => {
          setPath(path);
          setSheet(1);
        }}
      />
      <Positions
        items={
          latest?.problems.map(({ rows, turn, task, marked, crop }) => ({
            rows,
            turn,
            text: task ?? latest.text,
            marked,
            ...(crop && { crop }),
          })) ?? []
        }
        show={show}
      />
      <div class="row">
        <Button
          icon="back"
          label={t("class-step-back")}
          disabled={sheet <= 1}
          onClick={() => setSheet(sheet - 1)}
        />
        <Button
          icon="forward"
          label={t("class-step-forward")}
          disabled={sheet >= (latest?.sheets ?? 1)}
          onClick={() => setSheet(sheet + 1)}
        />
      </div>
    </>
  );
}

function Record({ show }: Source) {
  const records = useApi<RecordList>("/api/records").data?.records ?? [];
  const open = async (body: Blob) => {
    const { games } = await api<{ games: { sgf: string }[] }>("/api/study/open", {
      body,
      repeatable: true,
    });
    await show({ sgf: games[0]?.sgf ?? "" });
  };
  return (
    <div class="row">
      <FileButton label={t("class-open-file")} onFile={open} />
      {records.map(({ id, name }) => (
        <Button
          key={id}
          kind="quiet"
          onClick={() =>
            api<{ sgf: string }>(`/api/records/${id}`).then(({ sgf }) => show({ sgf }), toastError)
          }
        >
          {name}
        </Button>
      ))}
    </div>
  );
}

const SOURCES = { empty: Empty, lesson: Lesson, problem: Problem, record: Record };

/** Chooses what goes on the teacher's board. */
export function Picker({ id, onShown }: { id: string; onShown?: () => void }) {
  const [source, setSource] = useState<keyof typeof SOURCES>("lesson");
  const Chosen = SOURCES[source];
  const show = async (body: NewStage) =>
    (await send(id, "/board", { method: "PUT", body, repeatable: true })) && onShown?.();
  const names = Object.keys(SOURCES) as (keyof typeof SOURCES)[];
  return (
    <div class="stack">
      <Segmented
        label={t("class-source")}
        hideLabel
        value={source}
        options={names.map((value) => ({ value, label: t(`class-source-${value}`) }))}
        onChange={setSource}
      />
      <Chosen show={show} />
    </div>
  );
}
