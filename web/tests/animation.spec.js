// Save animation. The plan of each is tested in crates/app/tests/suite/animation.rs.
import { GifReader } from "omggif";

import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";
import { expectSeventeen, readGif } from "./support/gif.js";
import { recordWriting, savedWords } from "./support/pictures.js";

const save = (app) => app.save("Save animation");

test.beforeEach(({ page }) => recordWriting(page));

test("one press saves the whole solution, with no network", async ({ app, page, context }) => {
  await app.open("?step=5");
  await context.setOffline(true);
  const { name, bytes } = await save(app);
  expect(name).toBe("tchoukaillon-17.gif");
  expectSeventeen(bytes);
  expect(await savedWords(page)).toContain("All 17 stones stored in one turn!");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.expectWinning(12, 5);
});

for (const [query, button, words] of [
  ["?view=build&n=3&lang=ja", "アニメーションを保存", "石3個の勝ちパターンができました。"],
  ["?view=try&board=3,0&moves=2", "Save animation", "1 stone ran past."],
  ["?view=kalah&rules=avalanche&layout=upright&near=1,1,0&far=1,2,1&moves=3", "Save animation", "Near side sowed pit 3."],
]) {
  test(`${query} ends in its outcome`, async ({ app, page }) => {
    await app.open(query);
    const { bytes } = await app.save(button);
    expect(readGif(bytes).width).toBeGreaterThanOrEqual(600);
    expect(await savedWords(page)).toContain(words);
  });
}

test("the best turn can be saved, and nothing before there is a move", async ({ app, page }) => {
  await app.open("?view=kalah&near=0,2,1&far=1,1,1");
  await app.inSheet("Share", async (sheet) => {
    await expect(sheet).toContainText("There is no move to animate yet.");
    await expect(app.button("Save animation")).toBeDisabled();
  });
  await app.button("Analyse").click();
  await expect(page.locator("[data-best-turn]")).toHaveAttribute("data-exact", "true");
  await save(app);
  expect(await savedWords(page)).toContain("Kalah: the best turn");
});

test("past a minute it offers the moves that fit, and Cancel leaves no file", async ({ app, page }) => {
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await app.open();
  await app.type("Stones", "1000");
  await app.inSheet("Share", async (sheet) => {
    await expect(sheet).toContainText(/A GIF of moves 1 to \d+, (5\d|60) seconds long. An animation can last 60 seconds at most./);
    await app.button("Save animation").click();
  });
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);

  await app.enter("Stones", "2");
  await save(app);
  expect(names).toEqual(["tchoukaillon-2.gif"]);
});

test("the sheet plays the clip and gives its length, and 18 stones have a version that X takes", async ({ app, page }) => {
  await app.open("?n=17");
  await app.inSheet("Share", async (sheet) => {
    await expect(sheet).toContainText("A GIF of 17 moves, 26 seconds long.");
    await expect(app.button("Save for X")).toHaveCount(0);
    const look = () => sheet.getByRole("img", { name: "The winning board of 17 stones" }).evaluate((clip) => clip.toDataURL());
    await expect.poll(look).not.toBe(await look());
  });
  await app.go("?n=18");
  const { name, bytes } = await app.save("Save for X");
  expect(name).toBe("tchoukaillon-18.gif");
  expect(new GifReader(bytes).numFrames()).toBeLessThanOrEqual(350);
  expect(await savedWords(page)).toContain("All 18 stones stored in one turn!");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the moves and the speed can be chosen", async ({ app, page }) => {
    await app.open("?step=3");
    const saveAt = (speed) =>
      app.inSheet("Share", async () => {
        await app.button("Animation options").tap();
        await page.getByRole("combobox", { name: "Moves" }).selectOption("The next move");
        await page.getByRole("combobox", { name: "Animation speed" }).selectOption(speed);
        await expectNoViolations(page);
        return readGif((await app.download(app.button("Save animation"))).bytes).seconds;
      });
    const seconds = await saveAt("Normal");
    expect(await savedWords(page)).toContain("The winning board of 17 stones, move 4");
    expect(await saveAt("Slow")).toBeGreaterThan(seconds + 1);
  });
});
