// How much memory the app's wasm takes.
import { setTimeout } from "node:timers/promises";

import { report, rounded } from "./report.js";

/** @import { Page } from "@playwright/test" */

const SOLVER_LIMIT = 128_000_000;
const LOOK_EVERY_MS = 250;

/**
 * Called again, the bindings give the instance that is running. Its memory never shrinks.
 * @param {{ evaluate: (code: string) => Promise<unknown> }} thread
 */
export const wasmBytes = async (thread) => Number(await thread.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)"));

/**
 * Does some work, and reports the most that any worker takes meanwhile.
 * @param {Page} page
 * @param {() => Promise<void>} work
 */
export async function reportingSolverMemory(page, work) {
  let most = 0;
  const done = work().then(() => true);
  while (!(await Promise.race([done, setTimeout(LOOK_EVERY_MS, false)]))) {
    // A worker may not have started yet, or may have just ended.
    for (const worker of page.workers()) most = Math.max(most, await wasmBytes(worker).catch(() => 0));
  }
  const isMet = 0 < most && most <= SOLVER_LIMIT;
  report("  a worker's memory", `${rounded(most / 1e6)} MB`, { target: `${SOLVER_LIMIT / 1e6} MB`, isMet });
}
