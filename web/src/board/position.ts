/** What the board is told. It knows no rules: groups and illegal points come from the server. */
import type { Group } from "../api/generated/Group";
import type { Illegal as Forbidden } from "../api/generated/Illegal";
import type { Position as Refereed } from "../api/generated/Position";
import type { Side as Color } from "../api/generated/Side";
import { kindOf, type Side } from "./kind";
import { type Cell, cellOf, type Point, pointAt, range, type Size } from "./point";

export type { Color, Group, Side };

/** What the referee forbids, or a point that is plainly not free. */
export type Illegal = Partial<Omit<Forbidden, "code">> & {
  at: Point;
  code: Forbidden["code"] | "occupied" | "taken" | "in_base";
};

/** A diagram has only the stones. */
export type Position = Size & Pick<Refereed, "rows"> & Partial<Refereed>;

export interface Stone {
  at: Point;
  color: Color;
}

export function opposite(color: Color): Color {
  return color === "black" ? "white" : "black";
}

export function sideOf(position: { dots?: unknown }, color: Color): Side {
  return kindOf(position).side(color);
}

/** Why nothing may be put on a point, if that is so. */
export function illegalAt(position: Position, at: Point): Illegal | undefined {
  if (colorAt(position, at)) return { at, code: kindOf(position).occupied };
  if (position.dots?.bases.some(({ inside }) => inside.includes(at)))
    return { at, code: "in_base" };
  return position.illegal?.find((entry) => entry.at === at);
}

/** The dots that lie in the other side's bases. */
export function prisonersOf(position: Position): Point[] {
  return (position.dots?.bases ?? []).flatMap(({ color, inside }) =>
    inside.filter((at) => colorAt(position, at) === opposite(color)),
  );
}

/** A position from its rows, which may have spaces between the points. */
export function fromRows(spaced: readonly string[]): Position {
  const rows = spaced.map((row) => row.replaceAll(" ", ""));
  return { width: rows[0]?.length ?? 0, height: rows.length, rows };
}

export function emptyPosition({ width, height }: Size): Position {
  return { width, height, rows: Array<string>(height).fill(".".repeat(width)) };
}

export function colorIn({ rows }: Position, { x, y }: Cell): Color | undefined {
  const sign = rows[y]?.[x];
  if (sign === "X") return "black";
  return sign === "O" ? "white" : undefined;
}

export function colorAt(position: Position, point: Point): Color | undefined {
  const cell = cellOf(point, position);
  return cell && colorIn(position, cell);
}

export function groupAt({ groups }: Position, point: Point | undefined): Group | undefined {
  return point === undefined ? undefined : groups?.find(({ stones }) => stones.includes(point));
}

export function stonesOf(position: Position): Stone[] {
  return range(0, position.height - 1).flatMap((y) =>
    range(0, position.width - 1).flatMap((x) => {
      const color = colorIn(position, { x, y });
      return color ? [{ at: pointAt({ x, y }, position), color }] : [];
    }),
  );
}

/** One stone was put down and some were lifted. */
export interface Step {
  placed: Stone;
  captured: Stone[];
}

/** The move that leads from one position to the other, if they look one move apart. */
export function stepBetween(before: Position, after: Position): Step | undefined {
  if (before.width !== after.width || before.height !== after.height) return undefined;
  const missingFrom = (other: Position) => (stone: Stone) =>
    colorAt(other, stone.at) !== stone.color;
  const [placed, ...more] = stonesOf(after).filter(missingFrom(before));
  const captured = stonesOf(before).filter(missingFrom(after));
  if (!placed || more.length > 0 || colorAt(before, placed.at)) return undefined;
  return captured.some(({ color }) => color === placed.color) ? undefined : { placed, captured };
}
