import type { Page } from "@playwright/test";
import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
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
  await button(page, "Apply").click();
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
