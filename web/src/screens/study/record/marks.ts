/** A node's markup: reading it for the board, and changing it. */
import type { Mark, Scene } from "../../../board/overlays";
import { cellOf, type Point, pointAt, range, type Size } from "../../../board/point";
import type { Game } from "./Game";
import { type Node, pathTo, pointsIn, pointsOf, sgfPoint, unescape, withValues } from "./node";
import { without } from "./stones";

const SHAPES = [
  ["TR", "triangle"],
  ["SQ", "square"],
  ["CR", "circle"],
  ["MA", "cross"],
  ["M", "cross"],
  ["SL", "square"],
] as const;

export type Pen = (typeof SHAPES)[number][1] | "letter" | "number" | "eraser";

/** The values of `LB`, with FF[1]'s `L`, whose points are lettered in order. */
function labelValues({ properties }: Node): string[] {
  const lettered = properties.L?.map((raw, index) => `${raw}:${String.fromCharCode(65 + index)}`);
  return [...(properties.LB ?? []), ...(lettered?.slice(0, 26) ?? [])];
}

function marksOf(node: Node, size: Size): Mark[] {
  const shapes = SHAPES.flatMap(([name, shape]) =>
    pointsOf(node, name, size).map((at) => ({ at, shape })),
  );
  const labels = labelValues(node).flatMap((raw) =>
    pointsIn(raw.slice(0, 2), size).map((at) => ({ at, text: unescape(raw.slice(3)) })),
  );
  return [...new Map([...shapes, ...labels].map((mark) => [mark.at, mark])).values()];
}

function bounds(points: Point[], size: Size): Scene["crop"] {
  const cells = points.flatMap((point) => cellOf(point, size) ?? []);
  const corner = (pick: (...lines: number[]) => number) =>
    pointAt({ x: pick(...cells.map(({ x }) => x)), y: pick(...cells.map(({ y }) => y)) }, size);
  return cells.length > 0 ? { from: corner(Math.min), to: corner(Math.max) } : undefined;
}

/** The node that a property such as `DD` is inherited from. */
export function inheritedFrom(node: Node, name: string): Node {
  const holders = pathTo(node).filter((step) => name in step.properties);
  return holders.at(-1) ?? node;
}

export function markupOf(node: Node, size: Size): Omit<Scene, "position"> {
  const inherited = (name: string) => [...new Set(pointsOf(inheritedFrom(node, name), name, size))];
  const lines = (name: string) =>
    (node.properties[name] ?? []).flatMap((raw) => {
      const [from, to] = raw.split(":").flatMap((end) => pointsIn(end, size));
      return from && to && from !== to ? [{ from, to, arrow: name === "AR" }] : [];
    });
  const territory = { black: pointsOf(node, "TB", size), white: pointsOf(node, "TW", size) };
  return {
    marks: marksOf(node, size),
    lines: [...lines("AR"), ...lines("LN")],
    dimmed: inherited("DD"),
    crop: bounds(inherited("VW"), size),
    territory: territory.black.length + territory.white.length > 0 ? territory : undefined,
  };
}

/** Puts a mark on a point of the node shown, in place of any other. The same pen takes it off. */
export function mark(game: Game, at: Point, pen: Pen): void {
  const node = game.current.peek();
  const { properties } = node;
  const [all, raw] = [marksOf(node, game.size), sgfPoint(at, game.size)];
  const lists: Record<string, string[]> = { L: [] };
  for (const [name] of SHAPES) lists[name] = without(properties[name], at, game);
  lists.LB = labelValues(node).filter((label) => !label.startsWith(raw));
  const there = all.find((other) => other.at === at);
  if (pen === "eraser") {
    for (const name of ["TB", "TW"]) lists[name] = without(properties[name], at, game);
    for (const name of ["AR", "LN"]) {
      lists[name] = (properties[name] ?? []).filter((ends) => !ends.split(":").includes(raw));
    }
  } else if (pen === "letter" || pen === "number") {
    const texts = range(1, pen === "letter" ? 26 : 999).map((number) =>
      pen === "letter" ? String.fromCharCode(64 + number) : String(number),
    );
    const used = new Set(all.map((other) => ("text" in other ? other.text : "")));
    const free = texts.find((text) => !used.has(text));
    if (free && !(there && "text" in there)) lists.LB.push(`${raw}:${free}`);
  } else if (!(there && "shape" in there && there.shape === pen)) {
    const name = SHAPES.find(([, shape]) => shape === pen)?.[0] ?? "TR";
    lists[name]?.push(raw);
  }
  const changed = withValues(properties, lists);
  if (JSON.stringify(changed) !== JSON.stringify(properties)) {
    game.edit([[node, { properties: changed }]]);
  }
}
