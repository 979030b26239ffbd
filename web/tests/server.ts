import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const EXTENSION = process.platform === "win32" ? ".exe" : "";

export const BINARY =
  process.env.DVAOKA_BIN ?? resolve(import.meta.dirname, `../../target/debug/dvaoka${EXTENSION}`);

/** The real program, serving on a free port from a data folder of its own. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), "dvaoka-"));
  /** With no final slash. It stays the same after a restart. */
  url = "";
  private child: ChildProcess | undefined;

  /** `wrapper` is a command that runs the program, and becomes it. */
  constructor(
    private readonly flags: string[] = [],
    private readonly wrapper: string[] = [],
  ) {}

  async start(): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--listen", listen, "--no-open", "--data", this.data, ...this.flags];
    const [program, ...rest] = [...this.wrapper, BINARY] as const;
    const child = spawn(program, [...rest, "serve", ...flags], {
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.child = child;
    let log = "";
    child.stderr.on("data", (chunk) => (log += String(chunk)));
    this.url = await new Promise((found, failed) => {
      child.on("error", (error) => failed(new Error(`Run cargo build first: ${error.message}`)));
      child.on("close", () => failed(new Error(`The server stopped:\n${log}`)));
      createInterface(child.stdout).on("line", (line) => {
        const url = /http:\/\/[\w.]+:\d+/.exec(line);
        if (url) found(url[0]);
      });
    });
  }

  /** Ends the process with no chance to tidy up. */
  async kill(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 });
  }
}
