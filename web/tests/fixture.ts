/**
 * Browser tests import `test` from here. Each gets a server of its own with no data in it or, where
 * the transport is the device, a file host with the site.
 */
import { AxeBuilder } from "@axe-core/playwright";
import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import { adapt, killWorker } from "./device";
import { Server } from "./server";
import { FileHost } from "./site";

export { answerTo, ask, placeIn } from "./device";
export { expect };

/** A refused request or a dropped connection is the app's to handle, and no fault of its own. */
const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to/;

/** Collects uncaught errors, missing messages and breaches of the content security policy. */
export function watchForFaults(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (message.type() === "error" && !NETWORK_NOISE.test(message.text()))
      faults.push(message.text());
  });
  return faults;
}

export interface Transport {
  transport: "server" | "device";
}

interface Fixtures extends Transport {
  /** The file host, where the transport is the device. */
  host: FileHost | undefined;
  /** Kills whatever answers the page, a server or a worker, and has it there again. */
  crash: () => Promise<void>;
  /** More flags for `serve`. */
  flags: string[];
  server: Server;
  /** Opens a page in another browser, which shares no cookies or storage with `page`. */
  otherDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  transport: ["server", { option: true }],
  host: async ({ transport }, use) => {
    const host = transport === "device" ? new FileHost() : undefined;
    await host?.start();
    await use(host);
    await host?.stop();
  },
  crash: ({ host, server, page }, use) => use(() => (host ? killWorker(page) : server.restart())),
  otherDevice: async ({ browser, host }, use) => {
    const devices: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      if (host) await adapt(context, host);
      devices.push({ context, faults: watchForFaults(context) });
      return context.newPage();
    });
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
  flags: [[], { option: true }],
  server: async ({ flags, host }, use) => {
    const server = new Server(flags);
    try {
      if (!host) await server.start();
      await use(server);
    } finally {
      await server.remove();
    }
  },
  baseURL: ({ server, host }, use) => use(host?.url ?? server.url),
  context: async ({ context, host }, use) => {
    if (host) await adapt(context, host);
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Fails on anything that axe reports, and on a page that is wider than the screen. */
export async function expectAccessible(page: Page): Promise<void> {
  // A screen is drawn some time after the page has loaded.
  await expect(page.locator("h1")).toBeAttached();
  await expect(page.locator(".loading")).toHaveCount(0);
  // Colors are measured wrongly in the middle of a fade.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (run) => run.playState !== "running" || run.effect?.getTiming().iterations === Infinity,
      ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary ?? ""}`),
  );
  expect(found).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? Infinity);
}

/** A point of the board. Its accessible name reads like "D4, black stone, last move". */
export function point(within: Page | Locator, name: string): Locator {
  return within.locator(`[data-point="${name}"]`);
}

/** Chooses a point as the device's user would: by mouse, or by finger and then confirming. */
export async function choose(within: Page | Locator, name: string): Promise<void> {
  const cell = point(within, name);
  if (!(await cell.evaluate(() => navigator.maxTouchPoints > 0))) return cell.click();
  await cell.tap();
  const confirm = within.locator(".board-confirm button").first();
  if (await confirm.isVisible()) await confirm.tap();
}
