// Text from the real clipboard is read rightly, or asked about.
import { expect, test } from "./support/app.js";

const storeFirst = (app) => app.page.getByRole("checkbox", { name: "Store first" });

async function pasteRow(app, text) {
  await app.paste("Board", text);
  await app.page.keyboard.press("Enter");
}

// crates/core/tests/data/pasted-rows.tsv has the other forms.
test("a paste keeps its tabs and its line ends", async ({ app }) => {
  await app.open("?view=try&n=3");
  for (const [text, row] of [
    ["1,000\t2\t1", "1000,2,1"],
    ["Pit\tStones\r\n1\t0\r\n2\t1\r\n3\t3\r\n", "3,1,0"],
  ]) {
    await pasteRow(app, text);
    await app.expectQuery(`?view=try&board=${row}`);
  }
});

test("a doubtful paste is asked about, and a row is offered", async ({ app }) => {
  await app.open();
  for (const [text, isStoreFirst, question, row] of [
    ["6\t4\t2\t\t\t\r\n", false, "4th cell is blank", "6,4,2,0,0,0"],
    ["\t1\t3\t2\t4\t6", true, "1st cell is blank", "6,4,2,3,1,0"],
    ["6\r\n4\r\n2\r\n\r\n2\r\n1\r\n", false, "4th cell is blank", "6,4,2,0,2,1"],
    ["6\t4\t2\n3\t1\t1\n", false, "two rows", "3,1,1"],
    ["[0,1,1,3,2,4,6]", true, "may be the store", "6,4,2,3,1,1"],
  ]) {
    await app.go("?view=try&n=3");
    await storeFirst(app).setChecked(isStoreFirst);
    await pasteRow(app, text);
    await expect(app.alert).toContainText(question);
    await app.expectWinning(3);
    await app.button(`Use [${row.replaceAll(",", ", ")}]`).click();
    await app.expectQuery(`?view=try&board=${row}`);
    await expect(app.alert).toHaveCount(0);
  }
});

test("the app's own Copy rows comes back as 17 stones", async ({ app, page }) => {
  await app.open("?view=table&n=3&from=17&to=17");
  await app.button("Copy rows").click();
  await expect(page.getByText("Copied")).toBeVisible();
  await app.link("Try").click();
  await pasteRow(app, await app.clipboard());
  await expect(app.alert).toContainText("may be the total");
  await app.button("Use [6, 4, 2, 3, 1, 1]").click();
  await app.expectWinning(17);
});

test("a message quotes the entry at fault, and the text stays", async ({ app }) => {
  await app.open("?view=try");
  await pasteRow(app, "6\t#N/A\t2");
  await expect(app.alert).toContainText("2nd entry, “#N/A”");
  await expect(app.field("Board")).toHaveValue("6\t#N/A\t2");
});

test("several cells pasted as a count are not run together", async ({ app, page }) => {
  await app.open();
  await app.paste("Stones", "12\r\n345\r\n");
  await page.keyboard.press("Enter");
  await expect(app.alert).toContainText("several cells");
  await app.expectWinning(17);
});

test("board=642311 in a link offers the six pits", async ({ app }) => {
  await app.open("?view=try&n=3&board=642311");
  await app.link("Use [6, 4, 2, 3, 1, 1]").click();
  await app.expectQuery("?view=try&board=6,4,2,3,1,1");
});

test("a paste that is far too long is kept out of any field", async ({ app, page }) => {
  await app.open("?view=try");
  for (const name of ["Board", "Stones"]) {
    const before = await app.field(name).inputValue();
    await app.paste(name, "1,".repeat(2_500_000));
    await page.keyboard.press("Enter");
    await expect(app.alert).toContainText("50,000 characters");
    await expect(app.field(name)).toHaveValue(before);
    await page.keyboard.press("Escape");
  }
});
