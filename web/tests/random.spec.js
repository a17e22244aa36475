import { expect, test } from "./support/app.js";

const ACTIONS = 2_500;

/** Runs in the page: presses, types and follows at random. Gives what went wrong. */
async function wander({ seed, actions }) {
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const pick = (choices) => choices[below(choices.length)];
  const texts = ["0", "3", "17", "１１７", "1e6", "10^18", "18446744073709551615", "2,1", "4 4 4", "-1", "", "<b>"];
  const keys = ["ArrowLeft", "ArrowRight", "Home", "End", " ", "+", "-"];
  const send = (target, event) => target.dispatchEvent(event);
  const press = (target, key) => send(target, new KeyboardEvent("keydown", { key, shiftKey: !below(3), bubbles: true }));
  const set = (control, value) => {
    control.value = value;
    for (const name of ["input", "change"]) send(control, new Event(name, { bubbles: true }));
  };
  const use = (control) => {
    if (control.matches("select")) return set(control, pick(control.options).value);
    if (control.matches("[type=range]")) return set(control, below(Number(control.max) + 1));
    if (control.matches("canvas, main")) return press(control, pick(keys));
    if (!control.matches("[type=text]")) return /Save|Download|Print|保存|ダウンロード|印刷/.test(control.textContent) || control.click();
    set(control, pick(texts));
    press(control, "Enter");
  };
  const hasStrayStones = () => {
    const held = [...document.querySelectorAll("[data-stones]")].map((hollow) => Number(hollow.dataset.stones));
    const total = held.reduce((sum, count) => sum + count, 0);
    const isAtRest = document.querySelector('[data-board][aria-busy="false"]') && !document.querySelector(".lifted");
    return isAtRest && Math.max(...held) <= 24 && total !== document.querySelectorAll("[data-stone]").length;
  };

  for (let action = 0; action < actions; action++) {
    const kind = pick(["button", "button", "button", "a:not([target])", "header a", "input, select", "canvas, main"]);
    use(pick(document.getElementById("app").querySelectorAll(kind)) ?? document.querySelector("main"));
    await new Promise((resolve) => (below(10) ? queueMicrotask(resolve) : requestAnimationFrame(resolve)));

    if (!document.getElementById("crashed").hidden) return `a panic at action ${action}`;
    // Yew splits a long redraw over several tasks, so a half-drawn board may finish first.
    for (let tasks = 0; hasStrayStones(); tasks++) {
      if (tasks === 50) return `stray stones at action ${action}, in ${location.search}`;
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return null;
}

for (const seed of [1, 2, 3, 4]) {
  test(`${ACTIONS} random actions from seed ${seed} raise no error`, async ({ app, page }) => {
    test.slow();
    await app.open();
    expect(await page.evaluate(wander, { seed, actions: ACTIONS })).toBeNull();
  });
}
