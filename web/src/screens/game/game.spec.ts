import { readFileSync } from "node:fs";
import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { expectPoint, expectStatus, openGame, play, WALLS } from "../../../tests/games";

const KO = ["B5", "D4", "C4", "E5", "pass", "C5", "D5"];

test("two people play from the first screen to a counted result @both", async ({ page, crash }) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await page.goto("/");
  await page.getByRole("link", { name: "Play a game" }).click();
  await page.getByRole("radio", { name: "Two at one screen" }).check();
  await expect(page.getByRole("radio", { name: "9×9", exact: true })).toBeChecked();
  await expect(page.getByRole("textbox", { name: "Komi" })).toHaveValue("5.5");
  await button("Start the game").click();

  for (const move of WALLS.slice(0, 21)) await play(page, move);
  await expectPoint(page, "A1").toHaveAccessibleName("A1, empty");
  await expect(page.locator(".game-player").first()).toContainText("Captured: 1");
  await expectAccessible(page);

  await crash();
  await page.reload();
  await expectStatus(page).toHaveText("White to play");
  for (const move of [...WALLS.slice(21), "pass"]) await play(page, move);

  await expectPoint(page, "A9").toHaveAccessibleName(/dead/);
  await choose(page, "A9");
  await expect(page.locator(".game-count tfoot td")).toHaveText(["14", "42.5"]);
  await choose(page, "A9");
  await expectPoint(page, "A9").toHaveAccessibleName(/dead, Black’s territory/);
  await expectPoint(page, "E5").toHaveAccessibleName(/neutral/);
  await expect(page.locator(".game-count tbody tr")).toHaveText([
    /13\s*9/,
    /23\s*27/,
    /Komi\s*5.5/,
  ]);
  await expect(page.locator(".game-count tfoot td")).toHaveText(["36", "41.5"]);
  await expectAccessible(page);

  await button("Resume play").click();
  for (const move of ["pass", "A8", "pass", "pass"]) await play(page, move);
  await button("Accept").click();
  await expect(page.locator(".game-result")).toContainText("White wins by 5.5 points.");
  await expectAccessible(page);

  await page.goto("/games");
  await expect(page.getByRole("listitem")).toContainText("White wins by 5.5 points.");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download SGF" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("RE[W+5.5]");
});

test("ko and suicide are shown on the board and explained", async ({ page }) => {
  await openGame(page, { size: 5 }, KO);
  await choose(page, "C5");
  await expect(page.locator(".notice")).toContainText("This is ko");
  await expect(page.locator(".board-ring.bad[data-at=D5]")).toBeVisible();
  await expectStatus(page).toHaveText("White to play");
  await expectAccessible(page);

  await openGame(page, { size: 5 }, ["A2", "A1", "B2", "E5", "C1"]);
  await choose(page, "B1");
  await expect(page.locator(".notice")).toContainText(
    "your 2 stones (A1, B1) would have no liberty",
  );
  await expect(page.locator(".board-ring.bad")).toHaveCount(2);
});

test("pointing shows a ghost or liberties, and the atari warning can be switched off", async ({
  page,
}) => {
  await openGame(page, {}, ["A1", "B1", "E5", "E6", "F5"]);
  await point(page, "C3").hover();
  await expect(page.locator(".board-ghosts [data-at=C3]")).toHaveAttribute("data-color", "white");
  await point(page, "E5").hover();
  await expect(page.locator(".board-liberty")).toHaveCount(5);

  await expectPoint(page, "A1").toHaveAccessibleName(/in atari/);
  await page.getByText("Terms and options").click();
  await page.getByRole("switch", { name: "Warn of atari" }).uncheck();
  await page.reload();
  await expectPoint(page, "A1").toHaveAccessibleName("A1, black stone");
  await expect(page.locator(".board-atari")).toHaveCount(0);
});

test("a game is played with the keyboard alone, and spoken", async ({ page }) => {
  await openGame(page, {});
  await expectStatus(page).toHaveText("Black to play");
  const tabTo = async (name: string) => {
    const target = page.getByRole(name.startsWith("Go board") ? "grid" : "button", { name });
    while (!(await target.last().evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("Go board");
  for (const key of ["Home", "PageDown", "ArrowUp", "Enter", "ArrowDown", "Space"]) {
    await page.keyboard.press(key);
  }
  const spoken = page.getByRole("log");
  await expect(spoken).toContainText("White plays A1. The white stone on A1 is in atari");
  await page.keyboard.type("b1\n");
  await expect(spoken).toContainText("Black plays B1. 1 stone is captured: A1.");
  await page.keyboard.press("?");
  await expect(page.locator(".toasts")).toContainText("A black stone on B1. It has 3 liberties");

  await tabTo("Pass");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Pass anyway" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(spoken).toContainText("White passes.");
  await expectStatus(page).toHaveText("Black to play");
  await page.keyboard.press("Enter");
  await expect(page.locator(".game-status")).toBeFocused();
  await tabTo("Accept");
  await page.keyboard.press("Enter");
  await expect(spoken).toContainText(/wins by [\d.]+ points/);
});

test("a finger previews a move on a dense board before it is played @phone", async ({ page }) => {
  await openGame(page, { size: 19 });
  await point(page, "D4").tap();
  await point(page, "Q16").tap();
  await expect(page.locator(".board-ghosts [data-at=Q16]")).toBeVisible();
  await expectStatus(page).toHaveText("Black to play");
  await page.getByRole("button", { name: "Play Q16" }).tap();
  await expectPoint(page, "Q16").toHaveAccessibleName(/black stone/);
  await point(page, "D4").tap();
  await point(page, "D4").tap();
  await expectPoint(page, "D4").toHaveAccessibleName(/white stone/);
});

test("moves can be looked back on and undone, and a player can resign", async ({ page }) => {
  await openGame(page, {}, ["C3", "G7", "C7"]);
  await page.locator(".game-moves button").first().click();
  await expectPoint(page, "G7").toHaveAccessibleName("G7, empty");
  await page.keyboard.press("ArrowRight");
  await expectPoint(page, "G7").toHaveAccessibleName("G7, white stone, last move");
  await page.getByRole("button", { name: "Back to the game" }).click();

  await page.getByRole("button", { name: "Undo" }).click();
  await expectPoint(page, "C7").toHaveAccessibleName("C7, empty");
  await page.getByRole("button", { name: "Resign" }).click();
  await expectAccessible(page);
  await page
    .getByRole("dialog", { name: "Resign for Black?" })
    .getByRole("button", { name: "Resign" })
    .click();
  await expect(page.locator(".game-result")).toContainText("White wins: Black resigned.");
});

test("a move made while the server is down is played once when it is back @server", async ({
  page,
  server,
}) => {
  await openGame(page, {}, ["C3"]);
  await expectStatus(page).toHaveText("White to play");
  await server.kill();
  await choose(page, "G7");
  await expect(page.getByText("The connection is lost")).toBeVisible();
  await server.start();
  await expectPoint(page, "G7").toHaveAccessibleName(/white stone/);
  await expect(page.getByText("The connection is lost")).toBeHidden();
  await expect(page.locator(".game-moves li")).toHaveCount(2);
});

test("a count is stepped through, by area and by territory", async ({ page }) => {
  await openGame(page, {}, [...WALLS, "pass"]);
  await page.getByRole("button", { name: "Count step by step" }).click();
  const [total, next] = [
    page.locator(".game-count tfoot td"),
    page.getByRole("button", { name: "Next" }),
  ];
  for (const sums of [
    ["0", "0"],
    ["13", "9"],
    ["36", "36"],
    ["36", "36"],
    ["36", "41.5"],
  ]) {
    await expect(total).toHaveText(sums);
    await next.click();
  }
  await expectPoint(page, "A9").toHaveAccessibleName("A9, empty, Black’s territory");
  await page.getByRole("switch", { name: "Count by territory" }).check();
  await expect(total).toHaveText(["25", "32.5"]);
  await expect(page.getByText("Here the lead differs by 2 points")).toBeVisible();
  await expectAccessible(page);
});

test("Capture Go ends with the first capture", async ({ page }) => {
  await page.goto("/new?opponent=local&size=7&capture=1");
  await page.getByRole("button", { name: "Start the game" }).click();
  for (const move of ["A2", "A1", "B1"]) await play(page, move);
  await expect(page.locator(".game-result")).toContainText("Black wins by capturing first.");
});

test("a wrong link to a game says so", async ({ page }) => {
  await page.goto("/game/nothing");
  await expect(page.getByRole("heading", { name: "There is no such game" })).toBeVisible();
});
