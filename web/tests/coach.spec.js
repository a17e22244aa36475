// Kalah's review, and its analysis under Avalanche.
import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolationsLightOrDark } from "./support/axe.js";
import { answer, counts, pit, seedRandom } from "./support/kalah.js";
import { breakWorkers } from "./support/workers.js";

const GAME = "?view=kalah&near=2,2,2,2,2,2&far=2,2,2,2,2,2&moves=2,4,1,1,2,1,3,3,1,2,2,5,1,5,4";
const LOSSES = [0, 0, 4, 12, 0, 0, 2, 0, 0, 0, 8, 0, 0, 0, 0];
/** Pit 3, the near side's last free choice, lets its row run out. Pit 5 wins. */
const RUN_OUT = "?view=kalah&near=0,2,0,2,1,0&far=0,0,14,1,0,1&stores=16,11&opponent=friend&speed=16";

const review = ({ page }) => page.locator("[data-review]");
const top = async (locator) => (await locator.boundingBox()).y;

test.beforeEach(({ context }) => seedRandom(context));

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a review opens at the turning point, which can be tried again", async ({ app, page }) => {
    await app.open(`${GAME}&opponent=friend&speed=16`);
    await app.button("Review").dblclick();
    await expect(review(app)).toHaveAttribute("data-turning-point", "11");
    await expect(review(app)).toHaveAttribute("data-review", "done");
    await expect(app.status).toContainText("Your friend’s move lost the game.");
    const graph = page.locator("[data-plot]");
    for (const part of [app.board, app.status, graph]) await expect(part).toBeInViewport({ ratio: 1 });
    const listed = await page
      .locator('[data-move][data-proved="true"]')
      .evaluateAll((moves) => moves.map(({ dataset }) => Number(dataset.loss)));
    expect(listed).toEqual(LOSSES);
    await expectNoViolationsLightOrDark(page);

    const [before, buttons] = [await counts(app), await top(app.button("Try it again"))];
    await expect(page.locator("[data-worth]")).toHaveCount(0);
    for (const [tried, outcome, words] of [[2, "over", "costs 8 stones"], [4, "cleared", "loses nothing"]]) {
      await app.button("Try it again").tap();
      await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", "playing");
      await expect(page.locator("[data-worth]")).toHaveCount(0);
      await pit(app, "far", tried).tap();
      await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", outcome);
      await expect(app.status).toContainText(words);
      await app.settle();
      expect(await top(app.button("Try it again"))).toBe(buttons);
    }
    await app.button("Back to the game").tap();
    await expect.poll(() => counts(app)).toEqual(before);
    await app.expectQuery(`${GAME}&step=10&opponent=friend&review=1&speed=16`);

    const { width, height } = await graph.boundingBox();
    await graph.tap({ position: { x: 0.21 * width, y: height / 2 } });
    await expect(page.locator("[data-move][aria-current]")).toHaveAttribute("data-move", "4");
    await page.reload();
    await expect(app.status).toContainText("cost 12 stones");
  });

  test("a lost game says why, shows why, and comes back as a puzzle", async ({ app, page }) => {
    await app.open(`${RUN_OUT}&moves=3,1,3,1,2`);
    await app.tap(pit(app, "near", 1));
    await app.settle();
    await app.tap(app.button("Review"));
    await expect(page.locator("[data-reason]")).toHaveAttribute("data-reason", "left");
    await expect(app.status).toContainText("your row runs out, and they keep their 14");
    const before = await counts(app);

    await app.tap(app.button("Show me why"));
    await expect(app.status).toContainText("The better way: pit 5.");
    await expect(app.status).toContainText("Pit 5 wins by 4.", { timeout: 20_000 });
    expect(await counts(app)).toEqual(before);
    await expect(app.link("Lesson: Keep them on your side")).toBeVisible();

    await app.open("?view=learn&lesson=count");
    await expectNoViolationsLightOrDark(page);
    const [puzzles, outcome] = [page.locator("[data-practice]"), page.locator("[data-outcome]")];
    const first = await puzzles.first().getAttribute("data-practice");
    await app.tap(puzzles.first());
    await expect(outcome).toHaveAttribute("data-outcome", "playing");
    await expect(app.board).toBeInViewport({ ratio: 1 });
    await expect(page.locator("[data-reason]")).toHaveCount(0);
    await app.tap(pit(app, "near", 5));
    await expect(outcome).toHaveAttribute("data-outcome", "cleared");
    await expect(app.status).toContainText("they keep their 14");
    await expectNoViolationsLightOrDark(page);
    await page.goBack();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Your own mistakes" })).toBeVisible();
    await expect(page.locator(`[data-practice="${first}"]`)).toHaveCount(0);
  });

  test("Avalanche's win is listed whole, on an upright board, as it is tapped through", async ({ app, page }) => {
    await app.open("?view=kalah&rules=avalanche&speed=16");
    await expect(page.getByText("the first player can force a win")).toBeVisible();
    await app.tap(app.button("Best move for a game elsewhere"));
    await app.tap(app.button("Best move"));
    await app.expectQuery("?view=kalah&rules=avalanche&opponent=friend&analyse=1&speed=16");
    await expect(answer(app)).toHaveAttribute("data-most", "43");
    await expect(answer(app)).toHaveAttribute("data-wins", "true");
    await expectNoViolationsLightOrDark(page);

    const shortest = (await answer(app).getAttribute("data-best-turn")).split(",");
    expect(shortest).toHaveLength(9);
    const list = page.getByRole("list", { name: "Best turn" });
    for (const [made, next] of shortest.entries()) {
      await app.settle();
      await expect(list.getByRole("listitem")).toHaveText(shortest);
      await expect(list.getByRole("listitem").nth(made)).toHaveAttribute("aria-current", "step");
      for (const part of [app.board, list]) await expect(part).toBeInViewport({ ratio: 1 });
      await pit(app, "near", next).tap();
    }
    await expect(page.locator('[data-side="near"][data-store]')).toHaveAttribute("data-stones", "25");

    await app.button("Avalanche · Following").tap();
    await app.button("Random start").tap();
    await expect(page).toHaveURL(/near=([1-5,]+)&far=\1&/);
    await expect(answer(app)).toHaveAttribute("data-most", /\d/);
    await expect(page.getByText("No turn wins outright.")).toBeVisible();
  });

  test("the step buttons hold still on going back into an analysed game", async ({ app }) => {
    await app.open(`${GAME}&analyse=1&speed=16`);
    await app.button("Moves").tap();
    const back = app.button("Previous move");
    await back.scrollIntoViewIfNeeded();
    const first = await top(back);
    for (let press = 0; press < 4; press++) {
      await back.tap();
      await expect(answer(app)).toHaveAttribute("data-exact", "true");
      expect(await top(back)).toBe(first);
    }
  });
});

test("a search that fails says so, and is tried again", async ({ app, context }) => {
  const mend = await breakWorkers(context);
  await app.open(`${GAME}&step=3&analyse=1`);
  await expect(app.status).toContainText("failed");
  await expect(answer(app)).toHaveCount(0);
  await app.button("Review").click();
  await expect(review(app)).toHaveAttribute("data-review", "failed");
  await mend();
  await app.button("Try again").click();
  await expect(review(app)).toHaveAttribute("data-turning-point", "11");
  await app.button("Analyse").click();
  await expect(answer(app)).toHaveAttribute("data-exact", "true");
});

test("a pit that seems worse than another is searched, and does not pass", async ({ app, page }) => {
  test.slow();
  const moves = "3,3,4,6,2,1,5,2,6,3,2,1,1,6,3,3,1,4,1,3,6,2,1,2,1,5,4,5,1,2,4,3,2,1,3,5,1,2,1,2,1,3,1";
  await app.open(`?view=kalah&opponent=medium&review=1&moves=${moves}`);
  await expect(review(app)).toHaveAttribute("data-turning-point", "4", { timeout: 60_000 });
  await app.button("Stop").click();
  await app.button("Try it again").click();
  await pit(app, "near", 5).click();
  await expect(app.status).toContainText("No: pit 5 costs about", { timeout: 30_000 });
  await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", "over");
});

test("a search rests while the page is hidden, and keeps its answer", async ({ app, page }) => {
  const hide = (isHidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  for (const [query, found] of [["analyse=1", "[data-best-turn]"], ["moves=4,1,5,6,2,5,1,5,2,6,3,1,4,1,3,2,3,1,2,6,1,6,1,1,2,5,4,2,3&review=1", '[data-move="29"][data-loss]']]) {
    await app.open(`?view=kalah&${query}`);
    await expect(page.locator(found)).toBeVisible();
    await hide(true);
    await expect.poll(() => page.workers().length).toBe(0);
    await expect(page.locator(found)).toBeVisible();
    await hide(false);
    await expect.poll(() => page.workers().length).toBe(1);
  }
});
