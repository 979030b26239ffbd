/** The way to a server, over HTTP. */
import type { RequestHead } from "../device/protocol";
import { t } from "../text/language";
import { ApiError, refusalIn } from "./errors";

/** A weak mobile connection. A file gets the time that it needs on one. */
const UPLOAD_BYTES_PER_MS = 10;

export interface Sending {
  /** A string is JSON. */
  body?: Blob | string;
  token?: string;
  signal?: AbortSignal;
  /** Given each line of an answer that comes in lines, the last one too. */
  onLine?: (text: string) => void;
}

function headersOf({ language, player }: RequestHead, { body, token }: Sending): Headers {
  const headers = new Headers({ "Accept-Language": language });
  if (player) headers.set("Dvaoka-Player", player);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (typeof body === "string") headers.set("Content-Type", "application/json");
  return headers;
}

function nameIn(headers: Headers): string {
  const disposition = headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="(.*?)"/.exec(disposition)?.[1] ?? "");
}

async function readLines({ body }: Response, onLine: (text: string) => void): Promise<void> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const text of lines) {
      const refusal = refusalIn(text, 200);
      if (refusal) throw refusal;
      onLine(text);
    }
  }
}

/** One attempt. It is given up after `patience` of silence, before or during the answer. */
export async function askServer(
  head: RequestHead,
  sending: Sending,
  patience: number,
): Promise<File> {
  const { body, signal, onLine } = sending;
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const upload = body instanceof Blob ? body.size / UPLOAD_BYTES_PER_MS : 0;
  let timer = setTimeout(giveUp, patience + upload);
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, patience);
      output.enqueue(chunk);
    },
  });
  signal?.addEventListener("abort", giveUp);
  try {
    const init = { method: head.method, headers: headersOf(head, sending), body };
    const response = await fetch(head.path, { ...init, signal: attempt.signal });
    const { status, headers } = response;
    const watched = new Response(response.body?.pipeThrough(watch), { headers });
    if (!response.ok) {
      // A proxy in front of the server answers in its own way.
      const foreign = new ApiError(status, "http", t("error-status", { status }));
      throw refusalIn(await watched.text(), status) ?? foreign;
    }
    const contents = onLine
      ? await readLines(watched, onLine).then(() => new Blob())
      : await watched.blob();
    return new File([contents], nameIn(headers), { type: contents.type });
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof ApiError) throw error;
    if (attempt.signal.aborted) throw new ApiError(0, "timeout", t("error-timeout"));
    throw new ApiError(0, "unreachable", t("error-unreachable"));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}
