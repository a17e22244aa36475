// The search for small gaps, and the two sequences that are listed from it.
import { App, PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";
import { bFile, cases } from "./support/cases.js";
import { fewestStones } from "./support/oracle.js";
import { gateWorkers } from "./support/workers.js";

const published = (name) => cases("more-sequences").find(({ sequence }) => sequence === name).terms.split(",").map(Number);
const indices = (finds) => finds.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.index)).sort((a, b) => a - b));
const searched = async (page) => Number(await page.locator("[data-searched]").getAttribute("data-searched"));

test("the search to a million gives exactly the published terms, each with its two boards", async ({ app, page }) => {
  await app.open("?view=sequences&seq=A204540&search_to=50");
  await app.type("Search to", "10^6");
  await app.button("Search").click();
  await expect(page.locator("[data-searched]")).toHaveAttribute("data-searched", "1000000");
  expect(await indices(page.locator('[data-gap="1"], [data-gap="2"]'))).toEqual(published("A204540"));
  expect(await indices(page.locator('[data-gap="4"]'))).toEqual(published("A185001").filter((k) => k <= 1e6));
  await expect(page.locator("[data-gap]").filter({ hasNotText: "Listed in" })).toHaveCount(0);
  const boards = page.locator('[data-gap][data-index="530102"]').getByRole("link");
  await expect(boards).toHaveText([530_101, 530_102].map((k) => fewestStones(k).toLocaleString("en-US")));
  await boards.last().click();
  await expect(app.field("Pits")).toHaveValue("530,102");
  await page.goBack();
  await expect(page.locator("[data-gap]")).toHaveCount(38);
});

test("both b-files are as published and as the oracle has them, though the page is left", async ({ app, page, context }) => {
  const terms = Array.from({ length: 10_001 }, (_, k) => fewestStones(k));
  const slow = (gaps) => [...terms.keys()].filter((k) => k > 1 && gaps.includes(terms[k] - terms[k - 1]));
  await app.open("?view=sequences&seq=A204540");
  const twos = await app.download(app.button("Download b-file"));
  expect(twos.text).toBe(bFile(1, published("A204540")));
  expect(twos.text).toContain(bFile(1, slow([1, 2])));

  const gate = await gateWorkers(context);
  const expected = published("A185001").filter((k) => k <= 1e6);
  await app.open("?view=sequences&seq=A185001");
  await expect(page.getByText("Searched as far as k = 100,000")).toBeVisible();
  gate.shut();
  await app.type("To", `${expected.length}`);
  const download = app.download(app.button("Download b-file"));
  await expect(page.getByRole("complementary")).toContainText(/b185001\.txt.*Time left/);
  await expect(app.button("Cancel")).toHaveCount(1);
  await page.locator('[data-index="1"]').click();
  await app.expectWinning(10);
  gate.open();
  const fours = await download;
  await page.goBack();
  await expect(page.locator("[data-index]")).toHaveText(expected.map(String));
  expect(fours.text).toBe(bFile(1, expected));
  expect(fours.text).toContain(bFile(1, slow([4])));
});

test("a listing that needs a long search can be cancelled, and says how far it has come", async ({ app, page }) => {
  await app.open("?view=sequences&seq=A204540&to=8");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("[data-index]")).toHaveCount(7);
  await app.button("Cancel").click();
  await expect(page.getByText("needs a search, up to k = 12,000,000")).toBeVisible();
  await expect(page.getByText(/Searched as far as k = [\d,]+\. Terms found: 7/)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new find is told apart, and a stopped search goes on in another tab", async ({ app, page, context }) => {
    await app.open("?view=sequences&seq=A185001");
    await app.type("Search from", "12,000,001");
    await app.type("Search to", "2e9");
    await app.button("Search").tap();
    await expect(app.alert).toContainText("to 1,000,000,000");
    await expect(app.button("Cancel")).toHaveCount(0);
    await app.type("Search to", "1e9");
    await app.button("Search").tap();
    const find = page.locator('[data-gap="4"][data-index="12004960"]');
    await expect(find).toContainText("Beyond the search to 10,000,000 that A185001 reports");
    await expect(page.getByText(/Time left: about/)).toBeVisible();
    await app.button("Cancel").tap();
    await expectNoViolations(page);
    const stopped = await searched(page);
    await expect(page).toHaveURL(new RegExp(`finds=12004960&searched=${stopped}`));

    const other = new App(await context.newPage(), page.url());
    await other.open();
    expect(await searched(other.page)).toBe(stopped);
    await other.button("Search").tap();
    await expect.poll(() => searched(other.page)).toBeGreaterThan(stopped);
    expect(await indices(other.page.locator("[data-gap]"))).toEqual([12_004_960]);
  });
});
