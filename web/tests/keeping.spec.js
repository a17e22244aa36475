// Work outlasts a closed tab, and a press that replaces it. The rules are in crates/app/tests/suite/keeping.rs.
import { App, PHONE, expect, test } from "./support/app.js";
import { expectNoViolations } from "./support/axe.js";

test.use(PHONE);

const GAME = "?view=kalah&moves=4&opponent=friend";

test("a game outlasts its tab, and New game", async ({ app, page, context }) => {
  await app.open("?view=kalah&opponent=friend");
  await page.locator('[data-side="near"][data-pit="4"]').tap();
  await app.expectQuery(GAME);
  await page.close();

  const later = new App(await context.newPage(), app.home);
  await later.open("?view=kalah");
  await expect(later.page.getByText("You left a game after 1 move.")).toBeInViewport();
  await expectNoViolations(later.page);
  await later.button("Continue").tap();
  await later.expectQuery(GAME);

  await later.button("New game").tap();
  await later.button("Not now").tap();
  await later.page.getByRole("contentinfo").getByRole("button", { name: "Bring it back" }).press("Enter");
  await later.expectQuery(GAME);
});

test("a search is saved as it runs, and goes on from there", async ({ app, page, context }) => {
  await app.open("?view=sequences&seq=A185001&search_to=1000000000");
  await app.button("Search").tap();
  const saved = () => page.evaluate(() => Number(Object.values(localStorage).join().match(/searched=(\d+)/)?.[1] ?? 0));
  await expect.poll(saved).toBeGreaterThan(0);
  const reached = await saved();
  await page.close();

  const later = new App(await context.newPage(), app.home);
  await later.open("?view=sequences");
  await later.button("Continue").tap();
  const searched = async () => Number(await later.page.locator("[data-searched]").getAttribute("data-searched"));
  const first = await searched();
  expect(first).toBeGreaterThanOrEqual(reached);
  await expect.poll(searched).toBeGreaterThan(first);
});
