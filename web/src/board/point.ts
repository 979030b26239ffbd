import type { At } from "../api/generated/At";
import type { Position } from "../api/generated/Position";
import { STAR_POINTS } from "../api/generated/starPoints";

/** Points are written as in GTP: `D4`, with no letter I and row 1 at the bottom. */
export type Point = At;

export type Size = Pick<Position, "width" | "height">;

/** A column and a row, counted from 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

const LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ".split("");

/** The columns' names. A field of Dots goes on after Z with two letters. */
export const COLUMNS = ["", "A", "B"].flatMap((first) => LETTERS.map((last) => first + last));

export function pointAt({ x, y }: Cell, { height }: Size): Point {
  return `${COLUMNS[x] ?? ""}${height - y}`;
}

/** Where a point is. Nothing for `pass`, or for a point that the board does not have. */
export function cellOf(point: string, { width, height }: Size): Cell | undefined {
  const letters = COLUMNS.includes(point.slice(0, 2)) ? 2 : 1;
  const x = COLUMNS.indexOf(point.slice(0, letters));
  const y = height - Number(point.slice(letters));
  return x >= 0 && x < width && Number.isInteger(y) && y >= 0 && y < height ? { x, y } : undefined;
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
}

/** The marked points of a real board. */
export function starPoints(size: Size): Cell[] {
  const names = STAR_POINTS[`${size.width}x${size.height}`]?.split(" ") ?? [];
  return names.flatMap((name) => cellOf(name, size) ?? []);
}
