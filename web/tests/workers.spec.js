// Workers that cannot start, fail or fall silent.
import { expect, test } from "./support/app.js";
import { breakWorkers } from "./support/workers.js";

const QUINTILLION = "?n=1000000000000000000";
const profile = (app) => app.page.locator("[data-profile]");

test("the worker starts only when it is needed", async ({ app, page }) => {
  await app.open("?n=1000000");
  await expect(profile(app)).toHaveAttribute("aria-busy", "false");
  expect(page.workers()).toHaveLength(0);
  await app.enter("Stones", "10^18");
  await expect(app.field("Pits")).toHaveValue("1,772,453,853");
  expect(page.workers()).toHaveLength(1);
});

const script = (body) => (route) => route.fulfill({ contentType: "text/javascript", body });

for (const [fault, answer] of Object.entries({
  "cannot load": (route) => route.abort(),
  "never answers": script(""),
  "belongs to another release": script("onmessage = () => postMessage({ version: 0 });"),
})) {
  test(`the page carries on if the worker ${fault}`, async ({ app, context }) => {
    await context.route(/worker\.js/, answer);
    await app.open(QUINTILLION);
    await expect(app.field("Pits")).toHaveValue("1,772,453,853");
    await expect(profile(app)).toHaveAttribute("aria-busy", "false");
  });
}

test("the page carries on if the worker dies", async ({ app, page }) => {
  await app.open(QUINTILLION);
  await expect(profile(app)).toHaveAttribute("aria-busy", "false");
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect.poll(() => page.workers()).toHaveLength(0);
  await app.enter("Stones", "18446744073709551615");
  await expect(app.field("Pits")).toHaveValue("7,612,631,322");
});

test("a download is whole though its workers die in the middle", async ({ app, page }) => {
  const query = "?view=sequences&seq=A007952&from=100000000&to=100000300";
  await app.open(query);
  const whole = await app.download(app.button("Download b-file"));
  await app.settle();
  expect(page.workers().length).toBeGreaterThan(0);
  // Each worker answers once more, and dies with its next slice in hand.
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const post = self.postMessage.bind(self);
      self.postMessage = (reply) => {
        post(reply);
        self.postMessage = () => self.close();
      };
    });
  }
  const death = page.workers()[0].waitForEvent("close");
  expect((await app.download(app.button("Download b-file"))).text).toBe(whole.text);
  await death;
});

test("slow work goes to another worker, and not to the page", async ({ app, page }) => {
  await app.open(QUINTILLION);
  await app.settle();
  await page.workers()[0].evaluate(() => (self.postMessage = () => {}));
  const replacement = page.waitForEvent("worker");
  await app.enter("Stones", "18446744073709551615");
  await replacement;
  await expect(app.field("Pits")).toHaveValue("7,612,631,322");
});

for (const fault of ["fails", "falls silent"]) {
  test(`a search whose worker ${fault} is finished by another`, async ({ app, page, context }) => {
    await breakWorkers(context, { fault, replies: 1, times: 1 });
    let started = 0;
    page.on("worker", () => started++);
    await app.open("?view=kalah&near=3,3,3,3,3,3&far=3,3,3,3,3,3");
    await app.button("Analyse").click();
    await expect(page.locator('[data-exact="true"]')).toHaveAttribute("data-value", "2");
    expect(started).toBe(2);
  });
}

test("workers that keep sending what cannot be read are given up, and tried again when asked", async ({ app, page, context }) => {
  const mend = await breakWorkers(context);
  let started = 0;
  page.on("worker", () => started++);
  await app.open(QUINTILLION);
  await expect(app.alert).toHaveText("The calculation failed before it was finished, and has stopped.");
  await expect.poll(() => page.workers()).toHaveLength(0);
  expect(started).toBeLessThanOrEqual(2 + (await page.evaluate(() => navigator.hardwareConcurrency)));
  await mend();
  await app.button("Try again").click();
  await expect(app.field("Pits")).toHaveValue("1,772,453,853");
  await expect(app.alert).toHaveCount(0);
});
