// A tap or a key never answers a board that is not yet on show. Frozen, the stones stay in the air.
/* eslint-disable playwright/no-force-option -- A finger does not wait until a pit can be picked. */
import { PHONE, expect, test } from "./support/app.js";

test.use(PHONE);

const near = ({ board }, distance) => board.locator(`[data-side="near"][data-pit="${distance}"]`);
const moves = ({ page }) => new URL(page.url()).searchParams.get("moves");

/** Each way to pick a pit. None waits, as Playwright would, until the pit can be picked. */
async function pickEveryWay(pit) {
  await pit.tap({ force: true });
  await pit.dblclick({ force: true });
  await pit.press("Enter");
  await pit.press("Space");
}

async function finish(app) {
  await app.thaw();
  await app.settle();
}

test("while the computer sows, a pick hurries it and plays nothing", async ({ app, page }) => {
  await app.openFrozen("?view=kalah&near=2,0,0,1,0,0&far=0,0,0,9,0,1&turn=far&opponent=best");
  await app.button("Let the computer move").tap();
  await expect(app.board).toHaveAttribute("aria-busy", "true");
  while ((await app.board.locator('[data-side="far"][data-pit="3"]').getAttribute("data-stones")) !== "0") await app.advance(300);
  await pickEveryWay(near(app, 6));
  expect(await page.evaluate(() => document.getAnimations().at(-1).playbackRate)).toBeGreaterThan(2);
  await finish(app);
  await expect(page.locator("[data-turn]")).toHaveAttribute("data-turn", "near");
  await expect(near(app, 6)).toHaveAttribute("data-stones", "3");
});

test("a second tap on a pit whose stones are in the air is no second move", async ({ app }) => {
  await app.openFrozen("?view=kalah&near=1,1,1,1,1,14");
  await near(app, 1).dblclick();
  await pickEveryWay(near(app, 1));
  await finish(app);
  await expect.poll(() => moves(app)).toBe("1");
});

test("a friend's pit cannot be played while the stones of the move before are in the air", async ({ app }) => {
  await app.openFrozen("?view=kalah&opponent=friend");
  await near(app, 1).tap();
  await pickEveryWay(app.board.locator('[data-side="far"][data-pit="6"]'));
  await finish(app);
  await expect(app.board.locator('[data-side="far"][data-pit="6"]')).toHaveAttribute("data-stones", "5");
  await expect.poll(() => moves(app)).toBe("1");
});

test("a held Enter picks once", async ({ app, page }) => {
  await app.open("?view=kalah&near=1,1,1,1,1,14&speed=16");
  await near(app, 1).focus();
  await page.keyboard.down("Enter");
  await expect.poll(() => moves(app)).toBe("1");
  await app.settle();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await app.settle();
  await expect(near(app, 1)).toHaveAttribute("data-stones", "1");
});

test("a chain of one's own runs ahead of its stones", async ({ app }) => {
  for (const view of ["try", "watch"]) {
    await app.openFrozen(`?view=${view}&n=4`);
    for (const pit of [3, 1, 2, 1]) await app.pit(pit).tap({ force: true });
    await finish(app);
    await app.expectWinning(0, 4);
  }
});

test("a chain loses no move when its taps come faster than the page is drawn", async ({ app }) => {
  await app.openFrozen("?view=try");
  await app.pit(1).tap();
  await expect(app.board).toHaveAttribute("aria-busy", "true");
  await app.board.evaluate((board) => [3, 1].forEach((pit) => board.querySelector(`[data-pit="${pit}"]`).click()));
  await expect.poll(() => moves(app)).toBe("1,3,1");
});

test("with Ask first, a pick during the fill does not answer the next question", async ({ app }) => {
  await app.openFrozen("?view=build&n=3&ask=1");
  await app.button("Add a stone").tap();
  await pickEveryWay(app.pit(1));
  await finish(app);
  await app.expectWinning(4);
  await expect(app.status).toContainText("Which pit does the next stone fill?");
});

test("with Ask first, a double tap only answers", async ({ app }) => {
  await app.open("?view=build&n=0&ask=1&speed=16");
  await app.pit(1).dblclick();
  await expect(app.board.locator(".ringed")).toHaveCount(1);
  await app.expectWinning(0);
  await app.pit(1).tap();
  await app.expectWinning(1);
});

test("a game that is followed takes each move as it is tapped, and keeps its advice", async ({ app, page }) => {
  const far = (distance) => app.board.locator(`[data-side="far"][data-pit="${distance}"]`);
  await app.openFrozen("?view=kalah&opponent=friend&analyse=1");
  for (const pit of [near(app, 4), near(app, 1), far(5), far(6)]) await pit.tap();
  await expect.poll(() => moves(app)).toBe("4,1,5,6");
  await finish(app);
  await expect(page.locator("[data-best-turn]")).toBeVisible();
  await far(1).tap({ force: true });
  await expect(app.status).toContainText("That pit is the other side’s.");
  await expect(page.locator("[data-best-turn]")).toBeVisible();
  await expect(app.board.locator(".arrow")).toHaveCount(1);
});
