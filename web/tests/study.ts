/** What the browser tests of the study board and the library share. */
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect } from "./fixture";

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export async function openRecord(page: Page, contents: string | Buffer): Promise<void> {
  await page.goto("/library");
  const file = { name: "lesson.sgf", mimeType: "text/plain", buffer: Buffer.from(contents) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.locator(".study-board, .study-games")).toBeVisible();
}

export function expectPlace(page: Page) {
  return expect(page.locator(".study-stepper [role=status]"));
}

/** Downloads from the export dialog, which must be open. */
export async function download(page: Page, name: RegExp): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

/** The record as it is exported, on one line and without the three properties that all have. */
export async function exported(page: Page, what = /as SGF/): Promise<string> {
  await button(page, "Export").click();
  const sgf = await download(page, what);
  await page.keyboard.press("Escape");
  return sgf.replaceAll("\n", "").replaceAll("FF[4]CA[UTF-8]GM[1]", "");
}
