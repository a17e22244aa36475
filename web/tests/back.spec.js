// Back and reload return to the same place, and no game is thrown away.
import { App, PHONE, expect, test } from "./support/app.js";

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

test("Back out of Present into another section draws that view", async ({ app, page }) => {
  await app.open();
  await app.link("Learn").click();
  await app.choose("More", "Present");
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await page.goBack();
  await app.expectWinning(17);
  await expect(app.link("Learn")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Back and reload return to the same page of a listing, scrolled as it was", async ({ app, page }) => {
    await app.open("?view=sequences&seq=A007952&to=1000");
    for (let turn = 0; turn < 4; turn++) await app.button("Next page").tap();
    const term = page.locator('[data-index="410"]');
    await term.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await app.advance(0);
    const position = await scrolled(page);
    expect(position).toBeGreaterThan(100);
    await term.tap();
    await expect(app.board).toBeInViewport();
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await expect(term).toBeAttached();
      await expect.poll(() => scrolled(page)).toBe(position);
    }
  });

  test("choosing a neighbouring term does not scroll", async ({ app, page }) => {
    await app.open();
    await page.evaluate(() => scrollTo(0, 200));
    await page.locator('[data-sequence="A028931"] [data-index="18"]').tap();
    await app.expectWinning(18);
    expect(await scrolled(page)).toBe(200);
  });

  test("the chain plays in sight, and goes on after a pause", async ({ app }) => {
    await app.openFrozen("?view=try&n=6");
    await app.button("Show answer").tap();
    await app.button("Watch the chain").tap();
    await expect(app.board).toBeInViewport({ ratio: 0.95 });
    await app.advance(1_300);
    await app.button("Pause").tap();
    await app.advance(10_000);
    await expect.poll(() => app.read()).toMatchObject({ pits: [0, 1, 3, 0, 0, 0], busy: false });
    await app.button("Play").tap();
    await app.advance(400);
    await expect.poll(() => app.read()).toMatchObject({ pits: [1, 1, 3, 0, 0, 0] });
    await app.setSpeed("16");
    await app.thaw();
    await app.expectRow([], 6);
  });
});

test("Back does not undo the choice of language", async ({ app, page }) => {
  await app.open("?n=3");
  await app.link("Table").click();
  await app.button("日本語").click();
  await page.goBack();
  await app.expectQuery("?n=3&lang=ja");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("a copied link opens in Japanese for anyone", async ({ app, browser }) => {
    await app.open();
    await app.button("リンクをコピー").click();
    await expect(app.page.getByText("コピーしました")).toBeVisible();
    const other = new App(await browser.newPage({ locale: "en-US" }), await app.clipboard());
    await other.open();
    await expect(other.page.locator("html")).toHaveAttribute("lang", "ja");
    await other.page.close();
  });
});

const GAME = "?view=try&board=4,2,1&moves=1";

test("whatever changes nothing leaves a game in Try as it is", async ({ app, page }) => {
  await app.open(GAME);
  await page.getByRole("checkbox", { name: "Store first" }).check();
  for (const name of ["Board", "Stones"]) await app.field(name).press("Enter");
  for (const name of ["Table", "Try"]) await app.link(name).click();
  await app.expectRow([0, 2, 4], 1);
  await app.expectQuery(GAME);
});

test("Back restores a game after Restart, and after several edits", async ({ app, page }) => {
  await app.open(GAME);
  for (const presses of [["Restart"], ["Edit pit by pit", "More in pit 1", "More in pit 2"]]) {
    for (const name of presses) await app.button(name).click();
    await expect(page).not.toHaveURL(/moves/);
    await page.goBack();
    await app.expectRow([0, 2, 4], 1);
  }
});

test("a reload straight after two quick moves keeps both", async ({ app, page }) => {
  await app.open("?view=try");
  await app.pit(1).click();
  await app.pit(3).click();
  await page.reload();
  await app.expectWinning(15, 2);
});
