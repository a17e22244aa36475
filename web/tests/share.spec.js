// The sheet Share, and what it gives. Animations are in animation.spec.js.
import { PHONE, expect, test } from "./support/app.js";

const snippetFor = (app, choices = []) =>
  app.inSheet("Share", async (sheet) => {
    await app.button("Embed").click();
    for (const name of choices) await sheet.getByLabel(name).check();
    return sheet.getByLabel("HTML that embeds it").inputValue();
  });

async function openArticle({ page, home }, body) {
  await page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body: `<body style="margin:0">${body}` }));
  await page.goto(`${home}article`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("main")).toBeVisible();
  return frame;
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it previews a count that was only typed, leads with Copy link, and shows no code", async ({ app, page }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
    await app.open();
    await app.type("Stones", "117");
    await app.inSheet("Share", async (sheet) => {
      await expect(sheet.getByRole("figure")).toContainText("The winning board of 117 stones");
      await expect(sheet.locator(".primary")).toHaveText("Copy link");
      await expect(sheet).not.toContainText(/iframe|HTML|credit/);
      await app.tap(app.button("Send…"));
      await app.tap(app.button("Copy link"));
    });
    await expect(page.getByText("Copied")).toBeInViewport({ ratio: 1 });
    expect([await app.clipboard(), await page.evaluate(() => window.shared)]).toEqual(Array(2).fill(`${app.home}?n=117&lang=en`));
    await page.goBack();
    await app.expectWinning(17);
  });

  test("every file has a way out through the system's share", async ({ app, page }) => {
    await page.addInitScript(() => {
      navigator.canShare = ({ files }) => files.length === 1;
      navigator.share = async ({ files: [{ name, type, size }] }) => (window.shared = { name, type, size });
    });
    await app.open();
    for (const [query, save, type] of [
      ["?n=1", () => app.save("Save animation"), "image/gif"],
      ["?n=1", () => app.save("Save picture"), "image/png"],
      ["?view=table", () => app.download(app.button("Download CSV")), "text/csv"],
      ["?view=sequences&seq=A028920", () => app.download(app.button("Download b-file")), "text/plain"],
    ]) {
      await app.go(query);
      const { name, bytes } = await save();
      await app.tap(app.button("Share the file"));
      expect(await page.evaluate(() => window.shared)).toEqual({ name, type: expect.stringContaining(type), size: bytes.length });
      await app.tap(app.button("Close"));
    }
  });
});

test("a picture that the browser cannot encode says so, whichever button made it", async ({ app, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.toBlob = (done) => done(null)));
  await app.open("?n=1000");
  await app.settle();
  for (const press of [() => app.choose("Share", "Save picture"), () => app.button("Save picture").click(), () => app.button("Save the moves").click()]) {
    await press();
    await expect(app.alert).toHaveText("The browser could not make the file. Nothing was saved.");
    await app.button("Close").click();
  }
});

test("Embed previews both kinds, and the board alone has only Play and a way to the app", async ({ app, page }) => {
  await app.open("?n=21&step=2");
  await app.inSheet("Share", async (sheet) => {
    await app.button("Embed").click();
    await expect(sheet.frameLocator("iframe[src$='embed=board']").locator("[data-store]")).toHaveAttribute("data-stones", "2");
    await expect(sheet.frameLocator("iframe[src$='embed=1']").locator("[data-sequence]")).toHaveCount(5);
    await app.button("Copy HTML").click();
  });
  await expect(page.getByText("Copied")).toBeVisible();
  const frame = await openArticle(app, await app.clipboard());
  await expect(frame.locator(":is(a, input, .button):visible")).toHaveText(["Play", "Open in Tchoukaillon"]);
  await expect(frame.getByRole("link")).toHaveAttribute("href", `${app.home}?n=21&step=2&lang=en`);
});

test("a view with its terms leaves the host's history, and has a way back from Watch", async ({ app, page }) => {
  await app.open("?view=build&n=3&speed=16");
  const frame = await openArticle(app, await snippetFor(app, ["With its sequences"]));
  const entries = await page.evaluate(() => history.length);
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await frame.getByRole("link", { name: "Watch it clear" }).click();
  await frame.getByRole("link", { name: "Back to Build" }).click();
  await expect(frame.getByRole("button", { name: "Add a stone" })).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("autoplay waits until the board is in sight, and for good under reduced motion", async ({ app, page }) => {
  await app.open("?n=3&speed=16");
  const frame = await openArticle(app, `<div style="height: 900px"></div>${await snippetFor(app, ["Play when"])}`);
  const store = frame.locator("[data-store]");
  await app.advance(0);
  await expect(frame.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(store).toHaveAttribute("data-stones", "0");
  await store.scrollIntoViewIfNeeded();
  await expect(store).toHaveAttribute("data-stones", "3");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("?n=3&autoplay=1");
  await app.advance(0);
  await app.expectWinning(3);
});

for (const [query, choice] of [
  ["?lang=en", "The board alone"],
  ["?n=60", "With its sequences"],
  ["?n=200", "With its sequences"],
  ["?n=18446744073709551615", "With its sequences"],
  ["?view=build", "With its sequences"],
  ["?view=try", "The board alone"],
  ["?view=try", "The whole view"],
  ["?view=kalah&moves=4,1", "The board alone"],
  ["?view=kalah&moves=4,1", "The whole view"],
  ["?view=learn", "The whole view"],
  ["?view=table", "The whole view"],
]) {
  test(`the snippet for ${query}, ${choice}, is tall enough at every width`, async ({ app, page }) => {
    await app.open(query);
    const frame = await openArticle(app, await snippetFor(app, [choice]));
    await expect(frame.locator('[aria-busy="true"]')).toHaveCount(0);
    const overflow = {};
    for (const width of [300, 375, 600, 705, 1280]) {
      await page.setViewportSize({ width, height: 1000 });
      await app.advance(0);
      overflow[width] = await frame.locator("html").evaluate((root) => root.scrollHeight - root.clientHeight + root.scrollWidth - root.clientWidth);
    }
    expect(overflow).toEqual({ 300: 0, 375: 0, 600: 0, 705: 0, 1280: 0 });
  });
}
