import type { StageView } from "../../../api/generated/StageView";
import { Board } from "../../../board/Board";
import { t } from "../../../text/language";
import { send } from "../room";

/** The points that the class chose, the commonest first. */
export function answersOf({ heat }: StageView): [string, number][] {
  return Object.entries(heat ?? {})
    .map(([at, count]): [string, number] => [at, count])
    .sort((a, b) => b[1] - a[1]);
}

/** The heat map in words. */
export function Answers({ stage }: { stage: StageView }) {
  const answers = answersOf(stage).map(([at, count]) => `${at} (${count})`);
  return answers.length > 0 ? <p>{t("class-answers", { list: answers.join(", ") })}</p> : null;
}

interface StageBoardProps {
  id: string;
  stage: StageView;
  active: boolean;
}

export function StageBoard({ id, stage, active }: StageBoardProps) {
  const { position, moment, answer } = stage;
  // The teacher's screen may be on the wall, so the answers wait there too.
  const answers = stage.asking ? [] : answersOf(stage);
  const most = answers[0]?.[1] ?? 1;
  return (
    <Board
      position={position}
      lastMove={stage.last}
      {...(stage.crop && { crop: stage.crop })}
      marks={stage.marked.map((at) => ({ at, shape: "triangle" }))}
      ghosts={answer !== null && stage.asking ? [{ at: answer, color: position.turn }] : []}
      candidates={answers.map(([at, count]) => ({ at, text: String(count), weight: count / most }))}
      {...(active && { onPlay: (at: string) => send(id, "/board", { body: { at, moment } }) })}
    />
  );
}
