import { PHONE, expect, test } from "./support/app.js";

const LARGEST = "n=18446744073709551615";
const QUERIES = [
  "?view=learn&lesson=sequences",
  "?n=117",
  `?${LARGEST}&step=9007199254740993`,
  `?view=build&${LARGEST}`,
  "?view=try&n=10000",
  `?view=table&${LARGEST}&period=20&from=18446744073709551600`,
  "?view=sequences&seq=A028931&from=5000",
  "?view=sequences&seq=A028920&from=18446744073709551000",
];

const overhang = (page) => page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);

// The second is a phone on its side, and also 1280 × 720 at 200% zoom.
for (const [width, height] of [[320, 568], [360, 740], [640, 360], [1920, 1080]]) {
  test(`nothing scrolls sideways at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    for (const query of QUERIES) {
      await app.go(query);
      await app.settle();
      expect(await overhang(page), query).toBe(0);
      await app.switchLanguage();
      expect(await overhang(page), `${query} in the other language`).toBe(0);
    }
  });
}

test("nothing scrolls sideways on a phone whose default font is 24 px", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24, fixed: 24 } });
  await app.open();
  for (const query of ["", "?view=learn", "?n=1e18", "?view=build", "?view=try&board=2,1&moves=2,1", "?view=table", "?view=sequences"]) {
    await app.go(query);
    await app.settle();
    await expect(page.locator("html")).toHaveCSS("font-size", "24px");
    expect(await overhang(page), query).toBe(0);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("six pits, the store and the step buttons are in sight together", async ({ app, page }) => {
    await app.open();
    for (const part of [app.pit(6), page.locator("[data-store]"), app.button("First"), app.button("Last")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(app.field("Stones")).toHaveAttribute("inputmode", "numeric");
    await app.button("Next move").tap();
    await app.expectWinning(16, 1);
  });

  test("the same holds with the phone on its side", async ({ app, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await app.open();
    for (const part of [app.pit(6), page.locator("[data-store]"), app.button("Last")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });

  test("on its side the views' links keep to one line", async ({ app, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    for (const lang of ["en", "ja"]) {
      await app.open(`?lang=${lang}`);
      const tops = await page.locator("header nav a").evaluateAll((links) => links.map((link) => link.getBoundingClientRect().top));
      expect(new Set(tops).size).toBe(1);
    }
  });

  test("every control is a target of 44 px", async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    const smallOnes = (controls) =>
      controls.flatMap((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.5 ? [`${control.textContent}: ${width} × ${height}`] : [];
      });
    await app.open();
    for (const query of ["", "?view=learn", "?view=build", "?view=try", "?view=kalah&moves=4,1", "?view=table", "?view=sequences", "?view=sequences&seq=A344009&terms=line"]) {
      await app.go(query);
      const controls = page.locator(".button, input, select, summary, textarea, a, .name");
      expect(await controls.evaluateAll(smallOnes), query).toEqual([]);
    }
  });

  test("a term's label says how it is read off this board, and leads to the OEIS", async ({ app, page }) => {
    await app.open("?n=14");
    const excerpt = page.locator('.panel [data-sequence="A002491"]');
    await app.tap(excerpt.getByRole("button", { name: "Fewest stones to reach pit 6" }));
    await expect(excerpt).toContainText("has 12 stones");
    await expect(excerpt.getByRole("link", { name: "A002491" })).toHaveAttribute("href", "https://oeis.org/A002491");
    await app.tap(excerpt.locator(".before a").last());
    await app.expectWinning(10);
  });

  test("a long count never cuts the headline short", async ({ app, page }) => {
    await app.open();
    for (const count of ["9999", "1e6", "18446744073709551615"]) {
      await app.go(`?n=${count}`);
      await expect(page.locator(".headline")).toBeInViewport({ ratio: 1 });
      expect(await page.locator(".headline").evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
    }
  });

  test("a long row in Try scrolls, and follows the move", async ({ app, page }) => {
    await app.openFrozen("?view=try&n=108");
    await app.button("Hint").tap();
    await expect(app.pit(18)).toBeInViewport();
    await app.pit(18).tap();
    await expect.poll(() => app.advance(200).then(() => app.read()), { intervals: [0] }).toMatchObject({ store: 1 });
    await expect(page.locator("[data-store]")).toBeInViewport();
  });
});

test("a frame with clues leaves its host where it is", async ({ app, page }) => {
  const body = `<p style="height: 3000px"></p><iframe height="300" src="${app.home}?view=try&clues=6,x,2,x,1,1&embed=1"></iframe>`;
  await page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${app.home}article`);
  await expect(page.frameLocator("iframe").locator("[data-solutions]")).toBeAttached();
  await app.advance(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("in Present, Show answer gives the answer under the board", async ({ app, page }) => {
  await app.open("?view=try&board=2,1");
  await app.choose("More", "Present");
  await app.button("Show answer").click();
  await expect(page.locator('[data-best-line="1,2,1"]:visible')).toBeInViewport({ ratio: 1 });
  await expect(app.button("Leave full screen")).toBeInViewport({ ratio: 1 });
});

test("Present stays on through Watch it clear, with its largest board on a phone held sideways", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.open("?view=build&n=3");
  await app.choose("More", "Present");
  await app.link("Watch it clear").click();
  await app.expectRow([], 3);
  await expect(app.button("Leave full screen")).toBeInViewport({ ratio: 1 });
  expect((await app.board.boundingBox()).height).toBeGreaterThan(270);
  await expect(app.button("Last")).toBeInViewport({ ratio: 1 });
});
