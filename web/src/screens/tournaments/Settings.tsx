import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TournamentChange } from "../../api/generated/TournamentChange";
import { navigate } from "../../shell/router";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { toastError } from "../../ui/toast";
import { Bounds } from "./Bounds";
import { Form, TextField } from "../../ui/Form";
import type { Desk } from "./Loaded";

export function Settings({
  desk: { view, page, send },
  onClose,
}: {
  desk: Desk;
  onClose: () => void;
}) {
  const [change, setChange] = useState<TournamentChange>({});
  const [rounds, setRounds] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const set = (more: TournamentChange) => setChange((old) => ({ ...old, ...more }));
  const save = () =>
    send("PATCH", "", { ...change, rounds: rounds && Math.max(0, Number(rounds)) }).then(onClose);
  const remove = () =>
    api(`/api${page}`, { method: "DELETE" }).then(() => navigate("/tournaments"), toastError);

  if (deleting) {
    return (
      <Confirm
        title={view.name}
        action={t("tournaments-delete")}
        onConfirm={remove}
        onClose={onClose}
      >
        <p>{t("tournaments-delete-text")}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={t("tournaments-settings")} onClose={onClose}>
      <Form action={t("tournaments-save")} onSubmit={save}>
        <TextField
          label={t("tournaments-name")}
          required
          value={change.name ?? view.name}
          onChange={(name) => set({ name })}
        />
        {view.system !== "round-robin" && (
          <TextField
            label={t("tournaments-round-count")}
            required
            numeric
            value={rounds ?? String(view.planned_rounds)}
            onChange={setRounds}
          />
        )}
        {view.system === "mcmahon" && view.rounds.length === 0 && (
          <Bounds bar={change.bar ?? view.bar} floor={change.floor ?? view.floor} onChange={set} />
        )}
        <TextField
          label={t("tournaments-town")}
          hint={t("tournaments-town-hint")}
          value={change.place ?? view.place}
          onChange={(place) => set({ place })}
        />
        <TextField
          label={t("tournaments-dates")}
          hint={t("tournaments-dates-hint")}
          value={change.dates ?? view.dates}
          onChange={(dates) => set({ dates })}
        />
      </Form>
      <Button kind="quiet" icon="trash" onClick={() => setDeleting(true)}>
        {t("tournaments-delete")}
      </Button>
    </Dialog>
  );
}
