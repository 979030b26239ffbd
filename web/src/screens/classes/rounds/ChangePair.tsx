import { useState } from "preact/hooks";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/Select";
import { attending, send, type TeacherProps } from "../room";

export function ChangePair({ room, desk, onClose }: TeacherProps & { onClose: () => void }) {
  const ids = attending(desk)
    .filter(({ joined }) => joined)
    .map(({ id }) => id);
  const [[pupil, setPupil], [chosen, setOpponent]] = [useState(ids[0] ?? ""), useState("")];
  const others = [...ids.filter((id) => id !== pupil), "computer", "teacher"];
  const opponent = others.includes(chosen) ? chosen : (others[0] ?? "");
  const name = (id: string) => desk.pupils.find((one) => one.id === id)?.name ?? t(`class-${id}`);
  const pair = async () =>
    (await send(room.id, "/pairs", { body: { pupil, opponent }, repeatable: true })) && onClose();
  return (
    <Dialog
      title={t("class-change-pair")}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={pair}>
          {t("class-seat")}
        </Button>
      }
    >
      <div class="stack">
        <Select
          label={t("class-pupil")}
          value={pupil}
          values={ids}
          name={name}
          onChange={setPupil}
        />
        <Select
          label={t("class-opponent")}
          hint={t("class-change-pair-hint")}
          value={opponent}
          values={others}
          name={name}
          onChange={setOpponent}
        />
      </div>
    </Dialog>
  );
}
