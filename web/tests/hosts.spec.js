// Other people's hosts and browsers: the app runs, or says why it cannot.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect } from "@playwright/test";

import { DIST, serve } from "./support/server.js";
import { test as base } from "./support/warm.js";

const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

const test = base.extend({
  /** Starts a host that sends some headers, and gives its address. */
  host: async ({}, use) => {
    const sites = [];
    await use(async (headers) => {
      sites.push(await serve(DIST, headers));
      return sites.at(-1).url;
    });
    for (const site of sites) site.close();
  },
});

async function expectCause(page, english, japanese) {
  const shown = page.getByRole("alert").locator("p:visible");
  await expect(shown).toHaveText([english, japanese]);
  await expect(page.locator("#loading")).toBeHidden();
}

async function embed(page, url, sandbox) {
  // The outer page is on loopback too, or the browser would refuse the frame.
  await page.goto(`${url}icon.png`);
  await page.evaluate(
    ([src, sandbox]) => document.body.append(Object.assign(document.createElement("iframe"), { src, sandbox })),
    [url, sandbox],
  );
  return page.frameLocator("iframe");
}

test("under a strict policy the page has its styles and its worker", async ({ page, host }) => {
  const workerStart = page.waitForEvent("worker");
  await page.goto(`${await host(STRICT)}?n=1000000000000000000`);
  await expect(page.getByRole("textbox", { name: "Pits", exact: true })).toHaveValue("1,772,453,853");
  await expect(page.locator("body")).toHaveCSS("margin", "0px");
  await expect(page.locator("[data-stone]").last()).toBeVisible();
  expect(await (await workerStart).evaluate("typeof wasm_bindgen")).toBe("function");
});

for (const view of ["watch", "build", "try", "table", "sequences", "learn", "kalah"]) {
  test(`a strict policy refuses nothing in ${view}`, async ({ page, host }) => {
    await page.addInitScript(() => {
      window.refused = new Set();
      addEventListener("securitypolicyviolation", (event) => window.refused.add(event.effectiveDirective));
    });
    await page.goto(`${await host(STRICT)}?view=${view}`);
    await expect(page.locator("main")).toBeVisible();
    // Reports come in order, so once this one is in, all are.
    await page.evaluate(() => new FontFace("last", "url(data:,)").load().catch(() => {}));
    await expect.poll(() => page.evaluate(() => window.refused.has("font-src"))).toBe(true);
    expect(await page.evaluate(() => [...window.refused])).toEqual(["font-src"]);
  });
}

test("a policy that forbids WebAssembly is named", async ({ page, host }) => {
  await page.goto(await host({ "content-security-policy": "default-src 'self'" }));
  await expectCause(page, /security policy.*wasm-unsafe-eval/, /セキュリティポリシー/);
});

for (const [lack, remove] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  "color-mix": () => (CSS.supports = () => false),
})) {
  test(`a browser without ${lack} is told which ones will do`, async ({ page, host }) => {
    await page.addInitScript(remove);
    await page.goto(await host());
    await expectCause(page, /too old.*Safari 16\.4/, /ブラウザが古い/);
  });
}

test("a page opened from disk is told that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expectCause(page, /web server/, /ウェブサーバー/);
});

test("a frame with no origin is told what its sandbox lacks", async ({ page, host }) => {
  await expectCause(await embed(page, await host(), "allow-scripts"), /allow-same-origin/, /サンドボックス/);
});

test("a frame with no scripts is told what its sandbox lacks", async ({ page, host }) => {
  const frame = await embed(page, await host(STRICT), "");
  await expect(frame.locator("p:visible")).toHaveText([/sandbox needs allow-scripts/, /allow-scripts.*が必要/]);
});

test("the sandbox that those messages ask for is enough", async ({ page, host }) => {
  const frame = await embed(page, await host(), "allow-scripts allow-same-origin");
  await expect(frame.locator('[data-pit="6"]')).toHaveAttribute("data-stones", "6");
});
