/** Reordering and removing variations. */
import type { Game } from "./Game";
import { branchOf, type Node, pathTo } from "./node";

function moved(node: Node, to: number): [Node, { children: Node[] }][] {
  if (!node.parent) return [];
  const children = node.parent.children.filter((child) => child !== node);
  children.splice(to, 0, node);
  return [[node.parent, { children }]];
}

/** The first node of the variation above or below the one that this node is in. */
export function neighborOf(node: Node, by: -1 | 1): Node | undefined {
  const branch = branchOf(node);
  const siblings = branch?.parent?.children;
  return branch && siblings?.[siblings.indexOf(branch) + by];
}

/** Swaps the variation shown with the one above or below it. */
export function shift(game: Game, by: -1 | 1): void {
  const node = game.current.peek();
  const [branch, other] = [branchOf(node), neighborOf(node, by)];
  if (branch && other?.parent) game.edit(moved(branch, other.parent.children.indexOf(other)));
}

/** The nodes on the way to this one that are not their parent's first choice. */
export function turnsTo(node: Node): Node[] {
  return pathTo(node).filter((step) => step.parent && step.parent.children[0] !== step);
}

export function makeMainLine(game: Game): void {
  game.edit(turnsTo(game.current.peek()).flatMap((step) => moved(step, 0)));
}

/** Removes the node shown and all that follows it. */
export function prune(game: Game): void {
  const node = game.current.peek();
  if (!node.parent) return;
  const children = node.parent.children.filter((child) => child !== node);
  game.edit([[node.parent, { children }]], node.parent);
}
