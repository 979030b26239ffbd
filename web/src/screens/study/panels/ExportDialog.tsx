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
import type { Game } from "../record/Game";
import { inheritedFrom } from "../record/marks";
import { branchOf, type Node } from "../record/node";
import { asFile, openFile } from "../record/referee";
import { writeNode } from "../record/sgf";
import type { Study } from "../record/Study";
import { turnsTo } from "../record/variations";
import { fileName } from "../titles";
import type { Shown } from "../useShown";

const MARKUP = new Set(["CR", "SQ", "TR", "MA", "M", "SL", "TB", "TW", "LB", "L", "AR", "LN"]);
const SWITCHES = ["numbers", "print", "crop", "coordinates"] as const;

interface ExportProps {
  study: Study;
  game: Game;
  shown: Shown;
  title: string;
  onClose: () => void;
}

function lineWithMarks(game: Game, node: Node): string {
  const inherited = ["DD", "VW"].map((name) =>
    writeNode(inheritedFrom(node, name).properties, new Set([name])),
  );
  return game.line(node, inherited.join("") + writeNode(node.properties, MARKUP));
}

export function ExportDialog({ study, game, shown: { node, moves }, title, onClose }: ExportProps) {
  const [look, setLook] = useState({
    numbers: false,
    print: false,
    crop: false,
    coordinates: true,
  });
  // In a variation, its own moves are the ones worth numbering.
  const [from, setFrom] = useState(() => {
    const fork = turnsTo(node).length > 0 ? branchOf(node)?.parent : undefined;
    return String(fork ? game.standingAt(fork).moves + 1 : 1);
  });
  const [caption, setCaption] = useState("");
  const [failure, setFailure] = useState<unknown>();

  const picture = async (png: boolean, signal?: AbortSignal) => {
    const { numbers, ...switches } = look;
    const first = Math.max(1, Math.min(Math.floor(Number(from)) || 1, moves));
    const fields = Object.entries({ ...switches, png, caption, ...(numbers && { from: first }) });
    const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    const body = asFile(lineWithMarks(game, node));
    return apiFile(`/api/study/diagram?${query}`, { body, signal, repeatable: true });
  };
  const preview = useLoaded(["study picture", look, from, caption], async (signal: AbortSignal) => {
    await pause(100, signal);
    const svg = await (await picture(false, signal)).text();
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });

  const download = async (ending: "sgf" | "svg" | "png") => {
    const clean = async () => new Blob((await openFile(study.file())).games.map(({ sgf }) => sgf));
    const name = ending === "sgf" ? study.name || title : `${study.name || title} ${moves}`;
    try {
      saveFile(
        fileName(name, ending),
        await (ending === "sgf" ? clean() : picture(ending === "png")),
      );
      setFailure(undefined);
    } catch (error) {
      setFailure(error);
    }
  };

  const error = failure ?? preview.error;
  return (
    <Dialog title={t("study-export")} onClose={onClose}>
      <Button kind="primary" icon="download" onClick={() => download("sgf")}>
        {t("study-export-sgf")}
      </Button>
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
                  max={Math.max(1, moves)}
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
          <Button key={ending} icon="download" onClick={() => download(ending)}>
            {ending.toUpperCase()}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
