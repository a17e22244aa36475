// Without a network, and from one release to the next.
import { spawn } from "node:child_process";
import { appendFile, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { TRUNK_FLAGS, buildNext, copyProject, startHost } from "./support/releases.js";
import { DIST } from "./support/server.js";
import { test as base } from "./support/warm.js";

const PATH = "/a%20class/mancala/";
const PLAIN_HTTP = "school.test";

async function scratchFolder({}, use) {
  const folder = await mkdtemp(join(tmpdir(), "tchoukaillon-"));
  await use(folder);
  await rm(folder, { recursive: true });
}

const test = base.extend({
  nextProject: [scratchFolder, { scope: "worker" }],
  next: [async ({ nextProject }, use) => use(await buildNext(nextProject)), { scope: "worker", timeout: 600_000 }],
  host: async ({}, use) => {
    const host = await startHost({ [PATH]: DIST });
    await use(host);
    host.close();
  },
  home: ({ host }, use) => use(host.origin + PATH),
  project: scratchFolder,
  trunkServe: async ({ project }, use) => {
    await copyProject(project);
    const port = await findFreePort("127.0.0.1");
    const flags = [...TRUNK_FLAGS, "--address=127.0.0.1", `--port=${port}`, "--no-autoreload", "--disable-address-lookup"];
    const trunk = spawn("trunk", ["serve", ...flags], { cwd: project, stdio: "ignore" });
    await use(`http://127.0.0.1:${port}/`);
    trunk.kill();
  },
});

test.use({
  serviceWorkers: "allow",
  launchOptions: async ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...launchOptions.args, `--host-resolver-rules=MAP ${PLAIN_HTTP} 127.0.0.1`] }),
});

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const cacheNames = (page) => page.evaluate(() => caches.keys());
const dropEverything = (host) => host.intercept(/./, (response) => response.destroy());

async function firstVisit(page, url) {
  await page.goto(url);
  const keeper = () => page.evaluate(() => [navigator.serviceWorker.controller].map((sw) => `${sw?.scriptURL} ${sw?.state}`));
  await expect.poll(keeper).toEqual([`${url}service-worker.js activated`]);
}

/** The app runs, and its page, styles and bindings are all of one release. */
async function expectRelease(page, release) {
  await expect(page.locator("[data-board] [data-stone]").first()).toBeVisible();
  const areNext = await page.evaluate(() => [
    "next" in document.body.dataset,
    getComputedStyle(document.body).getPropertyValue("--next") !== "",
    document.getElementById("bindings").src.endsWith("/app.js"),
  ]);
  expect(areNext).toEqual(Array(3).fill(release === "next"));
}

async function expectVisit(page, url, release) {
  await page.goto(url);
  await expectRelease(page, release);
}

/** The page could do this work itself, so the worker is asked whether its module started. */
async function expectWorker(page, release) {
  const starting = page.waitForEvent("worker");
  await field(page, "Stones").fill("10^18");
  await page.keyboard.press("Enter");
  const worker = await starting;
  await expect(field(page, "Pits")).toHaveValue("1,772,453,853");
  await expect.poll(() => worker.evaluate("typeof wasm_bindgen")).toBe("function");
  expect(await worker.evaluate("'isNext' in self")).toBe(release === "next");
}

test.describe("after one visit", () => {
  test("every view and link opens with no network", async ({ context, page, host, home }) => {
    await firstVisit(page, home);
    await page.close();
    host.close();
    const tab = await context.newPage();
    const failures = [];
    tab.on("requestfailed", (request) => failures.push(`${request.url()} ${request.failure().errorText}`));
    for (const view of ["build", "try", "table", "sequences", "learn", "kalah"]) {
      await tab.goto(`${home}?view=${view}`);
      await expect(tab.locator("main")).toBeVisible();
    }
    await tab.goto(`${home}?view=kalah&near=3,3,3,3&far=3,3,3,3`);
    const solver = tab.waitForEvent("worker");
    await tab.getByRole("button", { name: "Analyse", exact: true }).click();
    await solver;
    await expect(tab.locator("[data-best-turn]")).toHaveAttribute("data-exact", "true");
    await tab.goto(`${home}index.html?n=21&step=3#top`);
    await expect(tab.locator("[data-store]")).toHaveAttribute("data-stones", "3");
    await expectWorker(tab, "first");
    for (const icon of ["icon-192.png", "icon-512.png"]) expect(await tab.evaluate(async (icon) => (await fetch(icon)).ok, icon)).toBe(true);
    // Leaving a view aborts a worker that is still starting.
    expect(failures.filter((failure) => !failure.endsWith("ERR_ABORTED"))).toEqual([]);
  });

  test("that very tab starts its worker with no network", async ({ page, host, home }) => {
    await firstVisit(page, home);
    host.close();
    await expectWorker(page, "first");
  });

  test("a network that never answers does not hold the app up", async ({ page, host, home }) => {
    await firstVisit(page, home);
    host.intercept(/./, () => {});
    await expectVisit(page, `${home}?n=21`, "first");
  });

  test("caches that something else has emptied fill again", async ({ page, host, home }) => {
    await firstVisit(page, home);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await expectVisit(page, home, "first");
    host.close();
    await expectVisit(page, home, "first");
  });

  test("the browser offers to install it, under its own path", async ({ playwright, project, home }) => {
    // Neither a private window nor the headless shell installs anything.
    const context = await playwright.chromium.launchPersistentContext(project, { executablePath: process.env.CHROMIUM || undefined });
    const page = await context.newPage();
    await firstVisit(page, home);
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    const { manifest, data } = await session.send("Page.getAppManifest");
    await context.close();
    expect(manifest).toMatchObject({ id: home, startUrl: home, scope: home });
    for (const { src, sizes } of JSON.parse(data).icons) {
      const { width, height } = PNG.sync.read(await readFile(join(DIST, src)));
      expect(`${width}x${height}`).toBe(sizes);
    }
  });
});

for (const [answer, status] of [["refuses", 403], ["lists", 200]]) {
  test(`where the host ${answer} the folder, index.html opens with no network`, async ({ page, host, home }) => {
    host.intercept(/html$/, (response, body) => (response.req.url.endsWith("/") ? response.writeHead(status).end("Files") : response.end(body)));
    await page.goto(`${home}index.html`);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    host.close();
    await expectVisit(page, `${home}index.html?n=21`, "first");
  });
}

test("the steps in the docs retire the app, and leave another's cache", async ({ page, host, home }) => {
  const docs = await readFile(join(import.meta.dirname, "../../docs/hosting.md"), "utf8");
  const [, retiring] = docs.match(/```js\n(.*?)```/s);
  await firstVisit(page, home);
  await page.evaluate(() => caches.open("another app"));
  host.intercept(/^(index|service-worker)/, (response) => response.end(response.req.url.endsWith(".js") ? retiring : "Gone"));
  await page.goto(home);
  await expect(page.locator("body")).toHaveText("Gone");
  const registrations = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  // A browser checks by itself, a little after each visit.
  await page.evaluate(async () => void (await navigator.serviceWorker.getRegistration())?.update());
  await expect.poll(registrations).toBe(0);
  expect(await cacheNames(page)).toEqual(["another app"]);
});

test.describe("a new release", () => {
  test.beforeEach(async ({ page, host, home, next }) => {
    await firstVisit(page, home);
    host.folders[PATH] = next;
  });

  test("is there at the next visit, and then with no network", async ({ page, host, home }) => {
    await expectVisit(page, home, "next");
    host.close();
    await expectVisit(page, home, "next");
    await expectWorker(page, "next");
  });

  test("can be taken back, whatever the browser's own cache holds", async ({ page, host, home }) => {
    host.caching = "max-age=3600";
    await expectVisit(page, home, "next");
    host.folders[PATH] = DIST;
    await expectVisit(page, home, "first");
    await expectWorker(page, "first");
  });

  test("leaves an open game alone, with its own worker, until its tab closes", async ({ context, page, home }) => {
    await page.getByRole("button", { name: "Next move", exact: true }).click();
    await page.evaluate(() => (window.isSamePage = true));
    const other = await context.newPage();
    await expectVisit(other, home, "next");
    await expectVisit(other, home, "next");
    // The service worker forgets all that it holds in memory.
    const session = await context.newCDPSession(other);
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");

    await page.bringToFront();
    await expect(page.locator("[data-store]")).toHaveAttribute("data-stones", "1");
    await expectWorker(page, "first");
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);

    const before = await cacheNames(other);
    await page.close();
    await expectVisit(other, home, "next");
    await expect.poll(() => cacheNames(other)).toHaveLength(before.length - 1);
  });

  test("that changes the service worker leaves an open tab its own files too", async ({ page, host }) => {
    host.intercept(/^service-worker/, (response, body) => response.end(`${body}// Changed.`));
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    await expectWorker(page, "first");
    await expectRelease(page, "first");
  });

  test("that comes slowly is there at the visit after", async ({ page, host, home }) => {
    const held = new Promise((resolve) => {
      host.intercept(/wasm$/, (response, body) => resolve(() => response.end(body)));
    });
    await expectVisit(page, home, "first");
    (await held)();
    dropEverything(host);
    await expect(async () => {
      await page.goto(home);
      await expectRelease(page, "next");
    }).toPass({ timeout: 30_000 });
  });

  test("runs from the network when there is no room to keep it", async ({ context, page, host, home }) => {
    const session = await context.newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 1 });
    await expectVisit(page, home, "next");
    await expectWorker(page, "next");
  });

  const minified = (body) => `${body}`.replace(/^\s+/gm, "").replace(/<!--.*?-->/gs, "");
  // A section with a one-letter name and nothing in it.
  const stamped = (module) => Buffer.concat([module, Buffer.of(0, 2, 1, 65)]);
  for (const [change, file, answer] of [
    ["minifies it", /(html|js|json|css)$/, (response, body) => response.end(minified(body))],
    ["rewrites its module", /wasm$/, (response, body) => response.end(stamped(body))],
    ["drops its icons", /png$/, (response) => response.writeHead(404).end()],
  ]) {
    test(`comes though the host ${change}, and is kept`, async ({ page, host, home }) => {
      host.intercept(file, answer);
      await expectVisit(page, home, "next");
      host.close();
      await expectVisit(page, home, "next");
      await expectWorker(page, "next");
    });
  }

  for (const [fault, answer] of [
    ["refuses its list", (response) => response.writeHead(404).end()],
    ["holds on to the old list", async (response) => response.end(await readFile(join(DIST, "files.json")))],
  ]) {
    test(`runs from the network if the host ${fault}`, async ({ page, host, home }) => {
      host.intercept(/^files/, answer);
      await expectVisit(page, home, "next");
      await expectWorker(page, "next");
    });
  }

  test("that is caught with a file of the old one gets its own at the next visit", async ({ page, host, home }) => {
    host.intercept(/^worker/, async (response) => response.end(await readFile(join(DIST, "worker.js"))));
    await expectVisit(page, home, "next");
    host.mend();
    await expectVisit(page, home, "next");
    host.close();
    await expectWorker(page, "next");
  });

  const half = (body) => body.subarray(0, body.length >> 1);
  for (const [fault, file, answer] of [
    ["a missing module", /wasm$/, (response) => response.writeHead(404).end()],
    ["half a module", /wasm$/, (response, body) => response.end(half(body))],
    ["a connection that drops", /wasm$/, (response, body) => response.write(half(body), () => response.destroy())],
    ["a page in place of a script", /^app.*js$/, (response) => response.setHeader("content-type", "text/html").end("Not here")],
    ["an empty stylesheet", /^styles/, (response) => response.end()],
    ["a list that does not arrive", /^files/, (response) => response.destroy()],
    ["half a page", /html$/, (response, body) => response.end(half(body))],
    ["an empty page", /html$/, (response) => response.end()],
    ["a host in trouble", /./, (response) => response.writeHead(503).end("Try later")],
  ]) {
    test(`with ${fault} leaves the old one working, and comes once mended`, async ({ page, host, home }) => {
      host.intercept(file, answer);
      await expectVisit(page, home, "first");
      dropEverything(host);
      await expectVisit(page, home, "first");
      await expectWorker(page, "first");
      host.mend();
      await expectVisit(page, home, "next");
    });
  }
});

test.describe("on a shared host", () => {
  for (const [place, path] of Object.entries({ beside: "/a%20class/mancala-2/", below: `${PATH}new/`, above: "/" })) {
    test(`a copy ${place} this one keeps its own release`, async ({ page, host, home, next }) => {
      host.folders[path] = DIST;
      await firstVisit(page, home);
      await page.evaluate(() => caches.open("another app"));
      await firstVisit(page, host.origin + path);
      const before = await cacheNames(page);

      host.folders[path] = next;
      await expectVisit(page, host.origin + path, "next");
      await expectVisit(page, host.origin + path, "next");
      const gone = async () => (await cacheNames(page).then((now) => before.filter((name) => !now.includes(name)))).length;
      await expect.poll(gone).toBe(1);

      host.close();
      await expectVisit(page, home, "first");
      await expectVisit(page, host.origin + path, "next");
    });
  }

  test("other pages, and whatever takes the app's place, come from the host", async ({ page, host, home }) => {
    await firstVisit(page, home);
    host.intercept(/./, (response) => response.writeHead(200).end("Theirs"));
    await page.goto(`${home}notes.html`);
    await expect(page.locator("body")).toHaveText("Theirs");
    await page.goto(home);
    await expect(page.locator("body")).toHaveText("Theirs");
    expect(await page.evaluate(async () => (await fetch("worker.js")).text())).toBe("Theirs");
  });

  test("a move to another address is followed", async ({ page, host, home }) => {
    await firstVisit(page, home);
    host.folders["/moved/"] = DIST;
    host.intercept(/html$/, (response) => {
      host.mend();
      response.writeHead(301, { location: "/moved/" }).end();
    });
    await expectVisit(page, home, "first");
    await expect(page).toHaveURL(`${host.origin}/moved/`);
  });
});

test.describe("where a service worker is refused", () => {
  test("on plain http, the app works", async ({ page, home }) => {
    await expectVisit(page, home.replace("127.0.0.1", PLAIN_HTTP), "first");
    expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
    await expectWorker(page, "first");
    expect(await page.pageErrors()).toEqual([]);
  });

  test("by the host, the app works", async ({ page, host, home }) => {
    host.intercept(/^service-worker/, (response) => response.writeHead(403).end());
    const warning = page.waitForEvent("console", (message) => /Failed to register/.test(message.text()));
    await expectVisit(page, home, "first");
    await warning;
    await expectWorker(page, "first");
    expect(await page.pageErrors()).toEqual([]);
  });
});

test("under trunk serve, one reload shows a change", async ({ page, project, trunkServe }) => {
  const served = () => fetch(trunkServe).then((response) => response.text(), () => "");
  const expectBuilt = (text) => expect.poll(served, { timeout: 120_000 }).not.toBe(text);
  await expectBuilt("");
  await firstVisit(page, trunkServe);
  const before = await served();
  await appendFile(join(project, "web/styles/theme.css"), "body { --edited: yes; }");
  await expectBuilt(before);
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("--edited", "yes");
});
