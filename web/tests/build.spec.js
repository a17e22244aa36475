import { expect, test } from "./support/app.js";

test("3 grows into 4, and shrinks back", async ({ app }) => {
  await app.open("?view=build&n=3");
  await expect(app.status).toContainText("The nearest empty pit is pit 3.");
  await app.button("Add a stone").click();
  await app.expectRow([0, 1, 3]);
  await expect(app.current("A028931")).toHaveText("310");
  await expect(app.button("The board of 3 stones").locator(".cells")).toHaveText("3000021");
  await app.expectQuery("?view=build&n=4");
  await app.button("Remove a stone").click();
  await app.expectRow([1, 2]);
});

test("17 grows into 18 by opening a pit", async ({ app }) => {
  await app.open("?view=build&speed=4");
  await expect(app.status).toContainText("No pit is empty, so pit 7 opens.");
  await app.button("Add a stone").click();
  await app.expectRow([0, 0, 2, 1, 3, 5, 7]);
  await expect(app.current("A002491")).toHaveText("18");
});

test("removing a stone from 19 does not say that a pit has opened", async ({ app }) => {
  await app.open("?view=build&n=19&speed=16");
  await app.button("Remove a stone").click();
  await app.expectWinning(18);
  await expect(app.status).toHaveText(/^The nearest empty pit is pit 1\./);
});

test("with Ask first, no pit is marked until one is picked, and the pick is judged", async ({ app, page }) => {
  await app.open("?view=build&n=3&speed=16");
  await page.getByRole("checkbox", { name: "Ask first" }).check();
  await expect(page.locator(".ringed")).toHaveCount(0);
  await expect(page.locator('[data-sequence="A028931"] [data-index="4"]')).toBeHidden();
  await expect(page).toHaveURL(/ask=1/);
  await page.reload();
  await app.pit(5).click();
  await expect(app.status).toContainText("Not pit 5, but pit 3. Each pit on the way must give a stone");
  await app.pit(3).click();
  await app.expectWinning(4);
  await expect(page.locator(".ringed")).toHaveCount(0);
  await app.pit(1).click();
  await expect(app.status).toContainText("Right: pit 1.");
});

test("Present keeps the count in sight", async ({ app }) => {
  await app.open("?view=build&n=3&speed=16");
  await app.choose("More", "Present");
  await app.button("Add a stone").click();
  await expect(app.field("Stones")).toHaveValue("4");
  for (const part of [app.field("Stones"), app.button("Leave full screen")]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("Play keeps growing, and one click watches the result clear", async ({ app }) => {
  await app.open("?view=build&n=0&speed=16");
  await app.button("Play").click();
  await expect(app.pit(8)).toBeVisible();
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
  await expect(app.alert).toBeInViewport();
  await expect(app.button("Play")).toBeVisible();
});
