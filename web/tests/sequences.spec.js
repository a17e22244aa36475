import { expect, test } from "./support/app.js";
import { cases } from "./support/cases.js";
import { TERMS } from "./support/oracle.js";

const FAR = {
  A028931: 999_980,
  A028932: 5_000_000,
  A028933: 5_000_000,
  A002491: 2_000_000,
  A028920: 10 ** 10,
  A007952: 2_000_000,
  A028913: 2_000_000,
  A082447: 10 ** 10,
  A130747: 10 ** 10,
};

const bFile = (from, terms) => terms.map((term, offset) => `${from + offset} ${term}\n`).join("");

for (const { sequence, first_index, terms } of cases("oeis")) {
  const first = Number(first_index);

  test(`${sequence} downloads as published, and as the oracle has it`, async ({ app }) => {
    await app.open(`?view=sequences&seq=${sequence}`);
    await app.enter("To", `${first + 9_999}`);
    const { name, text } = await app.download(app.button("Download b-file"));
    const published = bFile(first, terms.split(","));
    expect(name).toBe(`b${sequence.slice(1)}.txt`);
    expect(text.slice(0, published.length)).toBe(published);
    expect(text).toBe(bFile(first, TERMS[sequence](first, first + 9_999)));
  });

  test(`a far range of ${sequence} agrees with the oracle`, async ({ app, page }) => {
    const [from, to] = [FAR[sequence], FAR[sequence] + 20];
    const expected = TERMS[sequence](from, to).map(String);
    await app.open(`?view=sequences&seq=${sequence}&from=${from}&to=${to}`);
    await expect(page.locator("[data-index]")).toHaveText(expected);
    expect((await app.download(app.button("Download b-file"))).text).toBe(bFile(from, expected));
  });
}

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

for (const [query, message] of [
  ["from=9&to=3", "9 to 3 is reversed"],
  ["from=0", "the first index is 1"],
  ["seq=A000001", "The choices are A028931"],
  ["to=100001", "1 to 100,000 would fit"],
  ["from=7000000000&to=7000090000", "about a minute"],
  ["seq=A028931&from=900000&to=999999", "50 MB"],
]) {
  test(`${query} gets a message that says what is allowed`, async ({ app }) => {
    await app.open(`?view=sequences&${query}`);
    await expect(app.alert).toContainText(message);
  });
}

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

for (const query of ["?n=17", "?view=try&board=2,1", "?view=sequences&seq=A028932"]) {
  test(`${query} saves a sharp PNG`, async ({ app }) => {
    await app.open(query);
    const { bytes } = await app.download(app.button("Save picture"));
    expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
    expect(bytes.readUInt32BE(16)).toBeGreaterThan(2000);
  });
}
