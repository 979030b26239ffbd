/** A server that has the site: the device takes over when it is gone, and hands back afterwards. */
import type { Page } from "@playwright/test";
import { ask, choose, expect, expectAccessible, test } from "../../tests/fixture";
import { act, expectPoint, expectStatus, openGame, play } from "../../tests/games";
import { SITE } from "../../tests/site";
import type { Game } from "./generated/Game";
import type { GameList } from "./generated/GameList";

test.use({ flags: [["--site", SITE], { scope: "test" }] });

const away = (page: Page) => page.getByText("No server: your work is kept on this device");

/** Waits until the device has a game at this version, and the app is saved. */
async function expectCopied(page: Page, id: string, version: number): Promise<void> {
  const stamp = (id: string) =>
    new Promise<unknown>((resolve) => {
      if (localStorage.getItem("dvaoka.v1.has-copy") !== "true") {
        resolve(undefined);
        return;
      }
      const opening = indexedDB.open("dvaoka-device");
      opening.onsuccess = () => {
        const log = opening.result.transaction("kept").objectStore("kept").get(`log/${id}`);
        log.onsuccess = () => {
          opening.result.close();
          resolve((JSON.parse((log.result ?? "{}") as string) as { entries?: [] }).entries?.length);
        };
      };
    });
  await expect.poll(() => page.evaluate(stamp, id), { timeout: 60_000 }).toBe(version);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

async function movesOnServer(page: Page): Promise<string[][]> {
  const { games } = await ask<GameList>(page, "/api/games");
  const all = await Promise.all(games.map(({ id }) => ask<Game>(page, `/api/games/${id}`)));
  return all.map(({ moves }) => moves).sort();
}

test("a game goes on when the server is lost, and is there when it is back @phone", async ({
  page,
  server,
}) => {
  const { id } = await openGame(page, { opponent: "computer" });
  await play(page, "E5");
  await expectCopied(page, id, 2);
  await server.kill();
  await play(page, "A1");
  await expect(page.locator(".game-moves li")).toHaveCount(4);
  await expect(away(page)).toBeInViewport();
  await expectAccessible(page);

  await page.goto("/learn/ko?step=take");
  await choose(page, "D4");
  await expect(page.locator(".tutor-feedback")).toHaveAttribute("data-verdict", "solved");
  await page.goto(`/game/${id}`);
  await expectStatus(page).toHaveText("Your move");
  await server.start();
  await expect(page.getByText("What you did offline is on the server")).toBeVisible();
  await expect(away(page)).toBeHidden();
  await play(page, "J9");
  await expect(page.locator(".game-moves li")).toHaveCount(6);
  expect((await movesOnServer(page)).map((moves) => moves.length)).toEqual([6]);
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Continue: Ko" })).toBeVisible();
});

test("a game that also went on elsewhere is kept twice, and the screen follows its own", async ({
  page,
  context,
}) => {
  const seat = await openGame(page, {}, ["E5"]);
  await expectCopied(page, seat.id, 1);
  await context.setOffline(true);
  await play(page, "C3");
  await act(page, seat, { type: "move", at: "G7" });
  await context.setOffline(false);
  await expect(page.getByText("both versions are kept")).toBeVisible();
  await expect(page).not.toHaveURL(new RegExp(seat.id));
  await expectPoint(page, "C3").toHaveAccessibleName(/white stone/);
  await play(page, "A1");
  expect(await movesOnServer(page)).toEqual([
    ["E5", "C3", "A1"],
    ["E5", "G7"],
  ]);
});

test("a game with a friend waits for the server", async ({ page, server, otherDevice }) => {
  const solo = await openGame(page, {});
  await expectCopied(page, solo.id, 0);
  const { id, invite } = await openGame(page, { opponent: "friend" });
  await ask(await otherDevice(), `/api/games/${id}/join`, { data: { invite } });
  await expectStatus(page).toHaveText("Your move");
  await server.kill();
  await choose(page, "E5");
  await expect(page.getByText("The connection is lost")).toBeVisible();
  await server.start();
  await expectStatus(page).toHaveText("Your opponent’s move");
  expect(await movesOnServer(page)).toEqual([[], ["E5"]]);
});
