import type { Highlight, Mark, Scene } from "./overlays";
import type { Point } from "./point";
import { type Color, colorAt, type Group, type Illegal } from "./position";

/** What the user is pointing at or has just tried. */
export interface Attention {
  pointed: Point | undefined;
  /** The group whose liberties to show. */
  group: Group | undefined;
  /** The stone that could go on the pointed point. */
  ghost: Color | undefined;
  forbidden: boolean;
  /** The ghost waits to be confirmed. */
  preview: boolean;
  refused: Illegal | undefined;
}

/** The scene with the board's own answers to the pointer drawn in. */
export function withAttention(scene: Scene, attention: Attention): Scene {
  const { pointed, group, ghost, forbidden, preview, refused } = attention;
  const marks: Mark[] = [];
  const highlights: Highlight[] = [];
  const ghosts = [...(scene.ghosts ?? [])];
  const addGhost = (at: Point, color: Color) => {
    if (!ghosts.some((other) => other.at === at)) ghosts.push({ at, color });
  };
  if (pointed !== undefined) {
    if (group) marks.push({ at: pointed, text: String(group.liberties.length) });
    if (ghost) addGhost(pointed, ghost);
    if (forbidden) marks.push({ at: pointed, shape: "cross" });
    if (preview) highlights.push({ points: [pointed] });
  }
  if (refused) {
    const stones = refused.stones?.filter((at) => colorAt(scene.position, at)) ?? [];
    if (scene.position.turn) addGhost(refused.at, scene.position.turn);
    marks.push({ at: refused.at, shape: "cross" });
    highlights.push({ points: [refused.at, ...stones], tone: "bad" });
  }
  return {
    ...scene,
    ghosts,
    // The screen's own mark on a point outranks the board's.
    marks: [...marks, ...(scene.marks ?? [])],
    highlights: [...(scene.highlights ?? []), ...highlights],
    liberties: [...new Set([...(scene.liberties ?? []), ...(group?.liberties ?? [])])],
  };
}
