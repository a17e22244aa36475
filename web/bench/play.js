// Smoothness and memory while the app plays.
import { median, report, rounded } from "./report.js";

/** @import { Page } from "@playwright/test" */

const FRAME_WINDOW_MS = 10_000;
const FRAME_ROUNDS = 5;
const SOAK_MINUTES = 5;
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

/** @param {Page} page */
const countFrames = (page) =>
  page.evaluate(async (ms) => {
    let frames = 0;
    for (const end = performance.now() + ms; performance.now() < end; frames++) {
      await new Promise(requestAnimationFrame);
    }
    return frames;
  }, FRAME_WINDOW_MS);

/**
 * Frames playing, as a percentage of frames paused.
 * @param {Page} page
 * @param {string} url
 */
async function frameShare(page, url) {
  await openAtRest(page, url);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const paused = await countFrames(page);
  await button(page, "Play").click();
  const playing = await countFrames(page);
  // Fails unless the page was playing to the end.
  await button(page, "Pause").click();
  return (100 * playing) / paused;
}

/** @type {import("./run.js").Part} */
export async function frames(first, sites) {
  for (const [name, stones] of Object.entries({ 117: 117n, "10^18": 10n ** 18n })) {
    const shares = [];
    while (shares.length < FRAME_ROUNDS) {
      // A tab for each round, so that nothing is left over from the one before.
      const page = await first.context().newPage();
      shares.push(await frameShare(page, `${sites.app}?n=${stones}&speed=4`));
      await page.close();
    }
    const figures = `${rounded(median(shares))}%, the median of ${shares.map(rounded).join(", ")}`;
    report(`Frames playing ${name}, processor slowed 4×`, figures, { target: "90%", isMet: median(shares) >= 90 });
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
  // Called again, the bindings give the instance that is running. Its memory never shrinks.
  const size = "wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)";
  let bytes = Number(await page.evaluate(size));
  for (const worker of page.workers()) bytes += Number(await worker.evaluate(size));
  return { bytes, elements };
}

/** @type {import("./run.js").Part} */
export async function memory(page, sites) {
  await openAtRest(page, `${sites.app}?n=${2n ** 64n - 1n}&speed=16`);
  await button(page, "Play").click();
  const minutes = [];
  while (minutes.length < SOAK_MINUTES) minutes.push(await peaksOfMinute(page));
  await button(page, "Pause").click();

  const [first, last] = [minutes[0], minutes[SOAK_MINUTES - 1]];
  report("Wasm memory playing 2^64 − 1, minute by minute", `${minutes.map(({ bytes }) => rounded(bytes / 1e6)).join(", ")} MB`, {
    target: "32 MB, and no growth",
    isMet: last.bytes < MOST_BYTES && last.bytes === first.bytes,
  });
  // The count rises and falls with the stones in the near pits.
  report("Most elements, minute by minute", minutes.map(({ elements }) => elements).join(", "), {
    target: "within 5% of the first",
    isMet: last.elements <= first.elements * 1.05,
  });
}
