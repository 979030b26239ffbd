import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser named by `CHROMIUM`, or the one on the `PATH`, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
};

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
