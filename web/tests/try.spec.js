import { expect, test } from "./support/app.js";
import { board } from "./support/oracle.js";

const outcome = (app) => app.page.locator("[data-outcome]");
const bestLine = (app) => app.page.locator("[data-best-line]");

async function sow(app, pits) {
  for (const pit of pits) await app.pit(pit).click();
}

test("the 21 mistake teaches, and the right order clears", async ({ app }) => {
  await app.open("?view=try&board=2,1&speed=4");
  await sow(app, [2, 1]);
  await app.expectRow([], 2, 1);
  await expect(outcome(app)).toHaveAttribute("data-outcome", "over");
  await expect(app.status).toContainText("Sowing pit 2 on move 1 lost the game. It put one stone too many in pit 1.");
  await app.expectQuery("?view=try&board=2,1&moves=2,1&speed=4");
  await app.button("Undo").click();
  await app.expectRow([2], 1);
  await sow(app, [1]);
  await app.button("Go back to move 1").click();
  await sow(app, [1, 2, 1]);
  await expect(outcome(app)).toHaveAttribute("data-outcome", "cleared");
  await app.button("Next: 4 stones").click();
  await app.expectWinning(4);
});

test("a short pit is played out", async ({ app }) => {
  await app.open("?view=try&speed=4");
  await sow(app, [4]);
  await app.expectRow([1, 2, 4, 0, 4, 6]);
  await expect(app.status).toContainText("stopped short, in pit 2");
  await app.button("Restart").click();
  await app.expectWinning(17);
});

test("17 clears by keyboard alone", async ({ app, page }) => {
  await app.open("?view=try&speed=16");
  await expect(async () => {
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.dataset.pit)).toBe("6");
  }).toPass({ intervals: [0] });
  let at = 6;
  for (const pit of [1, 3, 1, 2, 1, 6, 1, 5, 1, 2, 1, 4, 1, 3, 1, 2, 1]) {
    for (; at > pit; at--) await page.keyboard.press("ArrowRight");
    for (; at < pit; at++) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
  }
  await app.expectRow([], 17);
  await expect(outcome(app)).toHaveAttribute("data-outcome", "cleared");
});

test("nothing gives the answer away until asked", async ({ app, page }) => {
  await app.open("?view=try&board=2,1&moves=2");
  expect(await page.locator("main").ariaSnapshot()).not.toMatch(/ready|winning|lost|cannot/i);
  await expect(page.locator("[data-sequence], [data-best-line], .ringed")).toHaveCount(0);
  await app.button("Restart").click();
  await app.button("Hint").click();
  await expect(app.status).toContainText("Pit 1 is ready");
  await app.button("Show answer").click();
  await expect(bestLine(app)).toHaveAttribute("data-best-line", "1,2,1");
});

test("the answer for a losing row gives its chain and the winning board", async ({ app, page }) => {
  await app.open("?view=try&board=4,4,4,4,4,4&speed=16");
  await app.button("Show answer").click();
  await expect(bestLine(app)).toHaveAttribute("data-best-line", "4");
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("The winning board of 24 stones");
  await app.button("Watch the chain").click();
  await app.expectRow([5, 5, 5, 0, 4, 4], 1);
});

test("the largest row has its answer", async ({ app }) => {
  await app.open(`?view=try&board=${board(10_000).reverse()}`);
  await app.button("Show answer").click();
  expect((await bestLine(app).getAttribute("data-best-line")).split(",")).toHaveLength(10_000);
});

test("a pasted 117-stone row is recognised", async ({ app, page }) => {
  await app.open("?view=try");
  await page.evaluate(() => navigator.clipboard.writeText("18 16 14 12 10 8 6 4 2 9 5 1 3 2 2 2 2 1\r\n"));
  await app.field("Board").press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("Enter");
  await app.expectWinning(117);
  await app.button("Show answer").click();
  await expect(page.getByText("the winning board of 117 stones")).toBeVisible();
});

test("a typed row round-trips through the link", async ({ app, page }) => {
  await app.open("?view=try");
  await app.enter("Board", "[0, 0, 4, 2, 0, 1]");
  await app.expectQuery("?view=try&board=0,0,4,2,0,1");
  await page.reload();
  await app.expectRow([1, 0, 2, 4]);
});

test("a bad row names its cause, and the board stays", async ({ app }) => {
  await app.open("?view=try");
  for (const [typed, cause] of [
    ["6,4,,3", "3rd entry, this is empty"],
    ["2,-1", "2nd entry, “-1”, this is negative"],
    ["16:642311", "holds 17 stones, not 16"],
    ["10001,0", "limit of 10,000 stones"],
    ["1,".repeat(201), "limit of 200 pits"],
  ]) {
    await app.enter("Board", typed);
    await expect(app.alert).toContainText(cause);
    await app.expectWinning(17);
  }
});

test("a reversed row is offered, never switched", async ({ app, page }) => {
  await app.open("?view=try&n=3");
  await app.enter("Board", "113246");
  await app.expectRow([6, 4, 2, 3, 1, 1]);
  await app.button("Reverse the row").click();
  await app.expectWinning(17);
  await page.getByRole("checkbox", { name: "Store first" }).check();
  await app.enter("Board", "0 1 3");
  await app.expectWinning(4);
});

test("a row is edited pit by pit", async ({ app }) => {
  await app.open("?view=try&board=2,1");
  await app.button("Edit pit by pit").click();
  for (const name of ["Add a pit", "More in pit 3", "Fewer in pit 1"]) await app.button(name).click();
  await app.expectQuery("?view=try&board=1,2,0");
  await app.button("Remove a pit").click();
  await app.expectRow([0, 2]);
});

test("hops show only after a move or a hint, and the place past the store only once a stone is there", async ({ app, page }) => {
  await app.open("?view=try&board=2,1&speed=16");
  await app.pit(2).hover();
  await expect(page.locator(".hops")).toHaveCount(0);
  await expect(page.locator("[data-past]")).toBeHidden();
  await sow(app, [2]);
  await app.pit(1).hover();
  await expect(page.locator(".hops.missing text")).toHaveText(["1", "2"]);
  await sow(app, [1]);
  await app.expectRow([], 2, 1);
  await expect(page.locator("[data-past]")).toBeVisible();
});

test("after a losing move, Hint says that the game is lost", async ({ app, page }) => {
  await app.open("?view=try&moves=3");
  await app.button("Hint").click();
  await expect(app.status).toContainText("This row can no longer be cleared. Sowing pit 3 on move 1 lost the game.");
  await expect(page.locator(".ringed")).toHaveCount(0);
  await app.button("Go back to move 1").click();
  await app.expectWinning(17);
});

test("a row of the user's own is not set as one to clear", async ({ app }) => {
  await app.open("?view=try&board=4,4,4");
  await expect(app.status).toContainText("How many moves in a row can you make?");
  await expect(app.page.getByText("Get every stone")).toHaveCount(0);
});

test("the longest chain keeps up with the editor, and a lap is mentioned", async ({ app, page }) => {
  await app.open("?view=try&board=2,0");
  await app.button("Edit pit by pit").click();
  await app.button("Find its longest chain").click();
  await expect(bestLine(app)).toHaveAttribute("data-best-line", "2,1");
  await app.button("More in pit 1").click();
  await expect(bestLine(app)).toHaveAttribute("data-best-line", "1,2,1");
  await app.enter("Board", "15,0");
  await expect(page.getByText("the 15 stones of pit 2 would go right round")).toBeVisible();
});

test("a link with an impossible move opens just before it", async ({ app }) => {
  await app.open("?view=try&board=2,1&moves=1,1,2");
  await expect(app.alert).toContainText("move 2 is impossible");
  await app.expectRow([0, 2], 1);
});

test("a count too large to try offers Watch", async ({ app }) => {
  await app.open("?view=try&n=10001");
  await app.alert.getByRole("link").click();
  await app.expectQuery("?n=10001");
});
