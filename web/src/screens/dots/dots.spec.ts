import type { Seat } from "../../api/generated/Seat";
import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { expectPoint, expectStatus, openGame } from "../../../tests/games";
import { button } from "../../../tests/study";

/** Blue is about to take B2 with a ring that stands on the edge. */
const ALMOST = ["A2", "B2", "B3", "K10", "B1", "K11"];

test("a game from the first screen, against the computer @both", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /Played Dots/ }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play Dots" }).click();
  await expect(page.getByRole("radio", { name: "15×15" })).toBeChecked();
  await expectAccessible(page);
  await button(page, "Start the game").click();
  await expectPoint(page, "H8").toHaveAccessibleName("H8, blue dot");
  await choose(page, "H10");
  await expect(page.locator(".game-moves li")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Ground").click();
  await expect(page.locator(".prompt")).toContainText(
    "You give up the 3 ringed dots: they are not joined to the edge. You would lose, 0 to 3.",
  );
  const ringed = page.getByRole("gridcell", { name: /blue dot.*highlighted/ });
  await expect(ringed).toHaveCount(3);
  await expect(point(page, "H10")).toBeInViewport();
  await button(page, "Ground and end").click();
  await expect(page.getByText("gave up the 3 ringed dots")).toBeVisible();
  await expect(ringed).toHaveCount(3);
  await expect(page.getByText("Red wins by 3 points.").first()).toBeVisible();
  await page.getByRole("link", { name: "Play again" }).click();
  await expect(page.getByRole("heading", { name: "New game of Dots" })).toBeVisible();
});

test("the standard field by keyboard, with zoom, through a restart", async ({ page, crash }) => {
  await openGame(page, { game: "dots", size: "39x32" }, ALMOST);
  const field = page.getByRole("grid", { name: "Field for Dots, 39 by 32" });
  await field.pressSequentially("c2 ");
  await expectPoint(page, "B2").toHaveAccessibleName("B2, red dot, captured, in Blue’s base");
  await expect(page.getByText("Dots captured: by Blue 1, by Red 0.")).toBeAttached();
  await expect(page.locator(".board-base")).toHaveCount(1);
  const width = async () => (await field.boundingBox())?.width ?? 0;
  const whole = await width();
  await button(page, "Zoom in").click();
  await button(page, "Zoom in").click();
  expect(await width()).toBeGreaterThan(2 * whole);
  await expect(point(page, "C2")).toBeInViewport();
  await expect(point(page, "AO32")).not.toBeInViewport();
  await field.pressSequentially("ao32 ");
  await expectPoint(page, "AO32").toHaveAccessibleName("AO32, red dot, last move");
  await expect(point(page, "AO32")).toBeInViewport();
  await expect(page.getByText("You can ground now, and win.")).toBeVisible();
  await expectAccessible(page);

  await crash();
  await page.goto("/games");
  await expect(page.getByText("Move 9, Blue to play")).toBeVisible();
});

test("friends play by link to a target @server", async ({ page, otherDevice, server }) => {
  const terms = { game: "dots", opponent: "friend", cross: true, capture_goal: 1 } as const;
  const seat: Seat = await openGame(page, terms);
  const friend = await otherDevice({ locale: "uk" });
  await friend.goto(`${server.url}/join/${seat.id}#${seat.invite ?? ""}`);
  await expect(friend.getByText("Перемагає той, хто першим оточить крапку.")).toBeVisible();
  await friend.locator("form").getByRole("button").first().click();
  await expectStatus(page).toHaveText("Your move");
  await choose(page, "H10");
  await expectPoint(friend, "H10").toHaveAccessibleName(/синя крапка/);
  await choose(friend, "A1");
  await expectPoint(page, "A1").toHaveAccessibleName(/red dot/);
  await choose(page, "J9");
  await expectStatus(page).toHaveText("You won!");
  await expect(friend.getByText(/Сині перемогли/).first()).toBeVisible();
});

test("a game opens on the study board, where a variation captures too", async ({ page }) => {
  const { id } = await openGame(page, { game: "dots", size: 30 }, [...ALMOST, "C2", "AE30"]);
  await page.goto(`/study/game/${id}?move=8`);
  await expectPoint(page, "AE30").toHaveAccessibleName(/red dot, last move/);
  await expect(page.locator(".board-base")).toHaveCount(1);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".board-base")).toHaveCount(0);
  for (const at of ["C3", "AA1", "D2", "AB1", "C1"]) {
    await choose(page, at);
    await expectPoint(page, at).toHaveAccessibleName(/last move/);
  }
  await expectPoint(page, "C2").toHaveAccessibleName("C2, empty, in Blue’s base");
  await expectAccessible(page);
});

/** Each step's moves, and the red dots that are then captured. */
const LESSONS = {
  rules: [
    ["E4", 1],
    ["F4", 3],
    ["E4", 0],
    ["E1", 0],
    ["E4", 1],
    ["F4", 4],
    ["A5", 1],
  ],
  bridge: [
    ["E4", 1],
    ["D4", 0],
    ["D4 E3", 1],
    ["E4", 1],
    ["E1", 0],
    ["C4", 0],
    ["G4", 13],
  ],
} as const;

for (const [name, locale, tag] of [
  ["rules", "uk", "@phone"],
  ["bridge", "en", "@both"],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`the ${name} lesson leads to a game ${tag}`, async ({ page }) => {
      await page.goto(`/dots/${name}`);
      const paper = page.locator("[data-ready] .board-stand").first();
      const feedback = page.locator(".tutor-feedback");
      const onward = feedback.locator('[data-kind="primary"]');
      await choose(paper, "A7");
      await expect(feedback).toHaveAttribute("data-verdict", "wrong");
      await onward.click();

      for (const [done, [moves, captured]] of LESSONS[name].entries()) {
        await expect(page.locator('.tutor-steps [data-done="true"]')).toHaveCount(done);
        for (const at of moves.split(" ")) {
          await expect(page.locator('[data-ready="true"]')).toBeVisible();
          await choose(paper, at);
          await expect(point(paper, at)).toHaveAccessibleName(/blue dot|синя крапка/);
        }
        await expect(feedback).toHaveAttribute("data-verdict", "solved");
        await expect(paper.locator('[data-color="white"][data-faint]')).toHaveCount(captured);
        if (done === 5) await expectAccessible(page);
        await onward.click();
      }
      await expect(page).toHaveURL(new RegExp(`/dots/${name}\\?step=play$`));
      await onward.click();
      await expect(page).toHaveURL(/\/game\//);
      await expect(page.locator("[data-paper]")).toHaveCount(name === "rules" ? 1 : 0);
    });
  });
}

test("steps that the browser noted join the player's progress @server", async ({
  page,
  otherDevice,
}) => {
  await page.goto("/dots");
  await page.evaluate(() => localStorage.setItem("dvaoka.v1.dots-steps", '["ring","base","cut"]'));
  await page.goto("/dots/rules");
  await expect(page).toHaveURL("/dots/rules?step=escape");
  expect(await page.evaluate(() => localStorage.getItem("dvaoka.v1.dots-steps"))).toBe("[]");

  const other = await otherDevice();
  await other.goto(new URL("/dots/bridge?step=eyes", page.url()).href);
  await expect(other.getByRole("link", { name: /, done$/ })).toHaveCount(1);
  await expect(other.getByRole("link", { name: "Step 3, done" })).toBeVisible();
});
