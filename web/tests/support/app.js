// The page as the tests see it. Every test also fails on any uncaught error.
import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import { board, padded } from "./oracle.js";
import { test as base } from "./warm.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Far longer than a double tap. */
const BETWEEN_TAPS_MS = 1_000;

const OFTEN = { intervals: [10, 20, 50, 50, 100] };

/** Runs in the page: ends the motion on show, and some that follow it. */
async function skipMotion() {
  for (let motion = 0; motion < 20 && document.querySelector('[data-board][aria-busy="true"]'); motion++) {
    for (const animation of document.getAnimations()) animation.currentTime += 60_000;
    await new Promise(requestAnimationFrame);
  }
}

/** Runs in the page: waits until a control is enabled, in sight and still, and notes when a click reaches it. */
async function aimAt(control) {
  const centre = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  for (;;) {
    control.scrollIntoViewIfNeeded();
    const before = centre();
    await new Promise(requestAnimationFrame);
    const aim = { ...centre(), isTaken: false };
    if (aim.x !== before.x || aim.y !== before.y || control.matches(':disabled, [aria-disabled="true"]')) continue;
    control.addEventListener("click", () => (aim.isTaken = true), { once: true });
    return aim;
  }
}

export class App {
  /** Whether `settle` and `expectRow` end each motion at once. A test of what happens on the way turns this off. */
  skipsMotion = true;

  #touchscreen;
  #lastTap = 0;

  constructor(page, home) {
    this.page = page;
    this.home = home;
    this.board = page.locator("[data-board]");
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.sheet = page.getByRole("dialog");
  }

  async open(query = "") {
    await this.page.goto(this.home + query);
    await expect(this.page.locator("main")).toBeVisible();
    // Yew may draw before its effects listen for keys. The root's come last, and give the title.
    await expect(this.page).toHaveTitle(/ · .+ · /);
  }

  /** Arrives at a link as Forward would, which saves a load. The language and the speed stay. */
  go(query) {
    return this.page.evaluate(async (url) => {
      history.pushState(null, "", url);
      dispatchEvent(new PopStateEvent("popstate"));
      await new Promise(requestAnimationFrame);
    }, this.home + query);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    // Readings and places to wrap put spaces into a Japanese name.
    const spaced = /\p{sc=Han}/u.test(name) && new RegExp(`^${[...name].join(" ?")}$`);
    return this.page.getByRole("link", { name: spaced || name, exact: true });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  pit(distance) {
    return this.page.locator(`[data-pit="${distance}"]`);
  }

  current(sequence) {
    return this.page.locator(`[data-sequence="${sequence}"] [aria-current="true"]`);
  }

  /** Opens the sheet Share or More, in any language. */
  async openSheet(name) {
    await this.page.locator({ Share: "header .share", More: "header .tools > .round" }[name]).click();
    await expect(this.sheet).toBeVisible();
  }

  /** Waits until the sheet is gone, and so is its entry in the history. */
  async expectNoSheet() {
    await expect(this.sheet).toHaveCount(0);
    await this.page.waitForFunction(() => navigation.currentEntry.key !== window.sheetEntry);
  }

  /** Does something in a sheet, and closes it unless that has. */
  async inSheet(name, act) {
    await this.openSheet(name);
    await this.page.evaluate(() => (window.sheetEntry = navigation.currentEntry.key));
    const outcome = await act(this.sheet);
    await this.page.evaluate(() => document.querySelector("dialog")?.close());
    await this.expectNoSheet();
    return outcome;
  }

  /** Presses a button of a sheet. */
  choose(sheetName, name) {
    return this.inSheet(sheetName, (sheet) => sheet.getByRole("button", { name, exact: true }).click());
  }

  /** Gives the file that a button of a sheet makes. */
  save(name, sheetName = "Share") {
    return this.inSheet(sheetName, (sheet) => this.download(sheet.getByRole("button", { name, exact: true })));
  }

  setSpeed(speed) {
    return this.inSheet("More", (sheet) => sheet.getByRole("combobox", { name: "Speed" }).selectOption(speed));
  }

  switchLanguage() {
    return this.inSheet("More", (sheet) => sheet.locator(".language").click());
  }

  async enter(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  /** Opens a link with its animations standing still, so that the test moves them on. */
  async openFrozen(query) {
    this.skipsMotion = false;
    await this.open(query);
    this.devtools = await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  }

  /** Moves every animation on, by milliseconds at normal speed, and waits until the page has followed. */
  advance(ms) {
    return this.page.evaluate(async (ms) => {
      const frames = async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      };
      await frames();
      for (const animation of document.getAnimations()) animation.currentTime += ms;
      await frames();
    }, ms);
  }

  thaw() {
    return this.devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  }

  /** Types over a field's text, and does not press Enter. */
  async type(name, text) {
    await this.field(name).click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
  }

  /** Pastes over a field's text, through the real clipboard. */
  async paste(name, text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.field(name).press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /**
   * Taps as someone who reads each new button first, and returns once the page has taken the tap.
   * Each touch is dated well after the last, so two never make a double tap, and nothing sleeps.
   */
  async tap(target) {
    const aim = await target.evaluateHandle(aimAt);
    const point = await aim.evaluate(({ x, y }) => ({ x, y }));
    this.#touchscreen ??= await this.page.context().newCDPSession(this.page);
    this.#lastTap = Math.max(Date.now(), this.#lastTap) + BETWEEN_TAPS_MS;
    const touch = (type, touchPoints) => this.#touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.#lastTap / 1_000 });
    await Promise.all([touch("touchStart", [point]), touch("touchEnd", [])]);
    await expect.poll(() => aim.evaluate(({ isTaken }) => isTaken), { ...OFTEN, message: `${target} takes a tap` }).toBe(true);
  }

  /** Waits until nothing in the page is busy. */
  settle() {
    const busy = this.page.locator('[aria-busy="true"]');
    return this.#expectAtRest(() => busy.count(), 0);
  }

  #expectAtRest(read, expected) {
    const look = async () => {
      if (this.skipsMotion) await this.page.evaluate(skipMotion);
      return read();
    };
    return expect.poll(look, OFTEN).toEqual(expected);
  }

  async download(button) {
    const arrival = this.page.waitForEvent("download");
    await button.click();
    const file = await arrival;
    const bytes = await readFile(await file.path());
    return { name: file.suggestedFilename(), bytes, text: bytes.toString("latin1") };
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The board at one instant, with its pits from the store outwards. */
  read() {
    return this.board.evaluate((frame) => {
      const held = (hollow) => Number(hollow?.dataset.stones ?? 0);
      return {
        pits: [...frame.querySelectorAll("[data-pit]")].map(held).reverse(),
        store: held(frame.querySelector("[data-store]")),
        past: held(frame.querySelector("[data-past]")),
        drawn: frame.querySelectorAll("[data-stone]").length,
        busy: frame.ariaBusy === "true",
      };
    });
  }

  /** Waits until the board is at rest with these pits, and every stone is drawn. */
  async expectRow(pits, store = 0, past = 0) {
    const drawn = pits.reduce((sum, count) => sum + count, store + past);
    const trimmed = (counts) => padded(counts, 200);
    const read = async () => {
      const seen = await this.read();
      return { ...seen, pits: trimmed(seen.pits) };
    };
    await this.#expectAtRest(read, { pits: trimmed(pits), store, past, drawn, busy: false });
  }

  expectWinning(stones, store = 0) {
    return this.expectRow(board(stones), store);
  }

  expectQuery(query) {
    return expect(this.page).toHaveURL(this.home + query);
  }
}

export const test = base.extend({
  app: async ({ page, site, context }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(new App(page, site.url));
    expect(errors).toEqual([]);
  },
});

export { expect };
