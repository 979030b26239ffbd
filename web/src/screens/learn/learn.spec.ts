import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  answerTo,
  ask,
  choose,
  expect,
  expectAccessible,
  point,
  test,
} from "../../../tests/fixture";
import { openGame } from "../../../tests/games";
import type { Game } from "../../api/generated/Game";

/** What a learner does in each step of the first chapter: points, `pass`, or a choice's number. */
const FIRST_CHAPTER = {
  welcome: ["", "1", "", "D4", "C3 E5 A1"],
  liberties: ["B3 D3 C2 C4", "B1 D1 C2", "A2 B1", "C2 C4 D3"],
  capture: ["D3", "C4 D4 D5", "C3 D3 E4", "D3", "E4"],
  suicide: ["C3", "C1", "C4"],
  eyes: ["B1", "D1 B1", "A1 C1", "B1"],
  ko: ["D4", "C4", "F6", "C4"],
  counting: ["A1 A2 A3 A4 A5 B1 B2", "C5", "2", "2", "pass", "A4"],
  "rules-test": ["C5", "2"],
};

const WORDS = {
  uk: { start: "Навчитися грати", pass: "Пас", skip: "Пропустити", play: "Зіграти з комп’ютером" },
  en: { start: "Learn to play", pass: "Pass", skip: "Skip", play: "Play the computer" },
};

const feedback = (page: Page) => page.locator(".tutor-feedback");
const onward = (page: Page) => feedback(page).locator('[data-kind="primary"]');

async function act(page: Page, what: string, pass = "Pass"): Promise<void> {
  await expect(page.locator('[data-ready="true"]')).toBeVisible();
  const answered = answerTo(page, /\/answer/);
  if (what === "pass") await page.getByRole("button", { name: pass, exact: true }).click();
  else if (/^\d$/.test(what)) await page.locator(`.learn-choices > :nth-child(${what})`).click();
  else await choose(page, what);
  await answered;
}

async function leave(page: Page, by = onward(page)): Promise<void> {
  const prompt = page.locator(".learn-prompt");
  const before = await prompt.innerText();
  await by.click();
  await expect(prompt).not.toHaveText(before);
}

for (const [locale, tag] of [
  ["uk", "@phone"],
  ["en", ""],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    const words = WORDS[locale];

    test(`the first chapter leads from nothing to a counted game ${tag}`, async ({ page }) => {
      test.slow();
      await page.goto("/");
      await page.getByRole("link", { name: words.start }).click();
      for (const [lesson, steps] of Object.entries(FIRST_CHAPTER)) {
        await expect(page).toHaveURL(new RegExp(`/learn/${lesson}\\b`));
        for (const step of steps) {
          for (const what of step.split(" ").filter(Boolean)) await act(page, what, words.pass);
          if (step) await expect(feedback(page)).toHaveAttribute("data-verdict", "solved");
          await expect(page.locator(".learn-prompt")).toBeVisible();
          const text = await page.locator("main").innerText();
          expect(/[а-яії]/.test(text)).toBe(locale === "uk");
          await leave(page);
        }
      }
      await leave(page, page.getByRole("link", { name: words.skip, exact: true }));
      await page.getByRole("button", { name: words.play }).click();
      await expect(page).toHaveURL(/\/game\//);

      // The learner only passes, so the computer closes its borders and play stops.
      const path = `/api/games/${page.url().split("/").pop() ?? ""}`;
      const game = () => ask<Game>(page, path);
      expect(await game()).toMatchObject({ width: 7, level: 1 });
      const pass = page.getByRole("button", { name: words.pass, exact: true });
      await expect(async () => {
        if ((await game()).phase === "playing") await pass.last().click({ timeout: 500 });
        expect((await game()).score).toBeTruthy();
      }).toPass({ intervals: [50] });
    });
  });
}

test("a mistake is refuted, hints come in steps, and home leads on @both", async ({ page }) => {
  await page.goto("/learn/vital-points");
  await act(page, "A1");
  await expect(feedback(page)).toContainText("time to make two eyes");
  await expect(point(page, "B1")).toHaveAccessibleName(/white stone/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(point(page, "B1")).not.toHaveAccessibleName(/stone/);

  for (const said of ["Where would they play", "One of them is right", "The right point is B1"]) {
    await page.getByRole("button", { name: /hint/i }).click();
    await expect(feedback(page)).toContainText(said);
  }
  await act(page, "B1");
  await expect(onward(page)).toBeFocused();

  await page.goto("/");
  await page.getByRole("link", { name: "Continue: The vital point" }).click();
  await expect(page).toHaveURL(/vital-points\?step=why/);
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: /The vital point Steps done: 1 of/ })).toBeVisible();
  await expectAccessible(page);
});

test("a reply and a hint follow a switch of language", async ({ page }) => {
  await page.goto("/learn/vital-points");
  await act(page, "A1");
  await expect(feedback(page)).toContainText("time to make two eyes");
  await page.getByRole("button", { name: "Українська" }).click();
  await expect(feedback(page)).toContainText("устигає зробити два ока");
  await expect(point(page, "B1")).toHaveAccessibleName(/білий камінь/);
  await onward(page).click();
  await page.getByRole("button", { name: "Підказка" }).click();
  await expect(feedback(page)).toContainText("Уявіть");
  await page.getByRole("button", { name: "English" }).click();
  await expect(feedback(page)).toContainText("Imagine");
});

test("a teacher is told which lesson is left out, and why @both @server", async ({
  page,
  server,
}) => {
  const folder = join(server.data, "lessons", "05-club");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "lesson.toml"), "format = 1\n[[step]]\nid = 'one'\nsize = 9");
  writeFileSync(join(folder, "en.ftl"), "title = The club");
  await page.goto("/learn");
  await page.getByText("a lesson has a fault and is left out (05-club)").click();
  await expect(page.getByText("en.ftl has no message “one”")).toBeVisible();
  await expectAccessible(page);

  writeFileSync(join(folder, "en.ftl"), "title = The club\rone = Welcome.\r");
  await page.reload();
  await expect(page.getByRole("link", { name: /The club/ })).toBeVisible();
  await expect(page.getByText("left out")).toBeHidden();
});

test("an illegal move in a game links to its lesson", async ({ page }) => {
  await openGame(page, { size: 9 }, ["A2", "E5", "B1"]);
  await choose(page, "A1");
  await page.getByRole("link", { name: "Why? A short lesson" }).click();
  await expect(page.getByRole("heading", { name: "Where you may not play" })).toBeVisible();
});
