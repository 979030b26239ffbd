/** The nodes of a record. Values keep their SGF escapes, so unknown properties lose nothing. */
import type { NodeEffect } from "../../../api/generated/NodeEffect";
import { cellOf, type Point, pointAt, range, type Size } from "../../../board/point";
import type { Color } from "../../../board/position";

export type Properties = Readonly<Record<string, readonly string[]>>;

/** The part of a node that an edit replaces, and that undo puts back. */
export interface Contents {
  properties: Properties;
  children: readonly Node[];
  /** What the referee says that this node does to the board. */
  effect: NodeEffect;
}

export interface Node extends Contents {
  readonly parent: Node | undefined;
  /** The continuation that was last visited. */
  visited?: Node;
}

export interface Played {
  color: Color;
  /** `pass` also stands for a point off the board. */
  at: Point;
}

export const LETTER = { black: "B", white: "W" } as const;

/** SGF's letters for the lines. Only Dots needs the capitals. */
const LINES = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function newNode(parent: Node | undefined, properties: Properties = {}): Node {
  return { parent, properties, children: [], effect: { changes: [], taken: 0 } };
}

export function escape(text: string): string {
  return text.replace(/[\]\\]/g, "\\$&");
}

export function unescape(raw: string): string {
  return raw.replace(/\\(.)/gs, (_, letter: string) => (letter === "\n" ? "" : letter));
}

export function textOf(node: Node, name: string): string {
  return unescape(node.properties[name]?.[0] ?? "");
}

/** The properties with some replaced. One that is left with no values is removed. */
export function withValues(properties: Properties, changes: Properties): Properties {
  const all = Object.entries({ ...properties, ...changes });
  return Object.fromEntries(all.filter(([, values]) => values.length > 0));
}

export function sgfPoint(point: Point, size: Size): string {
  const cell = cellOf(point, size);
  return cell ? LINES.charAt(cell.x) + LINES.charAt(cell.y) : "";
}

/** The points in one value: a point, with any rings of Dots after it, or a rectangle, `aa:cc`. */
export function pointsIn(value: string, size: Size): Point[] {
  const raw = /^\s*([a-z]{2}(:[a-z]{2})?)\s*(\.|$)/i.exec(value)?.[1];
  if (raw === undefined) return [];
  const lines = (first: number, count: number) => {
    const ends = [first, raw.length - 2 + first].map((index) => LINES.indexOf(raw.charAt(index)));
    return range(Math.min(...ends), Math.min(count - 1, Math.max(...ends)));
  };
  return lines(1, size.height).flatMap((y) =>
    lines(0, size.width).map((x) => pointAt({ x, y }, size)),
  );
}

export function pointsOf(node: Node, name: string, size: Size): Point[] {
  return (node.properties[name] ?? []).flatMap((raw) => pointsIn(raw, size));
}

export function moverOf({ properties }: Node): Color | undefined {
  if (properties.B) return "black";
  return properties.W ? "white" : undefined;
}

export function playedIn(node: Node, size: Size): Played | undefined {
  const color = moverOf(node);
  return color && { color, at: pointsOf(node, LETTER[color], size)[0] ?? "pass" };
}

/** From the root to this node. */
export function pathTo(node: Node): Node[] {
  const path = [];
  for (let step: Node | undefined = node; step; step = step.parent) path.push(step);
  return path.reverse();
}

/** The continuation that stepping forward takes. */
export function nextOf(node: Node): Node | undefined {
  return node.visited && node.children.includes(node.visited) ? node.visited : node.children[0];
}

/** This node and each one after it, following the main line unless told otherwise. */
export function lineFrom(node: Node, next = (from: Node) => from.children[0]): Node[] {
  const line = [];
  for (let step: Node | undefined = node; step; step = next(step)) line.push(step);
  return line;
}

/** This node and all below it, in the order of SGF. */
export function subtree(top: Node): Node[] {
  const nodes = [];
  const waiting = [top];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    nodes.push(node);
    for (const child of [...node.children].reverse()) waiting.push(child);
  }
  return nodes;
}

/** The first node of the variation that this node is in, if it is in one of several. */
export function branchOf(node: Node): Node | undefined {
  let step = node;
  while (step.parent?.children.length === 1) step = step.parent;
  return step.parent && step;
}
