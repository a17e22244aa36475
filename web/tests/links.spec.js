import { readFileSync, readdirSync } from "node:fs";

import { expect, test } from "./support/app.js";

const ROOT = new URL("../../", import.meta.url);

test("every link in the manual opens without a complaint", async ({ app }) => {
  const pages = ["README.md", "README.ja.md", ...readdirSync(new URL("docs", ROOT)).map((name) => `docs/${name}`)];
  const text = pages.map((name) => readFileSync(new URL(name, ROOT), "utf8")).join("\n");
  const queries = new Set(text.match(/(?<=`)\?\w+=[^`]+/g));
  expect(queries.size).toBeGreaterThan(5);
  await app.open();
  for (const query of queries) {
    await app.go(query);
    await expect(app.alert, query).toHaveCount(0);
  }
});

test("Back and Forward move across views, and stepping adds no entry", async ({ app, page }) => {
  await app.open("?n=21");
  await app.button("Next move").click();
  await app.button("Next move").click();
  await app.link("Table").click();
  await app.link("Try").click();
  await app.expectQuery("?view=try&n=21");
  await page.goBack();
  await expect(page.locator('[data-row="21"]')).toBeVisible();
  await page.goBack();
  await app.expectWinning(19, 2);
  await page.goForward();
  await expect(app.link("Table")).toHaveAttribute("aria-current", "page");
});

test("noise in a link is ignored, and a step past the end opens at the end", async ({ app }) => {
  await app.open("?view=watch&amp;n=%EF%BC%92%EF%BC%91&utm_source=x&step=99).");
  await app.expectWinning(0, 21);
  await expect(app.alert).toHaveCount(0);
});

test("a parameter that is cut off, mis-encoded, repeated or enormous is named, and the rest applies", async ({ app }) => {
  await app.open(`?n=21&step=&speed=%E0%A4%&n=5&lang=${"9".repeat(60_000)}`);
  for (const message of ["“step=”: this is empty", "“speed=", "“n=5”: this is given twice", "50,000 characters"]) {
    await expect(app.alert).toContainText(message);
  }
  await app.expectWinning(21);
});

test("markup in a link or a field stays text", async ({ app, page }) => {
  const markup = '"><img src=x id=injected>x';
  await app.open(`?view=try&board=${encodeURIComponent(markup)}&other=${encodeURIComponent(markup)}`);
  await expect(app.alert).toContainText(markup);
  await app.enter("Board", markup);
  await app.button("Share").click();
  await app.button("Embed").click();
  await expect(page.getByLabel("HTML that embeds it")).toHaveValue(/^<iframe src="[^"<>]*view=try&amp;lang=en&amp;embed=board" /);
  await expect(page.locator("#injected")).toHaveCount(0);
});
