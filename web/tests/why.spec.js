// The course Why, as a reader meets it. Its arithmetic is tested in Rust.
import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";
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

  for (const [lang, show, on] of [["en", "Show me", "Continue"], ["ja", "お手本", "つづける"]]) {
    test(`every step is labelled, fits the width and can be shown, in ${lang}`, async ({ app, page }) => {
      const learner = new Learner(app, (target) => target.press("Enter"));
      for (const [name, steps] of [["unique", 4], ["remainders", 5], ["ramps", 5], ["circle", 5]]) {
        await app.open(`${lesson(name)}&lang=${lang}`);
        for (let step = 1; step <= steps; step++) {
          await expect(page.locator(".rigour")).toContainText(new RegExp(`${step} (of|/) ${steps}`));
          while (await page.locator(".told").isHidden()) await learner.does(show);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
          await learner.does(...(step < steps ? [on] : []));
        }
        await learner.expectFinished(name);
      }
      await expect(page.locator('[data-course="why"] [data-done]')).toHaveCount(4);
    });
  }
});

test("by keyboard, the fractions fit a million stones and run to π, as a credited sketch", async ({ app, page }) => {
  const learner = new Learner(app, (target) => target.press("Enter"));
  const [drawing, slider] = [page.getByRole("figure"), page.getByRole("slider")];
  await app.open(lesson("circle"));
  await expect(page.getByText(/a sketch, not a proof.*Erdős and Jabotinsky.*Wallis/)).toBeVisible();
  await learner.does("2/3");
  await expect(drawing).toContainText("1,771 × 1/2 × 3/4 × 2/3 ≈ 443");
  await learner.does("5/6");
  await expect(drawing).toContainText(/5\/6 ≈ 553.*really leaves 553/);
  await expectNoViolations(page);
  await learner.does("Continue", "1/6");
  await expectNoViolations(page);
  await learner.does("Continue", "200", "Continue");
  await expect(slider).toBeDisabled();
  await learner.does("3");
  await slider.press("End");
  await expect(drawing).toContainText("1 ÷ (M × P²) ≈ 3.1417");
  await expect(app.status).toContainText("Wallis's product");
  await expectNoViolations(page);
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
