import { defineConfig } from "@playwright/test";
import { DESKTOP, PHONE, shellOptions } from "./tests/chromium";
import type { Transport } from "./tests/fixture";

/** The screens that need nobody else run on the site too, but for the tests tagged `@server`. */
const SOLO =
  /screens\/(dots|game(\/computer)?|games|learn|library(\/many)?|message|networks|new-game|players|problems|review|rules|study)\/[\w-]+\.spec\.ts/;
const DEVICE = { transport: "device", serviceWorkers: "block" } as const;

export default defineConfig<Transport>({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: shellOptions,
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "unit", testMatch: "*.test.ts" },
    { name: "desktop", testMatch: "*.spec.ts", grepInvert: /@phone/, use: DESKTOP },
    { name: "phone", testMatch: "*.spec.ts", grep: /@phone|@both/, use: PHONE },
    {
      name: "device-desktop",
      testMatch: SOLO,
      grepInvert: /@server|@phone|@both/,
      use: { ...DESKTOP, ...DEVICE },
    },
    {
      name: "device-phone",
      testMatch: SOLO,
      grep: /@phone|@both/,
      grepInvert: /@server/,
      use: { ...PHONE, ...DEVICE },
    },
  ],
});
