/** Takes the README's pictures, two for each language, from the real program. */
import { resolve } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "./chromium";
import { point } from "./fixture";
import { openGame } from "./games";
import { Server } from "./server";

const OPENING = "F6 D4 F4 C6 D7 C7 E3 D3 D8 C8 D2 C2 E2 D6 E6 E4 F3 E7".split(" ");

async function save(page: Page, name: string): Promise<void> {
  const path = resolve(import.meta.dirname, `../../docs/images/${name}.png`);
  await page.screenshot({ path, animations: "disabled" });
  console.log(path);
}

const server = new Server();
const browser = await chromium.launch(launchOptions);
try {
  await server.start();
  for (const locale of ["en", "uk"]) {
    const viewport = { width: 1120, height: 700 };
    const page = await browser.newPage({ locale, viewport, baseURL: server.url });
    await openGame(page, {}, OPENING);
    await point(page, "D8").hover();
    await save(page, `game-${locale}`);
    const phone = await browser.newPage({
      locale,
      viewport: { width: 360, height: 640 },
      baseURL: server.url,
      hasTouch: true,
    });
    await phone.goto("/learn/ladder");
    await phone.locator("[data-point]").first().waitFor();
    await save(phone, `phone-${locale}`);
  }
} finally {
  await browser.close();
  await server.remove();
}
