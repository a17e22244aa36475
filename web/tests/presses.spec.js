// A press is never lost, never acts on an old state, and never moves what was pressed.
import { PHONE, expect, test } from "./support/app.js";

for (const [size, device] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(size, () => {
    test.use(device);
    const press = (control) => (size === "phone" ? control.tap() : control.click());

    test("Play, Last and Add a stone act on a count typed without Enter", async ({ app, page }) => {
      await app.open();
      await app.type("Stones", "117");
      await press(app.button("Play"));
      await expect(page).toHaveURL(/n=117&step=\d/);
      await app.type("Stones", "1000");
      await press(app.button("Last"));
      await app.expectQuery("?n=1000&step=1000");
      // The slider's length follows its label, which is as long for 6 moves as for 4.
      await app.enter("Stones", "6");
      await app.type("Stones", "4");
      await press(page.getByRole("slider", { name: "Timeline" }));
      await app.expectQuery("?n=4&step=2");
      await press(app.link("Build"));
      await app.type("Stones", "33");
      await press(app.button("Add a stone"));
      await app.expectWinning(34);
    });

    test("Watch it clear, Save picture and Copy link act on it too", async ({ app, page }) => {
      await app.open("?view=build&n=3");
      await app.type("Stones", "1000");
      expect((await app.save("Save picture")).name).toBe("tchoukaillon-1000.png");
      await app.type("Stones", "21");
      await app.choose("Share", "Copy link");
      await expect.poll(() => app.clipboard()).toBe(`${app.home}?view=build&n=21&lang=en`);
      await app.type("Stones", "117");
      await press(app.link("Watch it clear"));
      await expect(page).toHaveURL(/\?n=117&step=\d/);
    });

    test("Show answer and Store first act on a row typed without Enter", async ({ app, page }) => {
      await app.open("?view=try");
      await app.type("Board", "3 1 0");
      await press(app.button("Show answer"));
      await expect(page.locator("[data-best-line]")).toHaveAttribute("data-best-line", "3,1,2,1");
      await app.type("Board", "4,4,1");
      await press(page.getByRole("checkbox", { name: "Store first" }));
      await expect(app.field("Board")).toHaveValue("4,4,1");
      await app.expectRow([4, 4, 1]);
    });

    for (const [query, name, times, ending] of [
      ["?view=build&n=0", "Add a stone", 36, "?view=build&n=36"],
      ["?view=build&n=194", "Add a stone", 18, "?view=build&n=212"],
      ["?n=17", "10⁶", 1, "?n=1000000"],
      ["?n=98", "One more", 4, "?n=102"],
      ["?n=17", "Next move", 17, "?step=17"],
      ["?n=4", "Next stone", 7, "?n=4&step=4"],
      ["?view=try&board=2,1&moves=2,1", "Undo", 2, "?view=try&board=2,1"],
    ]) {
      test(`${name} stays under the pointer in ${query}`, async ({ app, page }) => {
        await app.open(query);
        await app.button(name).scrollIntoViewIfNeeded();
        const box = await app.button(name).boundingBox();
        for (let time = 0; time < times; time++) {
          await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
          await app.advance(10_000);
          const { x, y } = await app.button(name).boundingBox();
          expect([x, y]).toEqual([expect.closeTo(box.x, -0.5), expect.closeTo(box.y, -0.5)]);
        }
        await app.expectQuery(ending);
      });
    }
  });
}

test("a download takes a range typed without Enter, and nothing if that is refused", async ({ app, page }) => {
  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await app.open("?view=table");
  await app.type("To", "x");
  await app.button("Download CSV").click();
  await expect(app.alert).toContainText("To: this is not a number");
  await app.type("To", "5");
  await app.download(app.button("Download CSV"));
  expect(files).toEqual(["tchoukaillon-0-5.csv"]);
});

test("To follows From, and typing after Tab replaces it", async ({ app, page }) => {
  await app.open("?view=table");
  await app.type("From", "1000000");
  await page.keyboard.press("Tab");
  await expect(app.field("To")).toHaveValue("1,000,099");
  await expect(app.alert).toHaveCount(0);
  await page.keyboard.type("1000005");
  await page.keyboard.press("Enter");
  await app.expectQuery("?view=table&from=1000000&to=1000005");
});

test("a double click saves one file", async ({ app, page }) => {
  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await app.open("?view=table&to=5");
  await app.button("Download CSV").dblclick({ delay: 100 });
  await app.enter("To", "6");
  await app.button("Download CSV").click();
  await expect.poll(() => files).toEqual(["tchoukaillon-0-5.csv", "tchoukaillon-0-6.csv"]);
});

test("a negative index is told the sequence's own least", async ({ app }) => {
  await app.open("?view=sequences");
  await app.enter("From", "-5");
  await expect(app.alert).toContainText("The least is 1.");
  await expect(app.alert).toBeInViewport();
});

test("the wheel scrolls the page over the whole-board picture, and zooms it with Ctrl", async ({ app, page }) => {
  await app.open("?n=1000000");
  const caption = page.locator("[data-profile] figcaption");
  await page.locator("[data-profile] canvas").hover();
  const before = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  await page.keyboard.down("Control");
  await expect(caption).toContainText("Pits 1 to 1,771.");
  await page.mouse.wheel(0, -200);
  await expect(caption).not.toContainText("Pits 1 to 1,771.");
});

test("keys leave the board alone when it is out of sight, or a list has the focus", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("?step=3");
  await page.evaluate(() => scrollTo(0, 600));
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await app.expectWinning(14, 3);

  await page.setViewportSize({ width: 1280, height: 800 });
  await app.open("?view=try&moves=1,3");
  await app.button("Show answer").click();
  for (const key of ["Home", "ArrowLeft"]) await page.locator("[data-best-line]").press(key);
  await app.expectWinning(15, 2);
});

for (const [list, query, entry, adder] of [
  ["the terms", "?view=sequences&seq=A185001", ".listing ol a", (app) => app.button("Search")],
  ["the terms on one line", "?view=sequences&seq=A185001&terms=line", ".term-line a", (app) => app.button("Search")],
  ["the boards so far", "?view=build&n=3", ".stack button", (app) => app.button("Add a stone")],
  ["Kalah's turns", "?view=kalah&opponent=friend&moves=1", ".turns ol button", (app) => app.board.locator('[data-side="far"][data-pit="6"]')],
  ["a Kalah turn", "?view=kalah&opponent=friend&moves=4", ".turns ol button", (app) => app.board.locator('[data-side="near"][data-pit="6"]')],
]) {
  test(`an entry of ${list} keeps the focus while more arrive`, async ({ app, page }) => {
    await app.open(query);
    const entries = page.locator(entry);
    await expect(entries.first()).toBeVisible();
    await app.settle();
    const before = await entries.count();
    await entries.first().focus();
    // As when a search, Play or the computer adds one: a real press would take the focus.
    await adder(app).dispatchEvent("click");
    await expect.poll(() => entries.count()).toBeGreaterThan(before);
    await expect(entries.first()).toBeFocused();
  });
}
