import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolations, expectNoViolationsLightOrDark } from "./support/axe.js";

const VIEWS = [
  "?n=17",
  "?n=1000000000000000000",
  "?view=build",
  "?view=try",
  "?view=try&board=2,1&moves=2,1",
  "?view=kalah",
  "?view=kalah&moves=4,1",
  "?view=kalah&near=0,0,1&far=0,1,0&stores=3,1&moves=1",
  "?view=kalah&near=2,0,1&far=1,0,3&opponent=friend&analyse=1",
  "?view=table&period=3",
  "?view=sequences",
];

/** One of each kind of task that a lesson opens with. why.spec.js reads the essays whole. */
const EXERCISES = [
  ...["rules", "basic", "match", "sowing", "seventeen", "backwards", "digits", "sequences", "pi", "unique"].map((name) => `lesson=${name}`),
  ...["lay-3", "hidden-9", "stray-3", "best-3"].map((name) => `puzzle=${name}`),
].map((exercise) => `?view=learn&${exercise}`);

for (const [size, device, lang] of [["phone", PHONE, "ja"], ["desktop", {}, "en"]]) {
  test.describe(size, () => {
    test.use(device);

    for (const [what, queries] of [["view", VIEWS], ["kind of lesson", EXERCISES]]) {
      test(`axe finds nothing in any ${what} in ${lang}, light or dark`, async ({ app, page }) => {
        test.slow();
        await app.open(`?lang=${lang}`);
        for (const query of queries) {
          await app.go(query);

          await test.step(query, () => expectNoViolationsLightOrDark(page));
        }
      });
    }

    test("axe finds nothing with every drawer open", async ({ app, page }) => {
      await app.open("?view=try&board=4,4,4&speed=x");
      for (const name of ["Show answer", "Hint", "Edit pit by pit"]) await app.button(name).click();
      await app.enter("Board", "x");
      await expectNoViolations(page);
    });

    test("axe finds nothing in either sheet, unfolded, light or dark", async ({ app, page }) => {
      await app.open(`?n=18&lang=${lang}`);
      for (const name of ["Share", "More"]) {
        await app.inSheet(name, async (sheet) => {
          await sheet.locator("[aria-expanded]").evaluateAll((folds) => folds.forEach((fold) => fold.click()));
          await expectNoViolationsLightOrDark(page);
        });
      }
    });
  });
}

test("a screen reader can read the pits, and is not flooded during play", async ({ app, page }) => {
  await app.open();
  await expect(app.pit(6)).toHaveAccessibleName("Pit 6: 6 stones, ready");
  await expect(app.pit(1)).toHaveAccessibleName("Pit 1: 1 stone, ready, and sown next");
  await expect(app.status).toHaveAttribute("aria-live", "polite");
  await page.keyboard.press("Space");
  await expect(app.status).toHaveAttribute("aria-live", "off");
});

test("a stepped move is announced once", async ({ app }) => {
  app.skipsMotion = false;
  await app.open("?step=5&speed=4");
  const heard = await app.status.evaluateHandle((status) => {
    const texts = [];
    const options = { characterData: true, childList: true, subtree: true };
    const hear = () => status.ariaLive === "polite" && texts.push(status.textContent);
    new MutationObserver(hear).observe(status, options);
    return texts;
  });
  await app.button("Next move").click();
  await app.expectWinning(11, 6);
  expect(await heard.jsonValue()).toEqual([expect.stringContaining("Pit 1 is ready")]);
});

test("the focus survives a redraw", async ({ app, page }) => {
  await app.open();
  await app.button("Last").press("Enter");
  await expect(app.button("Last")).toBeFocused();
  await app.inSheet("Share", (sheet) => sheet.getByRole("button", { name: "Copy link" }).press("Enter"));
  await expect(app.button("Share")).toBeFocused();
  await app.link("Now you try").press("Enter");
  await expect(page.locator("main")).toBeFocused();
});

test("with reduced motion a move advances, and no stone travels", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.openFrozen("?step=5");
  await app.button("Next move").click();
  await app.advance(1);
  expect(await app.read()).toMatchObject({ store: 6, busy: true });
  const flying = () => document.getAnimations().filter(({ effect }) => effect.target.matches(".stone")).length;
  expect(await page.evaluate(flying)).toBe(0);
  await app.thaw();
  await app.expectWinning(11, 6);
});
