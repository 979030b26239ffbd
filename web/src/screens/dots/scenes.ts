/** What the referee makes of a step's moves. */
import { api } from "../../api/client";
import type { StudyCount } from "../../api/generated/StudyCount";
import type { Scene } from "../../board/overlays";
import { cellOf, type Point, type Size } from "../../board/point";
import { fromRows, stonesOf } from "../../board/position";
import type { Lesson, Step } from "./lessons";

function sgfPoint(at: Point, size: Size): string {
  const cell = cellOf(at, size);
  return cell ? String.fromCharCode(97 + cell.x, 97 + cell.y) : "";
}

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
    const asked = { body: new Blob([record(game, step, moves)]), signal, repeatable: true };
    const counts = game === "go" && step.counted && step.answers.includes(moves[0] ?? "");
    return {
      position: (await api<Scene>("/api/study/position", asked)).position,
      lastMove: moves.at(-1) ?? null,
      territory: counts
        ? (await api<StudyCount>("/api/study/count?dead=", asked)).count.territory
        : undefined,
    };
  };
  return Promise.all(lesson.games.map(scene));
}
