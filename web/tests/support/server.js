// A plain static host: serves a folder under a sub-path, on loopback.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

/** The site under test. A relative DIST is taken from the repository's root. */
export const DIST = resolve(import.meta.dirname, "../../..", process.env.DIST || "dist");

const BASE = "/some/where/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** @param {string} name */
export const typeOf = (name) => TYPES[/** @type {keyof TYPES} */ (extname(name))] ?? "text/plain";

/** @type {Set<number>} */
const usedPorts = new Set();

/**
 * Starts a server on a free port of loopback. No port is used twice, so a browser that
 * outlasts a test has stored nothing under this origin.
 * @param {import("node:http").RequestListener} answer
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export async function listen(answer) {
  // The tests send links far longer than Node accepts by default.
  const server = createServer({ maxHeaderSize: 1 << 21 }, answer);
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  if (usedPorts.has(port)) return listen(answer).finally(close);
  usedPorts.add(port);
  return { origin: `http://127.0.0.1:${port}`, close };
}

/**
 * @param {string} folder
 * @param {Record<string, string>} headers Sent with every file.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder = DIST, headers = {}) {
  const { origin, close } = await listen(async (request, response) => {
    const path = (request.url ?? "").split("?")[0];
    const name = path.slice(BASE.length) || "index.html";
    const isInside = path.startsWith(BASE) && !name.includes("/");
    const body = isInside ? await readFile(join(folder, name)).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, { "content-type": typeOf(name), ...headers }).end(body);
  });
  return { url: origin + BASE, close };
}
