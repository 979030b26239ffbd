/** One game of a draft while it is studied: its nodes, the one shown, and this tab's edits. */
import { batch, signal } from "@preact/signals";
import { api, ApiError, requestKey } from "../../api/client";
import type { DraftGame } from "../../api/generated/DraftGame";
import type { Edit } from "../../api/generated/Edit";
import type { Edited } from "../../api/generated/Edited";
import type { EditRequest } from "../../api/generated/EditRequest";
import { type Kind, kindOf } from "../../board/kind";
import { Comments } from "./Comments";
import { link, type Node, pathTo } from "./nodes";

/** What one press of Undo takes back, and the nodes that were shown around it. */
interface Step {
  versions: number[];
  before: Node;
  after: Node;
  isComment?: boolean;
}

export class Game {
  readonly kind: Kind;
  readonly root: Node;
  readonly current;
  /** Changes with every edit. A component that reads it follows them. */
  readonly view;
  /** Rises with every edit that may have changed more than a comment. */
  readonly shape = signal(0);
  readonly past = signal<readonly Step[]>([]);
  readonly future = signal<readonly Step[]>([]);
  readonly comments;
  readonly nodes = new Map<number, Node>();
  private busy: Promise<unknown> = Promise.resolve();
  /** How often the user has gone to another node. */
  private steps = 0;

  private constructor(
    readonly path: string,
    view: DraftGame,
  ) {
    link(this.nodes, view.nodes);
    this.kind = kindOf(view.about);
    this.root = this.nodes.get(0) as Node;
    this.current = signal(this.root);
    this.view = signal(view);
    this.comments = new Comments(path, {
      inTurn: (work) => this.inTurn(work),
      write: (id, was, text) => this.record({ type: "comment", was, text }, id, false),
    });
  }

  static async open(path: string): Promise<Game> {
    return new Game(path, await api<DraftGame>(path));
  }

  /** The node shown. Nodes change in place, so a component that reads this follows edits too. */
  get shown(): Node {
    return { node: this.current.value, view: this.view.value }.node;
  }

  goTo(node: Node | undefined): void {
    this.steps++;
    if (node) this.show(node);
  }

  /**
   * Edits the node shown, once all earlier edits are answered. A second quick move follows the first,
   * but an edit stays with its node if the user steps away meanwhile.
   */
  edit(edit: Edit): Promise<void> {
    const [clicked, steps] = [this.current.peek(), this.steps];
    this.comments.sendSoon(0);
    return this.inTurn(() => {
      const stays = steps === this.steps;
      return this.record(edit, (stays ? this.current.peek() : clicked).id, stays);
    });
  }

  /** Takes back this tab's last edit, or with `again` its last undo. */
  undo(again = false): Promise<void> {
    const [from, to] = again ? [this.future, this.past] : [this.past, this.future];
    this.comments.sendSoon(0);
    return this.inTurn(async () => {
      const step = from.peek().at(-1);
      if (!step) return;
      const drop = () => (from.value = from.peek().slice(0, -1));
      const undoing = this.send({ type: "undo", versions: step.versions }, 0);
      const { made } = await undoing.catch((error: unknown) => {
        // One that can never be undone would bar the way to those before it.
        if (error instanceof ApiError && error.code === "stale") drop();
        throw error;
      });
      drop();
      const reverse = { versions: [made ?? 0], before: step.after, after: step.before };
      if (made !== null) to.value = [...to.peek(), reverse];
      this.show(step.before);
    });
  }

  /** Takes in what other tabs have done. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      this.take(await api<DraftGame>(`${this.path}?since=${this.view.peek().version}`), false);
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const result = this.busy.then(work);
    this.busy = result.catch(() => undefined);
    return result;
  }

  /** Makes an edit that can be undone. The letters of one comment are undone together. */
  private async record(edit: Edit, id: number, follow: boolean): Promise<void> {
    const steps = this.steps;
    const { made, shown } = await this.send(edit, id);
    const [before = this.root, after = this.root] = [this.nodes.get(id), this.nodes.get(shown)];
    if (follow && steps === this.steps) this.show(after);
    if (made === null) return;
    const isComment = edit.type === "comment";
    const past = [...this.past.peek()];
    const goesOn = isComment && past.at(-1)?.isComment && past.at(-1)?.after === after;
    const versions = [...((goesOn ? past.pop()?.versions : undefined) ?? []), made];
    this.past.value = [...past, { versions, before, after, isComment }];
    this.future.value = [];
  }

  private async send(edit: Edit, node: number): Promise<Edited> {
    const key = requestKey();
    const since = this.view.peek().version;
    const body: EditRequest = { key, since, node, edit };
    const answer = await api<Edited>(this.path, { method: "PATCH", body, repeatable: true });
    this.take(answer.game, edit.type === "comment" && answer.game.version <= since + 1);
    return answer;
  }

  private take(view: DraftGame, isOnlyComment: boolean): void {
    link(this.nodes, view.nodes);
    batch(() => {
      this.view.value = view;
      if (view.nodes.length > 0 && !isOnlyComment) this.shape.value++;
      // While a comment on a removed node waits to be sent, it is about to bring the node back.
      if (!this.comments.areUnsent) this.show(this.current.peek());
    });
  }

  /** Shows a node, or if it has been removed, the last one before it that is left. */
  private show(node: Node): void {
    let shown = this.root;
    for (const step of pathTo(node).slice(1)) {
      if (!shown.children.includes(step)) break;
      shown = shown.visited = step;
    }
    this.current.value = shown;
  }
}
