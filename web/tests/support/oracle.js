// The slow methods, pit by pit and in BigInt, written apart from the Rust they check.

/** The counts of the winning board, from the store outwards. */
export function board(stones, limit = Infinity) {
  const counts = [];
  for (let rest = BigInt(stones), modulus = 2n; rest > 0n && counts.length < limit; modulus++) {
    counts.push(Number(rest % modulus));
    rest -= rest % modulus;
  }
  return counts;
}

export const padded = (counts, length = 6) => [...counts, ...Array(Math.max(0, length - counts.length)).fill(0)];

/** A002491, by rounding up one multiple at a time. Exact below 2^53. */
export function fewestStones(pit) {
  let stones = pit;
  for (let factor = pit - 1; factor > 1; factor--) {
    stones += (factor - (stones % factor)) % factor;
  }
  return stones;
}

const row = (stones) => padded(board(stones), 1);
const nearestEmpty = (stones) => [...board(stones), 0].indexOf(0) + 1;

function playsOfFirstPit(stones) {
  const pit = nearestEmpty(stones - 1);
  // Every move from this pit or beyond adds a stone to it or empties it.
  const nearer = board(stones, pit - 1).reduce((sum, count) => sum + count, 0);
  return Math.ceil((stones - nearer) / pit / (pit + 1));
}

function flattened(arrange, from, to) {
  const terms = [];
  for (let stones = 0, index = 0; index <= to; stones++) {
    for (const count of arrange(row(stones))) {
      if (index >= from && index <= to) terms.push(count);
      index++;
    }
  }
  return terms;
}

/** The number at a place of Knuth's array, counted from 0, one step at a time. */
export function entry(row, column) {
  for (let order = row + column + 1; order > 0; order--) {
    const shift = Number(column + (row % order) >= order);
    row += Math.floor(row / order) + shift;
    column -= shift;
  }
  return row + 1;
}

/** The row and the column of a number, by undoing those steps. */
export function placeOf(number) {
  let [row, column] = [number - 1, 0];
  for (let order = 1; row + column >= order; order++) {
    const shift = Number(column + (row % (order + 1)) >= order);
    row -= Math.floor(row / (order + 1)) + shift;
    column += shift;
  }
  return [row, column];
}

const byIndex = (term) => (from, to) => Array.from({ length: to - from + 1 }, (_, offset) => term(from + offset));

/** For some sequences, the terms over an inclusive range of indices. */
export const TERMS = {
  A028931: byIndex((n) => row(n).reverse().join("")),
  A028932: (from, to) => flattened((counts) => counts.reverse(), from, to),
  A028933: (from, to) => flattened((counts) => counts, from, to),
  A002491: byIndex(fewestStones),
  A028920: byIndex(nearestEmpty),
  A082447: byIndex((n) => board(n).length),
  A130747: byIndex(playsOfFirstPit),
};
