/** Comments while they are typed. The browser keeps each one until the server has it. */
import { signal } from "@preact/signals";
import { stored } from "../../shell/stored";
import type { Node } from "./nodes";

const TYPING_MS = 500;

interface Typed {
  /** The comment as the writer found it, so that the server can keep what others have added. */
  was: string;
  text: string;
}

interface Sender {
  /** Runs work after all earlier edits. */
  inTurn: (work: () => Promise<void>) => Promise<void>;
  write: (node: number, was: string, text: string) => Promise<void>;
}

/** By the game's path and the node, for a page that is closed or reloaded too soon. */
const left = stored<Record<string, Typed>>("study-comments", {});

export class Comments {
  /** Why the last attempt to send failed. */
  readonly failure = signal<unknown>(undefined);
  private readonly typed = signal<ReadonlyMap<number, Typed>>(new Map());
  private timer?: number;

  constructor(
    private readonly path: string,
    private readonly sender: Sender,
  ) {
    for (const [key, typed] of Object.entries(left.peek())) {
      if (key.startsWith(`${path} `)) this.keep(Number(key.slice(path.length)), typed);
    }
    this.sendSoon(TYPING_MS);
  }

  get areUnsent(): boolean {
    return this.typed.value.size > 0;
  }

  textOf(node: Node): string {
    return this.typed.value.get(node.id)?.text ?? node.view.comment ?? "";
  }

  type(node: Node, text: string): void {
    this.keep(node.id, { was: this.typed.peek().get(node.id)?.was ?? this.textOf(node), text });
    this.sendSoon(TYPING_MS);
  }

  /** With no wait, what is typed goes ahead of the next edit. A failure shows in `failure`. */
  sendSoon(wait: number): void {
    const send = () => void this.send().catch(() => undefined);
    clearTimeout(this.timer);
    if (wait === 0) send();
    else this.timer = window.setTimeout(send, wait);
  }

  /** Ends when the server has all that was typed, and every edit before it. */
  send(): Promise<void> {
    return this.sender.inTurn(async () => {
      try {
        for (const [node, { was, text }] of this.typed.peek()) {
          await this.sender.write(node, was, text);
          const now = this.typed.peek().get(node)?.text ?? text;
          this.keep(node, now === text ? undefined : { was: text, text: now });
        }
        this.failure.value = undefined;
      } catch (error) {
        this.failure.value = error;
        throw error;
      }
    });
  }

  private keep(node: number, typed: Typed | undefined): void {
    const all = new Map(this.typed.peek());
    if (typed) all.set(node, typed);
    else all.delete(node);
    this.typed.value = all;
    const key = `${this.path} ${node}`;
    const others = Object.entries(left.peek()).filter(([other]) => other !== key);
    left.value = Object.fromEntries(typed ? [...others, [key, typed]] : others);
  }
}
