// The course for a real board, and its card.
import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";
import { Learner } from "./support/learner.js";
import { canPrint, printing } from "./support/printer.js";
import { startTranslator } from "./support/translator.js";

const WHOLLY = { ratio: 1 };
const FOR_A_CHILD = '.lesson, .neighbours, .keepsake, [data-course="board"]';

/** The text on show that has a kanji with no reading over it. */
function unreadKanji(parts) {
  const texts = (node) => (node instanceof Text ? [node] : [...node.childNodes].flatMap(texts));
  const isRead = ({ parentElement: parent }) => parent.closest(".unseen, option") || parent.querySelector(":scope > rt")?.textContent;
  return parts.flatMap(texts).filter((text) => /\p{sc=Han}/u.test(text.data) && !isRead(text)).map((text) => text.data);
}

test.describe("at 390 × 664", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("in Japanese, the course runs from Watch to its end with no scrolling, and no kanji lacks a reading", async ({ app, page }) => {
    test.slow();
    const learner = new Learner(app, async (target) => {
      for (const part of [app.board, app.status, target]) await expect(part).toBeInViewport(WHOLLY);
      expect(await page.locator(FOR_A_CHILD).evaluateAll(unreadKanji)).toEqual([]);
      await app.tap(target);
    });
    const [on, next, again] = ["つづける", "次のレッスン", "もう一度"];
    const isShown = async (name) => {
      const outcome = page.locator("[data-outcome]");
      while ((await outcome.getAttribute("data-outcome")) !== "cleared") {
        await learner.press(app.button("お手本"));
        await app.settle();
      }
      await learner.expectFinished(name);
    };
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open("?speed=16&lang=ja");
    await app.link("本物のマンカラであそぶ").tap();
    await learner.does(6, on, 3, again, 2, next, 3, on, 1, next, 1, next, 1, 2, 1, on, 2, again, 3, 1, 2, 1, next);
    await learner.clears();
    await learner.does(on, 3, 1, 2, 1, next, 3, again, 2, on, 4, next, 3, again, 5, next);
    await isShown("game");
    await learner.does(next, 1, on, 2, 1, next, 3, on, 5, on, 1, 5, on, 1);
    await learner.clears();
    await learner.does(next, 6, again, 4, next, 1, 2, 1, next, 6, "1手戻す");
    await isShown("match");
    await learner.press(app.button("ふりかえり"));
    await expect(page).toHaveURL(/view=kalah&moves=4,[\d,]+&.*review=1/);
    await page.goBack();
    await learner.does(next, 4, on, 6);
    await learner.expectFinished("avalanche");
    await expect(page.locator('[data-course="board"]')).toContainText("14 / 14");
    await expect(page.locator('[data-course="solitaire"]')).toContainText("0 / 10");
  });
});

test("a screen reader, the clipboard and a translator get each word once", async ({ app, page }) => {
  await app.open("?view=learn&lang=ja");
  await app.link("本物のマンカラであそぶ").click();
  await app.button("カードを見る").click();
  for (const rules of ["kalah", "empty", "basic", "avalanche"]) {
    await page.locator(".keepsake select").selectOption(rules);
    expect(await page.locator(FOR_A_CHILD).evaluateAll(unreadKanji)).toEqual([]);
  }
  await expectNoViolations(page);

  const title = page.locator(".lesson h2");
  await expect(title.locator("rt")).toHaveText(["じぶん", "あな"]);
  await expect(title).toHaveAccessibleName(/^自分 ?の ?穴$/);
  await title.selectText();
  await page.keyboard.press("ControlOrMeta+c");
  expect((await app.clipboard()).trim()).toBe("自分の穴");
  await page.evaluateHandle(startTranslator);
  await expect(title.locator("font font")).toHaveText(["自分", "の", "穴"]);
  await expect(title.locator("rt:visible")).toHaveCount(0);
});

test.describe("on paper", () => {
  // eslint-disable-next-line playwright/no-skipped-test -- scripts/test installs both in CI.
  test.skip(!canPrint, "This needs Xvfb and pdftotext");

  test("each set of rules has a card of one page", async ({ site }) => {
    await printing(async (page, press) => {
      for (const [lang, rules, button, ...words] of [
        ["en", "basic", "Print the card", "mancala:Basic", "Pit654321", "17inall642311", "26inall5312015"],
        ["en", "avalanche", "Print the card", "mancala:Avalanche", "liftthemall"],
        ["ja", "kalah", "カードを印刷", "カラハ", "おおあな", "25こ5312014"],
        ["ja", "empty", "カードを印刷", "でも横取り"],
      ]) {
        await page.goto(`${site.url}?view=learn&lesson=board&lang=${lang}`);
        await page.locator(".keepsake select").selectOption(rules);
        const card = await press(page.getByRole("button", { name: button }));
        expect(card.split("\f")).toHaveLength(2);
        for (const word of words) expect(card.replaceAll(" ", "")).toContain(word);
      }
    });
  });
});
