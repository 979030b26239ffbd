/** What can go wrong on a phone that is on its own, with the real engine and the real IndexedDB. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { killWorker } from "../../tests/device";
import { ask, choose, expect, expectAccessible, test } from "../../tests/fixture";
import { expectPoint, expectStatus, openGame, play } from "../../tests/games";
import type { Game } from "../api/generated/Game";

test.use({ transport: "device", serviceWorkers: "block" });

const STORE_1 = new URL("../../../crates/server/tests/fixtures/device-1.json", import.meta.url);

const moves = async (page: Page, id: string) => (await ask<Game>(page, `/api/games/${id}`)).moves;

test("the first screen works before the engine has arrived @phone", async ({ page, context }) => {
  let arrive = () => undefined as unknown;
  const arrived = new Promise((resolve) => (arrive = () => resolve(undefined)));
  await context.route("**/*.wasm", (route) => arrived.then(() => route.continue()));
  await page.goto("/");
  await expect(page.getByText("Downloading the lessons")).toBeVisible();
  await page.getByRole("link", { name: "Play a game" }).click();
  await page.getByRole("radio", { name: "13×13" }).check();
  arrive();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expectPoint(page, "N13").toBeAttached();
});

test("a browser without SIMD gets an engine that plays", async ({ page, host }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto("/new?opponent=computer");
  await page.getByRole("button", { name: "Start the game" }).click();
  await play(page, "E5");
  await expect(page.locator(".game-moves li")).toHaveCount(2);
  expect(host?.asked.filter((path) => path.endsWith(".wasm"))).toEqual([
    expect.stringContaining("/plain/"),
  ]);
});

test("a full store says so, shows no move that it lacks, and goes on later @phone", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve((sessionStorage.asked = true));
  });
  // Chromium remembers the room that it has found, so the store is full from the start.
  await page.goto("/settings");
  const { origin } = new URL(page.url());
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.getByRole("link", { name: "Dvaoka" }).first().click();
  await page.getByRole("link", { name: "Play a game" }).click();
  await page.getByRole("radio", { name: "Two at one screen" }).check();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.getByText("there is no room left on this device")).toBeInViewport();

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await page.getByRole("button", { name: "Start the game" }).click();
  await play(page, "E5");
  expect(await page.evaluate(() => sessionStorage.asked as unknown)).toBe("true");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await choose(page, "C3");
  await expect(page.getByText("This was not saved")).toBeInViewport();
  await expectPoint(page, "C3").toHaveAccessibleName("C3, empty");
  await page.reload();
  await play(page, "G7");
  expect(await moves(page, page.url().slice(-22))).toEqual(["E5", "G7"]);
});

test("a browser that refuses storage is told what to do", async ({ page, context }) => {
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto("/learn");
  await expect(page.getByRole("alert")).toContainText("does not let Dvaoka keep anything");
  await expectAccessible(page);
});

test("a worker that dies in the middle of a move makes it once", async ({ page }) => {
  const { id } = await openGame(page, { opponent: "computer" });
  await expectStatus(page).toHaveText("Your move");
  await page.workers()[0]?.evaluate(() => {
    // It dies with the move written, and before it can answer.
    BroadcastChannel.prototype.postMessage = () => {
      self.postMessage = () => undefined;
      close();
    };
  });
  await choose(page, "E5");
  await expect(page.getByText("has started again. Nothing is lost")).toBeVisible();
  await expect(page.locator(".game-moves li")).toHaveCount(2);
  await killWorker(page);
  await play(page, "A1");
  await expect(page.locator(".game-moves li")).toHaveCount(4);
  expect(await moves(page, id)).toEqual(["E5", expect.any(String), "A1", expect.any(String)]);
});

test("two tabs of a game against the computer get one reply", async ({ page, context }) => {
  const { id } = await openGame(page, { opponent: "computer" });
  const tab = await context.newPage();
  await tab.goto(page.url());
  await expectStatus(tab).toHaveText("Your move");
  await play(page, "E5");
  await expect(tab.locator(".game-moves li")).toHaveCount(2);
  await play(tab, "A1");
  await expect(page.locator(".game-moves li")).toHaveCount(4);
  expect((await ask<Game>(page, `/api/games/${id}`)).version).toBe(4);
});

test("a tab of an older version leaves a newer store alone", async ({ page }) => {
  await openGame(page, {}, ["E5"]);
  await expectStatus(page).toHaveText("White to play");
  await page.evaluate(() => {
    const opening = indexedDB.open("dvaoka-device", 1000);
    return new Promise((resolve) => (opening.onsuccess = () => resolve(null)));
  });
  await choose(page, "C3");
  await expect(page.getByText("has been updated in another tab").first()).toBeVisible();
});

test("version 1 of the store opens", async ({ page, host }) => {
  await page.goto(`${host?.url ?? ""}licenses.txt`);
  await page.evaluate(
    (entries) => {
      const opening = indexedDB.open("dvaoka-device", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("kept");
        for (const [key, value] of Object.entries(entries)) store.put(value, key);
      };
      return new Promise((resolve) => (opening.onsuccess = resolve)).then(() =>
        opening.result.close(),
      );
    },
    JSON.parse(readFileSync(STORE_1, "utf8")) as object,
  );
  await page.goto("/games");
  await expect(page.getByRole("banner")).toContainText("Оля");
  await expect(page.getByRole("listitem")).toHaveCount(4);
  await expect(page.getByText("Black wins by 24.5 points")).toBeVisible();
});
