// Faults that users have reported against step-through apps.
import { expect, test } from "./support/app.js";

const clickAtOnce = (button, times) =>
  button.evaluate((element, count) => Array.from({ length: count }, () => element.click()), times);

test("ten clicks within a frame are ten moves, in every view", async ({ app }) => {
  await app.open();
  await clickAtOnce(app.button("Next move"), 10);
  await app.expectWinning(7, 10);
  await app.link("Build").click();
  await clickAtOnce(app.button("Add a stone"), 10);
  await app.expectWinning(27);
  await app.open("?view=try&moves=1,3,1,2");
  await clickAtOnce(app.button("Undo"), 3);
  await app.expectWinning(16, 1);
  await app.board.evaluate((frame) => [3, 1, 2, 1].map((pit) => frame.querySelector(`[data-pit="${pit}"]`).click()));
  await app.expectWinning(12, 5);
});

test("a held key makes one move for each repeat", async ({ app, page }) => {
  await app.open();
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("ArrowRight");
  await app.expectWinning(7, 10);
});

for (const [change, make, stones] of [
  ["count", (app) => app.enter("Stones", "21"), 21],
  ["view", (app) => app.link("Build").click(), 17],
]) {
  test(`a new ${change} in mid-move leaves no stray stone, and stops playback`, async ({ app, page }) => {
    await app.openFrozen("?step=5");
    await app.button("Play").click();
    await app.advance(1_200);
    await expect(page.locator(".lifted").first()).toBeVisible();
    await make(app);
    await app.expectWinning(stones);
    await expect(app.button("Play")).toBeVisible();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
}

test("Play pressed again and again is one playback", async ({ app, page }) => {
  await app.openFrozen("?step=5");
  for (let press = 0; press < 9; press++) await page.keyboard.press("Space");
  await app.advance(1_200);
  await expect.poll(() => app.read()).toMatchObject({ pits: [0, 0, 0, 2, 5, 0], store: 5, drawn: 17 });
});

test("a tab that slept ends the move on show, and no more", async ({ app }) => {
  await app.openFrozen("?step=5");
  await app.button("Play").click();
  await app.advance(60_000);
  await expect.poll(() => app.read()).toMatchObject({ store: 6, busy: true });
});

test("fast play writes history at most twice a second, and ends up right", async ({ app, page }) => {
  await app.open("?n=34&speed=16");
  const writes = await page.evaluateHandle(() => {
    const times = [];
    const replace = history.replaceState.bind(history);
    history.replaceState = (...parts) => times.push(Date.now()) && replace(...parts);
    return times;
  });
  await app.button("Play").click();
  await app.expectQuery("?n=34&step=34&speed=16");
  // The last write ends the play, and need not wait.
  const times = (await writes.jsonValue()).slice(0, -1);
  expect(times.length).toBeGreaterThan(2);
  expect(Math.min(...times.slice(1).map((time, index) => time - times[index]))).toBeGreaterThanOrEqual(500);
});

test("a refused history write harms nothing", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await app.enter("Stones", "21");
  await app.button("Next move").click();
  await app.expectWinning(20, 1);
  await page.evaluate(() => delete history.replaceState);
  await app.expectQuery("?n=21&step=1");
});

for (const [fault, cause] of Object.entries({
  missing: () => delete Navigator.prototype.clipboard,
  refused: () => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))),
})) {
  test(`if the clipboard is ${fault}, the link is shown selected`, async ({ app, page }) => {
    await page.addInitScript(cause);
    await app.open("?n=21");
    await app.button("Copy link").click();
    const selected = () =>
      page.evaluate(() => {
        const { value, selectionStart, selectionEnd } = document.activeElement;
        return value?.slice(selectionStart, selectionEnd);
      });
    await expect.poll(selected).toBe(`${app.home}?n=21&lang=en`);
    await expect(page.getByText("Copied")).toHaveCount(0);
  });
}
