// Work outlasts a closed tab, a press that replaces it, and its browser.
// The rules are tested in crates/app/tests/suite: your_games.rs, my_data.rs, saved.rs and keeping.rs.
import { readFile } from "node:fs/promises";

import { App, PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";

test.use(PHONE);

const FRIENDS = "?view=kalah&opponent=friend";
const game = (moves) => `?view=kalah&moves=${moves}&opponent=friend`;
const sample = (name) => readFile(new URL(`../../crates/app/tests/data/${name}.json`, import.meta.url), "utf8");
const games = (app) => app.page.locator("[data-game]");
const stored = (app) => app.page.evaluate(() => ({ ...localStorage }));
const sow = (app, pit) => app.page.locator(`[data-side="near"][data-pit="${pit}"]`).tap();

async function anotherTab(app, query) {
  const other = new App(await app.page.context().newPage(), app.home);
  await other.open(query);
  return other;
}

async function listGames(app) {
  await app.openSheet("More");
  await app.button("Your games").tap();
}

async function load(app, contents) {
  const chooser = app.page.waitForEvent("filechooser");
  await app.button("Load my data").tap();
  await (await chooser).setFiles({ name: "data.json", mimeType: "application/json", buffer: Buffer.from(contents) });
}

test("a game outlasts its tab, and a line leads back to it", async ({ app }) => {
  await app.open(FRIENDS);
  await sow(app, 4);
  await app.expectQuery(game(4));
  await app.page.reload();
  const before = await app.board.boundingBox();

  const later = await anotherTab(app, "");
  await expect(later.page.getByText("You left a game after 1 move.")).toBeInViewport();
  await expectNoViolations(later.page);
  await later.button("Continue").tap();
  await later.expectQuery(game(4));

  await later.open(game(5));
  await expect(later.button("Continue")).toBeVisible();
  expect((await later.board.boundingBox()).y).toBe(before.y);
});

test("Your games has those of every tab, each to open, delete and restore", async ({ app }) => {
  await app.open(FRIENDS);
  const other = await anotherTab(app, FRIENDS);
  await sow(app, 4);
  await sow(other, 6);
  await app.choose("More", "New game");
  await listGames(app);
  await expect(games(app)).toHaveCount(2);
  await expect(games(app).first()).toContainText(new RegExp(`1 move.*Kalah.*Friend.*${new Date().getFullYear()}`));
  await expectNoViolations(app.page);

  await app.button("Delete").first().dblclick();
  await expect(games(app)).toHaveCount(1);
  await listGames(other);
  await expect(games(other)).toHaveCount(1);
  await app.button("Restore").press("Enter");
  await expect(games(other)).toHaveCount(2);
  await games(app).last().tap();
  await app.expectQuery(game(4));
  await expect(app.board).toBeInViewport();
});

test("what format 2 stored moves to an empty browser in one file, and a wrong file changes nothing", async ({ app, page }) => {
  const path = new URL(app.home).pathname;
  const records = { [`tchoukaillon:${path}`]: await sample("saved-1"), [`tchoukaillon-2:${path}`]: await sample("saved-2") };
  await app.open();
  await page.evaluate((records) => Object.assign(localStorage, records) && null, records);
  await app.open("?view=learn&lang=en");
  const file = await app.save("Save my data", "More");
  expect(file.name).toBe("tchoukaillon-data.json");

  await page.evaluate(() => localStorage.clear());
  await app.open("?view=learn&puzzle=lay-9&lang=en");
  await app.openSheet("More");
  for (const [contents, cause] of [
    ["1 2\n2 4\n", "not made by Save my data"],
    [file.bytes.subarray(0, 99), "damaged"],
    [" ".repeat(6e6), "larger than 5 MB"],
  ]) {
    await load(app, contents);
    await expect(app.alert).toContainText(cause);
  }
  expect(await stored(app)).toEqual({});

  await load(app, file.bytes);
  await expect(page.getByText("Games in the file: 1.")).toBeInViewport();
  await expect(page.locator("[data-done]")).toHaveCount(3);
  await app.open("?lang=en");
  await listGames(app);
  await expect(games(app)).toHaveAttribute("href", /moves=4,1&opponent=best/);
});

test("a game that cannot be saved says so, and can still be taken out", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.open(FRIENDS);
  await sow(app, 4);
  await expect(app.alert).toContainText("storage is off or full");
  await app.button("Close").tap();
  expect((await app.save("Save my data", "More")).text).toContain(game(4));
});

test("a frame says that progress may not last", async ({ app, page }) => {
  await app.open("?view=learn&embed=1");
  await expect(page.getByText("Progress may not last")).toBeVisible();
  await expect(page.getByText("Your progress is kept")).toHaveCount(0);
});

test("a search is saved as it runs, outlasts a shorter one, and goes on from there", async ({ app, page }) => {
  await app.open("?view=sequences&seq=A185001&search_to=1000000000");
  await app.button("Search").tap();
  const saved = async () => JSON.parse(Object.values(await stored(app))[0] ?? "{}").searched?.[0]?.range.to ?? 0;
  await expect.poll(saved).toBeGreaterThan(150_000);
  const reached = await saved();
  const later = await anotherTab(app, "?view=sequences&seq=A185001&search_to=120000");
  await page.close();

  const searched = async () => Number(await later.page.locator("[data-searched]").getAttribute("data-searched"));
  await later.button("Search").tap();
  expect(await searched()).toBe(120_000);
  await later.button("Continue").tap();
  const first = await searched();
  expect(first).toBeGreaterThanOrEqual(reached);
  await expect.poll(searched).toBeGreaterThan(first);
});
