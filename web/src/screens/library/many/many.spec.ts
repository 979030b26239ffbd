import type { Page } from "@playwright/test";
import { zipSync } from "fflate";

import { choose, expect, expectAccessible, point, test } from "../../../../tests/fixture";

const FIRST = "(;SZ[19]PB[Olia]PW[<i>Ivan</i>]DT[2026-03-07]EV[Lviv Cup]RE[B+R];B[pd];W[qf];B[nc])";
const SECOND = "(;SZ[19]PB[Petro]PW[Olia]DT[2025-12-31]RE[B+1.5];B[jj];W[dp];B[fq])";
const CARELESS =
  "(;SZ[9]KM[5.5]PB[Olia]PW[Ivan]DT[2026-05-01];B[ee];W[ab];B[aa];W[ba];B[cc];W[ih];B[ii];W[hi];B[gg];W[ge])";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("main").getByRole("link", { name }).click();

async function add(page: Page, files: Record<string, string>): Promise<void> {
  const archive = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
  await page.goto("/library");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "Клуб.zip", mimeType: "application/zip", buffer: Buffer.from(archive) });
  await expect(page.getByRole("link", { name: "See the games" })).toBeVisible();
}

/** Stands in for OGS, with the paths and the paging of its own client. It gives what was asked. */
async function standIn(page: Page): Promise<string[]> {
  const asked: string[] = [];
  await page.route("https://online-go.com/**", (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    const path = pathname.replace("/api/v1/", "");
    const isFirst = !asked.includes(path);
    asked.push(path);
    const headers = {
      "access-control-allow-origin": "*",
      "access-control-expose-headers": "*",
      "retry-after": "1",
    };
    const page = (ids: number[], next: string | null = null) =>
      route.fulfill({ headers, json: { next, results: ids.map((id) => ({ id })) } });
    if (path === "players/") return page(searchParams.get("username") === "Olia" ? [7] : []);
    if (path === "players/7/game_history/")
      return searchParams.get("page") === "1"
        ? page([1, 2], "https://elsewhere.example/")
        : page([3]);
    if (path === "games/1/sgf") return route.fulfill({ headers, body: FIRST });
    if (path === "games/3/sgf")
      return route.fulfill({ headers, body: SECOND, status: isFirst ? 429 : 200 });
    return route.fulfill({ headers, status: path === "games/2/sgf" ? 403 : 404 });
  });
  return asked;
}

test("an archive is brought in, filtered, searched and deleted @both", async ({ page }) => {
  await add(page, { "a.sgf": `${FIRST}(;B[what?])${SECOND}`, "more/again.sgf": FIRST });
  await expect(page.getByText("Games added: 2. Already here: 1.")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "a.sgf, game 2" })).toContainText(
    "what?",
  );
  await expectAccessible(page);

  await follow(page, "See the games");
  await page.getByLabel("Player").fill("olia");
  await page.getByText("More filters").click();
  await page.getByLabel("Result").selectOption("This player won");
  await expect(page.getByText("Games: 1 of 2")).toBeVisible();
  await expectAccessible(page);
  await follow(page, "Olia — <i>Ivan</i>");
  await expect(point(page, "Q16")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Player")).toHaveValue("olia");

  await page.goto("/library/explorer");
  await choose(page, "Q16");
  await expect(page.getByRole("button", { name: /R14 2 games · White won 50%/ })).toBeVisible();
  await expectAccessible(page);
  await follow(page, "Petro — Olia");
  await expect(point(page, "D4")).toHaveAccessibleName(/white stone, last move/);

  await page.goto("/library");
  await expect(page.locator(".library-entry")).toHaveCount(1);
  expect(await page.locator(".library-entry *").count()).toBeLessThan(25);
  await follow(page, "All games");
  await page.getByText("More filters").click();
  await page.getByLabel("Collection").selectOption("Клуб");
  await press(page, "Delete the collection");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("The library has no games yet.")).toBeVisible();
});

test("with no games, the explorer follows the book", async ({ page }) => {
  await page.goto("/library/explorer");
  await press(page, /Q16 in the book/);
  await press(page, /R17 in the book/);
  await page.reload();
  await expect(point(page, "R17")).toHaveAccessibleName(/white stone/);
  await expect(page.getByText("made by Dvaoka’s engine")).toBeVisible();
  await choose(page, "T12");
  await expect(
    page.getByText("Neither the book nor your games have a move for White here."),
  ).toBeVisible();
});

test("games come from OGS by a link and by a player's name", async ({ page }) => {
  const asked = await standIn(page);
  const paste = async (text: string) => {
    await page.getByRole("textbox").fill(text);
    await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  };
  await page.goto("/library");
  await press(page, "Paste text");
  await paste("https://online-go.com/game/9");
  await expect(page.getByRole("alert")).toHaveText("OGS has no such game.");
  await paste("Look: https://online-go.com/game/view/1?move=2");
  await expect(page.getByRole("heading", { name: "Olia — <i>Ivan</i>" })).toBeAttached();

  await page.goto("/library/add");
  await page.getByRole("textbox").fill("olia");
  await press(page, "Fetch");
  await expect(page.getByRole("alert")).toContainText("OGS has no player called olia");
  await page.getByRole("textbox").fill(" Olia ");
  await press(page, "Fetch");
  await expect(page.getByText("Games added: 2.")).toBeVisible();
  await expect(page.getByText("it is private")).toBeVisible();
  expect(asked.filter((path) => path === "games/3/sgf")).toHaveLength(2);
  await follow(page, "See the games");
  await expect(page.getByRole("button", { name: "These are my games" })).toBeVisible();
});

test("a player's own games are reviewed while they do other things", async ({ page }) => {
  await add(page, { "1.sgf": CARELESS, "2.sgf": CARELESS.replace("05-01", "05-02") });
  await follow(page, "See the games");
  await page.getByLabel("Player").fill("Olia");
  await press(page, "These are my games");
  await expect(page.getByText("The coach is reviewing your latest games (2)")).toBeVisible();
  await page.goto("/");
  await expect(page.getByRole("link", { name: /habit/i })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText("Reviewing your games")).toHaveCount(0);
});

test("a record is guessed through, and its review says where it left the book @both", async ({
  page,
}) => {
  await add(page, { "1.sgf": CARELESS });
  await follow(page, "See the games");
  await follow(page, "Olia — Ivan");
  await press(page, "Guess the move");
  await press(page, "Black’s");
  await choose(page, "E5");
  await expect(page.getByRole("main").getByText("+3. Yes, E5!")).toBeVisible();
  await page.getByRole("button", { name: "Next" }).dblclick();
  await expect(page.getByText("Move 3 of 10")).toBeVisible();
  await expect(point(page, "A9")).not.toHaveAccessibleName(/stone/);
  await choose(page, "C5");
  await page.reload();
  await expect(
    page.getByRole("main").getByText("The game went A9. The engine prefers yours"),
  ).toBeVisible();
  await expect(page.getByText("Score: 5 of 6.")).toBeVisible();
  await expectAccessible(page);

  await follow(page, "To the record");
  await press(page, /^Review/);
  await press(page, "White left the book here, at move 2");
  await expect(point(page, "E5")).toHaveAccessibleName(/black stone, last move/);
  await expect(point(page, "A8")).not.toHaveAccessibleName(/stone/);
});
