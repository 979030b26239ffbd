import { choose, expect, test } from "../../../tests/fixture";
import { expectPoint, openGame, play } from "../../../tests/games";

test("an unfinished game is offered on the first screen, in any tab, until deleted", async ({
  page,
  context,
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
  await choose(page, "G7");
  await expect(page.getByRole("heading", { name: "There is no such game" })).toBeVisible();
});
