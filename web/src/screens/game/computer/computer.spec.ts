import type { Page } from "@playwright/test";
import { choose, expect, expectAccessible, test } from "../../../../tests/fixture";
import { expectPoint, expectStatus, openGame, play, WALLS } from "../../../../tests/games";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("hints lead through a whole game against the weakest character, and a next one is suggested", async ({
  page,
}) => {
  await page.goto("/new?size=7&handicap=4");
  await expect(page.getByRole("radio", { name: /Hedgehog/ })).toBeChecked();
  await press(page, "Start the game");
  const status = page.locator(".game-status");
  const advice = page.locator(".game-answer").getByText(/^(A good|The best) move here is/);
  for (;;) {
    await expect(status).not.toHaveText(/thinking/);
    if ((await status.textContent()) !== "Your move") break;
    await press(page, "Hint");
    await play(page, /(\w+)\.$/.exec((await advice.textContent()) ?? "")?.[1] ?? "");
  }
  if (await page.locator(".game-result").isHidden()) await press(page, "Accept");
  await expectStatus(page).toHaveText("You won!");
  await expect(page.getByText(/^Your rank: .+ Suggested: \w+, \d+ kyu/)).toBeVisible();
  await page.getByRole("link", { name: "Next game" }).click();
  await expect(page.getByLabel("Handicap", { exact: true })).toHaveValue(/^[0-3]$/);
});

test("the computer opens for Black, estimates the score and lets a move be taken back @both", async ({
  page,
}) => {
  await openGame(page, { opponent: "computer", color: "white", level: 3, komi: 30 });
  await expectStatus(page).toHaveText("Your move");
  await press(page, "Who is ahead?");
  await expect(page.locator(".game-answer")).toContainText(
    /White seems to be about \d+ points ahead/,
  );
  await expect(page.locator(".board-owner").first()).toBeVisible();
  await expectAccessible(page);
  await press(page, "Who is ahead?");

  await play(page, (await page.locator(".game-moves").textContent())?.includes("A1") ? "J9" : "A1");
  await expect(page.locator(".game-moves li")).toHaveCount(3);
  await press(page, "Undo");
  await expect(page.locator(".game-moves li")).toHaveCount(1);
});

test("a pass with an open border shows where, and a finished game says to pass", async ({
  page,
}) => {
  const rows = [1, 2, 3, 4, 6, 7, 8, 9];
  await openGame(
    page,
    { size: "6x9" },
    rows.flatMap((row) => [`C${row}`, `D${row}`]),
  );
  await press(page, "Pass");
  await expect(page.locator(".game-remarks")).toContainText("A border is still open");
  await expectPoint(page, "C5").toHaveAccessibleName(/highlighted/);
  await expectAccessible(page);
  await press(page, "Play on");
  await expectStatus(page).toHaveText("Black to play");

  for (const move of ["C5", "D5"]) await play(page, move);
  await expect(page.locator(".game-remarks")).toContainText("It is time to pass.");
});

test("a dead stone is captured on the side board, and a living group shows its eyes", async ({
  page,
}) => {
  await openGame(page, {}, [...WALLS, "pass"]);
  await press(page, "Why is this dead?");
  await choose(page, "D5");
  await expectPoint(page, "A1").toHaveAccessibleName(/an eye/);

  await choose(page, "A9");
  const side = page.getByRole("dialog", { name: "Side board" });
  await expect(side.locator(".board-ring[data-at=A9]")).toBeVisible();
  await expectAccessible(page);
  await side.getByRole("button", { name: "Pass" }).click();
  await expect(side.locator(".notice")).toContainText("The stones are captured");
  await page.keyboard.press("Escape");
  await expectPoint(page, "A9").toHaveAccessibleName("A9, white stone, dead");
});

test("an answer is in view with the whole board and its button @phone", async ({ page }) => {
  await openGame(page, { opponent: "computer" });
  for (const [width, height] of [
    [360, 640],
    [390, 720],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const [name, answer] of [
      ["Who is ahead?", /ahead|even/],
      ["Hint", /move here/],
    ] as const) {
      await press(page, name);
      await expect(page.locator(".game-answer")).toHaveText(answer);
      for (const part of [".board", ".game-answer", `button:has-text("${name}")`]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      }
      await press(page, name);
    }
  }
});
