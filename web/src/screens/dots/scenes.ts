/** What the referee makes of a step's moves. */
import type { Scene } from "../../board/overlays";
import type { Point } from "../../board/point";
import { fromRows, stonesOf } from "../../board/position";
// eslint-disable-next-line no-restricted-imports
import { sgfPoint } from "../study/record/node";
// eslint-disable-next-line no-restricted-imports
import { askCount, askPosition } from "../study/record/referee";
import type { Lesson, Step } from "./lessons";

function record(game: Lesson["games"][number], step: Step, moves: Point[]): string {
  const start = fromRows(step.rows);
  const lists = stonesOf(start).map(
    ({ at, color }) => `${color === "black" ? "AB" : "AW"}[${sgfPoint(at, start)}]`,
  );
  const before = step.before ?? [];
  const nodes = [...before, ...moves].map(
    (at, i) => `;${(before.length + i) % 2 === 0 ? "B" : "W"}[${sgfPoint(at, start)}]`,
  );
  return `(;GM[${game === "dots" ? 40 : 1}]SZ[${start.width}]${lists.join("")}${nodes.join("")})`;
}

/** Each board of a lesson after the learner's move and those that have followed it. */
export function scenesOf(lesson: Lesson, step: Step, moves: Point[], signal: AbortSignal) {
  const scene = async (game: Lesson["games"][number]): Promise<Scene> => {
    const line = record(game, step, moves);
    const counts = game === "go" && step.counted && step.answers.includes(moves[0] ?? "");
    return {
      position: (await askPosition(line, signal)).position,
      lastMove: moves.at(-1) ?? null,
      territory: counts ? (await askCount(line, [], signal)).count.territory : undefined,
    };
  };
  return Promise.all(lesson.games.map(scene));
}
