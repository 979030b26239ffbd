/** The board in words. */
import { t } from "../text/language";
import type { Scene } from "./overlays";
import type { Point } from "./point";
import { colorAt, type Group, groupAt, type Illegal, type Position, type Step } from "./position";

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

export function describeStep({ placed, captured }: Step): string {
  const points = captured.map(({ at }) => at).join(", ");
  const capture =
    captured.length > 0 ? [t("board-captured", { count: captured.length, points })] : [];
  return [t("board-played", { color: placed.color, at: placed.at }), ...capture].join(" ");
}

/** The answer to asking about a point. */
export function describePoint(position: Position, at: Point): string {
  const group = groupAt(position, at);
  if (group) return describeGroup(group);
  const illegal = position.illegal?.find((entry) => entry.at === at);
  if (illegal) return explainIllegal(illegal);
  return `${at}, ${t("board-point", { color: colorAt(position, at) ?? "none" })}`;
}

/** What the overlays show on each point, for those who cannot see them. */
export function notesOf(scene: Scene): Map<Point, string[]> {
  const notes = new Map<Point, string[]>();
  const add = (points: readonly Point[] | undefined, note: string) => {
    for (const point of points ?? []) notes.set(point, [...(notes.get(point) ?? []), note]);
  };
  if (scene.lastMove) add([scene.lastMove], t("board-note-last"));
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
