/**
 * Measures the site as a slow phone would have it, on Linux. It fails if a target is missed.
 * Arguments name the parts to run: `sizes`, `replies`, `short-review` and `long-review`.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions, PHONE } from "./chromium";
import { adapt } from "./device";
import { choose } from "./fixture";
import { act, openGame } from "./games";
import { BINARY } from "./server";
import { FileHost } from "./site";
import { processesOf, throttled } from "./throttle";

const SLOWER = 4;
const REPLIES = 12;

/** What the throttle is set to, for work to take `SLOWER` times as long. */
let setting = SLOWER;

/** What the page has noted, by its own clock. */
interface Noted {
  tapped: number;
  longestTask: number;
}

function report(what: string, value: number, unit: string, target = Infinity): void {
  const verdict = target === Infinity ? "" : `${value <= target ? "within" : "OVER"} ${target}`;
  console.log(what.padEnd(60), `${value.toPrecision(3)} ${unit}`.padStart(10), verdict);
  if (value > target) process.exitCode = 1;
}

/** Each measurement has a new host, and a new browser with its profile on disk. */
async function onPhone(work: (page: Page, host: FileHost, browser: Browser) => Promise<void>) {
  const [host, profile] = [new FileHost(), mkdtempSync(join(tmpdir(), "dvaoka-"))];
  const options = { ...launchOptions, ...PHONE, locale: "en-GB" };
  const context = await chromium.launchPersistentContext(profile, options);
  const browser = context.browser();
  try {
    if (!browser) throw new Error("Playwright gave no browser");
    await host.start();
    context.setDefaultTimeout(180_000);
    await adapt(context, host);
    await work(await context.newPage(), host, browser);
  } finally {
    await context.close();
    await host.stop();
    rmSync(profile, { recursive: true });
  }
}

/** Closes the tab that prepared the game, and starts taking notes. */
async function watch(page: Page): Promise<void> {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  await page.locator(".game-status").waitFor();
  // A player looks at the board before the first tap.
  await page.waitForTimeout(1_000);
  await page.evaluate(`
    window.longestTask = 0;
    addEventListener("pointerdown", (event) => (window.tapped = event.timeStamp), true);
    new PerformanceObserver((tasks) => {
      for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
    }).observe({ type: "longtask" });
  `);
}

/** The seconds from the last tap until the page has so many such elements. */
async function secondsUntil(page: Page, selector: string, count = 1): Promise<number> {
  const waited = await page.waitForFunction(
    ({ selector, count }) =>
      document.querySelectorAll(selector).length >= count &&
      performance.now() - (window as unknown as Noted).tapped,
    { selector, count },
    { polling: 20 },
  );
  return Number(await waited.jsonValue()) / 1000;
}

/** A browser reports only the tasks of 50 ms or more. */
const longestTask = (page: Page) => page.evaluate(() => (window as unknown as Noted).longestTask);

/** The empty points with another above them, which are never illegal. */
async function legalPoints(page: Page): Promise<string[]> {
  const empty = await page
    .locator('[data-point][aria-label$="empty"]')
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-point") ?? ""));
  return empty.filter((at) => empty.includes(at.replace(/\d+/, (row) => `${Number(row) + 1}`)));
}

/** Plays on scattered points against the computer, and gives the longest wait in seconds. */
async function slowestReply(page: Page): Promise<number> {
  let slowest = 0;
  for (let turn = 1; turn <= REPLIES; turn++) {
    const legal = await legalPoints(page);
    await choose(page, legal[(turn * 137) % legal.length] ?? "");
    slowest = Math.max(slowest, await secondsUntil(page, ".game-moves li", 2 * turn));
  }
  return slowest;
}

/** A game between two learners: the first of level 3 against itself that has no pass for so long. */
function learnersGame(size: number, length: number, seed = 1): string[] {
  const turns = Array.from({ length }, (_, turn) => `genmove ${turn % 2 ? "white" : "black"}`);
  const input = [`boardsize ${size}`, ...turns, ""].join("\n");
  const answers = execFileSync(BINARY, ["gtp", "--level", "3", "--seed", `${seed}`], { input });
  const moves = answers.toString().match(/[A-T]\d+/g) ?? [];
  return moves.length === length ? moves : learnersGame(size, length, seed + 1);
}

async function openFinished(page: Page, size: number, length: number): Promise<number> {
  const moves = learnersGame(size, length);
  await act(page, await openGame(page, { size }, moves), { type: "resign" });
  await page.getByRole("link", { name: "Review the game" }).waitFor();
  await watch(page);
  return moves.length;
}

async function review(page: Page): Promise<number> {
  await page.getByRole("link", { name: "Review the game" }).tap();
  await page.getByText("Going through the moves").waitFor();
  return secondsUntil(page, ".segmented");
}

async function sizes(): Promise<void> {
  await onPhone(async (page, host) => {
    host.stalled = /engine-|service-worker/;
    await page.goto(host.url);
    await page.getByRole("link", { name: "Play a game" }).waitFor();
    await page.waitForTimeout(1_000);
    report("The first screen, with the engine held back", host.compressedBytes / 1e3, "kB", 100);
  });

  await onPhone(async (page, host) => {
    await page.goto(host.url);
    await page.getByText("Ready to work offline").waitFor();
    report("All that is fetched until it works offline", host.compressedBytes / 1e6, "MB", 6);
  });
}

async function setThrottle(): Promise<void> {
  await onPhone(async (page, _, browser) => {
    await openGame(page, {});
    await watch(page);
    const spin = () =>
      page.workers()[0]?.evaluate(() => {
        const start = performance.now();
        for (let turn = 0, sum = 0; turn < 1e8; turn++) sum = (sum + Math.random()) % 2;
        return performance.now() - start;
      }) ?? Promise.reject(new Error("The page has no worker"));
    await spin();
    const felt = async () => (await throttled(browser, setting, spin)) / (await spin());
    // Being stopped and woken has a cost of its own, so the setting is found by trial.
    for (let trial = 0; trial < 3; trial++) setting *= Math.sqrt(SLOWER / (await felt()));
    report("The throttle, as a loop in the worker feels it", await felt(), "times");
  });
}

async function replies(): Promise<void> {
  await setThrottle();
  for (const size of [9, 19]) {
    for (const level of [1, 2, 3, 4, 5, 6, 7]) {
      await onPhone(async (page, _, browser) => {
        await openGame(page, { size, level, opponent: "computer", color: "black" });
        await watch(page);
        const seconds = await throttled(browser, setting, () => slowestReply(page));
        const what = `Throttled, level ${level} on ${size}×${size}`;
        report(`${what}: the slowest of ${REPLIES} replies`, seconds, "s", 1);
        report(`${what}: the page's longest task`, await longestTask(page), "ms");
      });
    }
  }

  await onPhone(async (page) => {
    await openGame(page, { size: 19, level: 10, opponent: "computer", color: "black" });
    await watch(page);
    await slowestReply(page);
    report("The page's longest task against level 10 on 19×19", await longestTask(page), "ms", 100);
  });
}

async function shortReview(): Promise<void> {
  await setThrottle();
  await onPhone(async (page, _, browser) => {
    const moves = await openFinished(page, 9, 60);
    const seconds = await throttled(browser, setting, () => review(page));
    report(`Throttled, a review of ${moves} moves on 9×9`, seconds, "s", 30);
    report("The page's longest task meanwhile", await longestTask(page), "ms", 100);
  });
}

async function longReview(): Promise<void> {
  await onPhone(async (page, _, browser) => {
    const moves = await openFinished(page, 19, 250);
    const tabs = (await processesOf(browser)).filter(({ type }) => type === "renderer");
    const megabytes = (field: string) =>
      tabs.map(({ id }) => {
        const status = readFileSync(`/proc/${id}/status`, "utf8");
        return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024e-6;
      });
    let peak = 0;
    const sampling = setInterval(() => (peak = Math.max(peak, ...megabytes("RssAnon"))), 50);
    const seconds = await review(page).finally(() => clearInterval(sampling));
    report(`A review of ${moves} moves on 19×19`, seconds, "s");
    report("The private memory of its tab, with the worker", peak, "MB", 200);
    report("The same with the browser's shared code", Math.max(...megabytes("VmHWM")), "MB");
    report("The page's longest task meanwhile", await longestTask(page), "ms", 100);
  });
}

const PARTS = { sizes, replies, "short-review": shortReview, "long-review": longReview };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part named ${unknown}`);
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.length === 0 || asked.includes(name)) await part();
}
