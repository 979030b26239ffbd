/** Moving about the board by keyboard. */
import { type Frame, shows } from "./frame";
import { type Cell, cellOf, COLUMNS } from "./point";

const LOOK_ALIKES = "АВСЕНКМОРТХ";
const LATIN = "ABCEHKMOPTX";

/** Where a navigation key takes the cursor. Nothing for any other key. */
export function moveCursor(frame: Frame, { x, y }: Cell, key: string): Cell | undefined {
  const { left, right, top, bottom } = frame;
  const targets: Partial<Record<string, Cell>> = {
    ArrowLeft: { x: Math.max(left, x - 1), y },
    ArrowRight: { x: Math.min(right, x + 1), y },
    ArrowUp: { x, y: Math.max(top, y - 1) },
    ArrowDown: { x, y: Math.min(bottom, y + 1) },
    Home: { x: left, y },
    End: { x: right, y },
    PageUp: { x, y: top },
    PageDown: { x, y: bottom },
  };
  return targets[key];
}

/**
 * Adds a key to a point's name as it is being typed, and gives the point so far. A letter starts a
 * new name, unless it ends a column's. On another layout, a letter that looks like no Latin one stands for its key's `code`.
 */
export function typePoint(
  frame: Frame,
  typed: string,
  { key, code }: { key: string; code: string },
): { typed: string; cell?: Cell } | undefined {
  if (/^\p{L}$/u.test(key)) {
    const upper = key.toUpperCase();
    const onKey = /^Key([A-Z])$/.exec(code)?.[1] ?? "";
    const letter = /[A-Z]/.test(upper) ? upper : (LATIN[LOOK_ALIKES.indexOf(upper)] ?? onKey);
    return {
      typed: COLUMNS.slice(0, frame.width).includes(typed + letter) ? typed + letter : letter,
    };
  }
  if (!/^\d$/.test(key) || typed === "") return undefined;
  const cell = cellOf(typed + key, frame);
  return { typed: typed + key, cell: cell && shows(frame, cell) ? cell : undefined };
}
