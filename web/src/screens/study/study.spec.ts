import type { Locator, Page } from "@playwright/test";
import { ask, choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { openGame } from "../../../tests/games";
import { button, download, expectPlace, exported, openRecord } from "../../../tests/study";

const FORKED = "(;SZ[9]XX[kept];B[ee](;W[cc];B[gg])(;W[gc]C[Better.]))";

function pick(page: Page, name: string) {
  return page.getByRole("radio", { name, exact: true }).check();
}

test("keys, the wheel and the tree step through variations", async ({ page }) => {
  await openRecord(page, FORKED);
  await page.keyboard.press("End");
  await expect(point(page, "G3")).toHaveAccessibleName(/black stone/);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByLabel("Comment")).toHaveValue("Better.");
  await point(page, "A1").hover();
  await page.mouse.wheel(0, -100);
  await expectPlace(page).toHaveText("Move 1");
  await page.keyboard.press("ArrowRight");
  await expect(point(page, "G7")).toHaveAccessibleName(/white stone/);
  await page.locator('[data-place="3 0"]').click();
  await expectPlace(page).toHaveText("Move 3");
  await expectAccessible(page);
});

test("a swipe steps, and a tap plays @phone", async ({ page, context }) => {
  await openRecord(page, FORKED);
  const box = await point(page, "G5").boundingBox();
  const finger = await context.newCDPSession(page);
  const at = (left: number) => [{ x: (box?.x ?? 0) - left, y: box?.y ?? 0 }];
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(120) });
  // A finger that is still moving starts a fling, and the next tap would only stop that.
  await page.waitForTimeout(300);
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectPlace(page).toHaveText("Move 1");
  await choose(page, "C3");
  await expect(point(page, "C3")).toHaveAccessibleName(/white stone/);
  await expectAccessible(page);
});

test("tried moves are refereed, reordered, deleted and undone", async ({ page }) => {
  const start = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb]";
  await openRecord(page, `${start};B[ee])`);
  await choose(page, "C4");
  await expect(page.getByText("Captured: by Black 1, by White 0")).toBeVisible();
  await choose(page, "B4");
  await expect(page.locator(".toasts")).toContainText("ko");
  await button(page, "Make main line").click();
  expect(await exported(page)).toBe(`${start}(;B[cb])(;B[ee]))`);
  await button(page, "Move the variation down").click();
  await button(page, "Delete this move and all after it").click();
  expect(await exported(page)).toBe(`${start};B[ee])`);
  await page.keyboard.press("Control+z");
  await expectPlace(page).toHaveText("Move 1");
  expect(await exported(page)).toBe(`${start}(;B[ee])(;B[cb]))`);
});

test("a set-up stone changes what later moves capture", async ({ page }) => {
  await openRecord(page, "(;SZ[5]AW[aa][ce:ee];B[ab])");
  await pick(page, "Set up");
  await choose(page, "B5");
  await pick(page, "Erase");
  await choose(page, "D1");
  await expect(point(page, "D1")).toHaveAccessibleName(/empty/);
  await button(page, "Forward").click();
  await expect(point(page, "A5")).toHaveAccessibleName(/empty/);
  await page.getByRole("radio", { name: "Black to play" }).click();
  await expect(page.getByRole("radio", { name: "Black to play" })).toBeChecked();
  expect(await exported(page)).toBe("(;SZ[5]AW[aa][ce][ee]AB[ba];B[ab];PL[B])");
});

test("comments, marks and details stay text, and survive a reload", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await openRecord(page, FORKED);
  await button(page, "Forward").click();
  await pick(page, "Mark");
  await choose(page, "E5");
  await pick(page, "Letter");
  await choose(page, "A1");
  await button(page, "Game details").click();
  await page.getByLabel("Black", { exact: true }).fill(markup);
  await page.getByLabel("Komi").fill("6,3");
  await button(page, "Apply").click();
  await expect(page.getByRole("alert")).toContainText("multiple of 0.5");
  await expectAccessible(page);
  await page.getByLabel("Komi").fill("6,5");
  await page.mouse.click(5, 5);
  await expect(page.getByLabel("Komi")).toHaveValue("6,5");
  await button(page, "Apply").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByLabel("Comment").fill("x[1]; y\\");
  await page.reload();
  await expect(page.getByLabel("Comment")).toHaveValue("x[1]; y\\");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${markup} — White`);
  expect(await exported(page)).toContain(
    `XX[kept]PB[${markup}]KM[6.5];B[ee]TR[ee]LB[ai:A]C[x[1\\]; y\\\\]`,
  );

  await button(page, "Export").click();
  await page.getByLabel("Caption").fill(markup);
  expect(await download(page, /^SVG/)).toContain("<title>&lt;img src=x");
  expect(await download(page, /^PNG/)).toContain("PNG\r\n");
  await expectAccessible(page);
});

test("any position is counted, and a group can be marked alive", async ({ page }) => {
  await openRecord(page, "(;SZ[9]KM[0.5]AB[da:ei]AW[fa:fi][ai])");
  await pick(page, "Count");
  await expect(page.getByText("Black leads by 8.5 points.")).toBeVisible();
  await choose(page, "A1");
  await expect(page.getByText("White leads by 19.5 points.")).toBeVisible();
});

test("a count says what it assumed, and the arrows still step after it", async ({ page }) => {
  await openRecord(page, "(;SZ[7]AB[ca:dg]AW[ea:eg];B[];W[])");
  await pick(page, "Count");
  await expect(page.getByText("Black leads by 1.5 points.")).toBeVisible();
  await expect(page.getByText("so it is counted by area")).toBeVisible();
  await expect(page.getByText("no komi, so 5.5 was taken")).toBeVisible();
  for (const key of ["ArrowRight", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expectPlace(page).toHaveText("2: pass");
  await expect(page.getByRole("radio", { name: "Count" })).toBeChecked();
  await button(page, "Count by territory").click();
  await expect(page.getByText("White leads by 6.5 points.")).toBeVisible();
  await expect(page.getByText("no komi, so 6.5 was taken")).toBeVisible();
});

test("two tabs keep each other's notes, and undo only their own", async ({ page, context }) => {
  await openRecord(page, FORKED);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Forward").click();
  await other.getByLabel("Comment").fill("theirs");
  await page.getByLabel("Comment").fill("mine");
  await choose(page, "A1");
  await expectPlace(page).toHaveText("Move 1");
  await expect.poll(() => exported(other)).toContain("C[mine](;B[ee]C[theirs]");
  for (let presses = 0; presses < 2; presses++) await button(page, "Undo").click();
  await expect(page.getByLabel("Comment")).toHaveValue("");
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await exported(page)).toBe(FORKED.replace("B[ee]", "B[ee]C[theirs]"));
});

test("an edit sends only itself, and outlasts a lost answer and a restart @server", async ({
  page,
  server,
}) => {
  await openRecord(page, `(;SZ[9]GC[${"long ".repeat(2000)}];B[ee])`);
  const sizes: number[] = [];
  await page.route("**/games/0", async (route) => {
    if (route.request().method() !== "PATCH") return route.continue();
    if (sizes.push(route.request().postData()?.length ?? 0) > 1) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await pick(page, "Mark");
  await choose(page, "A1");
  await expect(button(page, "Undo")).toBeEnabled();
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThan(200);
  await server.restart();
  await page.getByLabel("Comment").fill("later");
  expect(await exported(page)).toContain("]TR[ai]C[later];B[ee])");
});

test("a game of Dots has its own words, and ends on its result's score", async ({ page }) => {
  const settings = { game: "dots", size: 10, cross: false } as const;
  const { id, token } = await openGame(page, settings, ["E5", "A1", "F7", "A2"]);
  await ask(page, `/api/games/${id}/actions`, { token, data: { type: "ground" } });
  await page.goto(`/study/game/${id}?move=5`);
  await expectPlace(page).toHaveText("5: grounding");
  await expect(page.locator("main")).toContainText(/Blue grounded.*score: Blue 0, Red 2/);
  await expect(page.locator(".study-facts")).toContainText(/Red w.* by 2/);
  await pick(page, "Set up");
  await expect(page.locator("main")).not.toContainText(/black|white|stone|W\+/i);
});

test("the comment, the analysis and the count are in view with the board @phone", async ({
  page,
}) => {
  await openRecord(page, "(;PB[Lee Sedol]PW[AlphaGo]DT[2016]KM[7,5]C[Look.];B[pd];W[dd])");
  const analysis = page.getByRole("switch", { name: "Analysis" });
  for (const [width, height] of [
    [360, 640],
    [390, 720],
  ] as const) {
    await page.setViewportSize({ width, height });
    const expectInView = async (answer: Locator) => {
      await expect(answer).toBeInViewport({ ratio: 1, timeout: 30_000 });
      await expect(page.locator(".study-board")).toBeInViewport({ ratio: 1 });
    };
    await pick(page, "Play");
    await expectInView(page.getByLabel("Comment"));
    await analysis.check();
    await expectInView(page.locator(".review-candidates li").first());
    await pick(page, "Count");
    await expectInView(page.locator(".study-count [role=status]"));
  }
});

test("a record of 10,000 nodes draws only what is in view", async ({ page }) => {
  const forks = `${"(;B[];W[]".repeat(3334)}${")(;B[aa])".repeat(3334)}`;
  await openRecord(page, `(;SZ[9]${forks})`);
  await page.keyboard.press("End");
  await expectPlace(page).toHaveText("6,668: pass");
  await choose(page, "E5");
  await expectPlace(page).toHaveText("Move 6,669");
  await expect(page.locator(".study-tree [data-current]")).toBeVisible();
  expect(await page.locator(".study-tree g").count()).toBeLessThan(500);
});
