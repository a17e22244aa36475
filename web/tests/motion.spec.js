// Where the stones are drawn, as the browser flies them.
import { App, expect, test } from "./support/app.js";

/** The centre of each stone, in pixels from the board's corner. */
const centres = (app, selector = "[data-stone]") =>
  app.board.evaluate((frame, wanted) => {
    const corner = frame.firstElementChild.getBoundingClientRect();
    return [...frame.querySelectorAll(wanted)].map((stone) => {
      const { x, y, width, height } = stone.getBoundingClientRect();
      return [x + width / 2 - corner.x, y + height / 2 - corner.y];
    });
  }, selector);

test("the hand moves all the time, and no other stone is touched", async ({ app }) => {
  await app.openFrozen("?step=5");
  const touched = await app.board.evaluateHandle((frame) => {
    const stones = new Set();
    const note = (changes) => changes.forEach(({ target }) => stones.add(target));
    new MutationObserver(note).observe(frame.querySelector(".stones"), { attributes: true, childList: true, subtree: true });
    return stones;
  });
  await app.button("Next move").click();
  const pictures = new Set();
  for (let instant = 0; instant < 20; instant++) {
    await app.advance(110);
    pictures.add(`${await centres(app, ".lifted")}`);
  }
  expect(pictures.size).toBe(20);
  await app.thaw();
  await app.expectWinning(11, 6);
  expect(await touched.evaluate((stones) => stones.size)).toBe(6);
});

test("the stones keep moving while the page's thread is blocked", async ({ app, page }) => {
  await app.open("?step=5&speed=0.25");
  const devtools = await page.context().newCDPSession(page);
  const frames = new Set();
  devtools.on("Page.screencastFrame", ({ data, sessionId }) => {
    frames.add(data);
    devtools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await devtools.send("Page.startScreencast", { format: "jpeg", maxWidth: 400 });
  await app.button("Next move").click();
  await expect(app.pit(6)).toHaveAttribute("data-stones", "0");

  // A cookie is news that can reach a thread which never yields.
  const begun = page.waitForEvent("console", (message) => message.text() === "blocked");
  const blocked = page.evaluate(() => {
    console.log("blocked");
    while (!document.cookie);
  });
  await begun;
  frames.clear();
  // Far more than can have been on their way before the block.
  await expect.poll(() => frames.size).toBeGreaterThan(12);
  await page.context().addCookies([{ name: "go", value: "on", url: app.home }]);
  await blocked;
});

test("each count is true at each instant, under one sentence", async ({ app, page }) => {
  await app.openFrozen("?step=5");
  await app.button("Play").click();
  await app.advance(100);
  await expect(app.status).toContainText("Sowing pit 6");
  await expect(app.pit(6)).toHaveAttribute("data-stones", "6");
  await app.advance(500);
  await expect(app.pit(6)).toHaveAttribute("data-stones", "0");
  await app.advance(2_500);
  await expect(app.status).toContainText("Sowing pit 6");
  await expect(page.locator(".badge")).toHaveText("Again! ×6");
  await expect.poll(() => app.read()).toMatchObject({ pits: [1, 1, 1, 3, 5, 0], store: 6, busy: true });
});

test("the handful covers no label, no count and no other stone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const query of ["?step=5", "?n=117&step=9"]) {
    await app.open(`${query}&speed=16`);
    await app.button("Next stone").click();
    await expect(page.locator(".lifted").first()).toBeVisible();
    await app.settle();
    const [lowest, highest] = await app.board.evaluate((frame) => {
      const edges = (selector, edge) => [...frame.querySelectorAll(selector)].map((each) => each.getBoundingClientRect()[edge]);
      return [Math.max(...edges(".lifted", "bottom")), Math.min(...edges(".label, .count, .stone:not(.lifted)", "top"))];
    });
    expect(lowest).toBeLessThan(highest);
  }
});

test("Pause stops at the next landing, where the counter and the link agree, and Play goes on from there", async ({ app }) => {
  await app.openFrozen("?step=5&speed=0.25");
  await app.button("Play").click();
  await app.advance(1_300);
  await expect(app.pit(5)).toHaveAttribute("data-stones", "5");
  await app.button("Pause").click();
  await app.advance(10_000);
  await expect.poll(() => app.read()).toMatchObject({ pits: [0, 0, 0, 3, 5, 0], store: 5, drawn: 17, busy: false });
  await expect(app.status).toContainText("2 dropped, and 4 stones still in hand");
  await expect(app.page.locator(".timeline")).toHaveText("Move 5 of 17");
  await app.expectQuery("?step=5&stone=2&speed=0.25");
  await app.button("Play").click();
  await app.advance(400);
  await expect.poll(() => app.read()).toMatchObject({ pits: [0, 0, 1, 3, 5, 0], store: 5 });
});

test("Play, Pause and Play on the last move finish the game", async ({ app }) => {
  await app.openFrozen("?step=16");
  await app.button("Play").click();
  await app.advance(700);
  await expect(app.pit(1)).toHaveAttribute("data-stones", "0");
  await app.button("Pause").click();
  await app.button("Play").click();
  await app.advance(10_000);
  await app.expectWinning(0, 17);
});

for (const [change, make] of Object.entries({
  speed: (app) => app.setSpeed("4"),
  language: (app) => app.button("日本語").click(),
  "window size": (app) => app.page.setViewportSize({ width: 700, height: 400 }),
})) {
  test(`a new ${change} applies at once, and play goes on from the same instant`, async ({ app, page }) => {
    await app.openFrozen("?step=5");
    await app.button("Play").click();
    await app.advance(1_300);
    await make(app);
    await app.advance(300);
    await expect.poll(() => app.read()).toMatchObject({ pits: [0, 0, 0, 3, 5, 0], drawn: 17, busy: true });
    const rates = () => page.evaluate(() => [...new Set(document.getAnimations().map(({ playbackRate }) => playbackRate))]);
    await expect.poll(rates).toEqual([change === "speed" ? 4 : 1]);
    await app.advance(10_000);
    await expect(page).toHaveURL(/step=7/);
  });
}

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
      await app.advance(450);
    }
    await app.thaw();
    await expect(app.board).toHaveAttribute("aria-busy", "false");
    const fresh = new App(await browser.newPage({ viewport: page.viewportSize() }), page.url());
    await fresh.open();
    // Stones keep the order in which they came into the page.
    const sorted = async (each) => (await centres(each)).toSorted((a, b) => a[0] - b[0] || a[1] - b[1]).flat();
    const [played, opened] = [await sorted(app), await sorted(fresh)];
    await fresh.page.close();
    expect(played.length).toBeGreaterThan(0);
    expect(played).toEqual(opened.map((pixels) => expect.closeTo(pixels, 0)));
  });
}

test.describe("the longest known relay", () => {
  const LONGEST = "?view=kalah&opponent=friend&rules=avalanche&near=9,5,9,6,12,10&far=5,16,10,15,6,17";
  const counts = ({ board }) => board.locator("[data-stones]").evaluateAll((all) => all.map(({ dataset }) => dataset.stones));
  const lift = ({ board }) => board.locator('[data-side="near"][data-pit="2"]').click();

  test("keeps its animations few, and every stone in a hollow or in the hand", async ({ app, page }) => {
    await app.openFrozen(LONGEST);
    await lift(app);
    const look = () =>
      app.board.evaluate((frame) => {
        const sum = (name) => [...frame.querySelectorAll(`[data-${name}]`)].reduce((all, { dataset }) => all + Number(dataset[name]), 0);
        return { stones: sum("stones") + sum("hand"), animations: document.getAnimations().length };
      });
    let looks = 0;
    for (; (await app.board.getAttribute("aria-busy")) === "true"; looks++) {
      const { stones, animations } = await look();
      expect(stones).toBe(120);
      // At most one for each stone, one for each step of a leg, the hand, the badge and the end.
      expect(animations).toBeLessThanOrEqual(120 + 48 + 3);
      await app.advance(1_000);
    }
    expect(looks).toBeGreaterThan(10);
    expect(looks).toBeLessThan(40);
    expect(await page.evaluate(() => document.querySelector(".stones").getAnimations({ subtree: true }).length)).toBe(0);
  });

  test("is hurried by a tap, steps by a stone, and goes back to its start", async ({ app, page }) => {
    app.skipsMotion = false;
    await app.open(`${LONGEST}&speed=0.25`);
    const start = await counts(app);
    await lift(app);
    await expect(page.locator("[data-hand] b")).toBeVisible();
    // eslint-disable-next-line playwright/no-force-option -- The pit cannot be picked yet.
    await app.board.locator('[data-side="near"][data-pit="4"]').click({ force: true });
    await app.settle();
    await expect(page).toHaveURL(/moves=2(&|$)/);
    await page.keyboard.press("ArrowLeft");
    await app.board.locator("[data-store]").first().click();
    await app.settle();
    expect(await counts(app)).toEqual(start);
    // Twelve stones, of which the last lands among the six of pit 3 and lifts them.
    for (let stone = 0; stone < 12; stone++) await page.keyboard.press("Shift+ArrowRight");
    await expect(page.locator("[data-hand]")).toHaveAttribute("data-hand", "7");
    await page.keyboard.press("Shift+ArrowLeft");
    await expect(page.locator("[data-hand]")).toHaveAttribute("data-hand", "1");
  });
});
