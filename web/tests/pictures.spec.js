import { PHONE, expect, test } from "./support/app.js";
import { pngOf, recordWriting, savedWords, shareOf } from "./support/pictures.js";

const ACCENT = [11, 107, 98];
const RING = [7, 88, 80];
const MISS = [124, 29, 18];
const CARD = [255, 253, 248];
const BLUE_STONE = [36, 119, 207];

const touches = (a, b) => a !== b && a.left < b.right + 3 && b.left < a.right + 3 && a.top < b.bottom && b.top < a.bottom;

test.beforeEach(({ page }) => recordWriting(page));

test("a saved board has its stones where the page has them", async ({ app, page }) => {
  const blue = async (query, box) => {
    await app.open(query);
    return shareOf(page, (await app.save("Save picture")).bytes, BLUE_STONE, box);
  };
  const [pits, store] = [[0, 0, 0.78, 1], [0.78, 0, 1, 1]];
  expect(await blue("", pits)).toBeGreaterThan(0.001);
  expect(await blue("", store)).toBe(0);
  expect(await blue("?step=17", pits)).toBe(0);
  expect(await blue("?step=17", store)).toBeGreaterThan(0.001);
});

test("a picture saved in mid-move says so", async ({ app, page }) => {
  await app.open("?n=12");
  await app.button("Next stone").click();
  await app.save("Save picture");
  expect(await savedWords(page)).toContain("The winning board of 12 stones, in the middle of move 1");
});

test("the moves save as one picture, with a mark on each row", async ({ app, page }) => {
  await app.open();
  const { name, bytes } = await app.download(app.button("Save the moves"));
  expect(name).toBe("tchoukaillon-17-moves.png");
  expect(await savedWords(page)).toMatch(/17 6 4 2 3 1 1 16 6 4 2 3 1 0 .* 1 0 0 0 0 0 1$/);
  expect(await shareOf(page, bytes, ACCENT)).toBeCloseTo((17 * 32 * 32) / (560 * 752), 1.8);
});

test("a saved board keeps its ring and hops, and is the moment at which Share paused it", async ({ app, page }) => {
  await app.openFrozen("");
  await app.button("Play").click();
  const { bytes } = await app.save("Save picture");
  expect(await savedWords(page)).toMatch(/^The winning board of 17 stones Tchoukaillon 6 pit 6 .* store 1$/);
  expect(await shareOf(page, bytes, RING)).toBeGreaterThan(0.003);
});

test("a review's marks are saved, on the board and among the moves", async ({ app, page }) => {
  await app.open("?view=kalah&near=2,2,2,2,2,2&far=2,2,2,2,2,2&moves=2,4,1,1,2,1,3,3,1,2,2,5,1,5,4&review=1");
  await expect(page.locator("[data-review]")).toHaveAttribute("data-review", "done");
  const { bytes } = await app.save("Save picture");
  expect(await savedWords(page)).toContain("lost the game");
  for (const colour of [RING, MISS]) expect(await shareOf(page, bytes, colour)).toBeGreaterThan(0.001);
  expect((await app.download(app.button("Save the moves"))).name).toBe("tchoukaillon-kalah-moves.png");
  expect(await savedWords(page)).toMatch(/Move 1: pit 2 0 2 2 2 2 2 2 0 2 2 2 2 2 2 .* Move 11: pit 2\D+−8.* Move 15: pit 4 .* wins/);
});

test("the moves made in Try save with the row that they leave", async ({ app, page }) => {
  await app.open("?view=try&board=2,1&moves=2");
  await app.download(app.button("Save the moves"));
  expect(await savedWords(page)).toMatch(/ 3 0 0 0 0 2 1 2 0 0 0 0 0 2$/);
});

test("Save picture straight after typing in Go to pit saves the chart of that pit", async ({ app, page }) => {
  await app.open("?n=1e18");
  await app.settle();
  await app.type("Go to pit", "500000000");
  await app.download(page.locator("[data-profile]").getByRole("button", { name: "Save picture" }));
  expect(await savedWords(page)).toMatch(/Pits 499,999,99\d to 500,000,00\d/);
});

test("a plot that is still being worked out is saved only once it is whole", async ({ app, page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/worker\.js/, (route) => released.then(() => route.continue()));
  await app.open("?view=sequences&seq=A007952&from=100000000&to=100000009");
  const saving = app.download(app.button("Save picture"));
  await expect(app.button("Save picture")).toHaveAttribute("aria-disabled", "true");
  release();
  await saving;
  expect(await savedWords(page)).not.toContain("%");
});

test("a saved plot has the key to its tints, and says if it is a sample", async ({ app, page }) => {
  await app.open("?view=sequences&seq=A028932");
  await app.settle();
  await app.download(app.button("Save picture"));
  expect(await savedWords(page)).toMatch(/full empty/);
  await app.open("?view=sequences");
  await app.settle();
  await app.download(page.locator("[data-plot]", { hasText: "closes in on π" }).getByRole("button", { name: "Save picture" }));
  expect(await savedWords(page)).toContain("sample");
});

test("a plot of rising terms rises, on an opaque ground", async ({ app, page }) => {
  await app.open("?view=sequences&seq=A007952");
  await app.settle();
  const dots = async (box) => shareOf(page, await pngOf(page.locator("[data-plot] canvas")), ACCENT, box);
  await expect.poll(() => dots([0.8, 0.1, 1, 0.4])).toBeGreaterThan(0.005);
  expect(await dots([0.1, 0.1, 0.5, 0.4])).toBe(0);
  expect(await shareOf(page, await pngOf(page.locator("[data-plot] canvas")), CARD)).toBeGreaterThan(0.8);
});

test("the whole board runs the way that the board does, tallest at the far left", async ({ app, page }) => {
  await app.open("?n=1000000");
  await app.settle();
  const outline = async (box) => shareOf(page, await pngOf(page.locator("[data-profile] canvas")), ACCENT, box);
  await expect.poll(() => outline([0, 0.1, 0.3, 0.4])).toBeGreaterThan(0);
  expect(await outline([0.6, 0.1, 1, 0.4])).toBe(0);
});

test("a plot is redrawn when the pixel ratio changes", async ({ app, page }) => {
  await app.open("?view=sequences&seq=A007952");
  await app.settle();
  const sharpness = () => page.locator("[data-plot] canvas").evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth));
  await expect.poll(sharpness).toBe(1);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", { width: 1280, height: 801, deviceScaleFactor: 2, mobile: false });
  await expect.poll(sharpness).toBe(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const query of ["?n=1e6", "?n=1e18", "?view=sequences", "?view=sequences&seq=A028931&from=60&to=117"]) {
    test(`no labels collide in ${query}`, async ({ app, page }) => {
      await app.open(query);
      await app.settle();
      await app.advance(0);
      const written = await page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.written));
      for (const texts of written) {
        expect(texts.length).toBeGreaterThan(4);
        expect(texts.filter((a) => texts.some((b) => touches(a, b)))).toEqual([]);
      }
    });
  }
});

test("a long winning turn is saved whole, on the board and as a list", async ({ app, page }) => {
  await app.open("?view=kalah&rules=avalanche&analyse=1");
  await expect(page.locator("[data-most]")).toHaveAttribute("data-most", "43");
  await app.save("Save picture");
  const words = await savedWords(page);
  expect(words).toContain("5 → 6 → 3 → 1 → 3 → 2 → 5 → 3 → 1");
  for (const numbers of ["1,7", "3,5,8", "4,9"]) expect(words).toContain(numbers);
});
