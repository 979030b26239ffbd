import type { LessonStep } from "../../api/generated/LessonStep";
import type { Mark, Scene } from "../../board/overlays";
import { colorAt, groupAt } from "../../board/position";
import { attemptScene, triangles } from "../../tutor/scene";
import type { Attempt } from "../../tutor/useAttempt";

export function countShown({ count, count_after }: LessonStep, { solved, reply }: Attempt) {
  return reply?.count ?? (count && (solved || !count_after) ? count : undefined);
}

/** The points tapped so far: counted off, or crossed if they were moves that were refused. */
function found({ action }: LessonStep, { history }: Attempt): Mark[] {
  if (action.type === "try") return history.map((at) => ({ at, shape: "cross" }));
  if (action.type !== "tap") return [];
  return history.map((at, i) =>
    action.count > 1 ? { at, text: String(i + 1) } : { at, shape: "circle" },
  );
}

export function stepScene(step: LessonStep, attempt: Attempt): Scene {
  const { position } = attempt.frame;
  const count = countShown(step, attempt);
  const scene = attemptScene(attempt, [
    ...(count ? [] : found(step, attempt)),
    ...step.labels.filter(
      ({ at }) =>
        !colorAt(position, at) && attempt.history.length === 0 && (!step.judged || !attempt.solved),
    ),
    ...step.labels.filter(() => step.action.type === "try"),
    ...step.numbers.filter(({ at }) => colorAt(position, at) && !attempt.reply),
    ...triangles(step.marked, step.start.position, position),
  ]);
  return {
    ...scene,
    crop: step.crop,
    liberties: groupAt(position, step.liberties ?? undefined)?.liberties,
    territory: count && { ...count.territory, neutral: count.neutral },
    dead: count?.dead,
  };
}
