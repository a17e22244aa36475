// Tests share a browser context. Whatever one leaves behind must not reach the next.
import { expect, test } from "./support/app.js";

test.describe.configure({ mode: "serial" });

for (const turn of ["first", "second"]) {
  test(`the ${turn} of two untidy tests finds nothing left over`, async ({ app, page, context }) => {
    await app.open();
    const found = await page.evaluate(() => [localStorage.left, sessionStorage.left, window.left, document.cookie, navigator.onLine]);
    expect(found).toEqual([undefined, undefined, undefined, "", true]);
    // The other is the tab that keeps the renderer.
    expect(context.pages()).toHaveLength(2);

    await page.evaluate(() => (localStorage.left = sessionStorage.left = document.cookie = "left=1"));
    await context.addInitScript(() => (window.left = true));
    await context.newPage();
    await context.route("**/*.wasm", (route) => route.abort());
    await context.setOffline(true);
  });
}
