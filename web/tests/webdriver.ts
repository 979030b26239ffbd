/** The system's own Firefox and WebKit, which Playwright cannot drive. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { PEERS } from "./peers";

export const BROWSERS = {
  Firefox: {
    driver: join(PEERS, "geckodriver/bin/geckodriver"),
    wrapper: [],
    flags: ["--websocket-port=0"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    driver: "/usr/bin/WebKitWebDriver",
    // It has no headless mode.
    wrapper: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"],
    flags: [],
    capabilities: { browserName: "MiniBrowser" },
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs a test's body in a new browser. With no driver the test is skipped, or in CI fails. */
export async function inBrowser(
  { driver, wrapper, flags, capabilities }: (typeof BROWSERS)[keyof typeof BROWSERS],
  body: (browser: WebDriver) => Promise<void>,
): Promise<void> {
  test.skip(!process.env.CI && !existsSync(driver), "Run scripts/install-peers first");
  const port = await freePort();
  const [program = "", ...rest] = [...wrapper, driver, `--port=${port}`, ...flags];
  const env = { ...process.env, LANGUAGE: "en", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  // In a group of its own, so that the screen and the browser end with it.
  const child = spawn(program, rest, { env, stdio: "ignore", detached: true });
  await once(child, "spawn");
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
    const browser = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    try {
      await body(browser);
    } catch (error) {
      const shown = await browser.executeScript<string>("return document.body.innerText");
      throw new Error(`The page says: ${shown.replaceAll("\n", " ")}`, { cause: error });
    } finally {
      await browser.quit();
    }
  } finally {
    if (child.pid) process.kill(-child.pid);
  }
}
