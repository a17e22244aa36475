import { App, expect, test } from "./support/app.js";
import { cases } from "./support/cases.js";
import { TERMS, board, fewestStones, padded } from "./support/oracle.js";

const PITS_OF_17 = [1, 3, 1, 2, 1, 6, 1, 5, 1, 2, 1, 4, 1, 3, 1, 2, 1];

async function expectMoment(app, step) {
  const left = 17 - step;
  const row = padded(board(left), 1).map(String);
  await app.expectWinning(left, step);
  await expect(app.current("A028931")).toHaveText(TERMS.A028931(left, left));
  await expect(app.current("A028932")).toHaveText(row.toReversed());
  await expect(app.current("A028933")).toHaveText(row);
  await expect(app.current("A002491")).toHaveText(left ? [`${fewestStones(row.length)}`] : []);
  await expect(app.current("A028920")).toHaveText(left ? [`${PITS_OF_17[step]}`] : []);
  await expect(app.status).toContainText(left ? `Pit ${PITS_OF_17[step]} is ready` : "All 17 stones stored in one turn");
}

test("17 stones step to the end and back, with the panel in step", async ({ app }) => {
  await app.open("?n=17&speed=16");
  await expect(app.current("A028932").first()).toHaveAttribute("data-index", "68");
  await expect(app.current("A028932").last()).toHaveAttribute("data-index", "73");
  for (let step = 0; step < 17; step++) {
    await expectMoment(app, step);
    await app.button("Next move").click();
  }
  for (let step = 17; step > 0; step--) {
    await expectMoment(app, step);
    await app.button("Previous move").click();
  }
  await expectMoment(app, 0);
});

test("a copied link opens the same step in a fresh browser", async ({ app, browser }) => {
  await app.open("?n=21&step=4");
  await app.button("Next move").click();
  await app.button("Copy link").click();
  await expect(app.page.getByText("Copied")).toBeVisible();
  const fresh = new App(await browser.newPage(), await app.clipboard());
  await fresh.open();
  await fresh.expectWinning(16, 5);
  await expect(fresh.page).toHaveTitle(/21 stones/);
  await fresh.page.close();
});

test("one press drops one stone, and the rest are in no pit", async ({ app }) => {
  await app.open("?step=1&speed=4");
  await app.button("Next stone").click();
  await expect.poll(() => app.read()).toMatchObject({ pits: [0, 2, 0, 2, 4, 6], store: 1, drawn: 17, busy: false });
  await app.expectQuery("?step=1&stone=1&speed=4");
  await app.page.keyboard.press("Shift+ArrowRight");
  await expect.poll(() => app.read()).toMatchObject({ pits: [1, 2, 0, 2, 4, 6], store: 1, busy: false });
  await app.button("Previous stone").click();
  await app.button("Previous stone").click();
  await app.expectWinning(16, 1);
});

test("playing 117 keeps every stone, with its colour", async ({ app, page }) => {
  await app.open("?n=117&step=90&speed=16");
  const stones = await page.locator("[data-stone]").elementHandles();
  const tones = () => page.evaluate((all) => all.map((stone) => stone.isConnected && stone.classList[1]), stones);
  const before = await tones();
  expect(await app.board.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  await app.button("Play").click();
  await expect(app.status).toContainText("All 117 stones stored in one turn");
  await app.expectWinning(0, 117);
  expect(await tones()).toEqual(before);
});

test("keys step the game, and a focused control keeps its own", async ({ app, page }) => {
  await app.open("?speed=16");
  await app.button("Next move").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await app.expectWinning(14, 3);
  await page.keyboard.press("End");
  await app.expectWinning(0, 17);
  await page.keyboard.press("Home");
  await app.field("Stones").press("ArrowRight");
  await app.expectWinning(17);
  await page.getByRole("slider", { name: "Timeline" }).press("ArrowRight");
  await app.expectWinning(16, 1);
  await app.board.press("Space");
  await app.expectWinning(0, 17);
});

test("the list of pits and the timeline jump to a move", async ({ app, page }) => {
  await app.open();
  await app.button("Move 6: pit 6").click();
  await app.expectWinning(12, 5);
  await page.getByRole("slider", { name: "Timeline" }).fill("11");
  await app.expectQuery("?step=11");
});

test("Pits gives the largest board that fits", async ({ app }) => {
  await app.open("?n=3");
  for (const [pits, stones] of [["6", 17], ["18", 117], ["0", 0]]) {
    await app.enter("Pits", pits);
    await expect(app.field("Stones")).toHaveValue(`${stones}`);
    await app.expectWinning(stones);
  }
});

test("pits and terms light each other, and a neighbour opens its board", async ({ app, page }) => {
  await app.open();
  await app.pit(4).hover();
  await expect(page.locator('[data-sequence="A028932"] .lit')).toHaveAttribute("data-index", "70");
  await page.locator('[data-sequence="A028933"] [data-index="73"]').hover();
  await expect(app.pit(6)).toHaveClass(/lit/);
  await page.locator('[data-sequence="A028931"] [data-index="18"]').click();
  await app.expectWinning(18);
});

const CAUSES = {
  empty: /empty/,
  "not a number": /not a number/,
  negative: /negative/,
  "not whole": /not a whole number/,
  ambiguous: /1 or 1000/,
  "over the limit": /18,446,744,073,709,551,615/,
};

test("a count is read as people type it", async ({ app, page }) => {
  await app.open();
  await app.enter("Stones", "\u200b１\u202f000");
  await expect(app.field("Stones")).toHaveValue("1,000");
  await expect(page).toHaveTitle(/^1,000 stones/);
});

test("a bad count names its cause, and the board and the text stay", async ({ app }) => {
  await app.open("?n=21");
  for (const { typed, result } of cases("typed-counts").filter(({ result }) => result.startsWith("error"))) {
    await app.enter("Stones", JSON.parse(typed));
    await expect(app.alert).toContainText(CAUSES[result.match(/error: ([^,]*)/)[1]]);
    await expect(app.field("Stones")).toHaveValue(JSON.parse(typed));
    await app.expectWinning(21);
  }
});

test("hops are counted from the ready pit, and from any other that is pointed at", async ({ app, page }) => {
  await app.open("?step=1");
  await expect(page.locator(".hops:not(.missing) text")).toHaveText(["1", "2", "3"]);
  await app.pit(4).hover();
  await expect(page.locator(".hops.missing text")).toHaveText(["1", "2"]);
});

test("tapping the ready pit sows it, another says why not, and the end offers Try", async ({ app }) => {
  await app.open("?n=3&speed=16");
  await app.pit(2).click();
  await expect(app.status).toContainText("It would spoil pit 1, with one stone too many.");
  await app.expectWinning(3);
  for (const pit of [1, 2, 1]) await app.pit(pit).click();
  await app.expectWinning(0, 3);
  await app.link("Now you try").click();
  await app.expectQuery("?view=try&n=3&speed=16");
});

test("all 17 boards are in sight together, each with its pit marked", async ({ app, page }) => {
  await app.open();
  const stack = page.getByRole("region", { name: "Move by move" });
  await stack.scrollIntoViewIfNeeded();
  await expect(stack.getByRole("list")).toBeInViewport({ ratio: 1 });
  await expect(stack.locator(".played")).toHaveText(PITS_OF_17.map(String));
});

test("stones click only once the sound is turned on", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.clicks = 0;
    OscillatorNode.prototype.start = function () {
      window.clicks++;
      start.call(this);
    };
  });
  app.skipsMotion = false;
  await app.open("?speed=16");
  await app.button("Next move").click();
  await app.expectWinning(16, 1);
  expect(await page.evaluate(() => window.clicks)).toBe(0);
  await app.inSheet("More", (sheet) => sheet.getByRole("checkbox", { name: "Sound" }).check());
  await app.button("Next move").click();
  await app.expectWinning(15, 2);
  // One to confirm the choice, and one for each of the three stones.
  expect(await page.evaluate(() => window.clicks)).toBe(4);
});

test("Present leaves only the board, its sentence and the step buttons", async ({ app, page }) => {
  await app.open("?speed=16");
  await app.choose("More", "Present");
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(page.locator("[data-sequence]").first()).toBeHidden();
  await expect.poll(async () => (await app.board.boundingBox()).height).toBeGreaterThan(page.viewportSize().height * 0.6);
  await page.keyboard.press("ArrowRight");
  await app.expectWinning(16, 1);
  await expect(app.button("Last")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("the rule stays while it plays, one sentence lasts each move, and the end invites a stone more", async ({ app, page }) => {
  app.skipsMotion = false;
  await app.open("?n=3&speed=4");
  const seen = await page.locator(".narration").evaluateHandle((narration) => {
    const texts = [];
    new MutationObserver(() => texts.push(narration.textContent)).observe(narration, { characterData: true, childList: true, subtree: true });
    return texts;
  });
  await app.button("Play").click();
  await app.expectRow([], 3);
  const rule = "Always sow the nearest ready pit first.";
  expect([...new Set(await seen.jsonValue())]).toEqual([
    `Sowing pit 1. The last stone lands in the store, so go again!${rule}`,
    `Sowing pit 2. The last stone lands in the store, so go again!${rule}`,
    `Sowing pit 1. That stone lands in the store, and you win.${rule}`,
    expect.stringContaining("All 3 stones stored in one turn!"),
  ]);
  await app.button("Add a stone").click();
  await app.expectWinning(4);
});
