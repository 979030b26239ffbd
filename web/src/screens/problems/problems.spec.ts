import type { Page } from "@playwright/test";
import {
  answerTo,
  ask,
  choose,
  expect,
  expectAccessible,
  placeIn,
  point,
  test,
} from "../../../tests/fixture";
import { printedPages } from "../../../tests/print";
import type { ProblemView } from "../../api/generated/ProblemView";
import type { TutorHint } from "../../api/generated/TutorHint";
import type { TutorReply } from "../../api/generated/TutorReply";

/** Waits for a problem other than `previous`, and gives its path. */
async function opened(page: Page, previous = ""): Promise<string> {
  await page.waitForURL((url) => {
    const { pathname } = placeIn(url);
    return /-[\da-f]{8}$/.test(pathname) && pathname !== previous;
  });
  return placeIn(page.url()).pathname;
}

/** Plays the answer to a capture in one, and goes on. */
async function solve(page: Page): Promise<void> {
  const { pathname, search } = placeIn(page.url());
  const hint = await ask<TutorHint>(page, `/api${pathname}/hint${search}`, { data: {} });
  await choose(page, hint.answer ?? "");
  await page.getByRole("button", { name: "Next problem" }).click();
}

test("a missed problem comes back with the colors swapped @both", async ({ page }) => {
  await page.goto("/problems");
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Capture 0 of/ }).click();
  const missed = await opened(page);
  await choose(page, "A1");
  await expect(page.locator(".tutor-feedback")).toContainText("slips away");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try again" }).click();

  let current = missed;
  for (let solved = 0; solved < 4; solved++) {
    await expect(page.getByText("Black to play")).toBeVisible();
    await solve(page);
    current = await opened(page, current);
  }
  expect(current).toBe(missed);
  await expect(page.getByText("White to play")).toBeVisible();
  await solve(page);
});

async function expectSolved(page: Page, count: number): Promise<void> {
  await page.goto("/problems");
  await expect(page.getByRole("link", { name: new RegExp(`^Capture ${count} of`) })).toBeVisible();
}

test("Back and a reload leave a result as it was", async ({ page }) => {
  await page.goto("/problems/next?theme=capture");
  const first = await opened(page);
  await solve(page);
  await opened(page, first);
  await page.goBack();
  await page.getByRole("button", { name: "Skip" }).click();
  const second = await opened(page, first);

  const noted = answerTo(page, /\/result/);
  await choose(page, "A1");
  await noted;
  await page.reload();
  await solve(page);
  await opened(page, second);
  await expectSolved(page, 1);
});

test("a miss whose request hangs is still a miss after a reload @server", async ({ page }) => {
  await page.goto("/problems/next?theme=capture");
  const missed = await opened(page);
  await page.route(/\/result/, () => undefined, { times: 1 });
  await choose(page, "A1");
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await page.reload();
  await solve(page);
  await opened(page, missed);
  await expectSolved(page, 0);
});

test("a result whose answer is lost is sent again, and counts once @server", async ({ page }) => {
  await page.goto("/problems/next?theme=capture");
  const solved = await opened(page);
  await page.route(/\/result/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await solve(page);
  await opened(page, solved);
  await expect(page).toHaveURL(/round=1$/);
  await expectSolved(page, 1);
});

test("a sheet prints as a page of problems and a page of answers", async ({ page }) => {
  await page.goto("/worksheet");
  await page.getByLabel("Theme").selectOption("snapback");
  await expect(page.getByRole("heading", { name: "Answers: Snapback" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Problem \d+$/ })).toHaveCount(12);
  await expect(page.getByText(/move 3 at/)).toHaveCount(12);
  expect(await printedPages(page)).toBe(2);

  await page.emulateMedia({ media: "print" });
  const letter = page.locator(".board-coordinates text").first();
  const pixels = await letter.evaluate(
    (text: SVGTextElement) =>
      parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.d ?? 0),
  );
  expect(0.75 * pixels).toBeGreaterThan(7.5);
});

test("a mix names the theme only after the answer", async ({ page }) => {
  await page.goto("/problems/next");
  await opened(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Problem");
  await expect(page.getByText("About 30 kyu")).toBeVisible();
  await expect(page.getByRole("link", { name: "The lesson on this" })).toHaveCount(0);
  for (const name of ["Hint", "Another hint", "Another hint"]) {
    await page.getByRole("button", { name, exact: true }).click();
  }
  await expect(page.getByRole("link", { name: "The lesson on this" })).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Problem");
});

test("a corner of a large board is cropped to stones that a finger can hit @both", async ({
  page,
}) => {
  await page.goto("/problems/next?theme=shapes");
  const path = await opened(page);
  const { answer } = await ask<TutorHint>(page, `/api${path}/hint`, { data: {} });
  expect((await point(page, answer ?? "").boundingBox())?.width).toBeGreaterThan(24);
  expect(await page.locator("[data-point]").count()).toBeLessThan(150);
  await choose(page, answer ?? "");
  await expect(page.locator(".tutor-feedback")).toHaveAttribute("data-verdict", /solved|continue/);
  await expectAccessible(page);

  await page.goto("/worksheet?theme=shapes");
  await expect(page.getByRole("img", { name: /^Problem \d+$/ })).toHaveCount(12);
  expect(await printedPages(page)).toBe(2);
});

test("a timed run ends at the third miss or with the clock, and keeps the best", async ({
  page,
}) => {
  await page.clock.install();
  await page.addInitScript(() => (Math.random = () => 0));
  await page.goto("/problems/run");
  await page.getByRole("button", { name: "Start the run" }).click();
  const { id, variant } = await ask<ProblemView>(page, "/api/problems/run?seed=0&step=0");
  let history: string[] = [];
  for (let verdict = "continue"; verdict === "continue";) {
    const address = (action: string) => `/api/problems/${id}/${action}?variant=${variant}`;
    const at = (await ask<TutorHint>(page, address("hint"), { data: { history } })).answer ?? "";
    await expect(page.locator('[data-ready="true"]')).toBeVisible();
    await choose(page, at);
    ({ verdict, history } = await ask<TutorReply>(page, address("answer"), {
      data: { history, at },
    }));
  }
  const skip = page.locator('button[aria-disabled="false"], button:not([aria-disabled])', {
    hasText: "Skip",
  });
  for (const missed of [0, 1, 2]) {
    await expect(page.getByText(`Solved: 1 · Missed: ${missed} of 3`)).toBeVisible();
    await skip.click();
  }
  await expect(page.getByText("The run is over. Problems solved: 1.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Run again" }).click();
  await expect(page.getByRole("timer")).toBeVisible();
  await page.clock.fastForward("05:01");
  await expect(page.getByText("The run is over. Problems solved: 0.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Your best: 1.")).toBeVisible();
});
