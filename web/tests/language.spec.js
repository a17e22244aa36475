import { expect, test } from "./support/app.js";

test.use({ locale: "ja-JP" });

test("the browser's language is the default, and the switch keeps the state", async ({ app, page }) => {
  await app.open("?step=5");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page).toHaveTitle(/石17個/);
  await expect(app.status).toContainText("6番の穴は「ぴったり」");
  await app.button("English").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await app.expectQuery("?step=5&lang=en");
  await app.expectWinning(12, 5);
});

for (const view of ["watch", "build", "try", "table", "sequences"]) {
  test(`no English is left in ${view}`, async ({ app, page }) => {
    await app.open(`?view=${view}`);
    const spoken = await page.locator("body").evaluate((body) => {
      const names = [...body.querySelectorAll("[aria-label], [title]")].map((each) => each.ariaLabel ?? each.title);
      return [body.innerText, ...names].join(" ");
    });
    expect(spoken.replace(/English|b-file/g, "").match(/[a-z]{3,}/g)).toBeNull();
  });
}

test("a sentence breaks only between phrases", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  // Without Chromium's own phrase breaking, as in Safari.
  await app.open("?view=try");
  await page.addStyleTag({ content: "body { word-break: normal }" });
  const lines = await app.status.evaluate((status) => {
    const rows = new Map();
    const texts = document.createTreeWalker(status, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); texts.nextNode(); ) {
      for (const [index, letter] of [...texts.currentNode.data].entries()) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + 1);
        const { top } = range.getBoundingClientRect();
        rows.set(top, (rows.get(top) ?? "") + letter);
      }
    }
    return [...rows.values()];
  });
  expect(lines.length).toBeGreaterThan(2);
  for (const line of lines) expect(line).toMatch(/[。、をがのに]$/);
});

test("the Enter that confirms a conversion does not submit", async ({ app }) => {
  await app.open();
  const field = app.field("石の数");
  await field.fill("２１");
  await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(field).toHaveValue("２１");
  await field.press("Enter");
  await app.expectWinning(21);
});
