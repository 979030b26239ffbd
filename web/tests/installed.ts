/** For tests of the site as a phone has it: from a file host, with its service worker. */
import { execFile } from "node:child_process";
import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { type BrowserContext, chromium, expect, type Page, test as base } from "@playwright/test";
import { launchOptions, PHONE } from "./chromium";
import { watchForFaults } from "./fixture";
import { FileHost, SITE } from "./site";

/** Fetching and compiling the engine takes a while on a busy machine. */
export const SAVING = { timeout: 60_000 };

export const test = base.extend<{
  host: FileHost;
  /** Starts a browser, after closing the one before. They all have the same profile on disk. */
  startBrowser: () => Promise<Page>;
}>({
  host: async ({}, use) => {
    const host = new FileHost();
    await host.start();
    await use(host);
    await host.stop();
  },
  context: async ({ context }, use) => {
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  startBrowser: async ({}, use, testInfo) => {
    let context: BrowserContext | undefined;
    const faults: string[][] = [];
    await use(async () => {
      await context?.close();
      const options = { ...launchOptions, ...PHONE };
      context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), options);
      faults.push(watchForFaults(context));
      return context.pages()[0] ?? context.newPage();
    });
    await context?.close();
    expect(faults.flat()).toEqual([]);
  },
});

export async function expectSaved(page: Page): Promise<void> {
  await expect(page.getByText("Ready to work offline")).toBeVisible(SAVING);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

export function versionOf(page: Page): Promise<string | null> {
  return page.locator("meta[name=dvaoka-version]").getAttribute("content");
}

/** Builds the site again with a slightly different engine, and gives its folder. */
export async function buildNextVersion(): Promise<string> {
  const [engine, site] = [test.info().outputPath("engine"), test.info().outputPath("site")];
  const built = readdirSync(join(SITE, "static")).find((name) => name.startsWith("engine-"));
  cpSync(join(SITE, "static", built ?? "engine"), engine, { recursive: true });
  appendFileSync(join(engine, "simd/engine.js"), "\n// The next version.\n");
  const cwd = resolve(import.meta.dirname, "..");
  await promisify(execFile)("npm", ["run", "site", "--", engine, site], { cwd });
  return site;
}
