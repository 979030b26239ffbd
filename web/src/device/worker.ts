/** The worker in which Dvaoka itself runs, so that the page never waits for it. */
import { platform } from "./platform";
import type { AnswerHead, FromWorker, ToWorker } from "./protocol";

/** `crates/browser/src/bindings.rs`, as wasm-bindgen exports it. */
interface Engine {
  answer(
    head: string,
    body: Uint8Array,
    onLine: (text: string) => void,
    aborted: Promise<void>,
  ): Promise<[string, Uint8Array<ArrayBuffer>] | undefined>;
}
interface EngineModule {
  default: () => Promise<unknown>;
  Engine: new (browser: ReturnType<typeof platform>) => Engine;
}

let engine: Promise<Engine> | undefined;
const aborts = new Map<number, () => void>();

function tell(message: FromWorker): void {
  postMessage(message);
}

/** After a panic the engine's memory cannot be trusted. The page starts another worker. */
function fail(event: Event): void {
  event.preventDefault();
  tell({ type: "failed" });
}
addEventListener("error", fail);
addEventListener("unhandledrejection", fail);

/** Ends once the lock is held. A browser that gives no store gives no lock either. */
function hold(lock: string): Promise<unknown> {
  if (!isSecureContext) return Promise.resolve();
  return new Promise((held) => {
    navigator.locks.request(lock, () => new Promise(() => held(undefined))).catch(held);
  });
}

async function start(message: ToWorker & { type: "start" }): Promise<Engine> {
  const { engineUrl, syncUrl, lock, store } = message;
  const module = (await import(`${engineUrl}engine.js`)) as EngineModule;
  await Promise.all([module.default(), hold(lock)]);
  tell({ type: "ready" });
  return new module.Engine(platform(syncUrl, store));
}

async function answer({ id, head, body }: ToWorker & { type: "request" }): Promise<void> {
  const aborted = new Promise<void>((abort) => aborts.set(id, abort));
  const onLine = (text: string) => tell({ type: "line", id, text });
  const running = await engine;
  const answered = await running?.answer(
    JSON.stringify(head),
    new Uint8Array(body),
    onLine,
    aborted,
  );
  // The engine's side of the promise is freed only once it has settled.
  aborts.get(id)?.();
  aborts.delete(id);
  if (!answered) return;
  tell({ type: "answer", id, head: JSON.parse(answered[0]) as AnswerHead, body: answered[1] });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") engine = start(data);
  else if (data.type === "request") void answer(data);
  else aborts.get(data.id)?.();
});
