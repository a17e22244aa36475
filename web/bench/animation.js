// Save animation on the board of 17: how long it takes to make, and what comes of it.
import { readFile } from "node:fs/promises";

import { GifReader } from "omggif";

import { median, report, rounded, spread } from "./report.js";

const ROUNDS = 5;
const MOST_MS = 5000;
const MOST_BYTES = 3_000_000;
const MOST_SECONDS = 30;

/** @type {import("./run.js").Part} */
export async function animation(page, sites) {
  const times = [];
  let path = "";
  while (times.length < ROUNDS) {
    await page.goto(sites.app);
    await page.getByRole("button", { name: "Share" }).click();
    const [button, download] = [page.getByRole("button", { name: "Save animation" }), page.waitForEvent("download")];
    await button.focus();
    const start = performance.now();
    await page.keyboard.press("Enter");
    path = await (await download).path();
    times.push(performance.now() - start);
  }
  const bytes = await readFile(path);
  const gif = new GifReader(bytes);
  const delays = Array.from({ length: gif.numFrames() }, (_, index) => gif.frameInfo(index).delay);
  const seconds = delays.reduce((sum, delay) => sum + delay) / 100;

  const time = `${rounded(median(times))} ms (${spread(times)})`;
  report("The animation of 17, from the press to the file", time, { target: "5 s", isMet: median(times) <= MOST_MS });
  const size = `${rounded(bytes.length / 1000)} KB, ${gif.width} × ${gif.height}`;
  report("Its size", size, { target: "3 MB", isMet: bytes.length < MOST_BYTES });
  report("Its length", `${seconds} s in ${delays.length} frames`, { target: "30 s", isMet: seconds < MOST_SECONDS });
}
