import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "./tests/chromium";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "unit", testMatch: "*.test.ts" },
    { name: "desktop", testMatch: "*.spec.ts", grepInvert: /@phone/, use: DESKTOP },
    { name: "phone", testMatch: "*.spec.ts", grep: /@phone|@both/, use: PHONE },
  ],
});
