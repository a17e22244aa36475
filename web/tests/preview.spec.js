// What a link shows before the module has arrived, against what the app then draws.
import { expect, test } from "./support/app.js";

/** Opens a link with the module held back, and gives the function that lets it through. */
async function openHeld(page, url) {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(url, { waitUntil: "domcontentloaded" });
  return async () => {
    await (await held).continue();
    await expect(page.locator("main")).toBeVisible();
  };
}

/** The words and the place of all that must not jump. */
const look = (page) =>
  page.evaluate(() => {
    const parts = "h1, .stones-field, .headline, .board, .bowl, .count, .label, .the-rule";
    const drawn = [...document.querySelectorAll(parts)].filter((part) => part.checkVisibility({ visibilityProperty: true }));
    return drawn.filter((part) => !part.matches(".unseen") && part.clientWidth > 1).map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const isSized = part.matches(".stones-field, .board, .bowl");
      const words = part.querySelector("input")?.value ?? (part.matches(".board, .bowl") ? "" : part.textContent.trim());
      const centre = part.matches(".count, .label") ? x + width / 2 : x;
      const ring = part.closest(".hollow")?.className.match(/ringed|waiting/)?.[0];
      return { words, ring, place: [centre, y + height / 2, ...(isSized ? [width, height] : [])] };
    });
  });

const withinPixel = ({ place, ...rest }) => ({ ...rest, place: place.map((pixels) => expect.closeTo(pixels, -0.3)) });

for (const [width, query, row] of [
  [390, "", "6,4,2,3,1,1"],
  [1280, "?n=17&step=1&lang=ja", "6,4,2,3,1,0"],
  [320, "?n=1", "1"],
  [390, "?n=117&step=114&lang=ja", "2,1"],
  [1280, "?n=12&stone=2", "0,5,3,0,0,0"],
  [700, "?n=3&embed=board", "2,1"],
  [390, "?n=18&embed=1", "7,5,3,1,2,0,0"],
]) {
  test(`at ${width} px, ${query || "the plain link"} shows its board at once, and nothing jumps`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 720 });
    const arrive = await openHeld(page, site.url + query);
    await expect(page.locator("[data-preview]")).toHaveAttribute("data-preview", row);
    await expect(page.getByRole("progressbar")).toBeVisible();
    const before = await look(page);
    expect(before.length).toBeGreaterThan(21);
    await arrive();
    await expect.poll(() => look(page)).toEqual(before.map(withinPixel));
    await expect(page.locator("[data-preview]")).toHaveCount(0);
  });
}

test("a board too long to preview shows its count, on wood that stays put", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const arrive = await openHeld(page, `${site.url}?n=1e18`);
  await expect(page.locator(".stones-field")).toHaveText("1,000,000,000,000,000,000");
  await expect(page.locator("[data-preview], .bowl:visible")).toHaveCount(0);
  const before = await page.locator(".board").boundingBox();
  await arrive();
  expect(await page.locator(".board").boundingBox()).toEqual(before);
});

for (const query of ["?view=kalah", "?n=<b>x", "?step=-1"]) {
  test(`${query} shows no board that is not its own`, async ({ page, site }) => {
    await openHeld(page, site.url + query);
    await expect(page.getByText("Loading Tchoukaillon")).toBeVisible();
    await expect(page.locator(".board")).toBeHidden();
  });
}

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the link's language comes first, then the one last chosen, then the browser's", async ({ page, site }) => {
    await page.route("**/*.wasm", () => {});
    const expectName = async (query, name) => {
      await page.goto(site.url + query, { waitUntil: "domcontentloaded" });
      await expect(page.locator("h1 > [translate]")).toHaveText(name);
    };
    await expectName("", "ひとりマンカラ");
    await page.evaluate(() => localStorage.setItem(`tchoukaillon:${location.pathname}`, '{"version":1,"lang":"en"}'));
    await expectName("", "Tchoukaillon");
    await expectName("?lang=ja", "ひとりマンカラ");
  });
});
