// Someone in Learn, who knows the board only by looking at it.
import { expect } from "./app.js";

export const WORDS = {
  en: { invitation: "Learn it in three minutes", on: "Continue", next: "Next lesson", again: "Try again", print: "Print a worksheet" },
  ja: { invitation: "ひとり用を3分で覚える", on: "つづける", next: "次のレッスン", again: "もう一度", print: "ひとりマンカラのワークシートを印刷" },
};

const OWN_PITS = '[data-pit]:not([data-side="far"])';

export class Learner {
  /** `press` acts on one element, and is a tap unless given. */
  constructor(app, press = (target) => app.tap(target)) {
    Object.assign(this, { app, press });
  }

  /** Presses in turn each pit, given by its number, or button, given by its name. */
  async does(...steps) {
    for (const step of steps) {
      await this.press(typeof step === "number" ? this.pit(step) : this.app.button(step));
      await this.app.settle();
    }
  }

  pit(distance) {
    return this.app.pit(distance).and(this.app.page.locator(OWN_PITS));
  }

  /** From the store outwards. */
  row() {
    const counts = (pits) => pits.map((pit) => Number(pit.dataset.stones)).reverse();
    return this.app.page.locator(OWN_PITS).evaluateAll(counts);
  }

  /** Keeps to the rule that the fourth lesson teaches: the ready pit nearest the store. */
  async clears() {
    const ready = async () => (await this.row()).findIndex((count, index) => count === index + 1) + 1;
    for (let pit = await ready(); pit > 0; pit = await ready()) await this.does(pit);
  }

  entry(name) {
    return this.app.page.locator(`[data-lesson="${name}"], [data-puzzle="${name}"]`);
  }

  expectOutcome(outcome) {
    return expect(this.app.page.locator("[data-outcome]")).toHaveAttribute("data-outcome", outcome);
  }

  async expectFinished(name) {
    await this.expectOutcome("cleared");
    await expect(this.entry(name)).toHaveAttribute("aria-current", "page");
    await expect(this.entry(name)).toHaveAttribute("data-done", "true");
  }
}

/** Reaches an element with Tab, and the arrows among the pits, and presses Enter on it. */
export async function byKeyboard(target) {
  const nextKey = (goal) => {
    const { activeElement: here } = document;
    const isBehind = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_PRECEDING;
    if (here === goal) return "Enter";
    if (here.dataset.pit && goal.dataset.pit) return isBehind ? "ArrowLeft" : "ArrowRight";
    return isBehind ? "Shift+Tab" : "Tab";
  };
  for (let presses = 0; presses < 40; presses++) {
    const key = await target.evaluate(nextKey);
    await target.page().keyboard.press(key);
    if (key === "Enter") return;
  }
  throw new Error(`The keys never reached ${target}`);
}
