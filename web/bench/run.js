// Runs the parts named on the command line, or all of them. Started by scripts/bench.
import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { serve } from "../tests/support/server.js";
import { animation } from "./animation.js";
import { avalanche } from "./avalanche.js";
import { loading } from "./loading.js";
import { frames, memory } from "./play.js";
import { review } from "./review.js";
import { search } from "./search.js";
import { solver } from "./solver.js";
import { typing, walks } from "./speed.js";

/** @typedef {(page: import("@playwright/test").Page, sites: { app: string, walks: string }) => Promise<void>} Part */

/** @type {Record<string, Part>} */
const PARTS = { walks, search, typing, frames, memory, loading, animation, solver, review, avalanche };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part named "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const [app, bench] = await Promise.all([serve("dist"), serve("target/bench")]);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking"],
});
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
  const context = await browser.newContext({
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  await PARTS[name](await context.newPage(), { app: app.url, walks: bench.url });
  await context.close();
}
await browser.close();
app.close();
bench.close();
