// The main jobs, in Firefox and in WebKit. Each test here runs in both, in a browser of its own.
import { expect } from "@playwright/test";

import { test } from "./support/engines.js";
import { expectSeventeen } from "./support/gif.js";
import { TERMS, board } from "./support/oracle.js";
import { startHost } from "./support/releases.js";
import { DIST } from "./support/server.js";

async function expectBoard(visit, stones, store) {
  await visit.expectAttributes("[data-store]", "data-stones", [store]);
  await visit.expectCount('[data-board][aria-busy="true"]', 0);
  for (const [index, count] of board(stones, 6).entries()) {
    await visit.expectAttributes(`[data-pit="${index + 1}"]`, "data-stones", [count]);
  }
}

test("open, step, read the panel, follow the link, go to 10^18, and download", async ({ visit }) => {
  await visit.open();
  await expectBoard(visit, 17, 0);
  await visit.expectCount("[data-stone]", 17);

  await visit.press("Next move");
  await expectBoard(visit, 16, 1);
  await visit.expectTexts('[data-sequence="A028932"] [aria-current="true"]', board(16).reverse());

  await visit.expectQuery("?step=1");
  await visit.open("?n=21&step=3");
  await expectBoard(visit, 18, 3);

  await visit.enter("Stones", "10^18");
  await visit.expectField("Pits", "1,772,453,853");
  await expectBoard(visit, 10n ** 18n, 0);

  await visit.open("?view=sequences&seq=A002491&to=1000");
  await visit.press("Download b-file");
  const lines = TERMS.A002491(1, 1000).map((term, offset) => `${offset + 1} ${term}\n`);
  await visit.expectDownload("b002491.txt", lines.join(""));
});

test("the module is downloaded once, and a trap in it is reported", async ({ visit }) => {
  const host = await startHost({ "/": DIST });
  let downloads = 0;
  host.intercept(/wasm$|^service-worker/, (response, body) => {
    // The service worker would fetch its own copy, from a host that forbids caching.
    if (response.req.url.endsWith(".js")) return response.writeHead(404).end();
    downloads++;
    response.end(body);
  });
  await visit.driver.get(host.origin);
  await visit.expectCount("[data-stone]", 17);
  host.close();
  expect(downloads).toBe(1);

  await visit.driver.executeScript(() => {
    // A module whose one function is the instruction `unreachable`.
    const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11];
    // Firefox runs this in a sandbox, whose own errors are not the page's.
    const { WebAssembly } = window;
    document.createTextNode = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes))).exports.f;
  });
  await visit.follow("Table");
  await visit.expectAttributes("#crashed", "role", ["alert"]);
});

test("after one visit, 10^18 opens with no network", async ({ visit }) => {
  await visit.open();
  await visit.loseNetwork();
  await visit.open(`?n=${10n ** 18n}`);
  await visit.expectField("Pits", "1,772,453,853");
  await expectBoard(visit, 10n ** 18n, 0);
});

test("save the board of 17 as an animation, with no network", async ({ visit }) => {
  await visit.open();
  await visit.loseNetwork();
  await visit.open();
  await visit.press("Share");
  await visit.press("Save animation");
  expectSeventeen(await visit.savedGif("tchoukaillon-17.gif"));
});

test("play Kalah against the solver, and analyse a typed position", async ({ visit }) => {
  await visit.open("?view=kalah&near=1,2,0&far=0,0,2&opponent=best");
  await (await visit.find('[data-side="near"][data-pit="2"]')).click();
  await visit.expectAttributes('[data-side="near"][data-store]', "data-stones", [1]);
  await (await visit.find('[data-side="near"][data-pit="3"]')).click();
  await visit.expectQuery("?view=kalah&near=1,2,0&far=0,0,2&moves=2,3,1&opponent=best");
  await visit.expectAttributes("[data-turn]", "data-turn", ["over"]);
  await visit.expectAttributes("[data-store]", "data-stones", [1, 4]);

  await visit.open("?view=kalah&stores=21,16");
  await visit.press("Set up");
  await visit.press("Paste instead");
  await visit.enter("Rows", "0 0 3 1 0 2 / 1 0 3 1 0 0");
  await visit.press("Analyse");
  await visit.expectAttributes('[data-exact="true"]', "data-value", [6]);
});

test("finish the first lesson, and come back to the second", async ({ visit }) => {
  await visit.open();
  await visit.follow("Learn");
  await visit.press("Pit 5: 5 stones");
  await visit.expectAttributes("[data-outcome]", "data-outcome", ["cleared"]);
  await visit.expectAttributes("[data-pit]", "data-stones", [0, 0, 1, 1, 1, 1]);

  await visit.open("?view=learn");
  await visit.expectQuery("?view=learn&lesson=again");
  await visit.expectAttributes("[data-done]", "data-lesson", ["sowing"]);
});
