// Kalah's view as the tests see it.

export const pit = ({ page }, side, distance) => page.locator(`[data-side="${side}"][data-pit="${distance}"]`);
export const turn = ({ page }) => page.locator("[data-turn]");
export const answer = ({ page }) => page.locator("[data-best-turn]");

/** The counts as they are seen: the far store, each row from left to right, and the near store. */
export const counts = ({ board }) =>
  board.locator("[data-stones]").evaluateAll((hollows) => hollows.map(({ dataset }) => Number(dataset.stones)));

/** The computer's choices and the random starts take their seeds from `Math.random`. */
export function seedRandom(context) {
  return context.addInitScript(() => {
    let state = 642_311;
    Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  });
}
