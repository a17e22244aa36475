// How long a visit takes on a slow link, the first time and the second.
import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { expect } from "@playwright/test";

import { listen, typeOf } from "../tests/support/server.js";
import { median, report, rounded, spread } from "./report.js";

/** @import { BrowserContext } from "@playwright/test" */

const BYTES_PER_MS = 1_600_000 / 8 / 1_000;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 1_460;
const ROUNDS = 7;

const ENCODINGS = [
  { title: "gzip", header: "gzip", compress: gzipSync },
  { title: "Brotli", header: "br", compress: brotliCompressSync },
];

/**
 * Serves dist/ compressed, through one slow link that all requests share. The
 * browser's own throttle is set on a page, and would miss the service worker.
 * @param {(typeof ENCODINGS)[number]} encoding
 */
async function serveSlowly({ header, compress }) {
  const files = new Map();
  for (const name of await readdir("dist")) files.set(name, compress(await readFile(`dist/${name}`)));
  let freeAt = 0;
  const moduleBytes = [...files].find(([name]) => name.endsWith(".wasm"))?.[1].length;
  const host = await listen(async (request, response) => {
    const name = request.url?.split("?")[0].slice(1) || "index.html";
    const body = files.get(name);
    await sleep(ROUND_TRIP_MS);
    if (!body || request.headers["if-none-match"]) return response.writeHead(body ? 304 : 404).end();
    response.writeHead(200, {
      "content-type": typeOf(name),
      "content-encoding": header,
      "cache-control": "no-cache",
      etag: '"only"',
    });
    freeAt = Math.max(freeAt, performance.now());
    for (let start = 0; start < body.length; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      freeAt += packet.length / BYTES_PER_MS;
      await sleep(Math.max(0, freeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  });
  return { ...host, moduleBytes };
}

/** Runs in the page: marks the end of the frame that first has the link's board, and of the one that has the app's. */
function markBoards() {
  for (const [name, selector] of Object.entries({ preview: "[data-preview], [data-stone]", board: "[data-stone]" })) {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark(name)));
    });
    observer.observe(document, { subtree: true, childList: true });
  }
}

/**
 * @param {BrowserContext} context
 * @param {string} url
 */
async function timeVisit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  /** @param {string} name */
  const timeOf = async (name) => {
    const time = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, name, { polling: 250 });
    return time.jsonValue();
  };
  const times = { paint: await timeOf("preview"), board: await timeOf("board") };
  await page.getByRole("button", { name: "Next move", exact: true }).click();
  await expect(page.locator("[data-store]")).toHaveAttribute("data-stones", "1");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  // A real second visit finds the service worker asleep.
  const session = await context.newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await page.close();
  return times;
}

/** @type {import("./run.js").Part} */
export async function loading(page) {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser");
  const hosts = await Promise.all(ENCODINGS.map(serveSlowly));
  /** @type {Record<"paint" | "board", number>[][][]} For each host and round, the first visit and the second. */
  const timings = hosts.map(() => []);
  // By turns, so that both meet the same load.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { origin }] of hosts.entries()) {
      const context = await browser.newContext({ locale: "en-US", viewport: page.viewportSize() });
      await context.addInitScript(markBoards);
      timings[index].push([await timeVisit(context, origin), await timeVisit(context, origin)]);
      await context.close();
    }
  }
  for (const host of hosts) host.close();

  /** @param {string[]} figures One for each encoding. */
  const sideBySide = (figures) => figures.map((figure, index) => `${ENCODINGS[index].title} ${figure}`.padEnd(36)).join("");
  report("The module", sideBySide(hosts.map(({ moduleBytes }) => `${rounded(moduleBytes / 1_000)} KB`)));
  for (const [index, visit] of ["First", "Second"].entries()) {
    for (const [moment, mark] of /** @type {const} */ ([["the link's board", "paint"], ["playable board", "board"]])) {
      const times = timings.map((rounds) => rounds.map((round) => round[index][mark]));
      report(`${visit} visit at 1.6 Mbit/s, ${moment}`, sideBySide(times.map((each) => `${rounded(median(each))} ms (${spread(each)})`)));
    }
  }
}
