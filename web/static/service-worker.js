// Keeps the app for use without a network. docs/hosting.md has the behaviour.
//
// This file is the same in every release. files.json lists a release's files,
// and its page is shown only once they are kept.

/** @typedef {{ release: string, digests: Record<string, string> }} List From scripts/hooks/list-files.sh. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const INDEX = `${HOME}index.html`;

/** How long a visit waits for the host's page, and then for a new release, before it takes the kept one. */
const PAGE_PATIENCE_MS = 1_500;
const FILES_PATIENCE_MS = 4_000;

/** Caches belong to the whole host, so their names hold this copy's address. A release has one to itself. */
const PREFIX = `tchoukaillon ${HOME} `;

/** The cache that says which release each tab runs, and which is the latest. */
const LEDGER = `${PREFIX}ledger`;
const LATEST = "latest";

/** In the ledger, a tab whose page is not a kept one. */
const UNKEPT = "unkept";

/** @param {string} holder A client's id, or LATEST. */
const releaseOf = async (holder) => (await caches.match(`?${holder}`, { cacheName: LEDGER }))?.text();

/**
 * @param {string} holder
 * @param {string} release
 */
const record = async (holder, release) => (await caches.open(LEDGER)).put(`?${holder}`, new Response(release));

const keptReleases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== LEDGER);

/**
 * @param {string} release
 * @param {string} url
 */
const keptFile = (release, url) => caches.match(url, { cacheName: release, ignoreSearch: true, ignoreVary: true });

/** @param {Request | string} request */
const fetchFresh = (request) => fetch(request, { cache: "no-cache", redirect: "manual" });

/**
 * Some hosts serve index.html only by its name, and refuse its folder.
 * @param {Request | string} request
 */
async function fetchPage(request) {
  const page = await fetchFresh(request);
  if (page.status !== 403 && page.status !== 404) return page;
  const index = await fetchFresh(INDEX);
  return index.ok ? index : page;
}

/** @returns {Promise<List | null>} Null if the host has none. */
async function fetchList() {
  const list = await fetch("files.json", { cache: "no-cache" });
  return list.json().then((json) => (json?.digests ? json : null), () => null);
}

/** @param {Response} file */
async function digestOf(file) {
  const digest = await crypto.subtle.digest("SHA-256", await file.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/**
 * Whether a file that is not as it was built may still do, since a host may minify it.
 * @param {string} name
 * @param {Response} file
 */
async function isUsable(name, file) {
  // Some hosts answer for a missing file with a page.
  if (!file.ok || file.headers.get("content-type")?.startsWith("text/html")) return false;
  const bytes = await file.clone().arrayBuffer();
  return name.endsWith(".wasm") ? WebAssembly.validate(bytes) : bytes.byteLength > 0;
}

/**
 * One that is not as it was built is fetched at every visit, in case it was caught in mid-upload.
 * @param {string} release
 * @param {string} name
 * @param {string} digest
 * @returns {Promise<boolean>} Whether the host has it.
 */
async function keepFile(release, name, digest) {
  const kept = await keptFile(release, name);
  if (kept && (await digestOf(kept)) === digest) return true;
  const file = await fetch(name, { cache: "no-cache" });
  if ((await digestOf(file)) !== digest && !(await isUsable(name, file))) return false;
  await (await caches.open(release)).put(name, file);
  return true;
}

/**
 * Keeps a page with the files of its release, and makes that the latest.
 * @param {Response} page
 * @param {List | null} list
 * @returns {Promise<string>} The release, or UNKEPT if the host now has something else here.
 */
async function keep(page, list) {
  if (page.type === "opaqueredirect") return UNKEPT;
  const html = await page.clone().text();
  if (!page.ok || !html) throw new Error(`The host gave no page, with the status ${page.status}`);
  if (!list || !html.includes(list.release)) return UNKEPT;
  // A page names its release at its start, and again at its end.
  if (html.indexOf(list.release) === html.lastIndexOf(list.release)) throw new Error("The page is cut short");

  const release = PREFIX + list.release;
  const keeping = Object.entries(list.digests).map(async ([name, digest]) => {
    // A host may drop an icon, or move a script into the page.
    const isNeeded = html.includes(name) && [".wasm", ".js", ".css"].some((type) => name.endsWith(type));
    if (!(await keepFile(release, name, digest)) && isNeeded) throw new Error(`${name} is missing or damaged`);
  });
  await Promise.all(keeping);
  await (await caches.open(release)).put(HOME, page.clone());
  await record(LATEST, release);
  return release;
}

/**
 * @template T
 * @param {number} ms
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
const within = (ms, work) => Promise.race([work, new Promise((_, reject) => setTimeout(reject, ms))]);

/**
 * The host's page if its release is kept in time, and otherwise the latest that is.
 * @param {Promise<Response>} page
 * @param {Promise<string>} keeping
 * @returns {Promise<[release: string, page: Response]>}
 */
async function choose(page, keeping) {
  try {
    await within(PAGE_PATIENCE_MS, page);
    return [await within(FILES_PATIENCE_MS, keeping), await page];
  } catch (error) {
    // A full disk must not hold someone on an old release for good.
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const release = await releaseOf(LATEST);
    const kept = release && !isFull && (await keptFile(release, HOME));
    return kept ? [release, kept] : [UNKEPT, await page];
  }
}

/**
 * Drops the releases that are neither the latest nor running in a tab.
 * @param {string} opening The id of a tab that may not be a client yet.
 */
async function tidy(opening) {
  const ledger = await caches.open(LEDGER);
  const inUse = new Set();
  for (const entry of await ledger.keys()) {
    const holder = new URL(entry.url).search.slice(1);
    if (holder === LATEST || holder === opening || (await worker.clients.get(holder))) inUse.add(await releaseOf(holder));
    else await ledger.delete(entry);
  }
  for (const release of await keptReleases()) {
    if (!inUse.has(release)) await caches.delete(release);
  }
}

/** @param {FetchEvent} event */
function visit(event) {
  const tab = event.resultingClientId;
  const page = fetchPage(event.request);
  const keeping = Promise.all([page, fetchList()]).then((fetched) => keep(...fetched));
  const answer = choose(page, keeping).then(async ([release, chosen]) => {
    await record(tab, release).catch(console.warn);
    return chosen;
  });
  event.respondWith(answer.catch(() => page));
  // A slow download goes on, for the next visit. The lock keeps one visit from tidying another's away.
  const { locks } = navigator;
  const settled = locks.request(LEDGER, { mode: "shared" }, () => Promise.allSettled([keeping, answer]));
  event.waitUntil(settled.then(() => locks.request(LEDGER, { ifAvailable: true }, (lock) => lock && tidy(tab))));
}

/**
 * A file of the tab's own release. A tab's workers are not in the ledger, but
 * ask only for the bindings, whose name differs from one module to the next.
 * @param {FetchEvent} event
 */
async function ownFile({ clientId, request }) {
  const own = await releaseOf(clientId);
  // A full disk can leave a tab out of the ledger, and worker.js has one name in all releases.
  if (!own && request.destination === "worker") throw new Error("The tab's release is not known");
  for (const release of own ? [own] : (await keptReleases()).reverse()) {
    const kept = await keptFile(release, request.url);
    if (kept) return kept;
  }
  throw new Error(`${request.url} is not kept`);
}

/** Takes on the tab of the first visit, so that it can start a worker after the network has gone. */
async function adoptTabs() {
  await worker.clients.claim();
  const latest = await releaseOf(LATEST);
  for (const { id } of await worker.clients.matchAll()) {
    if (latest && !(await releaseOf(id))) await record(id, latest);
  }
}

/** A host may also answer for the folder with a list of its files, or a redirect. */
async function keepFirst() {
  const list = await fetchList();
  if ((await keep(await fetchPage(HOME), list)) === UNKEPT) await keep(await fetchPage(INDEX), list);
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(navigator.locks.request(LEDGER, { mode: "shared" }, keepFirst));
});

worker.addEventListener("activate", (event) => event.waitUntil(adoptTabs()));

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const [address] = url.split(/[?#]/);
  // A folder below this one may be another copy, or another site.
  if (method !== "GET" || new URL(".", address).href !== HOME) return;
  if (mode !== "navigate") event.respondWith(ownFile(event).catch(() => fetch(event.request)));
  else if (address === HOME || address === INDEX) visit(event);
});
