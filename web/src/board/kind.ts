/**
 * Where Dots meets Go. Nothing else asks which of the two a position is: it reads a field of its
 * `Kind`, gives `name` to a message as `$game`, or looks a component up by `name`.
 */
import type { GameKind } from "../api/generated/GameKind";
import type { Position } from "../api/generated/Position";
import type { Side as Color } from "../api/generated/Side";

/** A player as they are called. */
export type Side = Color | "blue" | "red";

export interface Kind {
  name: GameKind;
  side: (color: Color) => Side;
  /** Why nothing may be put on a point that is not free. */
  occupied: "occupied" | "taken";
  /** Whether it has liberties and eyes, which the course teaches and the engine reads. */
  hasGroups: boolean;
  /** With this many lines it can be zoomed. */
  zoomFrom: number;
  /** What a position with nothing on it has besides its rows. */
  blank: Pick<Position, "dots">;
  /** The usual boards, the default first. */
  sizes: readonly [string, ...string[]];
  mostLines: number;
  topLevel: number;
  /** The captures that a game can be played to, where 0 is to the end. */
  goals: readonly number[];
  usualGoal: number;
}

export const GO: Kind = {
  name: "go",
  side: (color) => color,
  occupied: "occupied",
  hasGroups: true,
  zoomFrom: Infinity,
  blank: {},
  sizes: ["9x9", "13x13", "19x19"],
  mostLines: 25,
  topLevel: 10,
  goals: [0, 1, 3, 5],
  usualGoal: 0,
};

export const DOTS: Kind = {
  name: "dots",
  side: (color) => (color === "black" ? "blue" : "red"),
  occupied: "taken",
  hasGroups: false,
  zoomFrom: 13,
  blank: { dots: { bases: [], captured: { black: 0, white: 0 } } },
  sizes: ["15x15", "20x20", "39x32"],
  mostLines: 52,
  topLevel: 3,
  goals: [1, 5, 10, 0],
  usualGoal: 5,
};

export function kindOf({ dots }: { dots?: unknown }): Kind {
  return dots ? DOTS : GO;
}

/** Go, unless the name is that of Dots. */
export function kindNamed(name: string | null): Kind {
  return name === DOTS.name ? DOTS : GO;
}
