import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { fragmentOf } from "../src/shell/fragment";

export const SITE = process.env.DVAOKA_SITE ?? resolve(import.meta.dirname, "../../dist/site");

const SUBFOLDER = "/club/go/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/**
 * The plainest of file hosts, with the site in a subfolder: no fallback page, no compression, and no
 * headers but a tag and the type of the commonest files.
 */
export class FileHost {
  /** The site's folder, with its final slash. It stays the same after a restart. */
  url = "";
  /** The paths that were asked for, from the site's folder. */
  readonly asked: string[] = [];
  /** Whether a missing path gets the site's `404.html`, as on GitHub Pages. */
  hasNotFoundPage = false;
  /** Paths to answer with an error. */
  failing: RegExp | undefined;
  /** Paths that are never answered. */
  stalled: RegExp | undefined;
  /** The files that were sent whole, and not found unchanged. */
  readonly sent: { name: string; contents: Buffer }[] = [];
  private readonly server = createServer((request, response) => {
    void this.answer(request, response);
  });

  /** To publish another version, change `folder`. */
  constructor(public folder = SITE) {}

  /** The address of a path of the app, such as `/learn?step=2`. */
  address(path: string): string {
    return this.url + fragmentOf(path);
  }

  /** What all the answers so far would take with gzip, and with 300 bytes of headers each. */
  get compressedBytes(): number {
    return this.sent.reduce((sum, { contents }) => sum + gzipSync(contents).length + 300, 0);
  }

  async start(): Promise<void> {
    if (!existsSync(this.folder)) throw new Error("Run scripts/build-site first");
    this.server.listen(this.url ? Number(new URL(this.url).port) : 0, "127.0.0.1");
    await once(this.server, "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUBFOLDER}`;
  }

  /** From now on the browser is offline, for its workers too. */
  async stop(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(request.url ?? "", this.url);
    if (!pathname.startsWith(SUBFOLDER)) return void response.writeHead(404).end();
    const name = pathname.slice(SUBFOLDER.length) || "index.html";
    this.asked.push(name);
    if (this.stalled?.test(name)) return;
    if (this.failing?.test(name)) return void response.writeHead(503).end();
    if (await this.send(response, 200, name)) return;
    if (this.hasNotFoundPage) await this.send(response, 404, "404.html");
    else response.writeHead(404).end();
  }

  private async send(response: ServerResponse, status: number, name: string): Promise<boolean> {
    const contents = await readFile(join(this.folder, name)).catch(() => undefined);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    if (!contents) return false;
    const ETag = `"${hash("sha1", contents)}"`;
    const isKnown = response.req.headers["if-none-match"] === ETag;
    if (!isKnown) this.sent.push({ name, contents });
    response.writeHead(isKnown ? 304 : status, { "Content-Type": type, ETag }).end(contents);
    return true;
  }
}
