import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function find(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser named by `CHROMIUM`, or the one on the `PATH`, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? find(NAMES),
  args: ["--disable-gpu", "--disable-quic"],
};

/** The same with no window around the page, which costs more to start than most tests to run. */
export const shellOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM ?? find(["chromium-headless-shell", ...NAMES]),
};

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
