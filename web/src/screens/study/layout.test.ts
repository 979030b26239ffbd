import { expect, test } from "@playwright/test";
import { layOut } from "./layout";
import type { Node } from "./nodes";

/** The layout looks at nothing but the links. */
function newNode(parent: Node | undefined): Node {
  return { id: 0, parent, children: [], view: {} as Node["view"] };
}

test("no two nodes share a cell, and no line runs through a node", () => {
  const root = newNode(undefined);
  const nodes: Node[] = [root];
  for (let seed = 1; nodes.length < 2000;) {
    seed = (seed * 48271) % 2147483647;
    const parent = nodes[seed % 4 === 0 ? (seed >> 2) % nodes.length : nodes.length - 1] ?? root;
    const node = newNode(parent);
    parent.children = [...parent.children, node];
    nodes.push(node);
  }
  const places = [...layOut(root).places.values()];
  const cells = new Set(places.map(({ column, lane }) => `${column} ${lane}`));
  expect(cells.size).toBe(nodes.length);
  const crossed = places.flatMap(({ column, lane, fromLane }) =>
    Array.from({ length: lane - fromLane }, (_, step) => `${column - 1} ${lane - step}`),
  );
  expect(crossed.filter((cell) => cells.has(cell))).toEqual([]);
});
