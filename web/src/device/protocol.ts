/** What a page and its worker tell each other. `crates/browser/src/message.rs` has the same types. */

export interface RequestHead {
  method: string;
  path: string;
  language: string;
  player: string | undefined;
}

export interface AnswerHead {
  status: number;
  kind: string;
  name: string | null;
  wrote: boolean;
}

export type ToWorker =
  /** The worker holds the lock of this name for as long as it lives. */
  | { type: "start"; engineUrl: string; syncUrl: string; lock: string; store: MessagePort }
  | { type: "request"; id: number; head: RequestHead; body: ArrayBuffer }
  | { type: "abort"; id: number };

export type FromWorker =
  | { type: "ready" }
  /** The engine could not be loaded, or has crashed. */
  | { type: "failed" }
  | { type: "line"; id: number; text: string }
  | { type: "answer"; id: number; head: AnswerHead; body: Uint8Array<ArrayBuffer> };
