// The course Why, as a reader meets it. Its arithmetic is tested in Rust.
import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolationsLightOrDark } from "./support/axe.js";
import { Learner } from "./support/learner.js";
import { board } from "./support/oracle.js";

const lesson = (name) => `?view=learn&lesson=${name}&speed=16`;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a number of the reader's own is laid out by remainders, through a reload, and clears", async ({ app, page }) => {
    const learner = new Learner(app);
    await app.open(lesson("remainders"));
    await app.type("Stones", "500");
    await learner.does("Lay them out");
    await expect(app.alert).toContainText("100");
    await app.type("Stones", "11");
    await learner.does("Lay them out", "0");
    await expect(app.status).toContainText("Not 0");
    await learner.does("1");
    await page.reload();
    await expect(app.status).toContainText("10 ÷ 3");
    await learner.does(...board(11).slice(1).map(String));
    await app.expectWinning(11);
    await learner.does("Play it");
    await app.expectRow([], 11);
    await expect(app.status).toContainText("It clears");
  });

  for (const [lang, all] of [["en", "Read it all"], ["ja", "全部読む"]]) {
    test(`each essay can be read whole with no answer given, and fits the width, in ${lang}`, async ({ app, page }) => {
      await app.open(`?view=learn&lang=${lang}`);
      for (const [name, steps] of [["unique", 4], ["remainders", 5], ["ramps", 7], ["circle", 9]]) {
        await app.go(lesson(name));
        await app.button(all).press("Enter");
        await expect(page.locator(".step .result")).toHaveCount(steps);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
        await expect(app.status).toHaveCount(1);
        await expectNoViolationsLightOrDark(page);
      }
    });
  }

  test("nine stones overflow a cup of eight, and the finished steps stay to be played with", async ({ app, page }) => {
    const learner = new Learner(app, (target) => target.and(page.locator(".step.now *, .essay > .steps *")).press("Enter"));
    const cups = () => page.locator(".step.now .cups .now .cup").evaluateAll((cups) => cups.map((cup) => cup.children.length));
    await app.open(lesson("ramps"));
    await learner.does("Show me", "Continue", "Show me", "Continue", "13", "Continue");
    await expect(page.locator(".step.now")).toBeFocused();
    await expect(page.locator(".step.now .answers")).toBeInViewport({ ratio: 1 });
    expect(await cups()).toEqual([8, 1]);
    await learner.does("1");
    expect(await cups()).toEqual([8, 2]);
    await page.reload();
    await expect(page.locator(".step.now .answers")).toBeInViewport({ ratio: 1 });
    await learner.does("7");
    expect(await cups()).toEqual([8, 8]);

    const growth = page.locator(".step").nth(1);
    await growth.getByRole("slider").press("Home");
    await expect(growth).toContainText(/17 stones in 6 pits.*Saw teeth: a row of straight ramps/);
    await expect(app.status).toContainText("That is why ramp 2 starts tall");
  });
});

test("by keyboard, the two ends meet in numbers, and the answer is complete at Wallis's product", async ({ app, page }) => {
  const step = page.locator(".step.now");
  const learner = new Learner(app, (target) => target.and(page.locator(".step.now *, .essay > .steps *")).press("Enter"));
  const [drawing, slider] = [step.getByRole("figure"), step.getByRole("slider")];
  await app.open(lesson("circle"));
  await learner.does("2/3");
  await expect(drawing).toContainText("1,771 × 1/2 × 3/4 × 2/3 ≈ 443");
  await learner.does("5/6");
  await expect(drawing).toContainText(/5\/6 ≈ 553.*really leaves 553/);
  await learner.does("Continue", "312", "Continue", "1/6", "Continue", "10", "Continue", "0.176", "Continue", "3.2");
  await expect(drawing).toContainText("3.14 ≈ 3.2");
  await expect(page.locator(".essay")).not.toContainText(/\b[MP]\b/);
  await learner.does("Continue");
  await expect(slider).toBeDisabled();
  await learner.does("3");
  await slider.press("End");
  await expect(drawing).toContainText("1 ÷ (M × P²) ≈ 3.1417");
  await learner.expectFinished("circle");
  await expect(page.locator(".recap")).toContainText("Erdős and Jabotinsky");
  await learner.does("Continue", "1");
  await slider.press("ArrowRight");
  await expect(drawing).toContainText("3/8 + 1/4 + 3/8");
});

test("on paper an essay is whole, however little of it has been answered", async ({ app, page }) => {
  await app.open(lesson("remainders"));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".result:visible")).toHaveCount(5);
  await expect(page.locator(".recap")).toBeVisible();
});

test("each lesson is linked from where its question arises", async ({ app, page }) => {
  const follow = async (name) => {
    await page.locator(".why-link").click();
    await expect(new Learner(app).entry(name)).toHaveAttribute("aria-current", "page");
  };
  for (const [query, name] of [
    ["?view=build", "unique"],
    ["?view=table&period=3", "remainders"],
    ["?n=1000000", "ramps"],
    ["?view=sequences&seq=A002491", "ramps"],
  ]) {
    await app.open(query);
    await follow(name);
  }
  await app.open(lesson("pi"));
  await app.button("Show me").click();
  await follow("ramps");
});
