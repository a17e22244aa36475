import { PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";
import { bFile, cases, grouped } from "./support/cases.js";
import { TERMS, entry, placeOf } from "./support/oracle.js";

// The two that are searched for are in search.spec.js.
const COMPUTED = [...cases("oeis"), ...cases("more-sequences")].filter(({ sequence }) => !["A204540", "A185001"].includes(sequence));

// crates/core/tests/suite/sequences.rs holds them all to the slow methods, near and far.
test("each sequence is plotted, and lists its terms as published", async ({ app, page }) => {
  await app.open();
  for (const { sequence, first_index, terms } of COMPUTED) {
    const published = terms.split(",").slice(0, 100);
    await app.go(`?view=sequences&seq=${sequence}&to=${Number(first_index) + published.length - 1}`);
    await expect(page.locator("[data-plot]").last()).toContainText(sequence);
    await expect(page.locator("[data-index]"), sequence).toHaveText(published);
  }
});

test("a b-file of many slices is whole", async ({ app }) => {
  await app.open("?view=sequences&seq=A002491&to=10000");
  const { name, text } = await app.download(app.button("Download b-file"));
  expect(name).toBe("b002491.txt");
  expect(text).toBe(bFile(1, TERMS.A002491(1, 10_000)));
});

test("indices past 32 bits, which is all that a usize has here, agree with the oracle", async ({ app, page }) => {
  const from = 10 ** 10;
  await app.open();
  for (const sequence of ["A028920", "A082447", "A130747"]) {
    const expected = TERMS[sequence](from, from + 3).map(String);
    await app.go(`?view=sequences&seq=${sequence}&from=${from}&to=${from + 3}`);
    await expect(page.locator("[data-index]"), sequence).toHaveText(expected);
    expect((await app.download(app.button("Download b-file"))).text).toBe(bFile(from, expected));
  }
});

test("terms copy as a list, download as CSV, turn pages and lead to their boards", async ({ app, page }) => {
  await app.open("?view=sequences&to=5");
  await app.button("Copy terms").click();
  await expect.poll(() => app.clipboard()).toBe("1, 2, 4, 6, 10");
  const { text } = await app.download(app.button("Download CSV"));
  expect(text).toBe("index,A002491\r\n1,1\r\n2,2\r\n3,4\r\n4,6\r\n5,10\r\n");
  await app.enter("To", "150");
  await app.button("Next page").click();
  await expect(page.locator("[data-index]")).toHaveText(TERMS.A002491(101, 150).map(String));
  await app.button("Previous page").click();
  await page.locator('[data-index="7"]').click();
  await app.expectWinning(18);
});

test("a range that is refused gets a message that says what is allowed", async ({ app }) => {
  await app.open();
  for (const [query, message] of [
    ["from=9&to=3", "9 to 3 is reversed"],
    ["from=0", "the first index is 1"],
    ["seq=A000001", "The choices are A028931"],
    ["to=100001", "1 to 100,000 would fit"],
    ["from=7000000000&to=7000090000", "about a minute"],
    ["seq=A028931&from=900000&to=999999", "50 MB"],
  ]) {
    await app.go(`?view=sequences&${query}`);
    await expect(app.alert).toContainText(message);
  }
});

test("a cancelled download leaves no file", async ({ app, page }) => {
  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await app.open("?view=sequences&seq=A007952&from=1000000000&to=1000002000");
  await app.button("Download b-file").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await app.enter("To", "1000000001");
  await app.download(app.button("Download CSV"));
  expect(files).toEqual(["A007952-1000000000-1000000001.csv"]);
});

test("plots give exact values, out to the term at 10^9", async ({ app, page }) => {
  await app.open("?view=sequences");
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const [terms, , error] = await page.locator("[data-plot]").all();
  for (let press = 0; press < 7; press++) await terms.locator("canvas").press("ArrowRight");
  await expect(terms).toContainText("a(7) = 18");
  const { width } = await error.locator("canvas").boundingBox();
  await error.locator("canvas").hover({ position: { x: width - 2, y: 100 } });
  // 10^18 / π is 318,309,886,183,790,671.5…
  await expect(error).toContainText("a(1,000,000,000) = 318,309,886,063,239,022; (a(k) − k²/π) / k ≈ −0.120552");
  await expect(error).toContainText("observed, not proved");
});

test("a board and a plot save a sharp PNG", async ({ app }) => {
  await app.open();
  for (const [query, save] of [
    ["?n=17", () => app.save("Save picture")],
    ["?view=try&board=2,1", () => app.save("Save picture")],
    ["?view=sequences&seq=A028932", () => app.download(app.button("Save picture"))],
  ]) {
    await app.go(query);
    const { bytes } = await save();
    expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
    expect(bytes.readUInt32BE(16)).toBeGreaterThan(2000);
  }
});

test("terms read as one line, To follows From, and a b-file that the OEIS would refuse says so", async ({ app, page }) => {
  const refusals = page.getByText("The OEIS would not take this b-file");
  await app.open("?view=sequences&seq=A028931&to=4");
  await page.getByLabel("As one line").check();
  await page.reload();
  await expect(page.getByText("0, 1, 20, 21, 310", { exact: true })).toBeVisible();
  await expect(refusals).toHaveCount(0);
  await app.enter("From", "200000");
  await expect(app.field("To")).toHaveValue("200,004");
  await expect(refusals).toHaveText([/start at index 0/, /over 1,000 characters/]);
});

test("the error plot follows From and To, takes either scale, and exports its points", async ({ app, page }) => {
  await app.open("?view=sequences");
  const plots = page.locator("[data-plot]");
  await expect(plots.first()).toContainText("closes in on π");
  await page.getByLabel("Divide by").selectOption("k^(4/3)");
  await app.type("From", "39950");
  const { name, text } = await app.download(app.button("Download points"));
  expect(name).toBe("A002491-error-39950-40049.csv");
  const rows = text.trim().split("\r\n").slice(1).map((line) => line.split(",").map(Number));
  expect(rows.map(([, term]) => term)).toEqual(TERMS.A002491(39_950, 40_049));
  const errors = rows.map(([k, term]) => (term - k ** 2 / Math.PI) / k ** (4 / 3));
  const last = [errors.at(-1), Math.min(...errors), Math.max(...errors)];
  expect(rows.at(-1).slice(2)).toEqual(last.map((value) => expect.closeTo(value, 8)));
  await expect(plots.last()).toContainText("Every k from 39,950 to 40,049");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("rounding up climbs a stair for each pit, and is linked to", async ({ app, page }) => {
    await app.open("?view=sequences&speed=4");
    for (let step = 0; step < 3; step++) await app.button("Next move").tap();
    await expect(app.status).toHaveText("18 rounds up to 24, a multiple of 8. Pit 8 gets 6 stones.");
    await app.expectQuery("?view=sequences&step=3&speed=4");
    await page.reload();
    await expect(page.locator(".stair.made")).toHaveText(["10", "18", "24"]);
    await expect(page.getByRole("img", { name: "Pit 8: 6 stones" })).toBeVisible();
    await expectNoViolations(page);
    await app.type("Term k", "5");
    await app.button("Play").tap();
    await expect(app.status).toContainText("Term 5 is 10.");
  });

  test("the sieve leaves the terms, and a number opens its board", async ({ app, page }) => {
    await app.open("?view=sequences&speed=16");
    await app.button("The sieve").tap();
    await app.button("Next move").tap();
    await expect(page.locator(".sieve .standing")).toHaveText(Array.from({ length: 30 }, (_, half) => `${2 * half + 2}`));
    await app.button("Play").tap();
    await expect(page.locator(".sieve .kept")).toHaveText(TERMS.A002491(1, 14).map(String));
    await expect(app.button("Play")).toBeVisible();
    await page.emulateMedia({ colorScheme: "dark" });
    await expectNoViolations(page);
    await page.locator(".sieve").getByText("17").tap();
    await app.expectWinning(17);
    await page.goBack();
    await expect(page.locator(".sieve .kept")).toHaveCount(14);
  });

  test("the array is found by its group, scrolls both ways, and finds a number or a place", async ({ app, page }) => {
    await app.open("?view=sequences");
    await app.button("Array").tap();
    await page.getByRole("link", { name: "A344009" }).tap();
    const grid = page.getByRole("group", { name: "The numbers of the array" });
    const chosen = grid.locator("[aria-current]");
    await app.enter("Number", "417");
    await expect(app.status).toContainText("417 is in row 8, column 25");
    await grid.evaluate((frame) => frame.scrollBy(0, 2_000));
    await expect(chosen).toHaveCount(0);
    await app.enter("Number", "417");
    await expect(chosen).toHaveText("417");
    await app.enter("Row", "1001");
    await app.enter("Column", "1001");
    await expect(chosen).toHaveText("2106026");
    await app.enter("Number", "10^12");
    await expect(chosen).toHaveText("1000000000000");
    await chosen.evaluate((cell) => cell.closest("[role=group]").scrollIntoView());
    await expect(chosen).toBeInViewport({ ratio: 0.9 });
    await expectNoViolations(page);

    const [row, column] = placeOf(10 ** 12);
    const size = await chosen.boundingBox();
    await grid.evaluate((frame, { width, height }) => frame.scrollBy(70 * width, 70 * height), size);
    await grid.getByText(`${entry(row + 70, column + 70)}`).tap();
    await expect(app.field("Row")).toHaveValue(grouped(row + 71));
    await app.enter("Number", "10^15");
    await expect(app.alert).toContainText("beyond the limit of 10,000,000 rows and columns");
  });
});
