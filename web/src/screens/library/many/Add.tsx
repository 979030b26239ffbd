import "../library.css";

import { useEffect, useRef, useState } from "preact/hooks";

import { DropZone } from "../../../records/DropZone";
import type { Found } from "../../../records/files";
import { manyFiles } from "../../../records/opening";
import { Reasons } from "../../../records/Reasons";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Form, TextField } from "../../../ui/Form";
import { Notice } from "../../../ui/Notice";
import { Page, Section } from "../../../ui/Page";
import { Segmented } from "../../../ui/Segmented";
import { Adding, type Progress } from "./adding";

function Report({
  progress,
  onStop,
  games,
}: {
  progress: Progress;
  onStop?: () => void;
  games: string;
}) {
  const { done, total, added, duplicates, skipped, reasons, repaired } = progress;
  return (
    <div class="sheet stack">
      {onStop && (
        <progress
          aria-label={t("many-title")}
          max={total || 1}
          value={total > 1 ? done : undefined}
        />
      )}
      <div role="status">
        <Notice tone={onStop ? "info" : added > 0 ? "good" : "info"}>
          {onStop && total > 1 && `${t("many-progress", { done, total })} `}
          {t("many-added", { count: added })}{" "}
          {duplicates > 0 && t("many-duplicates", { count: duplicates })}
        </Notice>
      </div>
      <Reasons title={t("many-skipped", { count: skipped })} reasons={reasons} />
      <Reasons title={t("many-repaired")} reasons={repaired} />
      <div class="row">
        {onStop ? (
          <Button onClick={onStop}>{t("many-stop")}</Button>
        ) : (
          added + duplicates > 0 && (
            <Button kind="primary" href={games}>
              {t("many-see")}
            </Button>
          )
        )}
      </div>
    </div>
  );
}

export default function Add() {
  const [[progress, setProgress], [error, setError]] = [useState<Progress>(), useState<unknown>()];
  const [[typed, setTyped], [count, setCount]] = [useState(""), useState(10)];
  const [busy, setBusy] = useState(false);
  const [games, setGames] = useState("");
  const running = useRef<AbortController>(undefined);
  const run = async (work: (adding: Adding) => Promise<void>, player = "") => {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    setBusy(true);
    setError(undefined);
    setGames(`/library/games?${new URLSearchParams({ player })}`);
    await work(new Adding(signal, setProgress)).catch(
      (cause: unknown) => signal.aborted || setError(cause),
    );
    running.current = undefined;
    setBusy(false);
  };
  const addFiles = (found: Found[]) =>
    void (found.length > 0 && run((adding) => adding.files(found)));
  const start = useRef(addFiles);
  useEffect(() => {
    start.current(manyFiles.peek() ?? []);
    manyFiles.value = undefined;
    return () => running.current?.abort();
  }, []);
  const [name, isLink] = [typed.trim(), typed.includes("online-go.com/")];
  return (
    <Page title={t("many-title")} lead={t("many-lead")} narrow>
      {error !== undefined && <Failure error={error} />}
      {progress && (error === undefined || progress.done > 0) && (
        <Report
          progress={progress}
          games={games}
          onStop={busy ? () => running.current?.abort() : undefined}
        />
      )}
      {!busy && (
        <>
          <DropZone primary={!progress} onFound={addFiles} />
          <Section title={t("many-ogs")}>
            <Form
              kind="plain"
              action={t("many-fetch")}
              onSubmit={() => run((adding) => adding.fromOgs(name, count), isLink ? "" : name)}
            >
              <TextField
                label={t("many-ogs-field")}
                hint={t("many-ogs-hint")}
                value={typed}
                required
                onChange={setTyped}
              />
              {!isLink && (
                <Segmented
                  label={t("many-latest")}
                  value={count}
                  options={[10, 25, 50, 100].map((value) => ({ value, label: `${value}` }))}
                  onChange={setCount}
                />
              )}
            </Form>
          </Section>
        </>
      )}
    </Page>
  );
}
