import { choose, expect, expectAccessible, test } from "../../../tests/fixture";

test("somebody who already plays is placed, and gets a day to match @both", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "I already play" }).click();
  await page.getByLabel("Or say your rank").selectOption("14k");
  await page.getByRole("button", { name: "Start from this rank" }).click();
  await page.getByRole("link", { name: "To today’s practice" }).click();

  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
  await expect(page.getByRole("link", { name: /Weak and strong groups/ })).toBeInViewport();
  await expect(page.getByRole("link", { name: /Fox, 13 kyu/ })).toBeInViewport();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Your rank: 21–7 kyu" }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play a game" }).click();
  await expect(page.getByRole("radio", { name: /Fox/ })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Fox");
});

test("ten problems that nobody knows place a player at the start", async ({ page }) => {
  await page.goto("/placement");
  await page.getByRole("button", { name: "Begin" }).click();
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`${number} of 10`)).toBeVisible();
    await page.getByRole("button", { name: "I don’t know" }).click();
  }
  await expect(page.getByText("We will start at about 30 kyu")).toBeVisible();
});

test("a judged step says what a move costs, and takes the good one @both", async ({ page }) => {
  await page.goto("/learn/contact?step=head");
  await choose(page, "A13");
  await expect(page.locator(".tutor-feedback")).toContainText(/first line.*computer’s judgment/);
  await page.getByRole("button", { name: "Try again" }).click();
  await choose(page, "D9");
  await expect(page.locator(".tutor-feedback")).toContainText("Hane at the head of two stones");
  await expectAccessible(page);
});

test("the main sections are one tap away, but a board keeps the room @phone", async ({ page }) => {
  const bar = page.getByRole("navigation", { name: "Sections" });
  await page.goto("/");
  await bar.getByRole("link", { name: "Learn" }).click();
  await expect(bar.getByRole("link", { name: "Learn" })).toHaveAttribute("aria-current", "page");
  await page.getByRole("link", { name: /^Liberties/ }).click();
  await expect(bar).toBeHidden();
});
