// What leaves the page is whole, and arrives.
import { expect, test } from "./support/app.js";
import { canPrint, pictureOf, printing } from "./support/printer.js";

const sum = (cells) => cells.reduce((total, cell) => total + Number(cell), 0);

test("a CSV and a copy hold whole rows", async ({ app }) => {
  await app.open("?view=table&from=20000&to=20000");
  const { text } = await app.download(app.button("Download CSV"));
  expect(sum(text.split("\r\n")[1].split(",").slice(1))).toBe(20_000);
  await app.button("Copy rows").click();
  await expect.poll(async () => sum((await app.clipboard()).split("\t").slice(1))).toBe(20_000);
});

test("rows too long to export whole say so, and offer their nearest pits", async ({ app }) => {
  await app.open("?view=table&from=1e18&to=1e18");
  await app.button("Download CSV").click();
  await expect(app.alert).toContainText("With whole rows, this could pass the limit of 50 MB");
  const { name, text } = await app.download(app.button("Take only the nearest 200 pits"));
  expect(name).toMatch(/-nearest-200\.csv$/);
  expect(text.split("\r\n")[1].split(",")).toHaveLength(201);
  await expect(app.alert).toHaveCount(0);
});

test("the warning about 15 digits shows only where it applies", async ({ app, page }) => {
  const warning = page.getByText("Spreadsheets round numbers");
  await app.open("?view=sequences&seq=A007952");
  await app.settle();
  await expect(warning).toHaveCount(0);
  await app.enter("From", "100000000");
  await expect(warning).toBeVisible();
});

test("downloads go on under their own names, through another and through a change of view", async ({ app, page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(/worker\.js/, (route) => held.then(() => route.continue()));
  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await app.open("?view=sequences&seq=A007952&from=100000000&to=100000200");
  await app.button("Download b-file").click();
  await app.button("Download CSV").click();
  await app.link("Watch").click();
  await expect(page.getByRole("progressbar")).toHaveCount(2);
  release();
  await expect.poll(() => files.toSorted()).toEqual(["A007952-100000000-100000200.csv", "b007952.txt"]);
});

test("a copy that needs a worker is begun within the press, as Safari demands", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const method of ["write", "writeText"]) {
      const write = navigator.clipboard[method].bind(navigator.clipboard);
      navigator.clipboard[method] = (data) => (window.event?.type === "click" ? write(data) : Promise.reject(new Error("refused")));
    }
  });
  await app.open("?view=sequences&from=999999999&to=1000000000");
  await app.button("Copy terms").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await app.clipboard()).toMatch(/^\d{18}, 318309886063239022$/);
});

test.describe("the Print button", () => {
  // eslint-disable-next-line playwright/no-skipped-test -- The set-up installs both where it can.
  test.skip(!canPrint, "This needs Xvfb and pdftotext");

  test("prints the whole range, tinted, and none of the screen, and splits wide rows to keep them legible", async ({ site }) => {
    await printing(async (page, press) => {
      await page.goto(`${site.url}?view=table&from=1&to=60`);
      const text = await press(page.getByRole("button", { name: "Print" }));
      expect(text).toContain("The winning boards of 1 to 60 stones");
      expect(text).toMatch(/^\s*17\s+6\s+4\s+2\s+3\s+1\s+1\s*$/m);
      expect(text.match(/^\f? *\d+( +\d+){6,} *$/gm)).toHaveLength(60);
      expect(text).not.toMatch(/Download|Copy|Store first/);

      await page.reload();
      const { data } = await press(page.getByRole("button", { name: "Print" }), pictureOf);
      const warm = data.filter((red, at) => at % 4 === 0 && red > data[at + 2] + 40);
      expect(warm.length / (data.length / 4)).toBeGreaterThan(0.05);

      await page.goto(`${site.url}?view=table&from=2000&to=2003`);
      expect(await press(page.getByRole("button", { name: "Print" }))).toMatch(/Pits 1 to 24.*Pits 25 to 48.*Pits 73 to/s);
    });
  });
});
