import { chromium } from "@playwright/test";

import { App, PHONE, expect, test } from "./support/app.js";
import { Learner, WORDS, byKeyboard } from "./support/learner.js";
import { TERMS, board, padded } from "./support/oracle.js";
import { canPrint, printing } from "./support/printer.js";

const WHOLLY = { ratio: 1 };
const FAST = "speed=16";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function solveOneOfEachKind(app, learner) {
  await app.open(`?view=learn&puzzle=lay-2&${FAST}`);
  await learner.does(3, 3, 3, "Play it");
  await learner.expectOutcome("over");
  await expect(app.status).toContainText("Stuck, with 2 stones in the store.");
  await learner.does("Try again", "Restart", "Undo");
  await app.expectRow([0, 0, 3]);
  await learner.does("Restart", 2, 2, 2, "Fewer in pit 2", 1, "Play it");
  await learner.expectFinished("lay-2");
  await app.expectQuery(`?view=learn&puzzle=lay-2&${FAST}`);
  await learner.does("Next puzzle");
  await app.expectQuery(`?view=learn&puzzle=lay-3&${FAST}`);

  await app.open(`?view=learn&puzzle=hidden-2&${FAST}`);
  await expect(app.pit(3)).toHaveAccessibleName("Pit 3: covered");
  await learner.does("Hint");
  await expect(app.status).toContainText("add up to 4. Top that up to a multiple of 3.");
  await learner.does(3, 3, "Play it");
  await learner.expectFinished("hidden-2");
  await expect(learner.entry("hidden-2")).toContainText("done with help");

  await app.open(`?view=learn&puzzle=stray-2&${FAST}`);
  await learner.does(2, 3);
  await learner.expectFinished("stray-2");
  await app.expectRow([], 5);

  await app.open(`?view=learn&puzzle=best-2&${FAST}`);
  await learner.does(1, 3);
  await expect(app.status).toContainText("the other side can win");
  await learner.does("Try again", 1, 6);
  await learner.expectFinished("best-2");
}

test.describe("by taps", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 664 } });

  for (const [lang, { invitation, on, next, again }] of Object.entries(WORDS)) {
    test(`in ${lang}, the first screen leads to clearing 17 with no scrolling`, async ({ app }) => {
      const learner = new Learner(app, async (target) => {
        for (const part of [app.board, app.status, target]) await expect(part).toBeInViewport(WHOLLY);
        await app.tap(target);
      });
      await app.open(`?${FAST}&lang=${lang}`);
      await learner.press(app.link(invitation));
      await learner.does(5);
      await learner.expectFinished("sowing");
      await learner.does(next, 5);
      await learner.expectOutcome("over");
      await learner.does(again, 3, on, 4);
      await learner.expectFinished("again");
      await learner.does(next, 2);
      await app.expectRow([2], 1);
      await learner.does(again, 1, 2, 1);
      await learner.expectFinished("order");
      await learner.does(next);
      await learner.clears();
      await learner.does(on);
      await learner.clears();
      await learner.expectFinished("nearest");
      await learner.does(next, "21");
      await app.expectWinning(21);
      await learner.does("17", on);
      await learner.clears();
      await learner.expectFinished("seventeen");
      await app.expectRow([], 17);
    });
  }

  test("the later lessons lead to π", async ({ app, page }) => {
    const learner = new Learner(app);
    const terms = () => page.locator(".forming .unseen");
    await app.open(`?view=learn&lesson=backwards&${FAST}`);
    await learner.does(4);
    await expect(app.status).toContainText("That is too few");
    await learner.does("Try again", 3, "Continue", 1, 4);
    await learner.expectFinished("backwards");
    await learner.does("Next lesson", "311", "Continue", "642311");
    await learner.expectFinished("digits");
    await learner.does("Next lesson", 7, "Continue", "22", "Continue", "117");
    await learner.expectFinished("opening");
    await app.expectWinning(117);
    await learner.does("Next lesson", 3, 2, 1);
    await expect(terms()).toHaveText(`${TERMS.A028932(0, 11)},`);
    await learner.does("Continue", 1, 2, 3);
    await expect(terms()).toHaveText(`${TERMS.A028933(0, 11)},`);
    await learner.expectFinished("sequences");
    await learner.does("Next lesson");
    const { width, height } = await page.getByRole("slider").boundingBox();
    await page.getByRole("slider").tap({ position: { x: width - 2, y: height / 2 } });
    await learner.expectFinished("pi");
    await expect(page.getByText("≈ 3.1415")).toBeVisible();

    await page.locator(".onward a").first().tap();
    await app.expectQuery(`?view=sequences&${FAST}`);
    await page.goBack();
    await learner.expectFinished("pi");
  });

  test("one puzzle of each kind is solved", async ({ app, page }) => {
    await solveOneOfEachKind(app, new Learner(app));
    await expect(page.locator("[data-puzzle][data-done]")).toHaveCount(4);
  });
});

test("by keyboard alone, a lesson and one puzzle of each kind are finished", async ({ app }) => {
  const learner = new Learner(app, byKeyboard);
  await app.open(`?view=learn&lesson=seventeen&${FAST}`);
  await learner.does("17", "Continue");
  await learner.clears();
  await learner.expectFinished("seventeen");
  await solveOneOfEachKind(app, learner);
});

test("a reload keeps the question, the work and the mark of a hint, and the link holds none of them", async ({ app, page }) => {
  const learner = new Learner(app, (target) => target.click());
  await app.open(`?view=learn&lesson=capture&${FAST}`);
  await learner.does(3, "Continue");
  await page.reload();
  await learner.does("Restart");
  await expect(app.status).toContainText("an empty pit of yours");

  await app.open(`?view=learn&puzzle=lay-2&${FAST}`);
  await learner.does("Hint", 2, 2);
  await page.reload();
  await app.expectRow([0, 2], 1);
  await app.expectQuery(`?view=learn&puzzle=lay-2&${FAST}`);
  await learner.does(1, "Play it");
  await expect(learner.entry("lay-2")).toContainText("done with help");
});

test("a double click on Show me makes one move, and a tap during a fill answers nothing", async ({ app }) => {
  await app.open(`?view=learn&lesson=order&${FAST}`);
  await app.button("Show me").dblclick();
  await app.expectRow([0, 2], 1);

  await app.open(`?view=learn&lesson=backwards&${FAST}`);
  await new Learner(app, (target) => target.click()).does(3, "Continue");
  await app.openFrozen("?view=learn&lesson=backwards");
  await app.pit(1).click();
  await app.pit(4).dispatchEvent("click");
  await app.thaw();
  await app.expectRow([1, 1, 3], 1);
});

test("on a phone on its side and in Present, the board, the question and its buttons are in sight", async ({ app, page }) => {
  const expectInSight = async () => {
    for (const part of [app.board, app.status, page.locator(".lesson .steps").last()]) await expect(part).toBeInViewport(WHOLLY);
  };
  await page.setViewportSize({ width: 844, height: 390 });
  for (const unit of ["lesson=sowing", "lesson=digits", "lesson=pi", "lesson=board", "lesson=match", "puzzle=hidden-9", "puzzle=best-1"]) {
    for (const lang of ["en", "ja"]) {
      await app.open(`?view=learn&${unit}&lang=${lang}`);
      await expectInSight();
    }
  }
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open(`?view=learn&puzzle=lay-2&${FAST}`);
  await app.choose("More", "Present");
  await expect(page.locator(".contents")).toBeHidden();
  await expectInSight();
  await app.button("Show answer").click();
  await app.expectRow([], 3);
});

test("progress and settings survive a restart, until the reader starts again", async ({ site, launchOptions }, info) => {
  const visit = async (use) => {
    const browser = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    const app = new App(await browser.newPage(), site.url);
    await app.open("?view=learn");
    await use(app, new Learner(app, (target) => target.click())).finally(() => browser.close());
  };
  await visit(async (app, learner) => {
    await app.inSheet("More", (sheet) => sheet.getByRole("checkbox", { name: "Sound" }).check());
    await learner.does(5, "日本語");
  });
  await visit(async (app, learner) => {
    await app.expectQuery("?view=learn&lesson=again");
    await app.inSheet("More", (sheet) => expect(sheet.getByLabel("効果音")).toBeChecked());
    await expect(learner.entry("sowing")).toHaveAttribute("data-done", "true");
    await learner.does("はじめからやり直す", "記録を消す");
    await app.expectQuery("?view=learn&lesson=sowing");
    await expect(app.page.locator("[data-done]")).toHaveCount(0);
  });
});

test("two tabs add to the same progress, which is kept under the app's path", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.home);
  await app.open(`?view=learn&${FAST}`);
  await other.open(`index.html?view=learn&puzzle=stray-1&${FAST}`);
  await app.pit(5).click();
  await other.button("Show answer").click();
  for (const tab of [page, other.page]) await expect(tab.locator("[data-done]")).toHaveCount(2);
  expect(Object.keys(await stored(page))).toEqual([`tchoukaillon:${new URL(app.home).pathname}`]);
});

function switchStorageOff() {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

function fillStorage() {
  for (let size = 1 << 23, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(key, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

for (const [trouble, cause] of Object.entries({ off: switchStorageOff, full: fillStorage })) {
  test(`with storage ${trouble}, Learn works and says so once`, async ({ app, page }) => {
    const learner = new Learner(app, (target) => target.click());
    await page.addInitScript(cause);
    await app.open(`?view=learn&${FAST}`);
    await learner.does(5);
    await expect(app.alert).toContainText("storage is off or full");
    await learner.does("Next lesson", 3, "Continue", 4);
    await learner.expectFinished("again");
    await expect(app.alert).toHaveCount(0);
  });
}

test("data from a later version is left as it is, until the reader starts again", async ({ app, page }) => {
  const later = { [`tchoukaillon:${new URL(app.home).pathname}`]: '{"version":2}' };
  await app.open();
  await page.evaluate((later) => Object.assign(localStorage, later) && null, later);
  await app.open(`?view=learn&${FAST}`);
  await app.pit(5).click();
  await expect(app.alert).toContainText("from a later version");
  expect(await stored(page)).toEqual(later);
  await app.button("Start again").click();
  await app.button("Forget my progress").click();
  await app.pit(5).click();
  await expect.poll(async () => Object.values(await stored(page)).join()).toContain('"sowing":"unaided"');
});

test.describe("on paper", () => {
  // eslint-disable-next-line playwright/no-skipped-test -- scripts/test installs both in CI.
  test.skip(!canPrint, "This needs Xvfb and pdftotext");

  test("the worksheet is five sheets in either language, with the answers last", async ({ site }) => {
    await printing(async (page, press) => {
      for (const [lang, name, ...titles] of [
        ["en", "Name", "Puzzles", "Three questions: why?", "Answers", "Answers to the three questions"],
        ["ja", "名前", "パズル", "3つの「なぜ？」", "答え", "3つの「なぜ？」の答え"],
      ]) {
        await page.goto(`${site.url}?view=learn&lang=${lang}`);
        const text = await press(page.getByRole("button", { name: WORDS[lang].print }));
        const sheets = text.split("\f").slice(0, -1);
        expect(sheets.slice(1).map((sheet) => sheet.match(/^\S.*/m)[0].trim())).toEqual(titles);
        expect(sheets.map((sheet) => sheet.trim().startsWith(name))).toEqual([true, true, true, false, false]);
        const filledRows = (sheet) => sheet.match(/^ *\d+( +\d){6} *$/gm).map((row) => row.match(/\d+/g).map(Number));
        const table = Array.from({ length: 12 }, (_, index) => [index + 1, ...padded(board(index + 1)).reverse()]);
        expect(filledRows(sheets[0])).toEqual(table.slice(0, 2));
        expect(filledRows(sheets[3])).toEqual(table);
        for (const answer of [new RegExp(board(16).join(" +")), /4\.00 +3\.56 +3\.41/]) {
          expect([sheets[2], sheets[4]].map((sheet) => answer.test(sheet))).toEqual([false, true]);
        }
        expect(text).not.toContain(WORDS[lang].print);
      }
    });
  });
});
