/** The way to the engine on this device. Its worker is started when it is needed, and again if it dies. */
import type { AnswerHead, FromWorker, RequestHead, ToWorker } from "../device/protocol";
import { abandon, lend } from "../device/store";
import { t } from "../text/language";
import { ApiError, refusalIn } from "./errors";
import { engineUrl, hasServer, rootUrl, workerUrl } from "./host";
import { persist } from "./persistence";
import { engineState, offline } from "./transport";

/** For so long the player is told that the worker was lost. */
const RESTARTED_MS = 6_000;

export const SYNC = "/api/device/sync";

export interface DeviceAnswer extends AnswerHead {
  body: Uint8Array<ArrayBuffer>;
}

interface Asking {
  onLine: (text: string) => void;
  resolve: (answer: DeviceAnswer) => void;
  reject: (error: unknown) => void;
}

class Engine {
  private readonly worker = new Worker(workerUrl, { type: "module" });
  private readonly asking = new Map<number, Asking>();
  private readonly lock = `dvaoka-worker-${Math.random()}`;
  private readonly store = lend();
  private lastId = 0;
  private isReady = false;

  constructor(folder: string) {
    if (engineState.peek() === "absent") engineState.value = "loading";
    this.worker.onerror = () => this.lose();
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    const [syncUrl, store] = [`${rootUrl}api/sync`, this.store.port2];
    this.post({ type: "start", engineUrl: folder, syncUrl, lock: this.lock, store }, [store]);
  }

  ask(head: RequestHead, body: ArrayBuffer, onLine: Asking["onLine"], signal?: AbortSignal) {
    const id = ++this.lastId;
    const abort = () => {
      this.post({ type: "abort", id });
      this.asking.get(id)?.reject(signal?.reason);
    };
    return new Promise<DeviceAnswer>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", abort);
      this.asking.set(id, { onLine, resolve, reject });
      this.post({ type: "request", id, head, body });
    }).finally(() => {
      signal?.removeEventListener("abort", abort);
      this.asking.delete(id);
    });
  }

  private post(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, { transfer });
  }

  private hear(message: FromWorker): void {
    if (message.type === "failed") this.lose();
    else if (message.type === "ready") this.begin();
    else if (message.type === "line") this.asking.get(message.id)?.onLine(message.text);
    else this.asking.get(message.id)?.resolve({ ...message.head, body: message.body });
  }

  private begin(): void {
    this.isReady = true;
    if (engineState.peek() === "loading") engineState.value = "ready";
    // A browser that kills a worker says nothing, but the worker's lock comes free.
    if (isSecureContext)
      navigator.locks.request(this.lock, () => this.lose()).catch(() => undefined);
  }

  lose(): void {
    if (engine !== this) return;
    engine = undefined;
    this.worker.terminate();
    this.store.port1.close();
    engineState.value = this.isReady ? "restarted" : "absent";
    if (this.isReady)
      setTimeout(() => (engineState.value = engine ? "ready" : "absent"), RESTARTED_MS);
    const error = this.isReady
      ? new ApiError(0, "engine_stopped", t("engine-stopped"))
      : new ApiError(0, "engine_missing", t("engine-missing"));
    for (const { reject } of this.asking.values()) reject(error);
  }
}

let engine: Engine | undefined;
let hasAskedToPersist = false;

addEventListener("pagehide", () => {
  engine?.lose();
  abandon();
});

/** The device now has something that exists nowhere else. */
function keepWork(): void {
  // The server may have come back while the request was under way.
  if (hasServer) offline.value = true;
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  void persist();
}

/** Throws `ApiError` for a refusal. `onLine` is given the lines of JSON that precede the answer. */
export async function askDevice(
  head: RequestHead,
  { body, signal }: { body?: Blob | string; signal?: AbortSignal },
  onLine: (text: string) => void = () => undefined,
): Promise<DeviceAnswer> {
  if (!engineUrl) throw new ApiError(501, "engine_missing", t("engine-unsupported"));
  const bytes =
    body instanceof Blob ? await body.arrayBuffer() : new TextEncoder().encode(body).buffer;
  const answer = await (engine ??= new Engine(engineUrl)).ask(head, bytes, onLine, signal);
  const refusal =
    answer.status >= 400 && refusalIn(new TextDecoder().decode(answer.body), answer.status);
  if (answer.wrote && !head.path.startsWith(SYNC)) keepWork();
  if (refusal) throw refusal;
  return answer;
}
