/** The board in words. */
import { t } from "../text/language";
import type { Scene } from "./overlays";
import type { Point } from "./point";
import {
  colorAt,
  type Group,
  groupAt,
  type Illegal,
  illegalAt,
  type Position,
  prisonersOf,
  sideOf,
  type Step,
} from "./position";

/** One plain sentence on why a move is refused. */
export function explainIllegal({ at, code, stones, repeats }: Illegal): string {
  return t(`illegal-${code.replaceAll("_", "-")}`, {
    at,
    count: stones?.length ?? 1,
    stones: stones?.join(", ") ?? at,
    repeats: repeats ?? 0,
  });
}

export function describeGroup({ color, stones, liberties }: Group): string {
  return [
    t("board-group", { color, count: stones.length, points: stones.join(", ") }),
    t("board-liberties", { count: liberties.length, points: liberties.join(", ") }),
  ].join(" ");
}

export function describeAtari({ color, stones }: Group): string {
  return t("board-atari", { color, count: stones.length, at: stones[0] ?? "" });
}

export function describeCaptured({ dots }: Position): string {
  const { black = 0, white = 0 } = dots?.captured ?? {};
  return t("board-held", { black, white });
}

export function describeStep(position: Position, { placed, captured }: Step): string {
  const points = captured.map(({ at }) => at).join(", ");
  const capture =
    captured.length > 0 ? [t("board-captured", { count: captured.length, points })] : [];
  return [
    t("board-played", { color: sideOf(position, placed.color), at: placed.at }),
    ...capture,
  ].join(" ");
}

/** The answer to asking about a point. */
export function describePoint(position: Position, at: Point): string {
  const group = groupAt(position, at);
  if (group) return describeGroup(group);
  const [color, illegal] = [colorAt(position, at), illegalAt(position, at)];
  if (illegal && !color) return explainIllegal(illegal);
  const what = t("board-point", { color: color ? sideOf(position, color) : "none" });
  return [at, what, ...(notesOf({ position }).get(at) ?? [])].join(", ");
}

/** What the overlays show on each point, for those who cannot see them. */
export function notesOf(scene: Scene): Map<Point, string[]> {
  const notes = new Map<Point, string[]>();
  const add = (points: readonly Point[] | undefined, note: string) => {
    for (const point of points ?? []) notes.set(point, [...(notes.get(point) ?? []), note]);
  };
  if (scene.lastMove) add([scene.lastMove], t("board-note-last"));
  add(prisonersOf(scene.position), t("board-note-captured"));
  for (const { color, ring, inside } of scene.position.dots?.bases ?? []) {
    add(ring, t("board-note-ring"));
    add(inside, t("board-note-base", { color }));
  }
  add(scene.dead, t("board-note-dead"));
  add(scene.unsure, t("board-note-unsure"));
  add(scene.territory?.black, t("board-note-territory", { color: "black" }));
  add(scene.territory?.white, t("board-note-territory", { color: "white" }));
  add(scene.territory?.neutral, t("board-note-neutral"));
  add(scene.liberties, t("board-note-liberty"));
  for (const { points } of scene.highlights ?? []) add(points, t("board-note-highlighted"));
  for (const mark of scene.marks ?? []) {
    add([mark.at], "text" in mark ? mark.text : t("board-note-mark", { shape: mark.shape }));
  }
  for (const { at, text } of scene.candidates ?? []) {
    add([at], `${t("board-note-candidate")} ${text ?? ""}`.trim());
  }
  for (const { stones, liberties } of scene.atari ? (scene.position.groups ?? []) : []) {
    if (liberties.length === 1) add(stones, t("board-note-atari"));
  }
  return notes;
}
