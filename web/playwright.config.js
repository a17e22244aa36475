import { defineConfig } from "@playwright/test";

/** These build sites of their own, and two Trunks would write over each other in target/. */
const RUN_TRUNK = ["offline.spec.js", "pseudo-language.spec.js"];

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends some of its time waiting, so three keep two cores busy.
  workers: 3,
  reporter: "dot",
  // Generous, because no test here is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    // First, as they are the longest. Playwright only runs these: WebDriver drives the browsers.
    { name: "firefox", testMatch: "engines.spec.js", fullyParallel: false },
    { name: "webkit", testMatch: "engines.spec.js" },
    { name: "offline", testMatch: RUN_TRUNK, workers: 1 },
    { name: "chromium", testIgnore: ["engines.spec.js", ...RUN_TRUNK] },
  ],
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    // It would hide requests from the tests that stop or count them. offline.spec.js lets it in.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM || undefined,
      // tests/support/warm.js says why.
      args: ["--process-per-site"],
    },
  },
});
