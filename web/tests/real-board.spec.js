// The course for a real board, and its card.
import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";
import { Learner } from "./support/learner.js";
import { canPrint, printing } from "./support/printer.js";
import { startTranslator } from "./support/translator.js";

const WHOLLY = { ratio: 1 };
const FOR_A_CHILD = '.lesson, .keepsake, [data-course="board"]';

/** The text on show that has a kanji with no reading over it. */
function unreadKanji(parts) {
  const texts = (node) => (node instanceof Text ? [node] : [...node.childNodes].flatMap(texts));
  const isRead = ({ parentElement: parent }) => parent.closest(".unseen, option") || parent.querySelector(":scope > rt")?.textContent;
  return parts.flatMap(texts).filter((text) => /\p{sc=Han}/u.test(text.data) && !isRead(text)).map((text) => text.data);
}

test.describe("at 375 × 553", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 }, reducedMotion: "reduce" });
  const [on, next, again] = ["つづける", "次のレッスン", "もう一度"];

  /** Reads Japanese with furigana, and never scrolls. */
  function child(app) {
    const outOfSight = (parts) =>
      parts.some((part) => part.getBoundingClientRect().top < 0 || part.getBoundingClientRect().bottom > innerHeight) && parts.map((part) => part.textContent);
    return new Learner(app, async (target) => {
      expect(await app.page.locator(".lesson :is([data-board], [role=status], .steps)").evaluateAll(outOfSight)).toBe(false);
      expect(await app.page.locator(FOR_A_CHILD).evaluateAll(unreadKanji)).toEqual([]);
      await app.tap(target);
    });
  }

  test("a child who does not know the rules learns Kalah, from Watch to a win and the card", async ({ app, page }) => {
    test.slow();
    const learner = child(app);
    await app.open("?speed=16&lang=ja");
    await app.link("本物のマンカラであそぶ").tap();
    await learner.does("自分の列を先に空にする", "大穴（ゴール）の石を多くする");
    await page.reload();
    await learner.does("わからない", next);
    await learner.does(6, on, 3, again, 2, on, 3, next, 1, on, 2, 1, next, 3, on, 5, on, 1, 5, on, 1, on, 1, 3, 1, 2, 1, on);
    await learner.does(6, 1, 5, 1, 2, 1, on, 4, 1, 3, 1, 2, 1, next, 6, again, 4, next, 1, 2, 1, next, 2, again, 5, on, 4);
    await learner.expectFinished("keep");
    await learner.does(next, 6, "1手戻す");
    while (await page.locator('[data-outcome="playing"]').count()) await learner.does("お手本");
    await learner.expectFinished("match");
    await learner.does("ふりかえり");
    await expect(page).toHaveURL(/view=kalah&moves=4,[\d,]+&.*review=1/);
    await page.goBack();
    await learner.does("カードをもらう");
    await expect(page.locator(".table-card h3")).toBeInViewport(WHOLLY);
    await expect(page.locator(".table-card h3")).toContainText("カラハ");
    await app.link("ベーシック").tap();
    await expect(learner.entry("extra")).toHaveAttribute("aria-current", "page");
  });

  test("a lost game leads to a rematch in the lesson, where rings show the way to a win", async ({ app, page }) => {
    const learner = child(app);
    const [isPlaying, own] = [() => page.locator('[data-outcome="playing"]').count(), page.locator('button[data-side="near"]:not([aria-disabled])')];
    await app.open("?view=learn&lesson=game&speed=16&lang=ja");
    while (await isPlaying()) await learner.does(Number(await own.last().getAttribute("data-pit")));
    await learner.expectOutcome("over");
    await expect(page.locator("[data-result]")).toHaveAttribute("data-result", "lost");
    await expect(learner.entry("game")).not.toHaveAttribute("data-done");
    await expect(page.locator(".lesson .primary")).toHaveAccessibleName("もう一度対戦");
    await learner.does("もう一度対戦");
    while (await isPlaying()) await learner.does(Number(await page.locator(".hinted").getAttribute("data-pit")));
    await learner.expectFinished("game");
    await expect(page.locator("[data-result]")).toHaveAttribute("data-result", "won");
  });

  test("every lesson opens with its board, its question and its answers in sight and uncovered", async ({ app, page }) => {
    const hidden = (parts) =>
      parts.filter((part) => {
        const { x, width, bottom } = part.getBoundingClientRect();
        return !document.elementFromPoint(x + width / 2, bottom - 2)?.closest(".lesson");
      }).length;
    for (const lang of ["en", "ja"]) {
      await app.open(`?view=learn&lang=${lang}`);
      const names = await page.locator("[data-lesson]").evaluateAll((links) => links.map((link) => link.dataset.lesson));
      for (const name of names) {
        await app.go(`?view=learn&lesson=${name}`);
        const parts = page.locator(".lesson :is(.shown:has(*), .narration, .playfield .steps, .step h3, .answers, .row-picker)");
        expect.soft(await parts.evaluateAll(hidden), `${name} in ${lang}`).toBe(0);
      }
    }
  });
});

test("furigana go with the child to a game, its end and its review, until they are turned off", async ({ app, page }) => {
  const unread = () => page.locator("nav, main").evaluateAll(unreadKanji);
  await app.open("?lang=ja&speed=16");
  await expect(page.locator("rt:visible")).toHaveText(["ほんもの"]);
  await app.link("本物のマンカラであそぶ").click();
  await app.link("対戦").click();
  expect(await unread()).toEqual([]);

  await app.go("?view=kalah&near=2,2,2,2,2,2&far=2,2,2,2,2,2&moves=2,4,1,1,2,1,3,3,1,2,2,5,1,5,4&opponent=medium");
  await expect(page.locator("[data-result]")).toBeVisible();
  expect(await unread()).toEqual([]);
  await page.locator("[data-result]").getByRole("button", { name: "ふりかえり" }).click();
  await expect(page.locator("[data-reason]")).toBeVisible();
  expect(await unread()).toEqual([]);

  await app.inSheet("More", (sheet) => sheet.getByRole("checkbox", { name: "ふりがな" }).uncheck());
  await expect(page).toHaveURL(/furigana=0/);
  await app.open("?view=learn&lesson=rules&lang=ja");
  await expect(page.locator("rt")).toHaveCount(0);
});

test("a long phrase with furigana wraps in a narrow list", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open("?view=kalah&rules=basic&opponent=gentle&lang=ja&furigana=1&speed=16");
  await page.locator('[data-side="near"][data-pit="4"]').click();
  await app.openSheet("More");
  await app.button("対戦の記録").click();
  expect(await page.locator("[data-game]").evaluate((game) => game.scrollWidth - game.clientWidth)).toBe(0);
});

test("a screen reader, the clipboard and a translator get each word once", async ({ app, page }) => {
  await app.open("?view=learn&lang=ja");
  await app.link("本物のマンカラであそぶ").click();
  await app.button("わからない").click();
  await app.button("次のレッスン").click();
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

test("the browser's own Print gives the card on show, on one page of A4, Letter or B5", async ({ app, page }) => {
  const margin = { top: "12mm", right: "12mm", bottom: "12mm", left: "12mm" };
  for (const lang of ["en", "ja"]) {
    await app.open(`?view=learn&lang=${lang}`);
    await page.locator(".keepsake [aria-expanded]").click();
    for (const rules of ["empty", "basic"]) {
      await page.locator(".keepsake select").selectOption(rules);
      // The page draws its printout as printing begins, which needs the last drawing to be over.
      await page.evaluate(() => new Promise(requestIdleCallback));
      for (const paper of [{ format: "A4" }, { format: "Letter" }, { width: "176mm", height: "250mm" }]) {
        const pdf = (await page.pdf({ ...paper, margin })).toString("latin1");
        expect.soft(pdf.match(/\/Type \/Page\b/g), `${rules} in ${lang} on ${paper.format ?? "B5"}`).toHaveLength(1);
      }
    }
    await expect(page.locator(".printout")).toHaveClass(/card-sheet/);
  }
});

test.describe("on paper", () => {
  // eslint-disable-next-line playwright/no-skipped-test -- scripts/test installs both in CI.
  test.skip(!canPrint, "This needs Xvfb and pdftotext");

  test("each set of rules has a card of one page", async ({ site }) => {
    await printing(async (page, press) => {
      for (const [lang, rules, button, ...words] of [
        ["en", "basic", "Print the card", "mancala:Basic", "Pit654321", "17inall642311", "26inall5312015"],
        ["en", "avalanche", "Print the card", "mancala:Avalanche", "landsamongstones"],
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
