import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Runs in the page. */
async function findFaults(options) {
  const { violations } = await window.axe.run({ ...options, elementRef: true });
  // That rule takes furigana for more words of the label, which a name would then say twice.
  const isFault = (id, { element }) => id !== "label-content-name-mismatch" || !element.querySelector("rt");
  return violations.flatMap(({ id, nodes }) => nodes.filter((node) => isFault(id, node)).map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

export async function expectNoViolations(page, runOnly = RULES) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const options = { runOnly, resultTypes: ["violations"], rules: { "label-content-name-mismatch": { enabled: runOnly === RULES } } };
  expect(await page.evaluate(findFaults, options)).toEqual([]);
}

/** A colour scheme changes nothing but the colours. */
export async function expectNoViolationsLightOrDark(page) {
  await expectNoViolations(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectNoViolations(page, ["color-contrast", "link-in-text-block"]);
  await page.emulateMedia({ colorScheme: "light" });
}
