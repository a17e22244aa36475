// The navigation, the sheets, and the offer of sound.
import { PHONE, expect, test } from "./support/app.js";

test("a wide screen shows all seven views, Copy link and the language", async ({ app, page }) => {
  await app.open();
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Watch", "Build", "Try", "Play", "Learn", "Table", "Sequences"]);
  for (const name of ["Copy link", "日本語", "Share", "More"]) await expect(app.button(name)).toBeInViewport();
});

for (const [way, close] of Object.entries({
  Escape: (page) => page.keyboard.press("Escape"),
  Back: (page) => page.evaluate(() => history.back()),
  "a click outside": (page) => page.mouse.click(20, 700),
})) {
  test(`${way} closes a sheet, keeps what was chosen, and leaves the focus and the history as they were`, async ({ app, page }) => {
    await app.open("?n=3");
    await app.button("One more").click();
    await app.inSheet("More", async (sheet) => {
      await sheet.getByRole("combobox", { name: "Speed" }).selectOption("4");
      await close(page);
      await app.expectNoSheet();
    });
    await expect(app.button("More")).toBeFocused();
    await app.expectQuery("?n=4&speed=4");
    await page.goBack();
    await app.expectWinning(3);
  });
}

test("keys in a sheet leave the board alone", async ({ app, page }) => {
  await app.open();
  await app.inSheet("More", async (sheet) => {
    await page.keyboard.press("End");
    await app.button("Keys").click();
    await expect(sheet).toContainText("First and last");
  });
  await app.expectWinning(17);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("four sections are at the foot, each of which returns to the view last used", async ({ app, page }) => {
    await app.open();
    await expect(page.getByRole("navigation", { name: "Sections" }).getByRole("link")).toHaveText(["Solitaire", "Play", "Learn", "Numbers"]);
    const views = page.getByRole("navigation", { name: "Views" }).getByRole("link");
    await expect(views).toHaveText(["Watch", "Build", "Try"]);
    await app.tap(app.link("Try"));
    await app.tap(app.link("Numbers"));
    await expect(views).toHaveText(["Table", "Sequences"]);
    await app.tap(app.link("Solitaire"));
    await app.expectQuery("?view=try");
  });

  test("a double tap on More opens it once, and it offers no keys", async ({ app, page }) => {
    await app.open();
    const { x, y } = await app.button("More").boundingBox();
    await page.mouse.dblclick(x + 20, y + 20);
    await expect(app.button("Your games")).toBeVisible();
    await expect(app.button("Keys")).toHaveCount(0);
  });

  test("sound is offered when stones first move, moves nothing, and is not offered again", async ({ app, page }) => {
    await app.open();
    await expect(app.button("Sound on?")).toHaveCount(0);
    const before = await app.board.boundingBox();
    await app.tap(app.button("Next move"));
    await expect(app.button("Sound on?")).toBeInViewport({ ratio: 1 });
    expect(await app.board.boundingBox()).toEqual(before);
    await app.expectWinning(16, 1);
    await page.reload();
    await app.tap(app.button("Next move"));
    await app.expectWinning(15, 2);
    await expect(app.button("Sound on?")).toHaveCount(0);
  });
});
