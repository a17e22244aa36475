// Seeded wandering through every view. It must never panic, throw, or lose track of a stone.
import { expect, test } from "./support/app.js";
import { seedRandom } from "./support/kalah.js";

const STARTS = [
  "?view=watch",
  "?view=build",
  "?view=try",
  "?view=table",
  "?view=sequences",
  "?view=kalah",
  "?view=kalah&rules=avalanche&analyse=1",
  "?view=kalah&near=2,2,2,2,2,2&far=2,2,2,2,2,2&moves=2,4,1,1,2,1,3,3,1,2,2,5,1,5,4&review=1",
  "?view=learn",
  "?view=learn&lesson=board",
  "?view=learn&lesson=game",
  "?view=learn&lesson=unique",
  "?view=learn&lesson=remainders",
  "?view=learn&lesson=ramps",
];
const WINDOWS = [[360, 740], [1280, 800], [640, 360]];
const ACTIONS = 60;

/** Runs in the page: presses, types and follows at random. Gives what went wrong, and what it did. */
async function wander({ seed, actions }) {
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const pick = (choices) => choices[below(choices.length)];
  const texts = ["0", "3", "17", "１１７", "1e6", "10^18", "18446744073709551615", "-1", "", "<b>"];
  const rows = ["2,1", "4 4 4", "6,?,2", "… ? 1", "1 2 3\n3 2 1", "4\t\t1", "0,0,0", "x"];
  const keys = ["ArrowLeft", "ArrowRight", "Home", "End", " ", "+", "-"];
  const frame = () => new Promise(requestAnimationFrame);
  const press = (target, key) => target.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: !below(3), bubbles: true }));
  const set = (control, value) => {
    control.value = value;
    for (const name of ["input", "change"]) control.dispatchEvent(new Event(name, { bubbles: true }));
  };
  const use = (control) => {
    if (control.matches("select")) return set(control, pick(control.options).value);
    if (control.matches("[type=range]")) return set(control, below(Number(control.max) + 1));
    if (control.matches("canvas, main")) return press(control, pick(keys));
    if (control.matches("[type=text], textarea")) {
      set(control, pick(control.matches("textarea") ? rows : texts));
      // Half of what is typed is left for the next press to commit.
      return below(2) && press(control, "Enter");
    }
    if (!/Save|Download|Print|保存|ダウンロード|印刷/.test(control.textContent)) control.click();
  };
  const hasStrayStones = () => {
    const held = [...document.querySelectorAll("[data-stones]")].map((hollow) => Number(hollow.dataset.stones));
    const total = held.reduce((sum, count) => sum + count, 0);
    const isAtRest = document.querySelector('[data-board][aria-busy="false"]') && !document.querySelector(".lifted");
    return isAtRest && Math.max(...held) <= 24 && total !== document.querySelectorAll("[data-stone]").length;
  };

  let motionsEnded = 0;
  for (let action = 0; action < actions; action++) {
    const kind = pick(["button", "main button", ".steps button", "[data-pit]", "[data-pit]", "input, select, textarea", "canvas, main", "dialog button"]);
    const control = pick(document.getElementById("app").querySelectorAll(below(50) ? kind : pick(["header a, .language", "main a:not([target])"])));
    use(control ?? document.querySelector("main"));
    await (below(8) ? Promise.resolve() : frame());

    // A motion is dropped by the next action, or left in the middle, or run to its end.
    const animations = document.getAnimations();
    if (animations.length > 0 && below(5)) {
      const ms = below(4) ? 60_000 : below(1_500);
      for (const animation of animations) animation.currentTime += ms;
      await frame();
      motionsEnded += ms === 60_000;
    }
    const previous = navigation.entries()[navigation.currentEntry.index - 1];
    if (!below(80) && previous?.sameDocument) await navigation.back().finished.catch(() => {});

    if (!document.getElementById("crashed").hidden) return { fault: `a panic at action ${action}` };
    // Yew splits a long redraw over several tasks, so a half-drawn board may finish first.
    for (let tasks = 0; hasStrayStones(); tasks++) {
      if (tasks === 50) return { fault: `stray stones at action ${action}, in ${location.search}` };
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return { fault: null, motionsEnded };
}

/** The names of the lessons and puzzles that are saved as finished. */
const finished = (page) => page.evaluate(() => Object.values(localStorage).join().match(/[\w-]+(?=":"(helped|unaided)")/g) ?? []);

for (const [number, start] of STARTS.entries()) {
  test(`random actions and reloads from ${start} raise no error`, async ({ app, page, context }) => {
    await seedRandom(context);
    // A window that fills the screen cannot be resized, so Present meets a browser that refuses.
    await page.addInitScript(() => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Refused"))));
    let seed = 1_000_003 * (number + 1);
    let motions = 0;
    const expectNoFault = async () => {
      const { fault, motionsEnded } = await page.evaluate(wander, { seed: ++seed, actions: ACTIONS });
      expect(fault, `seed ${seed}`).toBeNull();
      motions += motionsEnded;
    };
    await app.open();
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      await app.go(start);
      await expectNoFault();
      const before = await finished(page);
      // A sheet closes by going back, which cancels a reload in the same instant.
      await expect(() => page.reload()).toPass();
      await expect(page.locator("main")).toBeVisible();
      await expect(page.locator("main > .notices"), page.url()).toHaveCount(0);
      expect(await finished(page)).toEqual(expect.arrayContaining(before));
      await expectNoFault();
    }
    // Nothing moves in the table.
    expect(motions > 0 || start === "?view=table").toBe(true);
  });
}
