import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page, Route } from "@playwright/test";
import { expect, expectAccessible, test } from "../../../tests/fixture";
import { PEERS } from "../../../tests/peers";

const MODELS = join(PEERS, "katago/etc/conda/test-files/katago/0/cpp/tests/models");
const B6 = join(MODELS, "g170-b6c96-s175395328-d26788732.bin.gz");

test.skip(!process.env.CI && !existsSync(B6), "Run scripts/install-peers first");

const row = (page: Page, name: string) => page.getByRole("listitem").filter({ hasText: name });

/** Stands in for the publisher. */
const send = (route: Route, body: Buffer) =>
  route.fulfill({ body, headers: { "Access-Control-Allow-Origin": "*" } });

test("a network is downloaded in one step, after a stop and a bad copy @both", async ({ page }) => {
  let answer: (route: Route) => unknown = () => undefined;
  await page.route("https://raw.githubusercontent.com/**", (route) => answer(route));
  const download = () => row(page, "b6c96").getByRole("button", { name: "Download 4 MB" });
  await page.goto("/settings");
  await page.getByRole("link", { name: "Choose a network" }).click();
  await expect(page.getByText("Recommended for this device")).toHaveCount(1);
  await download().click();
  await expect(page.getByRole("progressbar", { name: "Downloading" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Stop" }).click();

  answer = (route) => route.abort();
  await download().click();
  await expect(page.getByText("The download did not finish")).toBeVisible();
  answer = (route) => send(route, readFileSync(B6).subarray(0, 1e6));
  await download().click();
  await expect(page.getByText("its checksum differs")).toBeVisible();
  await expect(row(page, "Built-in")).toContainText("In use");

  answer = (route) => send(route, readFileSync(B6));
  await download().click();
  await expect(row(page, "b6c96")).toContainText("In use");
  await page.reload();
  await row(page, "Built-in").getByRole("button", { name: "Use it" }).click();
  await expect(row(page, "Built-in")).toContainText("In use");
  await page.getByRole("button", { name: "Delete b6c96" }).click();
  await expect(download()).toBeVisible();
});

test("a file is picked, and the first release's choice is taken over @server", async ({ page }) => {
  await page.goto("/networks");
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles({ name: "<b>.sgf", mimeType: "", buffer: Buffer.from("(;SZ[9])") });
  await expect(page.getByText("<b>.sgf is not a KataGo network")).toBeVisible();
  await picker.setInputFiles(B6);
  await row(page, "Built-in").getByRole("button", { name: "Use it" }).click();
  await expect(row(page, "Built-in")).toContainText("In use");
  await page.evaluate(() => localStorage.setItem("dvaoka.v1.analysis-network", '"b6c96"'));
  await page.reload();
  await expect(row(page, "b6c96")).toContainText("In use");
});
