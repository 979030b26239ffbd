import { expect, expectAccessible, test } from "../../tests/fixture";
import { openGame } from "../../tests/games";

test.describe("in a Ukrainian browser with a dark system theme", () => {
  test.use({ locale: "uk-UA", colorScheme: "dark" });

  test("the app follows both until the user chooses otherwise @both", async ({ page }) => {
    const root = page.locator("html");
    await openGame(page, {}, ["E5", "pass", "pass"]);
    await expect(page.locator(".game-count")).toContainText("5,5");
    await expect(root).toHaveAttribute("lang", "uk");
    await expect(root).toHaveAttribute("data-theme", "dark");
    await expectAccessible(page);

    await page.getByRole("button", { name: "English" }).click();
    await expect(page.locator(".game-count")).toContainText("5.5");
    await page.goto("/settings");
    await page.getByRole("radio", { name: "Light" }).check();
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
    await expect(root).toHaveAttribute("data-theme", "light");
  });
});

test("the first page is small and comes from this server alone", async ({ page, server }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading", { name: "Learn and play Go" })).toBeVisible();
  const loads = await page.evaluate(() =>
    [
      ...performance.getEntriesByType("navigation"),
      ...performance.getEntriesByType("resource"),
    ].map((entry) => ({
      url: entry.name,
      bytes: (entry as PerformanceResourceTiming).transferSize,
    })),
  );
  expect(loads.filter(({ url }) => !url.startsWith(server.url))).toEqual([]);
  expect(loads.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(100_000);
  await expectAccessible(page);
});

test("the menu, the Back button and a wrong address all lead somewhere @phone", async ({
  page,
}) => {
  await page.goto("/no/such/page");
  await page.getByRole("link", { name: "To the first screen" }).tap();
  await page.getByRole("button", { name: "Menu" }).tap();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Games", exact: true }).tap();
  await expect(page).toHaveTitle("Your games · Dvaoka");
  await expect(page.getByRole("navigation", { name: "Menu" })).toBeHidden();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Learn and play Go" })).toBeVisible();
});
