/**
 * The one way to Dvaoka, with `openLive`, whether it is a server or this device. No request to a
 * server waits for ever, and one that is safe to repeat is repeated when its answer is lost.
 */
import { signal } from "@preact/signals";
import type { RequestHead } from "../device/protocol";
import { t } from "../text/language";
import { headOf, player } from "./acting";
import { ApiError, isUnanswered } from "./errors";
import { askServer, type Sending } from "./server";
import { isBeyondDevice, keepsCopy, onDevice } from "./transport";

export { ApiError, errorMessage, isUnanswered, refusalIn } from "./errors";

/**
 * The attempts at a repeatable request: the pause before each, and the silence that ends it. The
 * patience grows so that honest work on a slow machine still finishes.
 */
const ATTEMPTS = [
  { pause: 0, patience: 8_000 },
  { pause: 500, patience: 15_000 },
  { pause: 1_500, patience: 30_000 },
  { pause: 4_000, patience: 60_000 },
];
/** A clock may be running, so these begin sooner. The last is repeated for ever. */
const URGENT_ATTEMPTS = [
  { pause: 0, patience: 3_000 },
  { pause: 200, patience: 5_000 },
  { pause: 1_000, patience: 10_000 },
];
const ONLY_ATTEMPT = [{ pause: 0, patience: 30_000 }];
const OVERDUE_MS = 3_000;

/** The number of requests that the user should be told are still on their way. */
export const overdue = signal(0);

export interface RequestOptions {
  /** `POST` when there is a body, else `GET`. */
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** A `Blob` or a `File` is sent as it is, and anything else as JSON. */
  body?: unknown;
  token?: string;
  signal?: AbortSignal;
  /** Arriving twice does no more than arriving once. A `GET` is so without saying. */
  repeatable?: boolean;
  /** It is repeatable, and is repeated until it is answered or its `signal` aborts. */
  urgent?: boolean;
}

/** Waits, unless the request is given up first. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", () => reject(signal.reason as Error), { once: true });
  });
}

/** Loaded at once, since by the time that it is needed it could not be. */
const copy = keepsCopy ? import("./copy") : undefined;

/** Kept, since even a module that is loaded is imported only after the page has been drawn. */
let device: typeof import("./device") | undefined;

/** Each `File` costs a browser two trips to another process, so the device makes one only if asked. */
interface Reply {
  text: () => string | Promise<string>;
  file: () => File;
}

async function fromDevice(head: RequestHead, sending: Sending): Promise<Reply> {
  device ??= await import("./device").catch(() => {
    throw new ApiError(0, "engine_missing", t("engine-missing"));
  });
  const { body, name, kind } = await device.askDevice(head, sending, sending.onLine);
  const text = () => new TextDecoder().decode(body);
  sending.onLine?.(text());
  return { text, file: () => new File([body], name ?? "", { type: kind }) };
}

/** One attempt. When the server turns out to be gone, the device goes on with the same request. */
async function exchange(head: RequestHead, sending: Sending, patience: number): Promise<Reply> {
  const triesDevice = onDevice.peek();
  try {
    if (triesDevice) return await fromDevice(head, sending);
  } catch (error) {
    if (!isBeyondDevice(error)) throw error;
  }
  try {
    const answer = await askServer(head, sending, patience);
    void copy?.then(({ keepUp }) => keepUp(head));
    return { text: () => answer.text(), file: () => answer };
  } catch (error) {
    const isGone = !triesDevice && isUnanswered(error) && (await (await copy)?.takeOver());
    if (isGone) return exchange(head, sending, patience);
    throw error;
  }
}

function* attempts({ urgent, repeatable }: RequestOptions, method: string) {
  if (!urgent) return yield* (repeatable ?? method === "GET") ? ATTEMPTS : ONLY_ATTEMPT;
  yield* URGENT_ATTEMPTS;
  for (;;) yield* URGENT_ATTEMPTS.slice(-1);
}

/** Throws `ApiError` unless it was aborted. */
async function send(
  path: string,
  options: RequestOptions,
  onLine?: (text: string) => void,
): Promise<Reply> {
  const { signal, token, method = options.body === undefined ? "GET" : "POST" } = options;
  const isJson = options.body !== undefined && !(options.body instanceof Blob);
  const body = isJson ? JSON.stringify(options.body) : (options.body as Blob | undefined);
  const head = headOf(method, path);
  let told = false;
  const tell = (late: boolean) => {
    overdue.value += Number(late) - Number(told);
    told = late;
  };
  // What a screen loads has a signal, and shows its own wait: the engine may just be thinking.
  const timer = signal && !options.urgent ? undefined : setTimeout(() => tell(true), OVERDUE_MS);
  const heard = (text: string) => {
    tell(false);
    onLine?.(text);
  };
  const sending = { body, token, signal, onLine: onLine && heard };
  try {
    let failure: unknown;
    for (const attempt of attempts(options, method)) {
      if (attempt.pause > 0) await pause(attempt.pause, signal);
      signal?.throwIfAborted();
      try {
        return await exchange(head, sending, attempt.patience);
      } catch (error) {
        if (error instanceof ApiError && error.code === "no_player") player.value = undefined;
        if (!isUnanswered(error)) throw error;
        failure = error;
        tell(true);
      }
    }
    throw failure;
  } finally {
    clearTimeout(timer);
    tell(false);
  }
}

/** An answer in JSON. An empty answer gives `undefined`. */
export async function api<Answer>(path: string, options: RequestOptions = {}): Promise<Answer> {
  const text = await (await send(path, options)).text();
  return (text === "" ? undefined : JSON.parse(text)) as Answer;
}

/** An answer as a file, under the name that it is given, if any. */
export async function apiFile(path: string, options: RequestOptions = {}): Promise<File> {
  return (await send(path, options)).file();
}

/** An answer in lines of JSON, each replacing the one before. Gives the last. */
export async function apiLines<Line>(
  path: string,
  options: RequestOptions,
  onLine: (line: Line) => void,
): Promise<Line> {
  let last: Line | undefined;
  await send(path, options, (text) => onLine((last = JSON.parse(text) as Line)));
  if (last === undefined) throw new ApiError(0, "unreachable", t("error-unreachable"));
  return last;
}

/** Brings the device's copy of a game up to date, if it keeps one. */
export function keepCopyOf(gameId: string): void {
  void copy?.then(({ fetchCopy }) => fetchCopy(gameId));
}

/** A random secret by which the server knows a request that it has had before. */
export function requestKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
