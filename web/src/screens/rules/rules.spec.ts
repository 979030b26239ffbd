import { expect, expectAccessible, test } from "../../../tests/fixture";
import { printedPages } from "../../../tests/print";

test.use({ locale: "uk" });

test("the rules have their pictures and print on one page", async ({ page }) => {
  await page.goto("/rules");
  for (const id of ["capture", "suicide", "one-eye", "two-eyes", "ko", "counting"]) {
    await expect(page.locator(`#${id}`).getByRole("img").first()).toBeVisible();
  }
  await expectAccessible(page);
  expect(await printedPages(page)).toBe(1);
});

test("a term is found in the glossary and leads to its lesson @phone", async ({ page }) => {
  await page.goto("/glossary");
  await page.getByRole("searchbox").fill("з'єднання");
  await expect(page.getByRole("heading", { level: 2 }).nth(1)).toHaveText("З’єднання");
  await expectAccessible(page);
  await page.getByRole("link", { name: /Бамбукове/ }).click();
  await expect(page).toHaveURL(/\/learn\/connect/);
});

test("the glossary finds a term by either spelling, and by its other names", async ({ page }) => {
  await page.goto("/glossary");
  const terms = { взяття: "Узяття", узяття: "Узяття", дихання: "Свобода", Драбина: "Сходи" };
  for (const [typed, term] of Object.entries(terms)) {
    await page.getByRole("searchbox").fill(typed);
    await expect(page.getByRole("heading", { name: term, exact: true })).toBeVisible();
    await expect(page.getByRole("heading", { name: "Комі", exact: true })).toBeHidden();
  }
});
