/** Requests that hang, and answers that are lost, between a real page and a real server. */
import type { Page } from "@playwright/test";
import type { Game } from "./generated/Game";
import { choose, expect, test } from "../../tests/fixture";
import { expectPoint, expectStatus, openGame, play } from "../../tests/games";

const trying = (page: Page) => page.getByText("Still trying");
const silence = () => undefined;

/** The next such request reaches the server, and its answer never comes back. */
function loseAnswer(page: Page, url: string) {
  return page.route(url, (route) => route.fetch(), { times: 1 });
}

test("a move whose request hangs is announced, and sent again @phone", async ({ page }) => {
  await openGame(page, {});
  await page.route("**/actions", silence);
  await choose(page, "E5");
  await expect(trying(page)).toBeInViewport();
  await page.unroute("**/actions");
  await expectStatus(page).toHaveText("White to play");
  await expect(trying(page)).toBeHidden();
});

test("an action whose answer is lost counts once, even with no socket", async ({ page }) => {
  await page.routeWebSocket("**/live", silence);
  const { id } = await openGame(page, {}, ["E5", "C3"]);
  await loseAnswer(page, "**/actions");
  await page.getByRole("button", { name: "Undo" }).click();
  await expectPoint(page, "C3").toHaveAccessibleName("C3, empty");
  await loseAnswer(page, "**/actions");
  await play(page, "D4");
  const game = (await (await page.request.get(`/api/games/${id}`)).json()) as Game;
  expect([game.moves, game.version]).toEqual([["E5", "D4"], 4]);
  await expect(page.locator(".toasts")).toBeEmpty();
});

test("the board is free as soon as the socket shows the move", async ({ page }) => {
  await openGame(page, {});
  await page.route("**/actions", (route) => route.fetch());
  await play(page, "E5");
  await play(page, "C3");
  await expectPoint(page, "C3").toHaveAccessibleName(/white stone/);
});

test("a join whose answer is lost ends in the friend's seat", async ({ page, otherDevice }) => {
  const { id, invite } = await openGame(page, { opponent: "friend", color: "white" });
  const friend = await otherDevice();
  await friend.goto(`/join/${id}#${invite ?? ""}`);
  await friend.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await friend.getByRole("button", { name: "Sit down and play" }).click();
  await expectStatus(friend).toHaveText("Your move");
});

test("a stream that falls silent is asked for again", async ({ page }) => {
  const { id } = await openGame(page, {}, ["E5", "C3", "pass", "pass"]);
  await page.getByRole("button", { name: "Accept" }).click();
  await expectStatus(page).toHaveText("The game is over");
  // A route can answer only whole, so the stall is put into the page's own `fetch`.
  await page.addInitScript(() => {
    const real = fetch;
    window.fetch = async (path, init) => {
      const response = await real(path, init);
      if (response.headers.get("content-type") !== "application/x-ndjson") return response;
      window.fetch = real;
      const stalled = new ReadableStream({
        start: (stream) => init?.signal?.addEventListener("abort", () => stream.error()),
      });
      return new Response(stalled);
    };
  });
  await page.goto(`/game/${id}/review`);
  await expect(trying(page)).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("grid")).toBeVisible();
});
