import { choose, expect, test } from "../../../tests/fixture";
import { expectPoint, openGame, play } from "../../../tests/games";

test("an unfinished game is offered on the first screen, in any tab, until deleted", async ({
  page,
  context,
  transport,
}) => {
  await openGame(page, {}, ["E5"]);
  const tab = await context.newPage();
  await tab.goto("/");
  await tab.getByRole("link", { name: /Continue your game/ }).click();
  await play(tab, "C3");
  await expectPoint(page, "C3").toHaveAccessibleName(/white stone/);

  await tab.getByRole("link", { name: "Games", exact: true }).click();
  await expect(tab.getByRole("listitem")).toContainText("Move 3, Black to play");
  await tab.getByRole("button", { name: "Delete" }).click();
  await tab.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(tab.getByText("No games yet")).toBeVisible();
  // On a device the other tab hears of it at once.
  if (transport === "server") await choose(page, "G7");
  await expect(page.getByRole("heading", { name: "There is no such game" })).toBeVisible();
});

test("the list says which color the player had", async ({ page }) => {
  await openGame(page, { opponent: "message", color: "white" });
  await openGame(page, { opponent: "computer", game: "dots" });
  await page.goto("/games");
  await expect(page.getByRole("listitem")).toContainText(["You play Blue", "You play White"]);
});

test("a double tap and a lost answer start one game @server", async ({ page }) => {
  let answers = 0;
  await page.route("**/api/games", async (route) => {
    if (route.request().method() !== "POST") return route.fallback();
    const response = await route.fetch();
    return answers++ === 0 ? route.abort() : route.fulfill({ response });
  });
  await page.goto("/new?opponent=local");
  await page.getByRole("button", { name: "Start the game" }).evaluate((start: HTMLElement) => {
    start.click();
    start.click();
  });
  await play(page, "E5");
  expect(answers).toBe(2);
  await page.goto("/games");
  await expect(page.getByRole("listitem")).toHaveText([/Move 2/]);
});
