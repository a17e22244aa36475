// Starting a renderer and compiling the module cost more than most tests do, so a worker keeps them.
// Tests still share nothing: each has a new tab, and a new origin with nothing stored under it.
import { test as base } from "@playwright/test";

import { serve } from "./server.js";

/** With `--process-per-site`, every later tab joins the renderer of the one that this leaves open. */
async function warmContext(browser) {
  const [context, site] = await Promise.all([browser.newContext(), serve()]);
  await (await context.newPage()).goto(site.url);
  return { context, site };
}

export const test = base.extend({
  /** One for each set of options, such as a phone's. */
  warmContexts: [
    async ({}, use) => {
      const contexts = new Map();
      await use(contexts);
      for (const { site } of contexts.values()) site.close();
    },
    { scope: "worker" },
  ],

  context: async ({ browser, warmContexts, _combinedContextOptions: options }, use) => {
    const key = JSON.stringify(options);
    if (!warmContexts.has(key)) warmContexts.set(key, await warmContext(browser));
    const { context } = warmContexts.get(key);
    const scripts = [];
    const { addInitScript } = Object.getPrototypeOf(context);
    context.addInitScript = async (...script) => {
      scripts.push(await addInitScript.apply(context, script));
      return scripts.at(-1);
    };

    await use(context);

    await context.unrouteAll({ behavior: "ignoreErrors" });
    await Promise.all(context.pages().slice(1).map((page) => page.close()));
    await Promise.all(scripts.map((script) => script.dispose()));
    await Promise.all([context.setOffline(false), context.clearCookies(), context.clearPermissions()]);
  },

  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
});
