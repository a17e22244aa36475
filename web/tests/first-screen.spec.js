// What a visitor sees before scrolling.
import { expect, test } from "./support/app.js";

const WHOLLY = { ratio: 1 };
const boardShare = async (app) => (await app.board.boundingBox()).height / app.page.viewportSize().height;
const termsOf = (app) => app.page.locator("[data-sequence] .current");

/** The numbers that run over the end of a line. */
function brokenIn(main) {
  const found = [];
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); texts.nextNode(); ) {
    for (const { 0: digits, index } of texts.currentNode.data.matchAll(/\d+/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + digits.length);
      if (range.getClientRects().length > 1) found.push(digits);
    }
  }
  return found;
}

test.describe("at 390 × 664", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  for (const [lang, game, stones, buttons] of [
    ["en", "mancala", "Stones", ["First", "Previous move", "Play", "Next move", "Last", "Next stone"]],
    ["ja", "マンカラ", "石の数", ["最初へ", "前の手", "再生", "次の手", "最後へ", "次の石"]],
  ]) {
    test(`in ${lang} it has the name, the count, the board, a sentence, the steps and two sequences`, async ({ app, page }) => {
      await app.open(`?lang=${lang}`);
      const name = page.getByRole("heading", { level: 1 });
      await expect(name).toContainText(game);
      const terms = [termsOf(app).nth(0), termsOf(app).nth(1)];
      for (const part of [name, app.field(stones), app.board, app.status, ...buttons.map((each) => app.button(each)), ...terms]) {
        await expect(part).toBeInViewport(WHOLLY);
      }
      await expect(page.locator(".invitation:visible")).toBeInViewport(WHOLLY);
      expect(await boardShare(app)).toBeGreaterThanOrEqual(0.28);
      await expect(page.locator(".primary")).toHaveCount(1);
      await expect(app.status).not.toContainText(/A\d{6}/);
    });
  }

  test("117 stones show all 18 pits, and their counts stand apart", async ({ app, page }) => {
    await app.open("?n=117");
    await expect(page.locator("[data-pit]")).toHaveCount(18);
    for (const part of [app.pit(18), page.locator("[data-store]")]) await expect(part).toBeInViewport(WHOLLY);
    const gaps = await page.locator("[data-pit] .count").evaluateAll((counts) => {
      const boxes = counts.map((count) => {
        const range = new Range();
        range.selectNodeContents(count);
        return range.getBoundingClientRect();
      });
      return boxes.slice(1).map((box, index) => box.left - boxes[index].right);
    });
    expect(Math.min(...gaps)).toBeGreaterThan(4);
  });

  for (const query of ["?n=1e6", "?n=1e18", "?view=build&n=1e6"]) {
    test(`${query} has its whole-board picture, and its count in full`, async ({ app, page }) => {
      await app.open(query);
      await app.settle();
      await expect(page.locator("[data-profile] canvas")).toBeInViewport({ ratio: 0.75 });
      expect(await app.field("Stones").evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
    });
  }

  test("no number breaks inside a group of digits", async ({ app, page }) => {
    await app.open();
    for (const query of ["?n=18446744073709551615", "?n=200", "?n=1000", "?view=sequences&seq=A028933&from=5000000"]) {
      await app.go(query);
      await app.settle();
      expect(await page.locator("main").evaluate(brokenIn), query).toEqual([]);
    }
  });
});

for (const lang of ["en", "ja"]) {
  test(`at 1280 × 800 in ${lang} it has a large board and all five sequences`, async ({ app }) => {
    await app.open(`?lang=${lang}`);
    expect(await boardShare(app)).toBeGreaterThanOrEqual(0.36);
    await expect(termsOf(app)).toHaveCount(5);
    for (const terms of await termsOf(app).all()) await expect(terms).toBeInViewport(WHOLLY);
  });
}
