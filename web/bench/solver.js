// Kalah's solver: one proof, and a player's wait for each known position.
import { readFileSync } from "node:fs";

import { report, rounded, time, timing } from "./report.js";

/** @import { Page } from "@playwright/test" */

const ROUNDS = 5;
const MOST_POSITIONS = 2_500_000;
/** The most that still passes for "about a second". */
const LONGEST_WAIT_MS = 1_500;

/**
 * One call of `prove_start` in `solver.rs`.
 * @param {Page} page
 * @param {number} stones
 */
function prove(page, stones) {
  return page.evaluate(
    async (stones) => {
      const solver = await import(new URL("solver.js", location.href).href);
      await solver.default();
      const started = performance.now();
      const { value, visited, memory } = solver.prove_start(stones);
      return { ms: performance.now() - started, answer: `${value}`, visited: Number(visited), memory: Number(memory) };
    },
    stones,
  );
}

/**
 * From the press of Analyse until the page shows an answer, in a newly loaded page.
 * @param {Page} page
 * @param {string} address
 * @param {string} selector Matches once the answer is there.
 * @param {string} attribute Holds it.
 */
export async function timeAnalysis(page, address, selector, attribute) {
  await page.goto(address);
  return page.getByRole("button", { name: "Analyse", exact: true }).evaluate(
    async (/** @type {HTMLElement} */ button, { selector, attribute }) => {
      const started = performance.now();
      button.click();
      for (;;) {
        await new Promise(requestAnimationFrame);
        const answer = document.querySelector(selector)?.getAttribute(attribute);
        if (answer) return { ms: performance.now() - started, answer };
      }
    },
    { selector, attribute },
  );
}

function knownPositions() {
  const table = readFileSync(new URL("../../crates/kalah/tests/data/values.tsv", import.meta.url), "utf8");
  const lines = table.split("\n").filter((line) => line && !line.startsWith("#"));
  return lines.slice(1).map((line) => line.split("\t"));
}

/** @param {Page} page */
async function sixByThree(page) {
  // A smaller proof lets the browser's optimising compiler take over.
  await prove(page, 2);
  const runs = [];
  while (runs.length < ROUNDS) runs.push(await prove(page, 3));
  report("Proving 6×3", time(timing(runs)));
  const { visited, memory } = runs[0];
  report("  positions visited", rounded(visited), {
    target: `under ${rounded(MOST_POSITIONS)}`,
    isMet: visited < MOST_POSITIONS,
  });
  report("  its table", `${rounded(memory / 2 ** 20)} MiB`);
}

/** @type {import("./run.js").Part} */
export async function solver(page, sites) {
  await page.goto(sites.walks);
  await sixByThree(page);

  for (const [rules, near, far, stores, value] of knownPositions()) {
    const work = `Analyse ${rules} ${near} / ${far}`;
    const runs = [];
    const address = `${sites.app}?view=kalah&rules=${rules}&near=${near}&far=${far}&stores=${stores}`;
    while (runs.length < ROUNDS) runs.push(await timeAnalysis(page, address, '[data-exact="true"]', "data-value"));
    if (runs.some(({ answer }) => answer !== value)) throw new Error(`${work}: the value is not ${value}`);
    const wait = timing(runs);
    report(work, time(wait), { target: `${rounded(LONGEST_WAIT_MS)} ms`, isMet: wait.ms <= LONGEST_WAIT_MS });
  }
}
