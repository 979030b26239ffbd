/** Moving about the board by keyboard. */
import { type Frame, shows } from "./frame";
import { type Cell, cellOf } from "./point";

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
 * A point's name as it is being typed, after one more key. Nothing if the key is no part of a name.
 * A letter after a digit starts a new name. On another layout, a letter that looks like no Latin
 * one stands for its key's `code`.
 */
export function typeKey(
  typed: string,
  { key, code }: { key: string; code: string },
): string | undefined {
  if (/^\p{L}$/u.test(key)) {
    const upper = key.toUpperCase();
    const onKey = /^Key([A-Z])$/.exec(code)?.[1] ?? upper;
    const letter = /[A-Z]/.test(upper) ? upper : (LATIN[LOOK_ALIKES.indexOf(upper)] ?? onKey);
    return (/\d$/.test(typed) ? "" : typed) + letter;
  }
  if (typed === "") return undefined;
  if (key === "Backspace") return typed.slice(0, -1);
  return /^[^ ?]$/u.test(key) ? typed + key : undefined;
}

/** The point that a name stands for, if it is in view. */
export function cellTyped(frame: Frame, typed: string): Cell | undefined {
  const cell = /^[A-Z]+\d+$/.test(typed) ? cellOf(typed, frame) : undefined;
  return cell && shows(frame, cell) ? cell : undefined;
}
