/** What the engine is given of the browser. `crates/browser/src/platform.rs` has the contract. */
import { wrap } from "comlink";
import type { Entry, Store } from "./store";

/** A slow connection gets this long for each byte of an offer, beyond the time for the answer. */
const UPLOAD_MS_PER_BYTE = 0.1;
const ANSWER_MS = 60_000;

const otherTabs = new BroadcastChannel("dvaoka-device");
let announce: () => void;
let nextChange: Promise<void> = new Promise((resolve) => (announce = resolve));

/**
 * What a commit has just read and written, for those whom it wakes. The page is drawing the move by
 * then, and would keep the computer waiting for the game that it is to answer.
 */
let fresh = new Map<string, string | undefined>();

function changed(): void {
  fresh.clear();
  announce();
  nextChange = new Promise((resolve) => (announce = resolve));
}
otherTabs.onmessage = changed;

/** A timer of no length would wait four milliseconds, which is a tenth of the engine's time. */
const turns = new MessageChannel();
const waiting: (() => void)[] = [];
turns.port1.onmessage = () => waiting.shift()?.();

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    if (milliseconds > 0) return void setTimeout(resolve, milliseconds);
    waiting.push(resolve);
    turns.port2.postMessage(null);
  });
}

export function platform(syncUrl: string, storePort: MessagePort) {
  const store = wrap<Store>(storePort);
  return {
    get: (key: string) => (fresh.has(key) ? Promise.resolve(fresh.get(key)) : store.get(key)),
    scan: (prefix: string) => store.scan(prefix),
    changed: () => nextChange,
    random: () => crypto.getRandomValues(new Uint8Array(16)),
    sleep,

    async commit(read: Entry[], writes: Entry[]): Promise<boolean> {
      const awaited = nextChange;
      const written = await store.commit(read, writes);
      if (written) {
        // A change that was heard of meanwhile may have come after this one.
        const isLatest = nextChange === awaited;
        changed();
        if (isLatest) fresh = new Map([...read, ...writes]);
        void sleep(0).then(() => fresh.clear());
        otherTabs.postMessage(null);
      }
      return written;
    },

    async exchange(offer: string, language: string): Promise<string> {
      const headers = { "Accept-Language": language, "Content-Type": "application/json" };
      const signal = AbortSignal.timeout(Math.ceil(ANSWER_MS + offer.length * UPLOAD_MS_PER_BYTE));
      try {
        // eslint-disable-next-line no-restricted-globals -- the page's client is not in a worker
        const response = await fetch(syncUrl, { method: "POST", headers, body: offer, signal });
        return await response.text();
      } catch {
        throw new Error("unreachable");
      }
    },
  };
}
