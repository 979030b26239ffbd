import type { Page } from "@playwright/test";
import type { Game } from "../../api/generated/Game";
import { expect, choose, expectAccessible, test } from "../../../tests/fixture";
import { expectPoint, expectStatus, openGame, play, WALLS } from "../../../tests/games";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Shows the game with these changes, for what only a certain verdict of the network would bring. */
async function pretend(page: Page, change: (game: Game) => Partial<Game>): Promise<void> {
  await page.routeWebSocket(/live$/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      const game = JSON.parse(String(message)) as Game;
      socket.send(JSON.stringify({ ...game, ...change(game) }));
    });
  });
}

test("two passes end Capture Go by the captures, and no score passes its goal", async ({
  page,
}) => {
  await openGame(page, { capture_goal: 3 }, ["A2", "A1", "B1", "E5", "pass"]);
  await expect(
    page.getByText("If both pass, whoever has captured more wins.").first(),
  ).toBeVisible();
  await button(page, "Pass").click();
  await expect(page.locator(".game-result")).toContainText("Black wins, having captured more");

  await openGame(page, { capture_goal: 1 }, ["A2", "A1", "B2", "B1", "C1"]);
  await expect(page.locator(".game-player-facts")).toHaveText(["Captured: 2", "Captured: 0 of 1"]);
});

test("an early pass is questioned with nothing ringed", async ({ page }) => {
  await openGame(page, {}, ["E5", "C3"]);
  await button(page, "Pass").click();
  await expect(page.locator(".prompt")).toContainText("far from over");
  await expect(page.locator(".board-ring")).toHaveCount(0);
  await button(page, "Pass anyway").click();
  await expect(page.locator(".game-moves li")).toHaveCount(3);
});

test("an objection rings its stones and holds the count back @both @server", async ({ page }) => {
  await pretend(page, ({ dead }) => ({ objections: dead.filter((at) => at.startsWith("F")) }));
  await openGame(page, {}, [...WALLS, "pass"]);
  await expectStatus(page).toContainText("leads");
  await choose(page, "F5");
  await expectStatus(page).toHaveText("The computer objects");
  await expectPoint(page, "F9").toHaveAccessibleName(/highlighted/);
  await expect(button(page, "Accept")).toBeDisabled();
  await expectAccessible(page);
});

test("no square of territory lies under the question mark on a dead stone @server", async ({
  page,
}) => {
  await pretend(page, () => ({ unsure: ["A9"] }));
  await openGame(page, {}, [...WALLS, "pass"]);
  await expectPoint(page, "A9").toHaveAccessibleName(/dead, may be/);
  await expect(page.locator(".board-mark[data-at=A9]")).toHaveText("?");
  await expect(page.locator(".board-owner[data-at=A9]")).toHaveCount(0);
  await expect(page.locator(".board-owner[data-at=A8]")).toHaveCount(1);
});

test("a typed point that the board lacks plays nothing", async ({ page }) => {
  await openGame(page, {});
  const board = page.getByRole("grid");
  for (const typed of ["i5", "d10", "k3", "d", "ad4"]) {
    await board.pressSequentially(`${typed}\n`);
    await expect(
      page.getByText(`There is no point ${typed.toUpperCase()} here.`).first(),
    ).toBeVisible();
  }
  await board.pressSequentially("c7\n");
  await expect(page.locator(".game-moves li")).toHaveText([/C7/]);
});

test("playing again keeps the clock", async ({ page }) => {
  const clock = { type: "byoyomi", main: 120, period: 20, periods: 5 } as const;
  await openGame(page, { clock });
  await play(page, "E5");
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("link", { name: "Play again" }).click();
  await expect(page.getByLabel("Clock", { exact: true })).toBeVisible();
  await button(page, "Start the game").click();
  await expect(page.locator("dl")).toContainText("2 min, then byo-yomi: 5 × 20 s");
});
