import { expect, test } from "./support/app.js";

test("3 grows into 4, and shrinks back", async ({ app, page }) => {
  await app.open("?view=build&n=3");
  await expect(app.status).toContainText("The nearest empty pit is pit 3.");
  await app.button("Add a stone").click();
  await app.expectRow([0, 1, 3]);
  await expect(app.current("A028931")).toHaveText("310");
  await expect(page.getByRole("row").nth(-2)).toHaveText("3000021");
  await app.expectQuery("?view=build&n=4");
  await app.button("Remove a stone").click();
  await app.expectRow([1, 2]);
});

test("17 grows into 18 by opening a pit", async ({ app }) => {
  await app.open("?view=build&speed=4");
  await app.button("Add a stone").click();
  await app.expectRow([0, 0, 2, 1, 3, 5, 7]);
  await expect(app.status).toContainText("18 is the next term of A002491");
  await expect(app.current("A002491")).toHaveText("18");
});

test("Play keeps growing, and one click watches the result clear", async ({ app }) => {
  await app.open("?view=build&n=0&speed=16");
  await app.button("Play").click();
  await expect(app.pit(7)).toBeVisible();
  await app.button("Pause").click();
  const stones = Number(await app.field("Stones").inputValue());
  await app.expectWinning(stones);
  await app.link("Watch it clear").click();
  await app.expectWinning(0, stones);
});

test("building stops at the limit, with a message", async ({ app }) => {
  await app.open("?view=build&n=18446744073709551614&speed=16");
  await app.button("Play").click();
  await expect(app.alert).toContainText("18,446,744,073,709,551,615 stones is the limit");
  await expect(app.button("Play")).toBeVisible();
});
