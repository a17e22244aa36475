// Reviews of seeded games of 6×4: the reviewer alone, and a player's wait.
import { median, report, rounded, spread } from "./report.js";
import { reportingSolverMemory } from "./wasm-memory.js";

/** @import { Page } from "@playwright/test" */

/**
 * The milliseconds to the first verdict, to one for every move, and until the review is settled.
 * @typedef {{ first: number, last: number, settled: number, moves: number, proved: number, isDecided: boolean }} Run
 */

const SEEDS = [1, 2, 3, 4, 5, 6];
const LONGEST_MS = { first: 1_000, last: 4_500, settled: 4_500 };

/**
 * One `Trial` of `review.rs`.
 * @param {Page} page
 * @param {number} seed
 * @returns {Promise<Run & { link: string }>}
 */
function reviewAlone(page, seed) {
  return page.evaluate(
    async (seed) => {
      const bindings = await import(new URL("review.js", location.href).href);
      await bindings.default();
      const trial = new bindings.Trial(seed);
      const started = performance.now();
      let [first, last] = [Infinity, Infinity];
      for (;;) {
        const { moves, judged, proved, is_settled: isSettled, is_turning_point_proved: isDecided } = trial.advance();
        const ms = performance.now() - started;
        if (judged > 0) first = Math.min(first, ms);
        if (judged === moves) last = Math.min(last, ms);
        if (!isSettled) continue;
        const link = `?view=kalah&moves=${trial.moves()}`;
        trial.free();
        return { first, last, settled: ms, moves, proved, isDecided, link };
      }
    },
    seed,
  );
}

/**
 * From the press of Review, in a newly loaded page.
 * @param {Page} page
 * @param {string} address
 * @returns {Promise<Run>}
 */
async function reviewInPage(page, address) {
  await page.goto(address);
  return page.getByRole("button", { name: "Review", exact: true }).evaluate(async (/** @type {HTMLElement} */ button) => {
    const count = (/** @type {string} */ selector) => document.querySelectorAll(selector).length;
    const started = performance.now();
    let [first, last] = [Infinity, Infinity];
    button.click();
    for (;;) {
      await new Promise(requestAnimationFrame);
      const [ms, moves, judged] = [performance.now() - started, count("[data-move]"), count("[data-loss]")];
      if (judged > 0) first = Math.min(first, ms);
      if (judged > 0 && judged === moves) last = Math.min(last, ms);
      if (count('[data-review="failed"]')) throw new Error("The review failed");
      if (!count('[data-review="done"]')) continue;
      return { first, last, settled: ms, moves, proved: count('[data-proved="true"]'), isDecided: count('[data-decided="true"]') > 0 };
    }
  });
}

/**
 * @param {string} work
 * @param {Run[]} runs
 * @param {typeof LONGEST_MS} [longest] What no game may take more than.
 */
function reportRuns(work, runs, longest) {
  const total = (/** @type {"moves" | "proved"} */ key) => runs.reduce((sum, run) => sum + run[key], 0);
  const shares = runs.map(({ proved, moves }) => (100 * proved) / moves);
  report(work, `${total("proved")} of ${total("moves")} moves proved (${spread(shares)}% of a game)`);
  report("  the turning point", `proved in ${runs.filter((run) => run.isDecided).length} of ${runs.length} games`);
  for (const [key, name] of /** @type {const} */ ([["first", "the first verdict"], ["last", "the last"], ["settled", "settled"]])) {
    const times = runs.map((run) => run[key]);
    const verdict = longest && { target: `${rounded(longest[key])} ms`, isMet: Math.max(...times) <= longest[key] };
    report(`  ${name}`, `${rounded(median(times))} ms (${spread(times)})`, verdict);
  }
}

/** @type {import("./run.js").Part} */
export async function review(page, sites) {
  await page.goto(sites.walks);
  const [alone, inPage] = /** @type {[(Run & { link: string })[], Run[]]} */ ([[], []]);
  for (const seed of SEEDS) alone.push(await reviewAlone(page, seed));
  reportRuns("The reviewer alone", alone);

  await reportingSolverMemory(page, async () => {
    for (const { link } of alone) inPage.push(await reviewInPage(page, sites.app + link));
    reportRuns("Review, in the page", inPage, LONGEST_MS);
  });
}
