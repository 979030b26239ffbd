import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { act, openGame, play } from "../../../tests/games";

/** Black's three stones on the E line are in atari, and Black's last move is in a corner. */
const OVERSIGHT = "E6 D6 E5 D5 E4 D4 E8 F6 C8 F5 G8 F4 B7 E3 A1 E7".split(" ");

test("a finished game is reviewed, shown, tried again and saved @both", async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  const seat = await openGame(page, {}, OVERSIGHT);
  await act(page.request, seat, { type: "resign" });
  await page.getByRole("link", { name: "Review the game" }).click();
  await page.getByRole("radio", { name: "Black" }).check({ timeout: 60_000 });

  await button("Move 15, Black: Left in atari").click();
  await expect(page.getByText("Your 3 stones at E4 had one liberty left")).toBeVisible();
  await expect(page.getByRole("link", { name: "The lesson" })).toHaveAttribute(
    "href",
    "/learn/atari",
  );
  await expectAccessible(page);
  await button("What follows").click();
  await expect(point(page, "E5")).toHaveAccessibleName(/^E5, empty/);

  await button("Try again").click();
  await expect(point(page, "A1")).toHaveAccessibleName(/^A1, empty/);
  await choose(page, "E7");
  await expect(page.getByText("That puts it right")).toBeVisible();

  await page.getByRole("slider").press("Home");
  await expect(point(page, "E6")).toHaveAccessibleName(/^E6, empty/);
  const download = page.waitForEvent("download");
  await button("Save as a page").click();
  expect((await download).suggestedFilename()).toBe("review.html");
});

test("the coach warns of a blunder against the computer, and takes it back", async ({ page }) => {
  await openGame(page, {});
  await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Warn me" })).toHaveCount(0);

  await openGame(page, { opponent: "computer", level: 1 });
  await page.getByRole("switch", { name: "Warn me" }).check();
  await play(page, "pass");
  await expect(page.getByRole("alert").filter({ hasText: "too early to pass" })).toBeVisible({
    timeout: 30_000,
  });
  await page.getByRole("button", { name: "Take it back" }).click();
  await expect(page.getByText("too early to pass")).toHaveCount(0);
});

test("the study board shows candidate moves and plays their lines", async ({ page }) => {
  const seat = await openGame(page, {}, OVERSIGHT.slice(0, 14));
  await page.goto(`/study/game/${seat.id}`);
  await expect(point(page, "E6")).toBeVisible();
  await page.keyboard.press("End");
  await page.getByRole("switch", { name: "Analysis" }).check();
  const best = page.getByRole("list", { name: "The best moves" }).getByRole("button").first();
  await expect(best).toContainText(/^E7/, { timeout: 30_000 });
  await expectAccessible(page);
  await best.click();
  await expect(point(page, "E7")).toHaveAccessibleName(/black stone/);
});
