/** Edits that change the board, and so wait for the referee. */
import type { Point } from "../../../board/point";
import { type Color, colorAt } from "../../../board/position";
import { type Game, writeStones } from "./Game";
import {
  type Contents,
  LETTER,
  moverOf,
  newNode,
  type Node,
  playedIn,
  pointsIn,
  type Properties,
  sgfPoint,
  subtree,
  withValues,
} from "./node";
import { askPosition, askTree } from "./referee";
import { writeTree } from "./sgf";

const SET_UP = { black: "AB", white: "AW", empty: "AE" } as const;

export type Brush = keyof typeof SET_UP;

/** Follows the move if the record has it, and otherwise adds it. Gives the reason if it is illegal. */
export function play(game: Game, at: Point): Promise<string | undefined> {
  return game.inTurn(async () => {
    const parent = game.current.peek();
    const before = game.standingAt(parent).position;
    const color = before.turn ?? "black";
    const known = parent.children.find((child) => {
      const played = playedIn(child, game.size);
      return played?.at === at && played.color === color;
    });
    if (known) {
      game.goTo(known);
      return undefined;
    }
    const node = newNode(parent, { [LETTER[color]]: [sgfPoint(at, game.size)] });
    const { position, fault } = await askPosition(game.line(node, ""));
    if (fault !== null) return fault;
    const effect = effectBetween(before.rows.join(""), position.rows.join(""), color, at);
    node.effect = { ...effect, dots: position.dots };
    game.edit([[parent, { children: [...parent.children, node] }]], node);
    return undefined;
  });
}

function effectBetween(before: string, after: string, mover: Color, at: Point): Contents["effect"] {
  const changes = [];
  for (let index = 0; index < after.length; index++) {
    if (before[index] !== after[index])
      changes.push(3 * index + ".XO".indexOf(after.charAt(index)));
  }
  const lost = (sign: string) => before.split(sign).length - after.split(sign).length;
  const [own, other] = mover === "black" ? ["X", "O"] : ["O", "X"];
  const suicide = at === "pass" ? 0 : lost(own) + 1;
  return { changes, taken: suicide > 0 ? -suicide : lost(other) };
}

/** Puts a stone on a point or clears it. A stone of the brush's own color is taken off. */
export function setUp(game: Game, at: Point, brush: Brush): Promise<void> {
  return editSetUp(game, (node) => {
    const now = colorAt(game.standingAt(node).position, at) ?? "empty";
    const wanted = now === brush ? "empty" : brush;
    if (wanted === now) return undefined;
    const earlier = node.parent && colorAt(game.standingAt(node.parent).position, at);
    const lists = Object.values(SET_UP).map((name) => {
      const kept = without(node.properties[name], at, game);
      const isNew = name === SET_UP[wanted] && wanted !== (earlier ?? "empty");
      return [name, isNew ? [...kept, sgfPoint(at, game.size)] : kept] as const;
    });
    return Object.fromEntries(lists);
  });
}

export function setTurn(game: Game, color: Color): Promise<void> {
  return editSetUp(game, () => ({ PL: [LETTER[color]] }));
}

/** A list of points with one left out. A rectangle that has it is spelled out. */
export function without(values: readonly string[] | undefined, at: Point, { size }: Game) {
  return (values ?? []).flatMap((raw) => {
    const points = pointsIn(raw, size);
    if (!points.includes(at)) return [raw];
    return points.filter((point) => point !== at).map((point) => sgfPoint(point, size));
  });
}

/** SGF keeps set-up stones out of a move's node, so after a move they get a node of their own. */
function editSetUp(game: Game, change: (node: Node) => Properties | undefined): Promise<void> {
  return game.inTurn(async () => {
    const shown = game.current.peek();
    const node = moverOf(shown) ? newNode(shown) : shown;
    const lists = change(node);
    if (!lists) return;
    const write = (one: Node) =>
      writeStones(one === node ? withValues(one.properties, lists) : one.properties);
    // Every position below may change with this one.
    const below = subtree(node);
    const { nodes } = await askTree(game.line(node.parent, writeTree(node, write)));
    const changes = new Map<Node, Partial<Contents>>();
    nodes.slice(-below.length).forEach(({ effect }, index) => {
      const one = below[index];
      if (one && JSON.stringify(one.effect) !== JSON.stringify(effect))
        changes.set(one, { effect });
    });
    changes.set(node, { ...changes.get(node), properties: withValues(node.properties, lists) });
    if (node !== shown) changes.set(shown, { children: [...shown.children, node] });
    game.edit(changes, node);
  });
}
