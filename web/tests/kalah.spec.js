import { App, PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";
import { answer, counts, pit, seedRandom, turn } from "./support/kalah.js";

/** Waits until the near side is to move or the game is over, with the board at rest. */
async function nextTurn(app) {
  const atRest = '[data-turn]:not([data-turn="far"]) [data-board][aria-busy="false"]';
  await app.page.waitForFunction((selector) => document.querySelector(selector) !== null, atRest);
  return turn(app).getAttribute("data-turn");
}

async function sowNearest(app) {
  await app.board.locator('[data-side="near"][data-pit]:not([aria-disabled])').last().tap();
}

test.beforeEach(({ context }) => seedRandom(context));

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game against the computer, shared in the middle", async ({ app, page, context }) => {
    await app.open("?view=kalah&speed=16");
    for (const part of [app.board, app.status, app.button("Undo"), app.button("Analyse"), app.button("Play a friend")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const course = app.link("Play on a real board");
    await expect(course).toHaveAttribute("href", /view=learn&lesson=rules/);
    await expect(app.board).toHaveClass(/upright/);
    expect((await app.board.boundingBox()).height).toBeGreaterThanOrEqual(0.6 * PHONE.viewport.height);
    await app.button("Kalah · Easy").tap();
    await page.getByRole("radio", { name: "Medium" }).tap();
    await expectNoViolations(page);
    await app.button("3").tap();
    await expect.poll(() => counts(app)).toEqual([0, ...Array(12).fill(3), 0]);
    for (let move = 0; move < 2; move++) {
      await sowNearest(app);
      await nextTurn(app);
    }
    await app.button("Hint").tap();
    await expect(app.status).toContainText("Try pit");
    await expect(app.board.locator(".hinted")).toHaveCount(1);
    await expect(page.locator("[data-best-turn], [data-worth]")).toHaveCount(0);

    const middle = await counts(app);
    await app.choose("Share", "Copy link");
    await expect.poll(() => app.clipboard()).toMatch(/moves=1,.*opponent=medium/);
    const link = await app.clipboard();
    const guest = new App(await context.newPage(), link);
    await guest.open();
    expect(await counts(guest)).toEqual(middle);
    await guest.page.close();

    await app.link("Numbers").tap();
    await expect(page).toHaveURL(/view=table/);
    await app.link("Play").tap();
    await expect(page).toHaveURL(/view=kalah.*moves=/);
    await page.reload();
    await expect.poll(() => counts(app)).toEqual(middle);

    while ((await nextTurn(app)) === "near") await sowNearest(app);
    const end = await counts(app);
    const stores = [end[0], end[13]];
    expect(stores[0] + stores[1]).toBe(36);
    const result = ["You win", "A draw", "Computer wins"][1 + Math.sign(stores[0] - stores[1])];
    await expect(app.status).toContainText(`${result}, ${Math.max(...stores)} to ${Math.min(...stores)}.`);
    await expect(page.locator("[data-stone]")).toHaveCount(36);

    await expect(page.locator("[data-result]")).toHaveAttribute("data-result", ["won", "draw", "lost"][1 + Math.sign(stores[0] - stores[1])]);
    await app.button("Undo").tap();
    await expect(turn(app)).toHaveAttribute("data-turn", "near");
    await expect(page.locator("[data-result]")).toHaveCount(0);
    await app.choose("More", "New game");
    await expect.poll(() => counts(app)).toEqual([0, ...Array(12).fill(3), 0]);
    await expect(course).toHaveCount(0);
  });

  test("a win is celebrated, and leads to the next level", async ({ app, page }) => {
    await app.open("?view=kalah&near=0,0,1&far=1,0,0&stores=9,2&speed=16");
    await pit(app, "near", 1).tap();
    await expect(page.locator('[data-result="won"]')).toContainText("You win");
    await expectNoViolations(page);
    await app.tap(app.button("Next level"));
    await app.expectQuery("?view=kalah&near=0,0,1&far=1,0,0&stores=9,2&opponent=medium&speed=16");
  });
});

test("a link waits for one press, and the keys play and step", async ({ app, page }) => {
  await app.open("?view=kalah&near=1,2,0&far=0,1,2&turn=far&moves=3&opponent=best&speed=16");
  await expect(app.alert).toContainText("pit 3 is empty");
  expect(page.workers()).toEqual([]);
  await app.button("Let the computer move").press("Enter");
  await expect(page).toHaveURL(/moves=/);

  await app.open("?view=kalah&opponent=friend&speed=16");
  await app.button("Best move for a game elsewhere").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(pit(app, "near", 4)).toBeFocused();
  for (const key of ["Enter", "ArrowRight", "Enter", "ArrowUp"]) await page.keyboard.press(key);
  await expect(pit(app, "far", 4)).toBeFocused();
  await expect(pit(app, "far", 4)).toBeEnabled();
  await page.keyboard.press("Enter");
  await app.expectQuery("?view=kalah&moves=4,3,4&opponent=friend&speed=16");

  await app.board.focus();
  for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
  await app.expectQuery("?view=kalah&moves=4,3,4&step=1&opponent=friend&speed=16");
  await expect.poll(() => counts(app)).toEqual([0, 4, 4, 4, 4, 4, 4, 4, 4, 0, 5, 5, 5, 1]);
  await app.button("New game").click();
  await page.goBack();
  await app.expectQuery("?view=kalah&moves=4,3,4&step=1&opponent=friend&speed=16");
});

test("a search is an estimate, and its worker ends with it or with the view", async ({ app, page }) => {
  const workers = () => page.workers().length;
  await app.open("?view=kalah");
  await app.button("Analyse").click();
  await expect(answer(app)).toHaveAttribute("data-exact", "false");
  await expect(answer(app)).toContainText("estimate");
  await expect.poll(workers).toBe(1);
  await app.button("Stop").click();
  await expect.poll(workers).toBe(0);
  await expect(answer(app)).toBeVisible();

  await app.button("Analyse").click();
  await expect.poll(workers).toBe(1);
  await app.link("Try").click();
  await expect.poll(workers).toBe(0);
});

test("a lap, a capture and the sweep are each narrated as they happen", async ({ app }) => {
  for (const [rows, sentences] of [
    ["near=0,7,0&far=0,1,0", ["right round", "A capture!", "You captured 3 stones."]],
    ["near=0,1,0&far=2,1,4", ["A capture!", "the game ends", "Friend wins, 5 to 3."]],
  ]) {
    await app.openFrozen(`?view=kalah&${rows}&opponent=friend`);
    await pit(app, "near", 2).click();
    for (const sentence of sentences) {
      const next = () => app.advance(300).then(() => app.status.textContent());
      await expect.poll(next, { intervals: [0] }).toContain(sentence);
      await expect(app.page.locator("[data-stone]")).toHaveCount(8);
    }
  }
});

test("rows pass between Try and Kalah, where a winning board leads to Watch", async ({ app, page }) => {
  await app.open("?view=try");
  await app.button("Play it in Kalah").click();
  await app.expectQuery("?view=kalah&near=6,4,2,3,1,1");
  await app.button("Analyse").click();
  await page.getByText("More about this position").click();
  await expect(page.getByText("Your row is the winning board of 17 stones")).toBeVisible();
  await page.getByRole("region", { name: "Best turn" }).getByRole("link").click();
  await app.expectWinning(17);

  await page.goBack();
  await app.button("Set up").click();
  await app.link("Open your row in Try").click();
  await app.expectWinning(17);
  await app.paste("Board", "1\t2\t3\n4\t5\t6\n");
  await page.keyboard.press("Enter");
  await app.link("Open both in Kalah").click();
  await expect.poll(() => counts(app)).toEqual([0, 1, 2, 3, 4, 5, 6, 0]);
});
