import type { Mark } from "../../board/overlays";
import { cellOf } from "../../board/point";
import type { Color, Position } from "../../board/position";

interface BookDiagram {
  position: Position;
  marks: Mark[];
  /** The moves that have no point of their own to stand on, for a note under the diagram. */
  repeats: { move: number; at: string }[];
}

/** Draws a line as books do: numbered, with captured stones left in place. */
export function bookDiagram(start: Position, first: Color, line: readonly string[]): BookDiagram {
  const rows = start.rows.map((row) => row.split(""));
  const marks: Mark[] = [];
  const repeats: BookDiagram["repeats"] = [];
  for (const [i, at] of line.entries()) {
    const cell = cellOf(at, start);
    const row = cell && rows[cell.y];
    if (cell && row?.[cell.x] === ".") {
      row[cell.x] = (i % 2 === 0) === (first === "black") ? "X" : "O";
      marks.push({ at, text: String(i + 1) });
    } else repeats.push({ move: i + 1, at });
  }
  return { position: { ...start, rows: rows.map((row) => row.join("")) }, marks, repeats };
}
