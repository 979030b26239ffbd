import type { Page } from "@playwright/test";
import { zipSync } from "fflate";
import { choose, expect, expectAccessible, point, test } from "../../../tests/fixture";
import { printedPages } from "../../../tests/print";
import { button, openRecord } from "../../../tests/study";

/** White's three points in the corner, with B1 in the middle. */
const THREE = "SZ[19]AW[ar][br][cr][dr][ds]AB[aq][bq][cq][dq][eq][er][es]";
const KILL = `(;${THREE}(;B[as];W[bs]LB[cs:A]C[White has an eye at <b>A</b>.])(;B[bs]C[Correct]))`;
const LIVE = `(;${THREE}C[White to play and live.])`;

function file(name: string, contents: string | Uint8Array) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
}

function feedback(page: Page) {
  return expect(page.locator(".tutor-feedback"));
}

test("files become a set that replies, judges, repeats misses and prints @both", async ({
  page,
}) => {
  await page.goto("/problems");
  await page.getByRole("link", { name: "Your own books" }).click();
  const files = [file("10.sgf", LIVE), file("2.sgf", KILL), file("game.sgf", "(;B[dd];W[pp])")];
  await page.locator("input[multiple]").setInputFiles(files);
  await page.getByLabel("The set’s name").fill("<i>Кут</i>");
  await button(page, "Make the set").click();
  await expect(page.getByRole("heading", { name: "<i>Кут</i>" })).toBeVisible();
  await expect(page.getByText("2 problems were added.")).toBeVisible();
  await expect(page.getByRole("status").getByRole("listitem")).toHaveText(
    /^game.sgf .*like a game/,
  );
  await expectAccessible(page);

  await page.getByRole("link", { name: "Start solving" }).click();
  await expect(page.getByText("Problem 1 of 2")).toBeVisible();
  await expect(point(page, "T19")).toHaveCount(0);
  await choose(page, "A1");
  await feedback(page).toContainText("White has an eye at <b>A</b>.");
  await button(page, "Try again").click();
  await choose(page, "B1");
  await button(page, "Next problem").click();

  await expect(page.getByText("White to play and live.")).toBeVisible();
  await choose(page, "B1");
  await feedback(page).toContainText(
    "no answer in its file. Dvaoka has read your move out, and it works.",
    { timeout: 20_000 },
  );
  await button(page, "Next problem").click();
  await expect(page.getByText("Another try · Problem 1 of 2")).toBeVisible();

  await page.getByRole("link", { name: "All problems of the set" }).click();
  await expect(page.getByRole("link", { name: "Problem 2, solved" })).toBeVisible();
  await page
    .locator("input[multiple]")
    .setInputFiles(file("again.zip", zipSync({ "a.sgf": Buffer.from(KILL) })));
  await expect(page.getByRole("status").getByRole("listitem")).toHaveText(
    /already has this position/,
  );
  await page.getByRole("link", { name: "Sheets to print" }).click();
  await expect(page.getByText("The file gives no answer.")).toBeVisible();
  expect(await printedPages(page)).toBe(2);
});

test("the study board reads a group's life, plays it out and saves it as a problem @both", async ({
  page,
}) => {
  await openRecord(page, `(;${THREE})`);
  await button(page, "Can this group live?").click();
  await choose(page, "B2");
  const answer = page.locator(".study-life");
  await expect(answer).toContainText("If White plays first, the group lives.", { timeout: 20_000 });
  await expect(answer).toContainText("If Black plays first, the group dies.");
  await expectAccessible(page);
  await button(page, "Show the play with Black first").click();
  await expect(point(page, "B1")).toHaveAccessibleName(/black stone/);

  await page.getByRole("radio", { name: "Play" }).check();
  await expect(point(page, "B1")).not.toHaveAccessibleName(/stone/);
  await button(page, "Save as a problem").click();
  await button(page, "Add to the set").click();
  await expect(page.getByText("Saved in “My problems”.").first()).toBeVisible();
  await page.goto("/sets");
  await page.getByRole("link", { name: /My problems/ }).click();
  await page.getByRole("link", { name: "Problem 1" }).click();
  await choose(page, "A1");
  await feedback(page).toContainText("it gets less than another move does", { timeout: 20_000 });
  await page.goBack();
  await button(page, "Delete the set").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete the set" }).click();
  await expect(page.getByRole("heading", { name: "Your own books" })).toBeVisible();
  await expect(page.locator(".card")).toHaveCount(0);
});
