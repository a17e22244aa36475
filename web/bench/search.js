// The search for small gaps: against walking every term, and on two workers against one.
import { compare, timing } from "./report.js";

/** @import { Page } from "@playwright/test" */
/** @import { Timing } from "./report.js" */

/** The timed stretch has no find, so the two sides are also compared on one that has. */
const STRETCH = [990_001n, 1_000_000n];
const WITH_A_FIND = [530_001n, 531_000n];
const ROUNDS = 5;

/**
 * The median of each side, timed by turns so that both meet the same load.
 * @param {(() => Promise<Timing>)[]} sides
 * @returns {Promise<Timing[]>}
 */
async function byTurns(...sides) {
  /** @type {Timing[][]} */
  const timings = sides.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, side] of sides.entries()) timings[index].push(await side());
  }
  return timings.map(timing);
}

/**
 * Times a function in `search.rs`. An earlier call lets the browser's optimising compiler take
 * over, and gives an answer with a find in it.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<Timing>}
 */
function timeWasm(page, name) {
  return page.evaluate(
    async ({ name, stretch, withAFind }) => {
      const search = await import(new URL("search.js", location.href).href);
      await search.default();
      const found = search[name](...withAFind);
      await new Promise((resolve) => setTimeout(resolve, 50));
      const started = performance.now();
      const answer = `${found} ${search[name](...stretch)}`;
      return { ms: performance.now() - started, answer };
    },
    { name, stretch: STRETCH, withAFind: WITH_A_FIND },
  );
}

/**
 * From the press on Search until the page has searched to 2,000,000, with so many cores to use.
 * @param {Page} page
 * @param {string} app
 * @param {number} cores
 * @returns {Promise<Timing>}
 */
async function timePage(page, app, cores) {
  const tab = await page.context().newPage();
  await tab.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  // Or it would go on from the last run, and have nothing to do.
  await tab.addInitScript(() => localStorage.clear());
  await tab.goto(`${app}?view=sequences&seq=A185001&search_to=2000000`);
  await tab.locator('[data-sequence][aria-busy="false"]').waitFor();
  const run = await tab.getByRole("button", { name: "Search", exact: true }).evaluate(
    (/** @type {HTMLElement} */ button) =>
      new Promise((resolve) => {
        const started = performance.now();
        const check = () => {
          if (!document.querySelector('[data-searched="2000000"]')) return;
          const finds = [...document.querySelectorAll("[data-gap]")].map((find) => find.getAttribute("data-index"));
          resolve({ ms: performance.now() - started, answer: finds.join() });
        };
        new MutationObserver(check).observe(document.body, { subtree: true, attributeFilter: ["data-searched"] });
        button.click();
      }),
  );
  await tab.close();
  return run;
}

/** @type {import("./run.js").Part} */
export async function search(page, sites) {
  await page.goto(sites.walks);
  const [early, walking] = await byTurns(
    () => timeWasm(page, "giving_up_early"),
    () => timeWasm(page, "walking_every_term"),
  );
  compare("Gaps near k = 10^6, against walking every term", early, walking, 30);
  const [two, one] = await byTurns(
    () => timePage(page, sites.app, 2),
    () => timePage(page, sites.app, 1),
  );
  compare("Search to 2,000,000, two workers against one", two, one);
}
