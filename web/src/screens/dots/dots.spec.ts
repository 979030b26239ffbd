import type { Seat } from "../../api/generated/Seat";
import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { expectPoint, expectStatus, openGame } from "../../../tests/games";
import { button } from "../../../tests/study";
import { LESSONS } from "./lessons";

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
  await expect(page.getByRole("dialog")).toContainText("You would lose, 0 to 3.");
  await page.getByRole("dialog").getByRole("button", { name: "Ground" }).click();
  await expect(page.getByText("Red wins by 3 points.").first()).toBeVisible();
  await page.getByRole("link", { name: "Play again" }).click();
  await expect(page.getByRole("heading", { name: "New game of Dots" })).toBeVisible();
});

test("the standard field by keyboard, with zoom, through a restart", async ({ page, server }) => {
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

  await server.restart();
  await page.goto("/games");
  await expect(page.getByText("Move 9, Blue to play")).toBeVisible();
});

test("friends play by link to a target", async ({ page, otherDevice, server }) => {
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

for (const [name, lesson] of Object.entries(LESSONS)) {
  for (const locale of ["uk", "en"]) {
    test(`the ${name} lesson in ${locale} does what it says @both`, async ({ page }) => {
      await page.addInitScript(
        (code) => localStorage.setItem("dvaoka.v1.language", `"${code}"`),
        locale,
      );
      await page.goto(`/dots/${name}`);
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      const [paper, wood] = [page.locator("figure").first(), page.locator("figure").nth(1)];
      const onward = page.locator('.prompt [data-kind="primary"]');
      await choose(paper, "A7");
      await onward.click();
      await expect(paper.locator(".board-ring")).toHaveCount(1);

      for (const { id, rows, answers, then = [], captures } of lesson?.steps ?? []) {
        await expect(page.locator(".tutor-steps [aria-current]")).toHaveAttribute(
          "href",
          new RegExp(`=${id}$`),
        );
        await choose(paper, answers[0] ?? "");
        await expect(page.locator('.prompt [data-tone="good"]')).toBeVisible();
        const [dots, stones] = captures;
        await expect(paper.locator('[data-color="white"][data-faint]')).toHaveCount(dots ?? NaN);
        if (stones !== undefined) {
          const white = rows.join("").split("O").length - 1 + Math.ceil(then.length / 2);
          await expect(wood.locator('.board-stones [data-color="white"]')).toHaveCount(
            white - stones,
          );
        }
        if (id === "house" || id === "territory") await expectAccessible(page);
        await onward.click();
      }
      await expect(page).toHaveURL(/\/game\//);
      await expect(page.locator("[data-paper]")).toHaveCount(name === "rules" ? 1 : 0);
    });
  }
}
