/** Places a tree on a grid: a column for each depth, and a lane for each variation. */
import { lineFrom, type Node } from "./nodes";

export interface Place {
  node: Node;
  column: number;
  lane: number;
  /** The lane where the line to this node starts: that of its elder sibling, or its own. */
  fromLane: number;
}

export interface Layout {
  places: Map<Node, Place>;
  columns: Place[][];
  lanes: number;
}

/** Later forks are placed first, so that no line crosses another. It takes linear time. */
export function layOut(root: Node): Layout {
  const layout: Layout = { places: new Map(), columns: [], lanes: 1 };
  /** The first free lane of each column. */
  const free: number[] = [];
  const waiting: { start: Node; elder?: Node }[] = [{ start: root }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const line = lineFrom(next.start);
    const parent = next.start.parent && layout.places.get(next.start.parent);
    const fork = parent?.column ?? -1;
    let lane = 0;
    for (let column = fork; column <= fork + line.length; column++) {
      lane = Math.max(lane, free[column] ?? 0);
    }
    layout.lanes = Math.max(layout.lanes, lane + 1);
    if (parent) free[fork] = lane + 1;
    let fromLane = (next.elder && layout.places.get(next.elder)?.lane) ?? lane;
    for (const [index, node] of line.entries()) {
      const column = fork + 1 + index;
      const place = { node, column, lane, fromLane };
      layout.places.set(node, place);
      (layout.columns[column] ??= []).push(place);
      free[column] = lane + 1;
      fromLane = lane;
      const forks = node.children.map((start, at) => ({ start, elder: node.children[at - 1] }));
      for (const variation of forks.slice(1).reverse()) waiting.push(variation);
    }
  }
  return layout;
}
