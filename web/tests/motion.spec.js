// Where the stones are drawn, frame by frame.
import { App, expect, test } from "./support/app.js";

const FRAME_MS = 16;

/** The centre of each stone, in pixels from the board's corner. */
const centres = (app, selector = "[data-stone]") =>
  app.board.evaluate((frame, wanted) => {
    const corner = frame.firstElementChild.getBoundingClientRect();
    return [...frame.querySelectorAll(wanted)].map((stone) => {
      const { x, y, width, height } = stone.getBoundingClientRect();
      return [x + width / 2 - corner.x, y + height / 2 - corner.y];
    });
  }, selector);

test("the hand moves on every frame, and no other stone is touched", async ({ app, page }) => {
  await app.openFrozen("?step=5&speed=2");
  const touched = await app.board.evaluateHandle((frame) => {
    const stones = new Set();
    const note = (changes) => changes.forEach(({ target }) => stones.add(target));
    new MutationObserver(note).observe(frame.querySelector(".stones"), { attributes: true, childList: true, subtree: true });
    return stones;
  });
  await app.button("Next move").click();
  await page.clock.runFor(200);
  const pictures = new Set();
  for (let frame = 0; frame < 40; frame++) {
    await page.clock.runFor(FRAME_MS);
    pictures.add(`${await centres(app, ".lifted")}`);
  }
  expect(pictures.size).toBe(40);
  await page.clock.runFor(1_000);
  await app.expectWinning(11, 6);
  expect(await touched.evaluate((stones) => stones.size)).toBe(6);
});

for (const [query, presses] of [
  ["?step=5", ["Next move"]],
  ["?step=5", ["Next move", "Previous move"]],
  ["?step=5", ["Next stone", "Next stone", "First"]],
  ["?step=5", ["Next stone", "Previous stone"]],
  ["?n=1000&step=300", ["Next move", "Next move", "Last"]],
  ["?n=318309886063239022", ["Next move", "Next move"]],
  ["?view=build&n=17", ["Add a stone", "Add a stone", "Remove a stone"]],
]) {
  test(`${presses.join(", ")} in ${query} leaves the stones where its link puts them`, async ({ app, page, browser }) => {
    await app.openFrozen(query);
    for (const name of presses) {
      await app.button(name).click();
      await page.clock.runFor(450);
    }
    await page.clock.runFor(4_000);
    await expect(app.board).toHaveAttribute("aria-busy", "false");
    const fresh = new App(await browser.newPage({ viewport: page.viewportSize() }), page.url());
    await fresh.open();
    const [played, opened] = [(await centres(app)).flat(), (await centres(fresh)).flat()];
    await fresh.page.close();
    expect(played.length).toBeGreaterThan(0);
    expect(played).toEqual(opened.map((pixels) => expect.closeTo(pixels, 0)));
  });
}

test("on a phone, a long board pans to keep the hand in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.openFrozen("?n=117&step=9");
  await app.button("Next move").click();
  await page.clock.runFor(300);
  const offsets = new Set();
  for (let frame = 0; frame < 40; frame++) {
    await page.clock.runFor(2 * FRAME_MS);
    await expect(page.locator(".lifted").first()).toBeInViewport({ ratio: 0.9 });
    offsets.add(await app.board.evaluate((element) => element.scrollLeft));
  }
  expect(offsets.size).toBeGreaterThan(30);
});

test("no frame is asked for after a move, or once its view is left", async ({ app, page }) => {
  await app.openFrozen("?step=5");
  const asked = await page.evaluateHandle(() => {
    const calls = [];
    const ask = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => calls.push(ask(callback));
    return calls;
  });
  const askedDuring = async (ms) => {
    await page.clock.runFor(ms);
    return asked.evaluate((calls) => calls.splice(0).length);
  };
  await app.button("Next move").click();
  expect(await askedDuring(3_000)).toBeGreaterThan(100);
  expect(await askedDuring(500)).toBe(0);
  await app.button("Play").click();
  await app.link("Table").click();
  await askedDuring(500);
  expect(await askedDuring(500)).toBe(0);
});
