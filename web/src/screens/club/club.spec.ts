import type { Page } from "@playwright/test";

import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";

const KEY = "a-secret-of-the-host";
test.use({ flags: [["--public-url", "http://127.0.0.1", "--host-key", KEY], { scope: "test" }] });

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("main").getByRole("link", { name }).click();

async function join(page: Page, url: string, name: string): Promise<void> {
  await page.goto(`${url}/club`);
  await page.getByLabel("Your name in the club").fill(name);
  await page.getByRole("switch", { name: "List me" }).check();
  await press(page, "Join the club");
  await expect(page.getByRole("heading", { name: "Find a game" })).toBeVisible();
}

test("a player practises while waiting, is rated, and the host annuls the game @both", async ({
  page,
  otherDevice,
  server,
}) => {
  await join(page, server.url, "Olia");
  await page.getByRole("button", { name: "Quick match" }).dblclick();
  await expect(page.getByText("Nobody else is looking")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play the computer" })).toBeVisible();
  await expectAccessible(page);
  await follow(page, "Solve problems");
  await page.reload();
  await expect(page.getByText("Looking for an opponent")).toBeVisible();

  const ivan = await otherDevice();
  await join(ivan, server.url, "<b>Ivan</b>");
  await press(ivan, "Quick match");
  for (const each of [page, ivan]) await expect(each).toHaveURL(/\/game\//);
  const game = await page.request.get(page.url().replace("/game/", "/api/games/"));
  const { names } = (await game.json()) as { names: { black: string } };
  const [black, white] = names.black === "Olia" ? [page, ivan] : [ivan, page];
  await choose(black, "E5");
  await expect(point(white, "E5")).toHaveAccessibleName(/black stone/);
  await choose(white, "C3");
  await expect(point(black, "C3")).toHaveAccessibleName(/white stone/);
  await press(ivan, "Resign");
  await ivan.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page.getByText(/Your rank in the club is now 2\d kyu/)).toBeVisible();
  await press(page, "Block <b>Ivan</b>");
  await follow(page, "To the club");
  await page.getByRole("radio", { name: "Table" }).check();
  await expect(page.getByRole("listitem").first()).toContainText(/Olia.*Rated games: 1/);
  await expectAccessible(page);

  await ivan.goto(`${server.url}/club/host#wrong`);
  await expect(ivan.getByRole("alert")).toContainText("not the host's link");
  await ivan.goto(`${server.url}/club/host#${KEY}`);
  await follow(ivan, "Olia");
  await press(ivan, "Annul");
  await ivan.getByRole("dialog").getByRole("button", { name: "Annul" }).click();
  await expect(ivan.getByText("Annulled by the host")).toBeVisible();
  await expectAccessible(ivan);
  await expect(page.getByRole("listitem").filter({ hasText: "Olia" })).toContainText(
    "Rated games: 0",
  );
});

test("a challenge by name starts a slow game, which waits in a list", async ({
  page,
  otherDevice,
  server,
}) => {
  const ivan = await otherDevice();
  await join(ivan, server.url, "Ivan");
  await join(page, server.url, "Olia");
  await page.getByRole("radio", { name: "Table" }).check();
  await page.getByLabel("Find a player by name").fill("iv");
  await follow(page, "Ivan");
  await press(page, "Challenge");
  await page.getByLabel("Clock").selectOption("3 days for each move");
  await page.getByRole("dialog").getByRole("button", { name: "Challenge" }).click();
  await expect(page.getByText("The offer stands for two weeks")).toBeVisible();

  await ivan.getByRole("button", { name: "Accept" }).dblclick();
  await expect(ivan.getByRole("timer").last()).toContainText("72:00:00");
  await ivan.goBack();
  for (const each of [page, ivan])
    await expect(each.getByRole("heading", { name: "Your games" })).toBeVisible();
  const turns = await Promise.all([page, ivan].map((each) => each.getByText("Your turn").count()));
  expect(turns.sort()).toEqual([0, 1]);
});
