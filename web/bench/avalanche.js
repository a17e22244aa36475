// A player's wait for Avalanche's first turn: the shortest that wins, and the one that stores the most.
import { report, time, timing } from "./report.js";
import { timeAnalysis } from "./solver.js";
import { reportingSolverMemory } from "./wasm-memory.js";

/** @import { Page } from "@playwright/test" */

const ROUNDS = 5;
const LONGEST_WAIT_MS = 1_000;

/**
 * @param {Page} page
 * @param {string} app
 * @param {number} stones In each of six pits a side.
 * @param {string} most What the best turn is known to store.
 */
async function timeFirstTurn(page, app, stones, most) {
  const row = Array(6).fill(stones).join();
  const address = `${app}?view=kalah&rules=avalanche&near=${row}&far=${row}`;
  const runs = [];
  while (runs.length < ROUNDS) runs.push(await timeAnalysis(page, address, '[data-wins="true"][data-most]', "data-most"));
  if (runs.some(({ answer }) => answer !== most)) throw new Error(`6×${stones}: the most is not ${most}`);
  return timing(runs);
}

/** @type {import("./run.js").Part} */
export async function avalanche(page, sites) {
  const usual = await timeFirstTurn(page, sites.app, 4, "43");
  report("Avalanche 6×4, both answers", time(usual), { target: "1,000 ms", isMet: usual.ms <= LONGEST_WAIT_MS });
  await reportingSolverMemory(page, async () => {
    report("Avalanche 6×6, both answers", time(await timeFirstTurn(page, sites.app, 6, "69")));
  });
}
