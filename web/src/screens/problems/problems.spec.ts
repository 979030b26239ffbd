import type { Page } from "@playwright/test";
import { choose, expect, expectAccessible, test } from "../../../tests/fixture";
import { printedPages } from "../../../tests/print";
import type { TutorHint } from "../../api/generated/TutorHint";

/** Waits for a problem other than `previous`, and gives its path. */
async function opened(page: Page, previous = ""): Promise<string> {
  await page.waitForURL(({ pathname }) => /-[\da-f]{8}$/.test(pathname) && pathname !== previous);
  return new URL(page.url()).pathname;
}

/** Plays the answer to a capture in one, and goes on. */
async function solve(page: Page): Promise<void> {
  const { pathname, search } = new URL(page.url());
  const hint = await page.request.post(`/api${pathname}/hint${search}`, { data: {} });
  await choose(page, ((await hint.json()) as TutorHint).answer ?? "");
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

test("a sheet prints as a page of problems and a page of answers", async ({ page }) => {
  await page.goto("/worksheet");
  await page.getByLabel("Theme").selectOption("snapback");
  await expect(page.getByRole("heading", { name: "Answers: Snapback" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Problem \d+$/ })).toHaveCount(12);
  await expect(page.getByText(/move 3 at/)).toHaveCount(12);
  expect(await printedPages(page)).toBe(2);
});
