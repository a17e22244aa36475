import { createGzip, gzipSync } from "node:zlib";

import { expect, test } from "./support/app.js";
import { startHost } from "./support/releases.js";
import { DIST } from "./support/server.js";

/** No budget: it only catches an accident, such as a debug build. */
const MOST_BYTES = 1_500_000;

test("the default page is under 1.5 MB, all from its own origin", async ({ app, page }) => {
  // eslint-disable-next-line playwright/no-skipped-test -- scripts/test builds for release.
  test.skip(process.env.PROFILE === "dev", "A quick build is far larger");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await app.open();
  await app.expectWinning(17);
  expect(requests.filter((url) => !url.startsWith(app.home))).toEqual([]);
  let total = 0;
  for (const url of new Set([...requests, `${app.home}icon.png`])) {
    total += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  console.log(`The default page is ${total} bytes gzipped`);
  expect(total).toBeLessThanOrEqual(MOST_BYTES);
});

test("the icon and the preview picture are there", async ({ app, page }) => {
  await app.open();
  const icon = await page.locator('link[rel="icon"]').getAttribute("href");
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  for (const name of [icon, preview]) expect((await fetch(app.home + name)).status).toBe(200);
});

test("under a strict policy the bar shows how much of a compressed module has come", async ({ page }) => {
  const host = await startHost({ "/": DIST });
  let requests = 0;
  const rest = new Promise((resolve) => {
    host.intercept(/wasm$/, (response, body) => {
      requests++;
      const gzip = createGzip({ level: 1 });
      gzip.pipe(response.setHeader("content-encoding", "gzip"));
      gzip.write(body.subarray(0, body.length >> 2));
      gzip.flush(() => resolve(() => gzip.end(body.subarray(body.length >> 2))));
    });
  });
  await page.goto(host.origin, { waitUntil: "commit" });
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.position)).toBeCloseTo(0.25, 1);
  (await rest)();
  await expect(page.locator("[data-stone]")).toHaveCount(17);
  expect(requests).toBe(1);
  host.close();
});

for (const file of ["*.wasm", "app*.js", "styles*.css"]) {
  test(`if ${file} fails to load, both languages say so`, async ({ page, site }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toHaveText(/^Tchoukaillon could not load.*読み込めませんでした/s, {
      useInnerText: true,
    });
  });
}

test("a panic offers a link back to the same state", async ({ page, site }) => {
  await page.goto(`${site.url}?n=21&step=3`);
  await expect(page.locator("main")).toBeVisible();
  // Yew panics when it cannot make an element.
  await page.evaluate(() => {
    Element.prototype.setAttribute = new Proxy(Element.prototype.setAttribute, {
      apply: (set, element, parts) => (parts[0] === "data-row" ? set.call(element, "", "") : set.apply(element, parts)),
    });
  });
  await page.getByRole("link", { name: "Table", exact: true }).click();
  await page.getByRole("alert").getByRole("link").click();
  await expect(page.locator("[data-store]")).toHaveAttribute("data-stones", "3");
});

/** Each runs in the page, inside a call that the module makes to the browser. */
const CRASHES = {
  "a trap": () => {
    // A module whose start function is the one instruction `unreachable`.
    const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
    return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)));
  },
  "an exception from the browser": () => {
    throw new RangeError("Out of memory");
  },
};

for (const [name, crash] of Object.entries(CRASHES)) {
  const breakText = `document.createTextNode = ${crash}`;

  test(`${name} that is no panic offers that link too`, async ({ page, site }) => {
    await page.goto(`${site.url}?n=21&step=3`);
    await expect(page.locator("main")).toBeVisible();
    await page.evaluate(`void (${breakText})`);
    await page.getByRole("link", { name: "Table", exact: true }).click();
    await page.getByRole("alert").getByRole("link", { name: "Reload" }).click();
    await expect(page.locator("[data-store]")).toHaveAttribute("data-stones", "3");
  });

  test(`${name} as the app starts is not blamed on the connection`, async ({ page, site }) => {
    await page.addInitScript(`Document.prototype.getElementById = new Proxy(Document.prototype.getElementById, {
      apply: (get, page, [id]) => (id === "app" ? (${crash})() : get.call(page, id)),
    })`);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("the app has stopped");
  });
}

test("another script's error does not stop the app", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.locator("main")).toBeVisible();
  await page.evaluate(() => reportError(new Error("From an extension")));
  await page.getByRole("button", { name: "Next move", exact: true }).click();
  await expect(page.locator("[data-store]")).toHaveAttribute("data-stones", "1");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("both languages say so", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toHaveText([/needs JavaScript/, /JavaScriptが必要/]);
    await expect(page.locator("noscript p").first()).toBeVisible();
    await expect(page.locator("#loading")).toBeHidden();
  });
});
