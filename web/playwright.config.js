import { defineConfig } from "@playwright/test";

/** @param {string | undefined} path */
const launch = (path) => ({ executablePath: path || undefined, args: ["--process-per-site"] });

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "dot",
  // Generous, because no test here is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    // First, as they are the longest. Playwright only runs these: WebDriver drives the browsers.
    { name: "firefox", testMatch: "engines.spec.js" },
    { name: "webkit", testMatch: "engines.spec.js" },
    // Only the whole browser can say whether it would install the app.
    { name: "offline", testMatch: "offline.spec.js", use: { launchOptions: launch(process.env.CHROMIUM) } },
    { name: "chromium", testIgnore: ["engines.spec.js", "offline.spec.js"] },
  ],
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    // It would hide requests from the tests that stop or count them. offline.spec.js lets it in.
    serviceWorkers: "block",
    launchOptions: launch(process.env.CHROMIUM_SHELL || process.env.CHROMIUM),
  },
});
