// Firefox and WebKit, through WebDriver. scripts/test finds them, and names them in FIREFOX and WEBKIT.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base, expect } from "@playwright/test";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { serve } from "./server.js";

const PATIENCE_MS = 60_000;

/** For each engine: its program, the command that starts its driver, and what to ask that for. */
const ENGINES = {
  firefox: {
    binary: process.env.FIREFOX,
    command: ["geckodriver"],
    // It is slow to start, so its tests share it. WebKit is not kept: it can lose a click after an earlier test.
    isKept: true,
    capabilities: (binary, downloads) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary,
        args: ["--headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    }),
  },
  webkit: {
    binary: process.env.WEBKIT,
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver"],
    // It has no setting for downloads, and saves them at home.
    variables: (downloads) => ({ HOME: downloads, XDG_CONFIG_HOME: downloads }),
    capabilities: (binary) => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
    }),
  },
};

/** The page, by the names in docs/links.md. Each call waits for its element. */
class Visit {
  constructor(driver, site, downloads) {
    Object.assign(this, { driver, site, home: site.url, downloads });
  }

  /** Waits until the app is kept, and stops its host. */
  async loseNetwork() {
    await expect.poll(() => this.driver.executeScript(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    this.site.close();
  }

  async open(query = "") {
    await this.driver.get(this.home + query);
    await this.find("main");
  }

  find(selector) {
    return this.driver.findElement(By.css(selector));
  }

  /** The element with an accessible name, as the browser itself works that out. */
  named(selector, name) {
    // Asking for each name is slow, so only those that hold the words somewhere are asked.
    const likely = (selector, name) =>
      [...document.querySelectorAll(selector)].filter((element) =>
        [element.outerHTML, ...[element, ...(element.labels ?? [])].map((part) => part.textContent)].join().includes(name),
      );
    const look = async () => {
      for (const element of await this.driver.executeScript(likely, selector, name)) {
        const label = await element.getAccessibleName().catch(() => "");
        if (!label.startsWith(name)) continue;
        // WebKit adds a field's value to a label that wraps it.
        if (label === name || label === `${name} ${await element.getProperty("value")}`) return element;
      }
    };
    return this.driver.wait(look, PATIENCE_MS, `No ${selector} is named ${name}`);
  }

  async press(name) {
    await (await this.named("button", name)).click();
  }

  async follow(name) {
    await (await this.named("a", name)).click();
  }

  async enter(name, text) {
    const select = Key.chord(process.platform === "darwin" ? Key.COMMAND : Key.CONTROL, "a");
    const field = await this.named("input, textarea", name);
    await field.sendKeys(select);
    await field.sendKeys(text, Key.ENTER);
  }

  /** An attribute of every match, or else its text. */
  read(selector, attribute) {
    const read = (selector, attribute) =>
      [...document.querySelectorAll(selector)].map((element) =>
        attribute ? element.getAttribute(attribute) : element.textContent.trim(),
      );
    return this.driver.executeScript(read, selector, attribute ?? null);
  }

  expectAttributes(selector, attribute, values) {
    return expect.poll(() => this.read(selector, attribute)).toEqual(values.map(String));
  }

  expectTexts(selector, texts) {
    return expect.poll(() => this.read(selector)).toEqual(texts.map(String));
  }

  expectCount(selector, count) {
    return expect.poll(() => this.read(selector)).toHaveLength(count);
  }

  expectField(name, value) {
    return expect.poll(async () => (await this.named("input, textarea", name)).getProperty("value")).toBe(value);
  }

  expectQuery(query) {
    return expect.poll(() => this.driver.getCurrentUrl()).toBe(this.home + query);
  }

  /** A saved GIF, once it has its last byte. */
  async savedGif(name) {
    const read = () => readFile(join(this.downloads, name)).catch(() => Buffer.of());
    await expect.poll(async () => (await read()).subarray(-2).toString("hex"), { timeout: 2 * PATIENCE_MS }).toBe("003b");
    return read();
  }

  expectDownload(name, text) {
    return expect.poll(() => readFile(join(this.downloads, name), "utf8").catch(() => null)).toBe(text);
  }
}

/** Starts an engine's driver and its browser. */
async function start({ binary, command, variables, capabilities }) {
  const folder = await mkdtemp(join(tmpdir(), "tchoukaillon-"));
  const downloads = join(folder, "Downloads");
  await mkdir(downloads);
  const port = await findFreePort("127.0.0.1");
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn(command[0], [...command.slice(1), "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LANGUAGE: "en", ...variables?.(downloads) },
  });
  await once(server, "spawn");
  let driver;
  const stop = async () => {
    try {
      await driver?.quit();
    } finally {
      process.kill(-server.pid);
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  };
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, PATIENCE_MS);
    driver = await new Builder().usingServer(address).withCapabilities(capabilities(binary, downloads)).build();
    await driver.manage().setTimeouts({ implicit: PATIENCE_MS });
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    return { driver, downloads, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const test = base.extend({
  keptBrowser: [
    async ({}, use, { project }) => {
      const engine = ENGINES[project.name];
      const browser = engine.binary && engine.isKept ? await start(engine) : null;
      await use(browser);
      await browser?.stop();
    },
    { scope: "worker" },
  ],
  visit: async ({ keptBrowser }, use, { project }) => {
    const engine = ENGINES[project.name];
    // eslint-disable-next-line playwright/no-skipped-test -- scripts/test says why, and fails in CI.
    base.skip(!engine.binary, `${project.name} is not set up`);
    const browser = keptBrowser ?? (await start(engine));
    const site = await serve();
    await use(new Visit(browser.driver, site, browser.downloads));
    site.close();
    if (!keptBrowser) await browser.stop();
  },
});
