/** The site as a phone has it: saved by its service worker, and opened with no network. */
import type { Page } from "@playwright/test";
import { choose, expect, expectAccessible, point } from "../../tests/fixture";
import { expectPoint, play } from "../../tests/games";
import { buildNextVersion, expectSaved, SAVING, test, versionOf } from "../../tests/installed";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const home = (page: Page) => page.getByRole("link", { name: "Dvaoka" }).first().click();

async function startGame(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Play a game" }).click();
  await press(page, "Start the game");
  await play(page, "E5");
  await expect(page.locator(".game-moves li")).toHaveCount(2);
}

test.describe("in Ukrainian, whose words take the most room", () => {
  test.use({ locale: "uk-UA" });

  test("the first screen fetches under 100 kB before the engine", async ({ page, host }) => {
    host.stalled = /engine-|service-worker/;
    await page.goto(host.url);
    await expect(page.locator(".cards").getByRole("link", { name: /Задачі/ })).toBeVisible();
    await expect.poll(() => host.asked.some((name) => name.includes("engine-"))).toBe(true);
    expect(host.compressedBytes).toBeLessThan(100_000);
  });
});

test("everything goes on offline after the browser is restarted", async ({
  host,
  startBrowser,
}) => {
  let page = await startBrowser();
  await page.goto(host.url);
  await expectSaved(page);
  await expectAccessible(page);
  const browser = await page.context().newCDPSession(page);
  expect((await browser.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await startGame(page);
  const game = page.url();
  await host.stop();

  page = await startBrowser();
  await page.goto(game);
  await expectPoint(page, "E5").toHaveAccessibleName(/black stone/);
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("link", { name: "Review the game" }).click();
  await expect(page.getByRole("button", { name: "Save as a page" })).toBeVisible(SAVING);

  // A link in a server's style, to a screen that was never opened while there was a network.
  await page.goto(`${host.url}learn/ko?step=take`);
  await choose(page, "D4");
  await expect(page.locator(".tutor-feedback")).toHaveAttribute("data-verdict", "solved");
  await page.goto(host.address("/new?game=dots"));
  await press(page, "Start the game");
  await expect(point(page, "H8")).toBeVisible();
});

test("an update waits for the game and for other tabs, and keeps the data", async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url);
  await expectSaved(page);
  await startGame(page);
  const [first, game] = [await versionOf(page), page.url()];
  host.folder = await buildNextVersion();

  const tab = await context.newPage();
  await tab.goto(host.url);
  await expect(tab.getByText("A new version is saved")).toBeVisible(SAVING);
  await press(tab, "Update now");
  await expect(tab.getByText("open in another tab")).toBeVisible();
  await page.reload();
  await play(page, "A1");
  await expect(page.locator(".game-moves li")).toHaveCount(4);
  expect([await versionOf(page), await versionOf(tab)]).toEqual([first, first]);

  await page.close();
  await host.stop();
  await Promise.all([tab.waitForEvent("load"), press(tab, "Update now")]);
  expect(await versionOf(tab)).not.toBe(first);
  await tab.goto(game);
  await expect(tab.locator(".game-moves li")).toHaveCount(4);
  await expect.poll(() => tab.evaluate(() => caches.keys())).toHaveLength(1);
});

test("half of an upload leaves a phone on the version that it has", async ({ page, host }) => {
  await page.goto(host.url);
  await expectSaved(page);
  const first = await versionOf(page);
  host.folder = await buildNextVersion();
  host.failing = /\.wasm$/;
  const states = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing;
    await new Promise((resolve) => next?.addEventListener("statechange", resolve));
    return [next?.state, registration.waiting];
  });
  expect(states).toEqual(["redundant", null]);
  await host.stop();
  await page.reload();
  expect(await versionOf(page)).toBe(first);
  await startGame(page);
});

test("a saving that fails says so, and goes on from what has arrived", async ({ page, host }) => {
  host.failing = /licenses/;
  await page.goto(host.url);
  await expect(page.getByText("not saved for offline use yet")).toBeVisible(SAVING);
  host.failing = undefined;
  host.asked.length = 0;
  await press(page, "Try again");
  await expectSaved(page);
  expect(host.asked.filter((name) => name.startsWith("static/engine"))).toEqual([]);
});

test("a first visit fetches the engine once", async ({ startBrowser, host }) => {
  const page = await startBrowser();
  await page.goto(host.url);
  await expectSaved(page);
  await startGame(page);
  expect(
    host.sent.filter(({ name }) => name.includes(".wasm")).map(({ name }) => name),
  ).toHaveLength(1);
});

test("a record from the share sheet opens offline, on a tap", async ({ page, host }) => {
  await page.goto(host.url);
  await expectSaved(page);
  await host.stop();
  // This is the request that the system makes.
  await page.evaluate(() => {
    const form = Object.assign(document.createElement("form"), {
      action: "./open",
      method: "post",
      enctype: "multipart/form-data",
    });
    const [input, chosen] = [document.createElement("input"), new DataTransfer()];
    chosen.items.add(new File(["(;SZ[9]AB[cc])"], "<b>партія.sgf"));
    form.append(Object.assign(input, { type: "file", name: "files", files: chosen.files }));
    document.body.append(form);
    form.submit();
  });
  await press(page, "Open <b>партія.sgf");
  await expectPoint(page, "C7").toHaveAccessibleName(/black stone/);
  await home(page);
  await expect(page.getByText("Ready to work offline")).toBeVisible();
});

test("a deep link in a server's style finds the folder by the host's page for a miss", async ({
  page,
  host,
}) => {
  host.hasNotFoundPage = true;
  await page.goto(`${host.url}learn/ko?step=take`);
  await expect(page).toHaveURL(host.address("/learn/ko?step=take"));
  await page.reload();
  await expect(point(page, "D4")).toBeVisible();
});
