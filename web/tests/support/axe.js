import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

export async function expectNoViolations(page, runOnly = RULES) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const options = { runOnly, resultTypes: ["violations"], rules: { "label-content-name-mismatch": { enabled: runOnly === RULES } } };
  const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  // That rule takes furigana for more words of the label, which a name would then say twice.
  expect(faults.filter((fault) => !/^label-content-name-mismatch: .*<rt /s.test(fault))).toEqual([]);
}

/** A colour scheme changes nothing but the colours. */
export async function expectNoViolationsLightOrDark(page) {
  await expectNoViolations(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectNoViolations(page, ["color-contrast", "link-in-text-block"]);
  await page.emulateMedia({ colorScheme: "light" });
}
