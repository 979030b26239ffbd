import type { Page } from "@playwright/test";
import { ask, choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import type { LearnerList } from "../../api/generated/LearnerList";

const playing = (page: Page) => page.getByRole("banner").locator(".player-button");

async function addPlayer(page: Page, name: string) {
  await playing(page).click();
  await page.getByRole("dialog").getByRole("button", { name: "Add a player" }).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await expect(playing(page)).toHaveText(name);
}

async function stepsDone(page: Page, name: string): Promise<string[]> {
  const { learners } = await ask<LearnerList>(page, "/api/learners");
  const id = learners.find((each) => each.name === name)?.id ?? "";
  const file = await ask<{ lessons: Record<string, string[]> }>(page, `/api/learners/${id}/export`);
  return Object.values(file.lessons).flat();
}

test("a step is credited to the player who began it, whomever another tab chooses @both", async ({
  page,
  context,
}) => {
  await page.goto("/learn/ko?step=take");
  await addPlayer(page, "Оля");
  const other = await context.newPage();
  await other.goto("/");
  await addPlayer(other, "Тарас");

  await choose(page, "D4");
  await expect.poll(() => stepsDone(page, "Оля")).toEqual(["take"]);
  expect(await stepsDone(page, "Тарас")).toEqual([]);
  await expect(playing(page)).toHaveText("Оля");

  await playing(other).click();
  await expectAccessible(other);
  await other.getByRole("button", { name: "Оля" }).click();
  await expect(other.getByRole("link", { name: "Continue: Ko" })).toBeVisible();
});

test("a player goes into a file, is deleted, and comes back as whoever is chosen", async ({
  page,
}) => {
  await page.goto("/learners");
  await addPlayer(page, "Оля <b>");
  await ask(page, "/api/lessons/ko/take/answer", { data: { at: "D4" } });
  await ask(page, "/api/games", { data: { size: 7 } });
  await expectAccessible(page);

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save to a file" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("dvaoka-progress-Оля-b.json");
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No one has played here yet")).toBeVisible();
  await expect(playing(page)).toHaveText("Who is playing?");

  const picker = page.locator("input[type=file]");
  await picker.setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from("(;)") });
  await expect(page.getByRole("alert")).toContainText("not a Dvaoka progress file");
  await addPlayer(page, "Тарас");
  await expect(page.getByRole("heading", { name: "Тарас" })).toBeVisible();
  await picker.setInputFiles(await download.path());
  await page.getByRole("button", { name: "A new player" }).click();
  await expect(playing(page)).toHaveText("Оля <b>");
  expect([await stepsDone(page, "Оля <b>"), await stepsDone(page, "Тарас")]).toEqual([
    ["take"],
    [],
  ]);
  await page.goto("/games");
  await expect(page.getByText("7×7")).toBeVisible();
});

test("a link brings a player and their game to a phone, until the phone is removed @server", async ({
  page,
  otherDevice,
}) => {
  await page.goto("/learners");
  await addPlayer(page, "Оля");
  await page.request.post("/api/games", { data: {} });
  await page.getByRole("button", { name: "Devices" }).click();
  await page.getByRole("button", { name: "Add a device" }).click();
  const opened = page.waitForResponse("**/api/site/network");
  await page.getByRole("switch").click();
  await opened;
  const { port } = (await (await page.request.get("/api/site")).json()) as { port: number };
  const { hash } = new URL(await page.getByLabel("Secret link").inputValue());

  const phone = await otherDevice();
  await phone.goto(`http://127.0.0.1:${port}/player${hash}`);
  await phone.getByRole("button", { name: "Add the player" }).click();
  await expect(playing(phone)).toHaveText("Оля");
  await phone
    .getByRole("link", { name: /Two players|Continue/ })
    .first()
    .click();
  await choose(phone, "E5");
  await expect(point(phone, "E5")).toHaveAccessibleName(/black stone/);

  await page.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("button", { name: "Remove" })).toBeHidden();
  await phone.goto(`http://127.0.0.1:${port}/games`);
  await expect(phone.getByRole("heading", { name: "You are a guest here" })).toBeVisible();
});
