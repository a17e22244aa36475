// A board from clues, in Try.
import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";
import { cases } from "./support/cases.js";
import { board, padded } from "./support/oracle.js";

const answer = (page) => page.locator("[data-solutions]");

test("typed clues give the published counts", async ({ app, page }) => {
  await app.open("?view=try");
  for (const { clues, counts } of cases("clues")) {
    await app.enter("Board", clues.replaceAll("x", "?").replace("...", "…"));
    await app.expectQuery(`?view=try&clues=${clues}`);
    await expect(answer(page)).toHaveAttribute("data-solutions", counts.replace("none", ""));
  }
});

test("all 20 pits, or only the 20th, are answered, and 21 are refused", async ({ app, page }) => {
  await app.open(`?view=try&clues=...,${padded(board(123_456_789, 20), 20).reverse()}`);
  await expect(answer(page)).toHaveAttribute("data-solutions", /^123456789,356249349,/);
  await expect(answer(page)).toContainText("repeat every 232,792,560 stones");
  await app.enter("Board", `…,20${",?".repeat(19)}`);
  const least = [...Array(1_000).keys()].filter((stones) => board(stones)[19] === 20).slice(0, 5);
  await expect(answer(page)).toHaveAttribute("data-solutions", least.join());
  await app.enter("Board", `…,20${",?".repeat(20)}`);
  await expect(app.alert).toContainText("only the nearest 20 pits");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the answer comes into sight, says why, leads to a board, and leaves the game alone", async ({ app, page }) => {
    await app.open("?view=try&n=3&moves=1");
    await app.paste("Board", "…,2,1,?,?,?");
    await page.keyboard.press("Enter");
    await expect(answer(page)).toContainText("Pits 4 to 5 hold 3 stones, but must hold a multiple of 2");
    await expect(answer(page)).toBeInViewport({ ratio: 0.95 });
    await expectNoViolations(page);
    await app.enter("Board", "????21");
    await expect(app.field("Board")).toHaveValue("?,?,?,?,2,1");
    await app.link("15 stones").tap();
    await app.expectWinning(15);
    await page.goBack();
    await expect(answer(page)).toHaveAttribute("data-solutions", "3,9,15");
    await app.expectRow([0, 2], 1);
  });
});

test("a single answer fills in the hidden pits, and several leave them hidden", async ({ app, page }) => {
  const counts = answer(page).locator(".clues b");
  await app.open("?view=try&clues=6,x,2,x,2,1");
  await expect(counts).toHaveText(["6", "4", "2", "0", "2", "1"]);
  await app.enter("Board", "… ? 1");
  await expect(counts).toHaveText(["…", "?", "1"]);
});
