import { useState } from "preact/hooks";
import type { EntrantChange } from "../../api/generated/EntrantChange";
import type { TournamentPlayer } from "../../api/generated/TournamentPlayer";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/Switch";
import { toastError } from "../../ui/toast";
import { BLANK, EntrantFields, entrantOf, type Typed } from "./EntrantFields";
import { Form, TextField } from "../../ui/Form";
import type { Desk } from "./Loaded";

interface Props {
  desk: Desk;
  onClose: () => void;
}

export function AddEntrant({ desk, onClose }: Props) {
  const [typed, setTyped] = useState(BLANK);
  const add = () => desk.send("POST", "/players", entrantOf(typed)).then(onClose);
  return (
    <Dialog title={t("tournaments-add")} onClose={onClose}>
      <Form action={t("tournaments-save")} onSubmit={add}>
        <EntrantFields typed={typed} onChange={setTyped} />
      </Form>
    </Dialog>
  );
}

export function EditEntrant({
  desk: { view, send },
  player,
  onClose,
}: Props & { player: TournamentPlayer }) {
  const [typed, setTyped] = useState<Typed>({ ...player, gor: String(player.gor ?? "") });
  const [absent, setAbsent] = useState(player.absent);
  const [withdrawn, setWithdrawn] = useState(player.withdrawn);
  const [headStart, setHeadStart] = useState(String(player.head_start));
  const path = `/players/${player.id}`;
  const toCome = Array.from({ length: view.planned_rounds }, (_, index) => index + 1).slice(
    view.rounds.length,
  );
  const hasPlayed = view.rounds.some(
    ({ games, bye }) =>
      bye === player.id || games.some(({ black, white }) => [black, white].includes(player.id)),
  );
  const save = () => {
    // A new name is spelt anew, unless its spelling was changed too.
    const isStale = typed.name !== player.name && typed.latin === player.latin;
    const details = entrantOf({ ...typed, latin: isStale ? "" : typed.latin });
    const change: EntrantChange = { details, absent, withdrawn, head_start: Number(headStart) };
    return send("PATCH", path, change).then(onClose);
  };
  return (
    <Dialog title={player.name} onClose={onClose}>
      <Form action={t("tournaments-save")} onSubmit={save}>
        <EntrantFields typed={typed} onChange={setTyped} />
        {view.system === "mcmahon" && (
          <TextField
            label={t("tournaments-head-start")}
            numeric
            value={headStart}
            onChange={setHeadStart}
          />
        )}
        <Switch label={t("tournaments-withdrawn")} checked={withdrawn} onChange={setWithdrawn} />
        {!withdrawn &&
          toCome.map((round) => (
            <Switch
              key={round}
              label={t("tournaments-misses", { rounds: String(round) })}
              checked={absent.includes(round)}
              onChange={(on) =>
                setAbsent(on ? [...absent, round] : absent.filter((it) => it !== round))
              }
            />
          ))}
      </Form>
      {!hasPlayed && (
        <Button
          kind="quiet"
          icon="trash"
          onClick={() => send("DELETE", path).then(onClose, toastError)}
        >
          {t("tournaments-remove")}
        </Button>
      )}
    </Dialog>
  );
}
