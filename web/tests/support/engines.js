// Firefox and WebKit, through WebDriver. scripts/test finds them, and names them in FIREFOX and WEBKIT.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile } from "node:fs/promises";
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
    const look = async () => {
      for (const element of await this.driver.findElements(By.css(selector))) {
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

export const test = base.extend({
  visit: async ({}, use, { project, outputDir }) => {
    const { binary, command, variables, capabilities } = ENGINES[project.name];
    // eslint-disable-next-line playwright/no-skipped-test -- scripts/test says why, and fails in CI.
    base.skip(!binary, `${project.name} is not set up`);
    const downloads = join(outputDir, "Downloads");
    await mkdir(downloads, { recursive: true });
    const [site, port] = await Promise.all([serve(), findFreePort("127.0.0.1")]);
    // In a group of its own, so that the display and the browser end with it.
    const server = spawn(command[0], [...command.slice(1), "--host=127.0.0.1", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, LANGUAGE: "en", ...variables?.(downloads) },
    });
    await once(server, "spawn");
    try {
      const address = `http://127.0.0.1:${port}`;
      await waitForServer(address, PATIENCE_MS);
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities(binary, downloads)).build();
      await driver.manage().setTimeouts({ implicit: PATIENCE_MS });
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await use(new Visit(driver, site, downloads));
      await driver.quit();
    } finally {
      process.kill(-server.pid);
      site.close();
    }
  },
});
