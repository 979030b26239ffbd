/**
 * The one way to the server, with `Socket`. No request waits for ever, and one that is safe to
 * repeat is repeated when its answer is lost.
 */
import { signal } from "@preact/signals";
import { language, t } from "../text/language";
import { player } from "./acting";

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
/** A weak mobile connection. A file gets the time that it needs on one. */
const UPLOAD_BYTES_PER_MS = 10;
const OVERDUE_MS = 3_000;

/** The number of requests that the user should be told are still on their way. */
export const overdue = signal(0);

/** A refused or failed request. Its `message` is a sentence in the app's language. */
export class ApiError extends Error {
  constructor(
    /** The HTTP status, or 0 if no answer came. */
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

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

/** The request may or may not have been carried out. */
export function isUnanswered(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  if (error.code === "http") return [502, 503, 504].includes(error.status);
  return error.status === 0 || error.code === "database";
}

/** Waits, unless the request is given up first. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", () => reject(signal.reason as Error), { once: true });
  });
}

/** The error that a text from the server holds, if it is one. */
export function refusalIn(text: string, status: number): ApiError | undefined {
  if (!text.trimStart().startsWith('{"error":{')) return undefined;
  const { error } = JSON.parse(text) as { error: { code: string; message: string } };
  return new ApiError(status, error.code, error.message);
}

function encode({ body, token }: RequestOptions) {
  const headers = new Headers({ "Accept-Language": language.peek() });
  const acting = player.peek();
  if (acting) headers.set("Dvaoka-Player", acting.id);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body === undefined || body instanceof Blob) return { headers, body };
  headers.set("Content-Type", "application/json");
  return { headers, body: JSON.stringify(body) };
}

type Reader<Answer> = (response: Response) => Promise<Answer>;

/** One attempt. It is given up after `patience` of silence, before or during the answer. */
async function exchange<Answer>(
  path: string,
  init: RequestInit,
  patience: number,
  read: Reader<Answer>,
): Promise<Answer> {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const upload = init.body instanceof Blob ? init.body.size / UPLOAD_BYTES_PER_MS : 0;
  let timer = setTimeout(giveUp, patience + upload);
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, patience);
      output.enqueue(chunk);
    },
  });
  init.signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(path, { ...init, signal: attempt.signal });
    const { status, headers } = response;
    const watched = new Response(response.body?.pipeThrough(watch), { headers });
    if (response.ok) return await read(watched);
    // A proxy in front of the server answers in its own way.
    const foreign = new ApiError(status, "http", t("error-status", { status }));
    throw refusalIn(await watched.text(), status) ?? foreign;
  } catch (error) {
    init.signal?.throwIfAborted();
    if (error instanceof ApiError) throw error;
    if (attempt.signal.aborted) throw new ApiError(0, "timeout", t("error-timeout"));
    throw new ApiError(0, "unreachable", t("error-unreachable"));
  } finally {
    clearTimeout(timer);
    init.signal?.removeEventListener("abort", giveUp);
  }
}

function* attempts({ urgent, repeatable }: RequestOptions, method: string) {
  if (!urgent) return yield* (repeatable ?? method === "GET") ? ATTEMPTS : ONLY_ATTEMPT;
  yield* URGENT_ATTEMPTS;
  for (;;) yield* URGENT_ATTEMPTS.slice(-1);
}

/** Throws `ApiError` unless it was aborted. */
async function send<Answer>(
  path: string,
  options: RequestOptions,
  read: Reader<Answer>,
): Promise<Answer> {
  const { signal, method = options.body === undefined ? "GET" : "POST" } = options;
  const init = { ...encode(options), method, signal };
  let told = false;
  const tell = (late: boolean) => {
    overdue.value += Number(late) - Number(told);
    told = late;
  };
  // What a screen loads has a signal, and shows its own wait: the engine may just be thinking.
  const timer = signal && !options.urgent ? undefined : setTimeout(() => tell(true), OVERDUE_MS);
  const answered: Reader<Answer> = (response) => {
    tell(false);
    return read(response);
  };
  try {
    let failure: unknown;
    for (const attempt of attempts(options, method)) {
      if (attempt.pause > 0) await pause(attempt.pause, signal);
      signal?.throwIfAborted();
      try {
        return await exchange(path, init, attempt.patience, answered);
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
export function api<Answer>(path: string, options: RequestOptions = {}): Promise<Answer> {
  return send(path, options, async (response) => {
    const text = await response.text();
    return (text === "" ? undefined : JSON.parse(text)) as Answer;
  });
}

/** An answer as a file, under the name that the server gives it, if any. */
export function apiFile(path: string, options: RequestOptions = {}): Promise<File> {
  return send(path, options, async (response) => {
    const disposition = response.headers.get("Content-Disposition") ?? "";
    const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
    const name = encoded ? decodeURIComponent(encoded) : /filename="(.*?)"/.exec(disposition)?.[1];
    const contents = await response.blob();
    return new File([contents], name ?? "", { type: contents.type });
  });
}

/** An answer in lines of JSON, each replacing the one before. Gives the last. */
export function apiLines<Line>(
  path: string,
  options: RequestOptions,
  onLine: (line: Line) => void,
): Promise<Line> {
  return send(path, options, async ({ body }) => {
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    let last: Line | undefined;
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const text of lines) {
        const refusal = refusalIn(text, 200);
        if (refusal) throw refusal;
        last = JSON.parse(text) as Line;
        onLine(last);
      }
    }
    if (last === undefined) throw new Error("the answer has no line");
    return last;
  });
}

/** A random secret by which the server knows a request that it has had before. */
export function requestKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** The sentence to show for anything that was thrown. */
export function errorMessage(error: unknown): string {
  if (typeof error === "string") return error;
  return error instanceof ApiError ? error.message : t("error-unexpected");
}
