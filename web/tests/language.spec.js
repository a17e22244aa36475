import { expect, test } from "./support/app.js";

test.use({ locale: "ja-JP" });

test("the browser's language is the default, and the switch keeps the state", async ({ app, page }) => {
  await app.open("?step=5");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page).toHaveTitle(/石17個/);
  await expect(app.status).toContainText("大穴から6番目の穴");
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
