import { PHONE, expect, test } from "./support/app.js";
import { board, padded } from "./support/oracle.js";

const row = (app, stones) => app.page.locator(`[data-row="${stones}"]`);
const cells = (app, stones) => row(app, stones).locator("[data-cell]");
const counts = (stones) => padded(board(stones, 200)).map(String);

test("rows 1 to 17 read 000001 to 642311, and Store first flips them", async ({ app, page }) => {
  await app.open("?view=table");
  for (let stones = 1; stones <= 17; stones++) {
    await expect(cells(app, stones)).toHaveText(counts(stones).reverse());
  }
  await expect(row(app, 16).locator(".to-play")).toHaveAttribute("data-cell", "3");
  await expect(row(app, 12)).toContainText("to reach a new pit");
  await page.getByRole("checkbox", { name: "Store first" }).check();
  await page.getByRole("combobox", { name: "Repetition" }).selectOption("3");
  await expect(cells(app, 17)).toHaveText([..."113246"]);
  await expect(page.getByText("nearest 3 pits repeat every 12 stones: 13 to 17 repeat 1 to 5")).toBeVisible();
  await app.expectQuery("?view=table&order=store&period=3");
  await row(app, 12).getByRole("link").click();
  await app.expectWinning(12);
});

test("it opens at the first row, the last, and one between", async ({ app }) => {
  await app.open("?view=table");
  for (const stones of [10n ** 18n, 2n ** 64n - 1n, 0n]) {
    await app.enter("Stones", `${stones}`);
    await expect(cells(app, stones)).toHaveText(counts(stones).reverse());
    await expect(cells(app, stones).last()).toBeInViewport();
  }
});

test("a row that has been scrolled away from is found again", async ({ app, page }) => {
  await app.open("?view=table&n=417");
  await page.locator(".scroller").evaluate((frame) => frame.scrollBy(0, 2_000));
  await expect(row(app, 417)).toHaveCount(0);
  await app.enter("Stones", "417");
  await expect(cells(app, 417).last()).toBeInViewport();
});

test("it scrolls on without end, drawing only what is in sight", async ({ app, page }) => {
  await app.open("?view=table");
  const firstDrawn = async () => Number(await page.locator("[data-row]").first().getAttribute("data-row"));
  await row(app, 17).hover();
  await expect(async () => {
    await page.mouse.wheel(0, 40_000);
    expect(await firstDrawn()).toBeGreaterThan(10_000);
  }).toPass({ intervals: [50] });
  expect(await page.locator("[data-row]").count()).toBeLessThan(50);
  await expect(page).toHaveURL(/n=\d{5}/);
  expect(await page.locator("html").evaluate((root) => root.scrollHeight)).toBeLessThan(1_000);
});

test("a range copies as cells and downloads as CSV", async ({ app }) => {
  await app.open("?view=table&from=17&to=18");
  await app.button("Copy rows").click();
  await expect.poll(() => app.clipboard()).toBe("17\t0\t6\t4\t2\t3\t1\t1\n18\t7\t5\t3\t1\t2\t0\t0\n");
  const { text } = await app.download(app.button("Download CSV"));
  expect(text).toBe("stones,pit 7,pit 6,pit 5,pit 4,pit 3,pit 2,pit 1\r\n17,0,6,4,2,3,1,1\r\n18,7,5,3,1,2,0,0\r\n");
});

test("the printout holds the range and no controls", async ({ app, page }) => {
  await app.open("?view=table&from=1&to=60");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[data-row]")).toHaveCount(60);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a range that is too long gets one message at a time, and its buttons return as it is corrected", async ({ app }) => {
  await app.open("?view=table&to=60000");
  await app.button("Download CSV").click();
  await expect(app.alert).toContainText("0 to 43,388 would fit");
  await app.type("To", "600");
  await expect(app.alert).toHaveCount(0);
  await app.enter("To", "99999");
  await expect(app.alert).toHaveText(/^To: .*0 to 43,388 would fit/);
  await expect(app.button("Download CSV")).toBeDisabled();
  await app.type("To", "5");
  await expect(app.button("Download CSV")).toBeEnabled();
  expect((await app.download(app.button("Download CSV"))).name).toBe("tchoukaillon-0-5.csv");
  await expect(app.alert).toHaveCount(0);
});

test("the bands start at rows 1 and 13, and survive forced colours", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("?view=table&period=3");
  const colour = (stones) =>
    row(app, stones).locator('[data-cell="1"]').evaluate((cell) => getComputedStyle(cell).backgroundColor);
  expect(await colour(11)).toBe(await colour(1));
  expect(await colour(13)).not.toBe(await colour(1));
  expect(await colour(14)).not.toBe(await colour(12));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the nearest pits stay in sight while the rows grow in a smooth scroll", async ({ app, page }) => {
    await app.open("?view=table&period=3");
    const frame = page.locator(".scroller");
    for (const stones of [31, 60, 240]) {
      const top = (stones - 4) * 44;
      await frame.evaluate((frame, top) => {
        // The page stalls, as on a slow phone, while the browser scrolls on.
        const stall = () => {
          for (const until = performance.now() + 450; performance.now() < until; );
        };
        frame.addEventListener("scroll", () => setTimeout(stall, 100), { once: true });
        frame.scrollTo({ top, behavior: "smooth" });
      }, top);
      await expect(frame).toHaveJSProperty("scrollTop", top);
      await expect(row(app, stones).locator('[data-cell="1"]')).toBeInViewport({ ratio: 0.9 });
    }
    // No smooth scroll, whenever it begins, has anything to hold on to.
    expect(await frame.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
    await row(app, 240).getByRole("link").hover();
    await page.mouse.wheel(-10_000, 0);
    await expect(cells(app, 240).first()).toBeInViewport({ ratio: 0.9 });
    await expect(row(app, 240).getByRole("link")).toBeInViewport({ ratio: 0.9 });
    await app.enter("Stones", "300");
    await expect(cells(app, 300).last()).toBeInViewport({ ratio: 0.9 });
  });

  test("rows that repeat are shown beside those that they repeat", async ({ app, page }) => {
    await app.open("?view=table&period=3");
    await expect(page.locator(".compared small")).toHaveText([1, 13, 2, 14, 3, 15, 4, 16, 5, 17].map(String));
    await expect(page.locator(".compared span").last()).toHaveText("3 1 1");
  });
});
