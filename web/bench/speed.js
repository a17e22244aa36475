// The walks beside the slow methods.
import { spawnSync } from "node:child_process";

import { compare, report, rounded, timing } from "./report.js";

/** @import { Page } from "@playwright/test" */
/** @import { Timing } from "./report.js" */

/**
 * The median time of a function in `walks.rs`. Quick calls are timed in batches,
 * since the browser's clock is coarse.
 * @param {Page} page
 * @param {string} name
 * @param {bigint} argument
 * @param {number} samples
 * @returns {Promise<Timing>}
 */
async function timeWasm(page, name, argument, samples) {
  const { times, answer } = await page.evaluate(
    async ({ name, argument, samples }) => {
      const walks = await import(new URL("walks.js", location.href).href);
      await walks.default();
      // The first calls let the browser's optimising compiler take over.
      for (let call = 0; call < 20; call++) walks[name](1_000_000n);
      const times = [];
      let answer = 0n;
      while (times.length < samples) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const started = performance.now();
        let calls = 0;
        for (; performance.now() - started < 50; calls++) answer = walks[name](argument);
        times.push((performance.now() - started) / calls);
      }
      return { times, answer };
    },
    { name, argument, samples },
  );
  return timing(times.map((ms) => ({ ms, answer: `${answer}` })));
}

/**
 * @param {Page} page
 * @returns {Promise<Timing>}
 */
async function timeJavaScriptLoop(page) {
  const once = () =>
    page.evaluate((stones) => {
      const started = performance.now();
      let pits = 0;
      while (stones > 0) stones -= stones % (++pits + 1);
      return { ms: performance.now() - started, answer: `${pits}` };
    }, 1e15);
  const timings = [await once(), await once(), await once()];
  return timing(timings);
}

/**
 * From Enter until the frame with the new pit count and board is painted, each time in a newly loaded page.
 * @param {Page} page
 * @param {string} app
 * @returns {Promise<Timing>}
 */
async function timeTyping(page, app) {
  const timings = [];
  while (timings.length < 9) {
    await page.goto(app);
    const field = (/** @type {string} */ name) => page.getByRole("textbox", { name, exact: true });
    await field("Stones").clear();
    await field("Stones").pressSequentially("1000000000000000", { delay: 30 });
    const watch = await field("Pits").evaluateHandle((/** @type {HTMLInputElement} */ pits) => {
      const before = pits.value;
      const isDrawn = () =>
        /\d/.test(pits.value) && pits.value !== before && document.querySelectorAll("[data-stone]").length > 17;
      /** @type {Promise<Timing>} */
      const drawn = new Promise((resolve) => {
        const check = (/** @type {number} */ started) => {
          if (!isDrawn()) return void requestAnimationFrame(() => check(started));
          // The first task after this frame, ahead of any that the page has queued.
          const finish = () => resolve({ ms: performance.now() - started, answer: pits.value.replaceAll(",", "") });
          scheduler.postTask(finish, { priority: "user-blocking" });
        };
        addEventListener("keydown", (key) => requestAnimationFrame(() => check(key.timeStamp)), { capture: true });
      });
      return { drawn };
    });
    await page.keyboard.press("Enter");
    timings.push(await watch.evaluate(({ drawn }) => drawn));
  }
  return timing(timings);
}

/** @returns {Timing | undefined} */
function timePari() {
  const input = "a=k=10^7; gettime(); forstep(j=k-1, 2, -1, a+=(-a)%j); print(gettime(), \" \", a)";
  const { status, stdout } = spawnSync("gp", ["-q", "-f"], { input, encoding: "utf8" });
  if (status !== 0) return undefined;
  const [ms, answer] = stdout.trim().split(" ");
  return { ms: Number(ms), answer };
}

/** @type {import("./run.js").Part} */
export async function walks(page, sites) {
  await page.goto(sites.walks);
  const board = (/** @type {bigint} */ stones) => timeWasm(page, "board_run_by_run", stones, 15);
  const threshold = (/** @type {bigint} */ pit) => timeWasm(page, "threshold_run_by_run", pit, 15);

  const pitByPit = await timeWasm(page, "board_pit_by_pit", 10n ** 18n, 3);
  compare("Board of 10^18, against pit by pit in wasm", await board(10n ** 18n), pitByPit, 300);
  // A ratio to JavaScript depends on the processor, and so has no target.
  compare("Board of 10^15, against pit by pit in JavaScript", await board(10n ** 15n), await timeJavaScriptLoop(page));
  const roundingUp = await timeWasm(page, "threshold_rounding_up", 10n ** 8n, 5);
  compare("A002491(10^8), against rounding up in wasm", await threshold(10n ** 8n), roundingUp, 150);
  const pari = timePari();
  if (pari) compare("A002491(10^7), against rounding up in PARI/GP", await threshold(10n ** 7n), pari);

  const [small, large] = [await board(10n ** 15n), await board(10n ** 19n)];
  report("Ten times the stones, from 10^15 to 10^19", `${rounded((large.ms / small.ms) ** (1 / 4))}× the time`);
  report("Board of 2^64 − 1", `${rounded((await board(2n ** 64n - 1n)).ms)} ms`);
}

/** @type {import("./run.js").Part} */
export async function typing(page, sites) {
  const typed = await timeTyping(page, sites.app);
  compare("Typing 10^15 until all is drawn, against JavaScript", typed, await timeJavaScriptLoop(page));
}
