import { App, expect, test } from "./support/app.js";
import { buildWithPseudoLanguage, TAG } from "./support/pseudo.js";
import { serve } from "./support/server.js";

const LINKS = [
  "?n=17&step=3",
  "?n=1000000",
  "?n=many&speed=3",
  "?view=build&ask=1",
  "?view=try&board=2,2,1&moves=1",
  "?view=try&clues=6,x,2,x,1,1",
  "?view=kalah&moves=4,1&opponent=friend",
  "?view=kalah&near=0,2,1&far=1,0,2&analyse=1",
  "?view=kalah&near=0,2,1&far=1,0,2&moves=2&opponent=friend&review=1",
  "?view=table&period=3",
  "?view=sequences",
  "?view=sequences&seq=A204540",
  "?view=sequences&seq=A344009",
  "?view=learn&puzzle=hidden-2",
];

/** Words that are the same in every language: formulas, A-numbers, and what the bad link above says. */
const UNTRANSLATED = /A\d{6}|n=many|speed=3|\b[a-zA-Z]\b/g;

/** Each text in the page that a reader sees or hears, but for what is marked as not to be translated. */
function texts() {
  const isWording = (element) => !element.closest('[translate="no"], script, noscript, .fallback, textarea');
  const own = (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
  const named = (element) => ["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => element.getAttribute(name) ?? "");
  return [document.title, ...[...document.body.querySelectorAll("*")].filter(isWording).flatMap((element) => [...own(element), ...named(element)])];
}

test("a new language is one folder, and reaches every text of every view and lesson", async ({ page }) => {
  test.slow();
  const site = await serve(await buildWithPseudoLanguage());
  const app = new App(page, site.url);
  await app.open("?view=learn");
  await app.button("Éñĝļîšĥ").click();
  await expect(page.locator("html")).toHaveAttribute("lang", TAG);

  const lessons = await page.locator("[data-lesson]").evaluateAll((links) => links.map((link) => `?view=learn&lesson=${link.dataset.lesson}`));
  expect(lessons.length).toBeGreaterThan(20);
  const left = new Set();
  for (const link of [...LINKS, ...lessons]) {
    await app.go(link);
    // Fluent's isolation marks would show here too.
    const untranslated = (await page.evaluate(texts)).filter((text) => /[a-z\u2066-\u2069]/i.test(text.replace(UNTRANSLATED, "")));
    for (const text of untranslated) left.add(`${link}: ${text}`);
  }
  site.close();
  expect([...left]).toEqual([]);
});
