import { expect, expectAccessible, test } from "../../../tests/fixture";
import { expectPoint, expectStatus } from "../../../tests/games";

test("komi follows the rules and the handicap until the players set it @both", async ({ page }) => {
  await page.goto("/new?opponent=local");
  const komi = page.getByRole("textbox", { name: "Komi" });
  const start = page.getByRole("button", { name: "Start the game" });
  await page.getByRole("radio", { name: "13×13" }).check();
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Rules", { exact: true }).selectOption("japanese");
  await expect(komi).toHaveValue("6.5");
  await page.getByLabel("Handicap", { exact: true }).selectOption("2");
  await expect(komi).toHaveValue("0.5");
  await page.getByLabel("Clock", { exact: true }).selectOption("byoyomi");

  await komi.fill("2,3");
  await start.click();
  await expect(komi).toBeFocused();
  await expect(komi).toHaveAccessibleDescription(/whole or a half number/);
  await expectAccessible(page);

  await komi.fill(" −2,5 ");
  await start.click();
  await expectStatus(page).toHaveText("White to play");
  await expectPoint(page, "K10").toHaveAccessibleName(/black stone/);
  await expect(page.getByRole("timer").first()).toHaveText("10:00 + 3 × 0:30");
  await page.getByText("Terms and options").click();
  await expect(page.locator(".terms")).toContainText("-2.5 points");
});

test("a handicap that the board has no room for is refused with the reason", async ({ page }) => {
  await page.goto("/new?opponent=local&size=7x8&handicap=6");
  await expect(page.getByRole("alert")).toContainText("4");
  await page.getByRole("switch", { name: "Black chooses where they go" }).check();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expectStatus(page).toHaveText("Black places 6 more handicap stones");
  await expect(page.getByRole("grid", { name: "Go board, 7 by 8" })).toBeVisible();
});
