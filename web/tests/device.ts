/** What lets a test that was written for a server run on the site, with the engine in a worker. */
import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import { buildSync } from "esbuild";
import type { FromWorker, RequestHead, ToWorker } from "../src/device/protocol";
import { pathIn } from "../src/shell/fragment";
import type { FileHost } from "./site";

export interface Asked {
  method?: string;
  /** A string is sent as it is, and anything else as JSON. */
  data?: unknown;
  token?: string;
}

interface Hooks {
  store: { lend: () => MessageChannel };
  noteAnswer: (path: string) => void;
  ask: (head: RequestHead, body: string) => Promise<{ status: number; text: string }>;
}

interface Adapted {
  host: FileHost;
  listeners: Set<(path: string) => void>;
  /** A tab with no screen, whose worker answers the test's own requests. */
  bench?: Promise<Page>;
}

const adapted = new WeakMap<BrowserContext, Adapted>();

/** Makes `goto` take the app's paths, and tells `answerTo` what each tab's worker has answered. */
export async function adapt(context: BrowserContext, host: FileHost): Promise<void> {
  const listeners = new Set<(path: string) => void>();
  adapted.set(context, { host, listeners });
  context.on("page", (page) => {
    const goto = page.goto.bind(page);
    page.goto = async (url, options) => {
      // Another fragment alone would not load the page again, as another path does on a server.
      if (page.url().startsWith(host.url)) await goto("about:blank");
      return goto(url.startsWith("/") ? host.address(url) : url, options);
    };
  });
  await context.exposeFunction("noteAnswer", (path: string) => {
    for (const listener of listeners) listener(path);
  });
  await context.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: ToWorker, options?: unknown): void {
        super.postMessage(message, options as StructuredSerializeOptions);
        if (message.type !== "request") return;
        this.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
          if (data.type !== "answer" || data.id !== message.id) return;
          (window as unknown as Hooks).noteAnswer(message.head.path);
        });
      }
    };
  });
}

async function openBench(page: Page, host: FileHost): Promise<Page> {
  const bench = await page.context().newPage();
  // A tab in the background draws one frame a second, and a click waits for several.
  await page.bringToFront();
  await bench.goto(`${host.url}licenses.txt`);
  const entryPoints = [join(import.meta.dirname, "../src/device/store.ts")];
  const built = buildSync({ entryPoints, bundle: true, globalName: "store", write: false });
  await bench.addScriptTag({ content: built.outputFiles[0]?.text });
  await bench.evaluate(async () => {
    const index = new DOMParser().parseFromString(await (await fetch("./")).text(), "text/html");
    const [script = "", engine = ""] = ["worker", "engine"].map(
      (name) => index.querySelector<HTMLMetaElement>(`meta[name="dvaoka-${name}"]`)?.content,
    );
    const worker = new Worker(script, { type: "module" });
    const engineUrl = new URL(`${engine}simd/`, location.href).href;
    const store = (window as unknown as Hooks).store.lend().port2;
    const start: ToWorker = { type: "start", engineUrl, syncUrl: "", lock: "bench", store };
    worker.postMessage(start, [store]);
    let last = 0;
    (window as unknown as Hooks).ask = (head, text) => {
      const [id, body] = [++last, new TextEncoder().encode(text).buffer];
      worker.postMessage({ type: "request", id, head, body } satisfies ToWorker);
      return new Promise((resolve) => {
        worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
          if (data.type !== "answer" || data.id !== id) return;
          resolve({ status: data.head.status, text: new TextDecoder().decode(data.body) });
        });
      });
    };
  });
  return bench;
}

/** Asks whatever answers the page, behind the screen's back. It fails if it is refused. */
export async function ask<Answer>(page: Page, path: string, asked: Asked = {}): Promise<Answer> {
  const { data, token, method = data === undefined ? "GET" : "POST" } = asked;
  const body = typeof data === "string" || data === undefined ? data : JSON.stringify(data);
  const device = adapted.get(page.context());
  let answer;
  if (device) {
    const bench = await (device.bench ??= openBench(page, device.host));
    const head = { method, path, language: "en", player: undefined };
    answer = await bench.evaluate(
      ({ head, body }) => (window as unknown as Hooks).ask(head, body),
      { head, body: body ?? "" },
    );
  } else {
    const headers = token === undefined ? undefined : { Authorization: `Bearer ${token}` };
    const response = await page.request.fetch(path, { method, data: body, headers });
    answer = { status: response.status(), text: await response.text() };
  }
  if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.text}`);
  return JSON.parse(answer.text || "null") as Answer;
}

/** Ends when the page has the answer to its next such request. */
export function answerTo(page: Page, path: RegExp): Promise<unknown> {
  const device = adapted.get(page.context());
  if (!device) return page.waitForResponse(path);
  return new Promise<void>((resolve) => {
    device.listeners.add((answered) => path.test(answered) && resolve());
  });
}

/** The app's own path and query in an address, on a server or on a file host. */
export function placeIn(address: string | URL): URL {
  const url = new URL(address);
  return url.hash.startsWith("#/") ? new URL(pathIn(url.hash), url) : url;
}

/** Ends a page's worker with no word, as a browser does when it is short of memory. */
export async function killWorker(page: Page): Promise<void> {
  for (const worker of page.workers()) {
    const closed = worker.waitForEvent("close");
    await worker.evaluate(() => close()).catch(() => undefined);
    await closed;
  }
}
