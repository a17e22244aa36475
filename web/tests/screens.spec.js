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
for (const [width, height] of [[360, 740], [640, 360], [1920, 1080]]) {
  test(`nothing scrolls sideways at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    for (const query of QUERIES) {
      await app.go(query);
      await app.settle();
      expect(await overhang(page), query).toBe(0);
      await page.locator(".language").click();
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
    for (const query of ["", "?view=learn", "?view=build", "?view=try", "?view=kalah&moves=4,1", "?view=table", "?view=sequences"]) {
      await app.go(query);
      const controls = page.locator(".button, input, select, summary, nav a, footer a, .entry-head > a");
      expect(await controls.evaluateAll(smallOnes), query).toEqual([]);
    }
  });

  test("a term beside the board answers a tap anywhere in 44 px, and leaves the OEIS link free", async ({ app, page }) => {
    const excerpt = page.locator('.panel [data-sequence="A028920"]');
    for (const [across, up] of [[-21, 1], [21, 43]]) {
      await app.open("?n=14");
      await excerpt.evaluate((line) => line.scrollIntoView({ block: "center" }));
      await excerpt.locator(".source a").tap({ trial: true });
      const { x, y, width, height } = await excerpt.locator(".before a").last().boundingBox();
      await page.touchscreen.tap(x + width / 2 + across, y + height - up);
      await app.expectWinning(13);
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

  test("Share uses the system's sheet", async ({ app, page }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
    await app.open("?n=21");
    await app.button("Share").tap();
    expect(await page.evaluate(() => window.shared)).toBe(`${app.home}?n=21&lang=en`);
  });
});

test("the offered snippet embeds the view alone, and leaves the host's history", async ({ app, page }) => {
  await app.open("?n=21&step=2");
  await app.button("Share").click();
  await app.button("Copy HTML").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const body = await app.clipboard();
  await page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${app.home}article`);
  const entries = await page.evaluate(() => history.length);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("[data-store]")).toHaveAttribute("data-stones", "2");
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight - root.clientHeight)).toBe(0);
  await frame.getByRole("button", { name: "One more" }).click();
  await expect(frame.getByRole("link", { name: "Open in Tchoukaillon" })).toHaveAttribute("href", `${app.home}?n=22&lang=en`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a snippet allows copying, suits its view, and leaves a way back from Watch", async ({ app, page }) => {
  const snippet = async (query) => {
    await app.open(query);
    await app.button("Share").click();
    return page.getByLabel("HTML that embeds it").inputValue();
  };
  const [table, body] = [await snippet("?view=table"), await snippet("?view=build&n=3&speed=16")];
  expect(body).toContain('allow="clipboard-write');
  expect(body.match(/height="\d+"/)[0]).not.toBe(table.match(/height="\d+"/)[0]);
  await page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${app.home}article`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("link", { name: "Watch it clear" }).click();
  await frame.getByRole("link", { name: "Back to Build" }).click();
  await expect(frame.getByRole("button", { name: "Add a stone" })).toBeVisible();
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
  await app.button("Present").click();
  await app.button("Show answer").click();
  await expect(page.locator('[data-best-line="1,2,1"]:visible')).toBeInViewport({ ratio: 1 });
  await expect(app.button("Leave full screen")).toBeInViewport({ ratio: 1 });
});
