/** What lessons and problems draw over the board. */
import type { TutorFrame } from "../api/generated/TutorFrame";
import { kindOf } from "../board/kind";
import type { Highlight, Mark, Scene } from "../board/overlays";
import type { Point } from "../board/point";
import { colorAt, type Position } from "../board/position";
import type { Attempt } from "./useAttempt";

/** Longer lines are easier to follow without numbers. */
const MOST_NUMBERED = 9;

/** Triangles on the marked points that still hold what they held at the start. */
export function triangles(marked: readonly Point[], start: Position, now: Position): Mark[] {
  return marked
    .filter((at) => colorAt(now, at) === colorAt(start, at))
    .map((at) => ({ at, shape: "triangle" }));
}

/** Numbers on the stones of a line that are still on the board. */
export function numbers(line: readonly TutorFrame[]): Mark[] {
  const end = line.at(-1)?.position;
  return line.flatMap(({ last: at }, i) => {
    const replaced = line.slice(i + 1).some((later) => later.last === at);
    return end && at && colorAt(end, at) && !replaced ? [{ at, text: String(i + 1) }] : [];
  });
}

/** Keeps the first mark on each point. */
export function oneEach(marks: readonly Mark[]): Mark[] {
  return marks.filter((mark, i) => marks.findIndex(({ at }) => at === mark.at) === i);
}

function hintRings({ hint, ready }: Attempt): Highlight[] {
  if (!hint || !ready || hint.depth === 1) return [];
  if (hint.depth === 2) return [{ points: hint.near }];
  return hint.answer && hint.answer !== "pass" ? [{ points: [hint.answer], tone: "good" }] : [];
}

/** The position of an attempt, with its refutation numbered and its hint ringed. `labels` hide numbers. */
export function attemptScene(
  attempt: Attempt,
  marks: readonly Mark[],
  labels: readonly Mark[] = [],
): Scene {
  const { frame, line, played, refuted, reply, tried } = attempt;
  // A number would hide a dot, which is much smaller than a stone.
  const hasStones = kindOf(frame.position).hasGroups;
  const numbered = refuted && hasStones && line.length > 1 && line.length <= MOST_NUMBERED;
  const missed = reply?.verdict === "wrong" && !refuted ? tried?.at : undefined;
  return {
    position: frame.position,
    lastMove: frame.last,
    marks: oneEach([...labels, ...(numbered ? numbers(line.slice(0, played)) : []), ...marks]),
    highlights: [
      ...hintRings(attempt),
      ...(missed ? [{ points: [missed], tone: "bad" as const }] : []),
    ],
  };
}
