// Smoothness and memory while the app plays.
import { median, report, rounded, spread } from "./report.js";
import { wasmBytes } from "./wasm-memory.js";

/** @import { Page } from "@playwright/test" */

const FRAME_ROUNDS = 5;
const SOAK_MINUTES = 5;
const MOST_RISES = 1;
const MOST_BYTES = 32_000_000;

/**
 * @param {Page} page
 * @param {string} url
 */
async function openAtRest(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("main") && !document.querySelector('[aria-busy="true"]'));
}

/**
 * @param {Page} page
 * @param {string} name
 */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * How many different pictures reach the screen during the next move.
 * @param {Page} page
 * @param {string} url
 * @param {number} slowdown
 */
async function countFrames(page, url, slowdown) {
  await openAtRest(page, url);
  const session = await page.context().newCDPSession(page);
  const browser = page.context().browser();
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await browser?.startTracing(page, { categories: ["disabled-by-default-devtools.screenshot"] });
  await page.keyboard.press("ArrowRight");
  for (const isBusy of [true, false]) await page.waitForSelector(`[data-board][aria-busy="${isBusy}"]`);
  /** @type {{ traceEvents: { name: string, args: { snapshot: string } }[] }} */
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return new Set(traceEvents.filter(({ name }) => name === "Screenshot").map(({ args }) => args.snapshot)).size;
}

/** @type {import("./run.js").Part} */
export async function frames(page, sites) {
  for (const [move, query] of Object.entries({ "pit 18 of 117": "?n=117&step=9", "pit 12 of 10^18": "?n=1e18&step=6" })) {
    const rounds = [];
    while (rounds.length < FRAME_ROUNDS) {
      const full = await countFrames(page, sites.app + query, 1);
      rounds.push({ full, share: (100 * (await countFrames(page, sites.app + query, 4))) / full });
    }
    const shares = rounds.map(({ share }) => share);
    const figures = `${rounded(median(shares))}% (${spread(shares)}) of ${spread(rounds.map(({ full }) => full))} frames`;
    report(`Sowing ${move}, processor slowed 4×`, figures, { target: "90%", isMet: median(shares) >= 90 });
  }
}

/**
 * The most wasm memory, in page and worker together, and the most elements in one minute.
 * @param {Page} page
 */
async function peaksOfMinute(page) {
  let elements = 0;
  for (let second = 0; second < 60; second++) {
    elements = Math.max(elements, await page.evaluate(() => document.querySelectorAll("*").length));
    await page.waitForTimeout(1_000);
  }
  let bytes = 0;
  for (const thread of [page, ...page.workers()]) bytes += await wasmBytes(thread);
  return { bytes, elements };
}

/** @type {import("./run.js").Part} */
export async function memory(page, sites) {
  await openAtRest(page, `${sites.app}?n=${2n ** 64n - 1n}&speed=16`);
  await button(page, "Play").click();
  /** @type {{ bytes: number, elements: number }[]} */
  const minutes = [];
  while (minutes.length < SOAK_MINUTES) minutes.push(await peaksOfMinute(page));
  await button(page, "Pause").click();

  const [first, last] = [minutes[0], minutes[SOAK_MINUTES - 1]];
  // Memory comes in pages and never goes back, so one step up is no leak.
  const rises = minutes.slice(1).filter(({ bytes }, minute) => bytes > minutes[minute].bytes).length;
  report("Wasm memory playing 2^64 − 1, minute by minute", `${minutes.map(({ bytes }) => rounded(bytes / 1e6)).join(", ")} MB`, {
    target: "32 MB, and no sustained growth",
    isMet: last.bytes < MOST_BYTES && rises <= MOST_RISES,
  });
  // The count rises and falls with the stones in the near pits.
  report("Most elements, minute by minute", minutes.map(({ elements }) => elements).join(", "), {
    target: "within 5% of the first",
    isMet: last.elements <= first.elements * 1.05,
  });
}
