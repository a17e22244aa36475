import { expect, test } from "./support/app.js";
import { cases, grouped } from "./support/cases.js";
import { board } from "./support/oracle.js";

const QUINTILLION = "?n=1000000000000000000";
const profile = (app) => app.page.locator("[data-profile]");

test("large boards are exact", async ({ app }) => {
  await app.open();
  for (const { stones, pits, nearest_12, farthest_4, middle_pit, its_stones } of cases("large-boards")) {
    await app.enter("Stones", stones);
    await expect(app.field("Pits")).toHaveValue(grouped(pits));
    expect((await app.read()).pits.slice(0, 12).reverse().join()).toBe(nearest_12);
    await expect(app.current("A028932")).toHaveText(`${farthest_4},${nearest_12}`.split(","));
    await app.enter("Go to pit", middle_pit);
    const count = `Pit ${grouped(middle_pit)}: ${grouped(its_stones)} stones`;
    await expect(profile(app).getByRole("listitem").nth(4)).toHaveText(count);
  }
});

test("Pits reaches each large term of A002491, and the limit", async ({ app }) => {
  await app.open();
  for (const { k, term } of cases("large-a002491")) {
    await app.enter("Pits", `${k - 1}`);
    await expect(app.field("Stones")).toHaveValue(grouped(BigInt(term) - 1n));
    await app.button("One more").click();
    await expect(app.current("A002491")).toHaveText(term);
  }
  await app.enter("Pits", "7612631322");
  await expect(app.field("Stones")).toHaveValue("18,446,744,073,709,551,615");
  await app.enter("Pits", "7612631323");
  await expect(app.alert).toContainText("7,612,631,322");
});

test("steps stay exact beyond 2^53", async ({ app, page }) => {
  await app.open("?n=18446744073709551615&step=9007199254740993&speed=16");
  await app.button("Next move").click();
  await expect(page.locator("[data-store]")).toHaveAttribute("data-stones", "9007199254740994");
  await expect.poll(async () => (await app.read()).pits).toEqual(board(2n ** 64n - 1n - 9007199254740994n, 24));
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await expect(page.locator("[data-store]")).toHaveAttribute("data-stones", "18446744073709551615");
});

test("a move from pit 1,000,000,000 plays like any other", async ({ app }) => {
  await app.open("?n=318309886063239022&speed=4");
  await expect(app.pit(1_000_000_000)).toHaveAttribute("data-stones", "1000000000");
  await app.button("Next move").click();
  await expect.poll(() => app.read()).toMatchObject({ pits: board(318309886063239021n, 24), store: 1, busy: false });
});

test("the picture zooms and pans by keyboard, wheel and drag", async ({ app, page }) => {
  await app.open("?n=1000000");
  const [canvas, caption] = [profile(app).locator("canvas"), profile(app).locator("figcaption")];
  await expect(caption).toContainText("Pits 1 to 1,771.");
  await canvas.press("+");
  await expect(caption).toContainText("Pits 444 to 1,328.");
  await canvas.press("ArrowRight");
  await expect(caption).toContainText("Pits 334 to 1,218.");
  await canvas.hover();
  await page.mouse.down();
  await page.mouse.move(10, 400, { steps: 4 });
  await page.mouse.up();
  await expect(caption).toContainText(/Pits \d{1,2} to/);
  await canvas.hover();
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -1000);
  await expect(profile(app).getByRole("listitem")).toHaveCount(8);
  await app.button("Show all").click();
  await expect(caption).toContainText("Pits 1 to 1,771.");
});

test("Go to pit reads out that pit, wherever the pointer was", async ({ app }) => {
  await app.open(QUINTILLION);
  await app.settle();
  await profile(app).locator("canvas").hover({ position: { x: 200, y: 60 } });
  await app.enter("Go to pit", "500000000");
  await expect(profile(app).locator(".reading")).toHaveText(/^Pit 500,000,000: /);
});

test("the latest request wins", async ({ app }) => {
  await app.open();
  await app.enter("Stones", "18446744073709551615");
  await app.enter("Pits", "7000000000");
  await app.enter("Stones", "10^18");
  await expect(profile(app)).toHaveAttribute("aria-busy", "false");
  await expect(app.field("Pits")).toHaveValue("1,772,453,853");
  await app.expectQuery(QUINTILLION);
});

test("a late answer does not discard what is being typed", async ({ app, context }) => {
  let resolve;
  const typed = new Promise((done) => (resolve = done));
  await context.route(/worker\.js/, (route) => typed.then(() => route.continue()));
  await app.open();
  await app.enter("Pits", "7000000000");
  await app.field("Stones").fill("21");
  resolve();
  await expect(profile(app)).toHaveAttribute("aria-busy", "false");
  await expect(app.field("Stones")).toHaveValue("21");
});

test("the link holds the pit that Go to pit has in sight", async ({ app, page }) => {
  await app.open("?n=1000000");
  await app.settle();
  await app.enter("Go to pit", "1500");
  await app.expectQuery("?n=1000000&pit=1500");
  await page.reload();
  await expect(profile(app).locator(".target")).toHaveText(/^Pit 1,500: /);
  await app.button("Show all").click();
  await app.expectQuery("?n=1000000");
});
