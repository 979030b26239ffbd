/** A laptop and the phones in two network namespaces, joined by one link and to nothing else. */
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { shellOptions } from "./chromium";
import { watchForFaults } from "./fixture";
import { Server } from "./server";

type Side = "laptop" | "phones";

const ip = (command: string) => execFileSync("ip", command.split(" "));
const space = (side: Side) => `dvaoka-${side}-${process.pid}`;

/** Namespaces take Linux and its root user. */
export const hasNamespaces =
  spawnSync("ip", ["-V"]).status === 0 && spawnSync("unshare", ["-mn", "true"]).status === 0;

export class Classroom {
  readonly server = new Server([], ["ip", "netns", "exec", space("laptop")]);
  private readonly browsers = new Map<Side, Browser>();
  private readonly faults: string[][] = [];

  async start(): Promise<void> {
    for (const side of ["laptop", "phones"] as const) ip(`netns add ${space(side)}`);
    ip(`-n ${space("laptop")} link add wifi type veth peer name wifi netns ${space("phones")}`);
    for (const [side, host] of [
      ["laptop", 1],
      ["phones", 2],
    ] as const) {
      ip(`-n ${space(side)} address add 192.168.77.${host}/24 dev wifi`);
      for (const link of ["lo", "wifi"]) ip(`-n ${space(side)} link set ${link} up`);
      const executablePath = join(this.server.data, side);
      const browser = shellOptions.executablePath ?? chromium.executablePath();
      writeFileSync(
        executablePath,
        `#!/bin/sh\nexec ip netns exec ${space(side)} '${browser}' "$@"\n`,
        { mode: 0o755 },
      );
      this.browsers.set(side, await chromium.launch({ ...shellOptions, executablePath }));
    }
    await this.server.start();
  }

  /** As when a router hands the laptop another address. */
  readdress(): void {
    ip(`-n ${space("laptop")} address flush dev wifi`);
    ip(`-n ${space("laptop")} address add 192.168.77.9/24 dev wifi`);
  }

  async open(side: Side, options: BrowserContextOptions): Promise<Page> {
    const context = await this.browsers.get(side)?.newContext(options);
    if (!context) throw new Error("The classroom has not been started");
    this.faults.push(watchForFaults(context));
    return context.newPage();
  }

  /** Gives the faults that the pages have shown. */
  async stop(): Promise<string[]> {
    for (const browser of this.browsers.values()) await browser.close();
    await this.server.remove();
    for (const side of ["laptop", "phones"] as const)
      spawnSync("ip", ["netns", "delete", space(side)]);
    return this.faults.flat();
  }
}
