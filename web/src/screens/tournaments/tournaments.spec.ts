import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { printedPages } from "../../../tests/print";

const FIELD = `Прізвище;Ім’я;Ранг;Клуб
Коваль;Ірина;1d;Львів
Щур;Юрій;2k;Київ
Згурська;Юлія;5k;Львів
Мельник;Остап;6k;Рівне
`;

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const show = (page: Page, name: string) => page.getByRole("radio", { name }).check();

async function create(page: Page, choices: string[], rounds?: string): Promise<void> {
  await page.goto("/tournaments");
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Autumn Cup");
  for (const choice of choices) await show(page, choice);
  if (rounds) await page.getByLabel("Number of rounds").fill(rounds);
  await expectAccessible(page);
  await press(page, "Create");
  await expect(page.getByRole("heading", { name: "Autumn Cup" })).toBeVisible();
}

test("an evening runs from a spreadsheet to the diplomas @both", async ({ page, context }) => {
  await create(page, ["McMahon"], "5");
  const file = { name: "field.csv", mimeType: "text/csv", buffer: Buffer.from(FIELD) };
  await page.locator("input[type=file]").setInputFiles(file);
  await press(page, "Щур Юрій");
  await page.getByText("For the European Go Database").click();
  await expect(page.getByLabel("In Latin letters")).toHaveValue("Shchur Yurii");
  await page.getByLabel("In Latin letters").fill("Schur Yuri");
  await press(page, "Save");

  await show(page, "Rounds");
  await press(page, "Pair round 1");
  await expect(page.getByRole("alert")).toContainText("4 players can play at most 3");
  await press(page, "Tournament settings");
  await page.getByLabel("Number of rounds").fill("1");
  await press(page, "Save");
  await page.getByText("Pairs by hand").click();
  await page.getByLabel("Black", { exact: true }).selectOption({ index: 4 });
  await page.getByLabel("White", { exact: true }).selectOption({ index: 1 });
  await press(page, "Pair them this round");
  await press(page, "Pair round 1");
  await expect(page.locator(".tournaments-boards li").first()).toContainText(/Мельник.*Коваль/);
  await expectAccessible(page);
  expect(await printedPages(page)).toBe(1);

  const wall = await context.newPage();
  await wall.goto(`${new URL(page.url()).pathname}/wall`);
  await expectAccessible(wall);
  await page.getByRole("button", { name: /Коваль/ }).click();
  await expect(wall.getByRole("listitem").filter({ hasText: "Коваль" })).toContainText("White won");
  await wall.close();

  await page.getByLabel("Result on board 2").selectOption("Jigo");
  await show(page, "Standings");
  await expect(page.getByRole("row").nth(1)).toContainText("Коваль Ірина");
  await expectAccessible(page);
  const [table] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Table for the EGD"),
  ]);
  expect(readFileSync(await table.path(), "utf8")).toMatch(/Schur Yuri +2k XX Kyiv .* 3=\/[bw]0/);
  await page.getByRole("link", { name: "Diplomas" }).click();
  await page.getByRole("switch").check();
  await expect(page.getByRole("article")).toHaveCount(4);
  expect(await printedPages(page)).toBe(4);
});

test.describe("on a shared server", () => {
  test.use({ flags: [["--public-url", "http://127.0.0.1"], { scope: "test" }] });

  test("players enter by link and find their game", async ({ page, otherDevice, server }) => {
    await create(page, ["Round robin", "In Dvaoka", "9×9"]);
    await press(page, "Entry link");
    const link = new URL(await page.getByLabel("Link for players").inputValue());
    await press(page, "Close");
    const [olia, ivan] = [await otherDevice(), await otherDevice()];
    for (const [name, player] of Object.entries({ Olia: olia, Ivan: ivan })) {
      await player.goto(server.url + link.pathname + link.hash);
      await player.getByLabel("Surname and name").fill(name);
      await press(player, "Enter");
      await expect(player.getByRole("rowheader", { name })).toBeVisible();
      await expect(player.getByRole("button", { name: "Add a player" })).toHaveCount(0);
    }
    await show(page, "Rounds");
    await press(page, "Pair round 1");
    await show(olia, "Rounds");
    await olia.getByRole("main").getByRole("link", { name: "Play" }).click();
    await choose(olia, "E5");
    await page.getByRole("link", { name: "Watch" }).click();
    await expect(point(page, "E5")).toHaveAccessibleName(/black stone/);
  });
});
