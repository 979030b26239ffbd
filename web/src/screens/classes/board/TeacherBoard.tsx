import { useState } from "preact/hooks";
import type { Side } from "../../../api/generated/Side";
import type { StageView } from "../../../api/generated/StageView";
import { t } from "../../../text/language";
import { BoardLayout } from "../../../ui/BoardLayout";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Page } from "../../../ui/Page";
import { Segmented } from "../../../ui/Segmented";
import { Select } from "../../../ui/Select";
import { attending, change, type TeacherProps } from "../room";
import { Picker } from "./Picker";
import { Answers, answersOf, StageBoard } from "./StageBoard";

const COLORS: Side[] = ["black", "white"];

function Steps({ id, moves: [now, most] }: { id: string; moves: StageView["moves"] }) {
  const step = (icon: "first" | "back" | "forward" | "last", to: number) => (
    <Button
      icon={icon}
      label={t(`class-step-${icon}`)}
      disabled={to === now || to < 0 || to > most}
      onClick={() => change(id, { type: "step", to })}
    />
  );
  return (
    <div class="row">
      {step("first", 0)}
      {step("back", now - 1)}
      {step("forward", now + 1)}
      {step("last", most)}
      <span class="muted small">
        {now} / {most}
      </span>
    </div>
  );
}

function Question({ id, stage }: { id: string; stage: StageView }) {
  if (!stage.asking) {
    return (
      <>
        <Answers stage={stage} />
        <Button kind="primary" onClick={() => change(id, { type: "ask", asking: true })}>
          {t("class-ask-class")}
        </Button>
      </>
    );
  }
  const count = answersOf(stage).reduce((sum, [, count]) => sum + count, 0);
  return (
    <>
      <p role="status">{t("class-answer-count", { count })}</p>
      <Button kind="primary" onClick={() => change(id, { type: "reveal" })}>
        {t("class-reveal")}
      </Button>
    </>
  );
}

export function TeacherBoard({ room: { id, name, stage }, desk }: TeacherProps) {
  const [picking, setPicking] = useState(false);
  if (!stage) {
    return (
      <Page title={name} lead={t("class-pick-lead")} narrow>
        <div class="sheet">
          <Picker id={id} />
        </div>
      </Page>
    );
  }
  const pupils = attending(desk).filter(({ joined }) => joined);
  return (
    <BoardLayout title={name} hideTitle board={<StageBoard id={id} stage={stage} active />}>
      {stage.text && <p>{stage.text}</p>}
      <Question id={id} stage={stage} />
      <Steps id={id} moves={stage.moves} />
      <Segmented
        label={t("class-turn")}
        value={stage.position.turn}
        options={COLORS.map((value) => ({ value, label: t(value) }))}
        onChange={(color) => void change(id, { type: "turn", color })}
      />
      <Select
        label={t("class-hand")}
        value={pupils.find((pupil) => pupil.name === stage.holder)?.id ?? ""}
        values={["", ...pupils.map((pupil) => pupil.id)]}
        name={(chosen) =>
          pupils.find((pupil) => pupil.id === chosen)?.name ?? t("class-hand-nobody")
        }
        onChange={(pupil) => void change(id, { type: "hand", pupil: pupil || null })}
      />
      <div class="row">
        <Button onClick={() => setPicking(true)}>{t("class-pick-other")}</Button>
        <Button kind="quiet" onClick={() => change(id, { type: "hide" })}>
          {t("class-hide")}
        </Button>
      </div>
      {picking && (
        <Dialog title={t("class-pick-other")} onClose={() => setPicking(false)}>
          <Picker id={id} onShown={() => setPicking(false)} />
        </Dialog>
      )}
    </BoardLayout>
  );
}
