/** One game of a record while it is studied: its tree, the node shown, and the edits to undo. */
import { batch, signal } from "@preact/signals";
import type { StudyTree } from "../../../api/generated/StudyTree";
import type { Size } from "../../../board/point";
import { type Color, NO_BASES, opposite, type Position } from "../../../board/position";
import {
  type Contents,
  LETTER,
  lineFrom,
  moverOf,
  newNode,
  type Node,
  pathTo,
  type Properties,
  textOf,
} from "./node";
import { writeNode, writeTree } from "./sgf";

const STONES = new Set(["B", "W", "AB", "AW", "AE"]);
const SETTINGS = ["GM", "SZ", "RU", "KM", "HA"];

/** What some nodes held at another time, and the node that was shown then. */
interface Edit {
  contents: Map<Node, Contents>;
  shown: Node;
  /** Edits with the same topic in a row, such as the letters of a comment, are undone as one. */
  topic?: string;
}

export interface Standing {
  position: Position;
  /** The number of moves so far. */
  moves: number;
  captures: Record<Color, number>;
}

export class Game {
  readonly size: Size;
  /** Whether it is a game of Dots. */
  readonly dots: boolean;
  readonly root: Node;
  readonly current;
  /** Rises with every edit. A component that reads it follows them. */
  readonly revision = signal(0);
  /** Rises when nodes are added, removed or reordered. */
  readonly shape = signal(0);
  private readonly past: Edit[] = [];
  private future: Edit[] = [];
  private busy: Promise<unknown> = Promise.resolve();

  constructor({ width, height, dots, nodes }: StudyTree) {
    this.dots = dots;
    this.size = { width, height };
    const made: (Node & { children: Node[] })[] = [];
    for (const { parent, properties, effect } of nodes) {
      const lists = properties.map(([name = "", ...values]) => [name, values] as const);
      const node = { parent: made[parent], properties: Object.fromEntries(lists), effect };
      const whole = { ...node, children: [] };
      node.parent?.children.push(whole);
      made.push(whole);
    }
    this.root = made[0] ?? newNode(undefined);
    this.current = signal(this.root);
  }

  /** The node shown. Nodes change in place, so a component that reads this follows edits too. */
  get shown(): Node {
    return { node: this.current.value, revision: this.revision.value }.node;
  }

  goTo(node: Node | undefined): void {
    if (!node) return;
    for (let step = node; step.parent; step = step.parent) step.parent.visited = step;
    const last = this.past.at(-1);
    if (last && node !== this.current.peek()) last.topic = undefined;
    this.current.value = node;
  }

  /** Replaces parts of nodes as one step that can be undone, then shows a node. */
  edit(changes: Iterable<[Node, Partial<Contents>]>, shown = this.current.peek(), topic?: string) {
    const contents = new Map<Node, Contents>();
    for (const [node, change] of changes) contents.set(node, { ...contentsOf(node), ...change });
    const undo = this.apply({ contents, shown });
    if (topic === undefined || this.past.at(-1)?.topic !== topic)
      this.past.push({ ...undo, topic });
    this.future = [];
  }

  /** Runs work that waits for the referee only after all such work before it has finished. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.busy.then(work);
    this.busy = result.catch(() => undefined);
    return result;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo(): void {
    const edit = this.past.pop();
    if (edit) this.future.push(this.apply(edit));
  }

  redo(): void {
    const edit = this.future.pop();
    if (edit) this.past.push(this.apply(edit));
  }

  /** Gives the edit that reverses this one. */
  private apply({ contents, shown }: Edit): Edit {
    const reverse: Edit = { contents: new Map(), shown: this.current.peek() };
    batch(() => {
      for (const [node, next] of contents) {
        reverse.contents.set(node, contentsOf(node));
        if (node.children !== next.children) this.shape.value++;
        Object.assign(node, next);
      }
      this.goTo(shown);
      this.revision.value++;
    });
    return reverse;
  }

  /** The node that holds a detail such as `PB`, which may be anywhere on the main line. */
  holderOf(name: string): Node {
    return lineFrom(this.root).find((node) => name in node.properties) ?? this.root;
  }

  detail(name: string): string {
    return textOf(this.holderOf(name), name).trim();
  }

  standingAt(node: Node): Standing {
    const { width, height } = this.size;
    const points = Array<string>(width * height).fill(".");
    const captures = { black: 0, white: 0 };
    let moves = 0;
    let dots: Position["dots"] = this.dots ? NO_BASES : undefined;
    for (const step of pathTo(node)) {
      const { changes, taken } = step.effect;
      for (const change of changes) points[Math.floor(change / 3)] = ".XO".charAt(change % 3);
      dots = step.effect.dots ?? dots;
      const mover = moverOf(step);
      if (!mover) continue;
      moves++;
      captures[taken < 0 ? opposite(mover) : mover] += Math.abs(taken);
    }
    const rows = Array.from({ length: height }, (_, y) =>
      points.slice(y * width, (y + 1) * width).join(""),
    );
    const position = { width, height, rows, dots, turn: this.turnAt(node) };
    return { position, moves, captures: dots?.captured ?? captures };
  }

  private turnAt(node: Node): Color {
    for (let step: Node | undefined = node; step; step = step.parent) {
      const [named, mover] = [textOf(step, "PL").trim().toUpperCase(), moverOf(step)];
      if (mover) return opposite(mover);
      if (named) return /^[W2]/.test(named) ? "white" : "black";
      const next = step === node && step.children[0] && moverOf(step.children[0]);
      if (next) return next;
    }
    return Number(this.detail("HA")) >= 2 ? "white" : "black";
  }

  sgf(): string {
    return `(${writeTree(this.root)})`;
  }

  /** SGF of the settings and the stones that lead to a node, and then of `more`. */
  line(node: Node | undefined, more: string): string {
    const settings: Properties = Object.fromEntries(
      SETTINGS.flatMap((name) => {
        const values = this.holderOf(name).properties[name];
        return values ? [[name, values]] : [];
      }),
    );
    const steps = node ? pathTo(node).map((step) => writeStones(step.properties)) : [];
    return `(${writeNode({ FF: ["4"], ...settings })}${steps.join("")}${more})`;
  }

  /** SGF of the line to a node, with the player whose turn it is there. */
  lineTo(node: Node): string {
    return this.line(node, `;PL[${LETTER[this.turnAt(node)]}]`);
  }
}

/** A node with only what changes the board. */
export function writeStones(properties: Properties): string {
  return writeNode(properties, STONES);
}

function contentsOf({ properties, children, effect }: Node): Contents {
  return { properties, children, effect };
}
