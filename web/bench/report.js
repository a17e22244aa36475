// Prints figures as they are measured, and fails the run if one misses its target.

/** @typedef {{ ms: number, answer: string }} Timing */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} value */
export const rounded = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

/**
 * @param {string} work
 * @param {string} figures
 * @param {{ target: string, isMet: boolean }} [verdict]
 */
export function report(work, figures, verdict) {
  const ending = verdict ? `  [${verdict.isMet ? "meets" : "MISSES"} ${verdict.target}]` : "";
  console.log(`${work.padEnd(50)}${figures}${ending}`);
  if (verdict?.isMet === false) process.exitCode = 1;
}

/**
 * @param {string} work
 * @param {Timing} fast
 * @param {Timing} slow
 * @param {number} [target] The least ratio that will do.
 */
export function compare(work, fast, slow, target) {
  if (fast.answer !== slow.answer) throw new Error(`${work}: one side gave ${fast.answer}, the other ${slow.answer}`);
  const ratio = slow.ms / fast.ms;
  const figures = `${rounded(fast.ms)} ms against ${rounded(slow.ms)} ms: ${rounded(ratio)}×`;
  report(work, figures, target ? { target: `${target}×`, isMet: ratio >= target } : undefined);
}
