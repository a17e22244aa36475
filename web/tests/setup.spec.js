// A real position is copied on the board, or pasted. crates/app/tests/data/pasted-boards.tsv has the forms of text.
import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolationsLightOrDark } from "./support/axe.js";
import { answer, counts, pit } from "./support/kalah.js";

const reading = ({ page }, query) => page.locator(`[data-reading="${query}"]`);

async function openPaste(app, query = "") {
  await app.open(`?view=kalah${query}`);
  await app.button("Set up").click();
  await app.button("Paste instead").click();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a position is tapped in, and one more tap gives its best move", async ({ app, page }) => {
    await app.open("?view=kalah&speed=16");
    await app.tap(app.button("Best move for a game elsewhere"));
    for (const key of "1 0 3 9 0 0 10+ 10+ 1 2 0 1 3 0 0 10+ 6".split(" ")) await app.button(key).tap();
    await pit(app, "near", 3).tap();
    await app.button("1").tap();
    await expect(page.getByRole("heading", { name: "Set up: 48 stones" })).toBeVisible();
    for (const part of [app.board, app.button("0"), app.button("Best move")]) await expect(part).toBeInViewport({ ratio: 1 });
    await expectNoViolationsLightOrDark(page);

    await app.tap(app.button("Best move"));
    await app.expectQuery("?view=kalah&near=1,0,3,1,0,0&far=2,0,1,3,0,0&stores=21,16&opponent=friend&analyse=1&speed=16");
    await expect(app.status).toContainText("Pit 4 wins by 6. It captures 3. Proved.");
    await expect(answer(app)).toBeInViewport();
    await expect(page.locator("[data-worth]")).toHaveCount(3);
    await expect(app.board.locator(".arrow, .worth-tag")).toHaveClass(["arrow"]);
    await app.tap(app.button("Every pit"));
    await expect(app.board.locator(".worth-tag")).toHaveCount(3);
    await expectNoViolationsLightOrDark(page);

    const best = await answer(app).getAttribute("data-best-turn");
    await app.button("Show me").tap();
    await expect(page).toHaveURL(new RegExp(`moves=${best}&`));
    await expect(answer(app)).toHaveAttribute("data-value", "-6");
  });
});

test("the keyboard fills the hollows, and the arrows move the mark", async ({ app, page }) => {
  await app.open("?view=kalah");
  await app.button("Set up").click();
  for (const key of ["1", "9", "Backspace", "2", "ArrowRight", "+", "3"]) await page.keyboard.press(key);
  await page.getByRole("radio", { name: "Their move" }).click();
  await app.button("Play the computer").click();
  await expect(page).toHaveURL(/near=1,2,4,13,4,4&turn=far&moves=/);
});

test("a paste with several readings changes nothing until one is chosen", async ({ app, page }) => {
  await openPaste(app);
  await app.paste("Rows", "0 3 3 3\r\n3 3 3 0\r\n");
  await app.button("Analyse").click();
  await expect(app.status).toContainText("not on the board");
  await app.expectQuery("?view=kalah");
  await expectNoViolationsLightOrDark(page);
  await reading(app, "near=3,3,3&far=3,3,3&stores=0,0").click();
  await expect.poll(() => counts(app)).toEqual([0, 3, 3, 3, 3, 3, 3, 0]);
});

test("typed rows are taken as they come, and a fault is named once the typing stops", async ({ app, page }) => {
  await openPaste(app, "&stores=1,0");
  await page.keyboard.type("1 2 3\n1 2 3 4");
  await expect(app.alert).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(app.alert).toContainText("unequal");
  await app.type("Rows", "1 2 3 / 4 5 6");
  await expect(page.getByText("The stores still hold 1 (yours) and 0 (theirs).")).toBeVisible();
  await app.type("Far store", "16");
  await app.button("Best move").click();
  await app.expectQuery("?view=kalah&near=4,5,6&far=3,2,1&stores=1,16&opponent=friend&analyse=1");
});

test("pasted moves can be reviewed, and copied moves are read back", async ({ app, page }) => {
  await openPaste(app);
  await app.paste("Rows", "C F B Z");
  await expect(app.alert).toContainText("cannot be made");
  await app.paste("Rows", "C F B");
  await reading(app, "moves=4,1,5").click();
  await app.button("Review").click();
  await expect(page).toHaveURL(/moves=4,1,5&.*review=1/);

  await app.choose("Share", "Copy moves");
  await expect.poll(() => app.clipboard()).toMatch(/^4-1 5\n/);
  const copied = await app.clipboard();
  await openPaste(app, "&rules=basic");
  await app.paste("Rows", copied);
  await app.expectQuery("?view=kalah&moves=4,1,5&opponent=friend");
});

test("Try asks about a store in brackets, in a row and in clues", async ({ app }) => {
  await app.open("?view=try&n=3");
  await app.enter("Board", "6 ? 2 ? 1 1 (0)");
  await app.button("Use [6, ?, 2, ?, 1, 1]").click();
  await app.expectQuery("?view=try&n=3&clues=6,x,2,x,1,1");
  await expect(app.alert).toHaveCount(0);
  await app.enter("Board", "[6,4,2,3,1,1] [0]");
  await app.button("Use [6, 4, 2, 3, 1, 1]").click();
  await app.expectWinning(17);
});
