import { useState } from "preact/hooks";
import { apiFile, pause } from "../../../api/client";
import { useLoaded } from "../../../api/useApi";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Failure } from "../../../ui/Failure";
import { Field } from "../../../ui/Field";
import { saveFile } from "../../../ui/saveFile";
import { Switch } from "../../../ui/Switch";
import type { Game } from "../Game";
import { branchOf, isOnMainLine, pathTo } from "../nodes";
import type { Study } from "../Study";
import type { Shown } from "../useShown";

const SWITCHES = ["numbers", "print", "crop", "coordinates"] as const;

export interface ExportProps {
  study: Study;
  game: Game;
  index: number;
  shown: Shown;
  title: string;
  onClose: () => void;
}

/** A name that every system takes for a file. */
function fileName(title: string, ending: string): string {
  const safe = title.replace(/[\p{Cc}<>:"/\\|?*]+/gu, " ").replace(/^[\s.]+/, "");
  return `${safe.slice(0, 80).trim() || "dvaoka"}.${ending}`;
}

export function ExportDialog({ study, index, shown: { node, line }, title, onClose }: ExportProps) {
  const { name, preview: record } = study.summary.value;
  const isCollection = record.games > 1;
  const [look, setLook] = useState({
    numbers: false,
    print: false,
    crop: false,
    coordinates: true,
  });
  // In a variation, its own moves are the ones worth numbering.
  const [from, setFrom] = useState(() => {
    const start = isOnMainLine(node) ? undefined : branchOf(node);
    return String((start ?? pathTo(node).find(({ view }) => view.played))?.view.number ?? 1);
  });
  const [caption, setCaption] = useState("");
  const [failure, setFailure] = useState<unknown>();

  const picture = async (png: boolean, signal?: AbortSignal) => {
    const { numbers, ...switches } = look;
    // The record may set the numbers that the user sees, and a diagram counts moves from 1.
    const moves = pathTo(node).filter(({ view }) => view.played);
    const chosen = moves.filter(({ view }) => view.number === Number(from)).at(-1);
    const beyond = Number(from) > node.view.number ? node : undefined;
    const first = (chosen ?? beyond)?.view.moves ?? 1;
    const fields = Object.entries({ ...switches, png, caption, ...(numbers && { from: first }) });
    const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    const body = new Blob([line ?? ""]);
    return apiFile(`/api/study/diagram?${query}`, { body, signal, repeatable: true });
  };
  const preview = useLoaded(
    line ? ["study picture", line, look, from, caption] : null,
    async (signal) => {
      await pause(100, signal);
      const svg = await (await picture(false, signal)).text();
      return `data:image/svg+xml,${encodeURIComponent(svg)}`;
    },
  );

  const own = isCollection ? title : name || title;
  const download = async (stem: string, ending: string, contents: Promise<Blob>) => {
    try {
      saveFile(fileName(stem, ending), await contents);
      setFailure(undefined);
    } catch (error) {
      setFailure(error);
    }
  };

  const error = failure ?? preview.error;
  return (
    <Dialog title={t("study-export")} onClose={onClose}>
      <Button
        kind="primary"
        icon="download"
        onClick={() => download(own, "sgf", study.file(index))}
      >
        {t(isCollection ? "study-export-game" : "study-export-sgf")}
      </Button>
      {isCollection && (
        <Button
          icon="download"
          onClick={() => download(name || t("record-collection"), "sgf", study.file())}
        >
          {t("study-export-collection")}
        </Button>
      )}
      <h3>{t("study-picture")}</h3>
      <div class="study-picture">
        <div>{preview.latest && <img src={preview.latest} alt={t("study-preview")} />}</div>
        <div class="stack">
          {SWITCHES.map((name) => (
            <Switch
              key={name}
              label={t(`study-look-${name}`)}
              checked={look[name]}
              onChange={(checked) => setLook({ ...look, [name]: checked })}
            />
          ))}
          {look.numbers && (
            <Field label={t("study-from")}>
              {(control) => (
                <input
                  {...control}
                  type="number"
                  min={1}
                  value={from}
                  onInput={(event) => setFrom(event.currentTarget.value)}
                />
              )}
            </Field>
          )}
        </div>
      </div>
      <Field label={t("study-caption")}>
        {(control) => (
          <input
            {...control}
            maxLength={200}
            value={caption}
            onInput={(event) => setCaption(event.currentTarget.value)}
          />
        )}
      </Field>
      {error !== undefined && <Failure error={error} />}
      <div class="row dialog-actions">
        {(["svg", "png"] as const).map((ending) => (
          <Button
            key={ending}
            icon="download"
            disabled={!line}
            onClick={() =>
              download(`${own} ${node.view.number}`, ending, picture(ending === "png"))
            }
          >
            {ending.toUpperCase()}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
