/** Takes the README's pictures, one for each language, from the real program. */
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium";
import { point } from "./fixture";
import { openGame } from "./games";
import { Server } from "./server";

const OPENING = "F6 D4 F4 C6 D7 C7 E3 D3 D8 C8 D2 C2 E2 D6 E6 E4 F3 E7".split(" ");

const server = new Server();
const browser = await chromium.launch(launchOptions);
try {
  await server.start();
  for (const locale of ["en", "uk"]) {
    const viewport = { width: 1120, height: 700 };
    const page = await browser.newPage({ locale, viewport, baseURL: server.url });
    await openGame(page, {}, OPENING);
    await point(page, "D8").hover();
    const path = resolve(import.meta.dirname, `../../docs/images/game-${locale}.png`);
    await page.screenshot({ path, animations: "disabled" });
    console.log(path);
  }
} finally {
  await browser.close();
  await server.remove();
}
