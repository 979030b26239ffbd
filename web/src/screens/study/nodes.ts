/** The nodes of a game as the server describes them, linked so that stepping asks it nothing. */
import type { DraftNode } from "../../api/generated/DraftNode";
import type { Kind } from "../../board/kind";
import type { Scene } from "../../board/overlays";
import { cellOf, type Point, pointAt, type Size } from "../../board/point";

export interface Node {
  readonly id: number;
  parent?: Node;
  children: readonly Node[];
  view: DraftNode;
  /** The continuation that was last visited. */
  visited?: Node;
}

/** Takes in new and changed nodes. A node that is known stays the same object. */
export function link(nodes: Map<number, Node>, views: readonly DraftNode[]): void {
  const linked = views.map((view) => {
    const node = Object.assign(nodes.get(view.id) ?? { id: view.id, children: [] }, { view });
    nodes.set(view.id, node);
    return node as Node;
  });
  for (const node of linked) {
    node.children = node.view.children.flatMap((id) => nodes.get(id) ?? []);
    for (const child of node.children) child.parent = node;
  }
}

/** From the root to this node. */
export function pathTo(node: Node): Node[] {
  return lineFrom(node, ({ parent }) => parent).reverse();
}

/** The continuation that stepping forward takes. */
export function nextOf(node: Node): Node | undefined {
  return node.visited && node.children.includes(node.visited) ? node.visited : node.children[0];
}

/** This node and each one after it, following the main line unless told otherwise. */
export function lineFrom(
  node: Node,
  next = (from: Node): Node | undefined => from.children[0],
): Node[] {
  const line = [];
  for (let step: Node | undefined = node; step; step = next(step)) line.push(step);
  return line;
}

/** The first node of the variation that this node is in, if it is in one of several. */
export function branchOf(node: Node): Node | undefined {
  let step = node;
  while (step.parent?.children.length === 1) step = step.parent;
  return step.parent && step;
}

/** The first node of the variation above or below the one that this node is in. */
export function neighborOf(node: Node, by: -1 | 1): Node | undefined {
  const branch = branchOf(node);
  const siblings = branch?.parent?.children;
  return branch && siblings?.[siblings.indexOf(branch) + by];
}

export function isOnMainLine(node: Node): boolean {
  return pathTo(node).every((step) => !step.parent || step.parent.children[0] === step);
}

function bounds(points: Point[], size: Size): Scene["crop"] {
  const cells = points.flatMap((point) => cellOf(point, size) ?? []);
  const corner = (pick: (...lines: number[]) => number) =>
    pointAt({ x: pick(...cells.map(({ x }) => x)), y: pick(...cells.map(({ y }) => y)) }, size);
  return cells.length > 0 ? { from: corner(Math.min), to: corner(Math.max) } : undefined;
}

/** What the board shows at a node. */
export function sceneAt(node: Node, size: Size, kind: Kind): Scene {
  const { width, height } = size;
  const points = Array<string>(width * height).fill(".");
  let { dots } = kind.blank;
  let [dimmed, inView]: Point[][] = [];
  for (const { view } of pathTo(node)) {
    for (const change of view.changes) points[Math.floor(change / 3)] = ".XO".charAt(change % 3);
    dots = view.dots ?? dots;
    dimmed = view.dimmed ?? dimmed;
    inView = view.view ?? inView;
  }
  const rows = Array.from({ length: height }, (_, y) =>
    points.slice(y * width, (y + 1) * width).join(""),
  );
  const { turn, played, markup, ungrounded } = node.view;
  return {
    position: { width, height, rows, dots, turn },
    lastMove: played?.at ?? null,
    dimmed,
    highlights: ungrounded && [{ points: ungrounded, tone: "bad" }],
    crop: bounds(inView ?? [], size),
    ...markup,
  };
}
