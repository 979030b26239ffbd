import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { act, openGame, play } from "../../../tests/games";

/** Black's three stones on the E line are in atari, and Black's last move is in a corner. */
const OVERSIGHT = "E6 D6 E5 D5 E4 D4 E8 F6 C8 F5 G8 F4 B7 E3 A1 E7".split(" ");

test("a finished game is reviewed, shown, tried again and saved @both", async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  const seat = await openGame(page, {}, OVERSIGHT);
  await act(page, seat, { type: "resign" });
  await page.getByRole("link", { name: "Review the game" }).click();
  await page.getByRole("radio", { name: "Black" }).check({ timeout: 60_000 });

  await button("Move 15, Black: Left in atari").click();
  await expect(page.getByText("Your 3 stones at E4 had one liberty left")).toBeVisible();
  await expect(page.getByRole("link", { name: "The lesson" })).toHaveAttribute(
    "href",
    /\/learn\/atari$/,
  );
  await expect(page.locator(".board-candidate")).toHaveCount(1);
  await expectAccessible(page);
  await button("What follows").click();
  await expect(point(page, "E5")).toHaveAccessibleName(/^E5, empty/);

  await button("Try again").click();
  await expect(point(page, "A1")).toHaveAccessibleName(/^A1, empty/);
  await choose(page, "E7");
  await expect(page.locator(".review-stop").getByText("That is a good move here")).toBeInViewport();

  await page.getByRole("slider").press("Home");
  await expect(point(page, "E6")).toHaveAccessibleName(/^E6, empty/);
  const download = page.waitForEvent("download");
  await button("Save as a page").click();
  expect((await download).suggestedFilename()).toBe("review.html");
});

test("a review that a restart cuts off says so, and starts again @server", async ({
  page,
  server,
}) => {
  const seat = await openGame(page, {}, OVERSIGHT);
  await act(page, seat, { type: "resign" });
  // A proxy ends the answer cleanly when the server behind it dies.
  const begun = { total: 16, moves: [], place: 3, findings: null };
  await page.route(
    "**/api/reviews/*",
    (route) => route.fulfill({ body: `${JSON.stringify(begun)}\n` }),
    { times: 1 },
  );
  await page.getByRole("link", { name: "Review the game" }).click();
  await expect(page.getByRole("alert")).toContainText("The review was cut off");

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Going through the moves")).toBeVisible();
  await server.restart();
  // The page asks again by itself for some seconds, and then offers to.
  const [done, failed] = [
    page.getByRole("radio", { name: "Black" }),
    page.getByRole("alert").filter({ hasText: "cut off" }),
  ];
  await expect(done.or(failed)).toBeAttached({ timeout: 60_000 });
  if (await failed.isVisible()) await failed.getByRole("button").click();
  await expect(done).toBeAttached({ timeout: 60_000 });
});

test("a warning shows the board before the computer's reply, and both are in view @both", async ({
  page,
  hasTouch,
}) => {
  await openGame(page, {});
  await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Warn me" })).toHaveCount(0);

  const [warning, stones] = [
    page.locator(".review-warning"),
    page.locator('[data-point][aria-label*="white stone"]'),
  ];
  for (const [width, height, answer] of [
    [360, 640, "Take it back"],
    [390, 720, "Play on"],
  ] as const) {
    if (hasTouch) await page.setViewportSize({ width, height });
    await openGame(page, { opponent: "computer", level: 1 });
    await page.getByRole("switch", { name: "Warn me" }).check();
    await play(page, "pass");
    await expect(warning).toContainText("too early to pass", { timeout: 30_000 });
    await expect(page.locator(".game-moves li")).toHaveCount(2);
    await expect(stones).toHaveCount(0);
    await expect(page.getByRole("button", { name: "Resign" })).toBeHidden();
    await expect(page.getByRole("switch", { name: "Warn me" })).toBeHidden();
    await expect(warning).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".board-layout-board")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await warning.getByRole("button", { name: answer }).click();
    await expect(warning).toHaveCount(0);
    await expect(stones).toHaveCount(answer === "Play on" ? 1 : 0);
    await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
  }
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
