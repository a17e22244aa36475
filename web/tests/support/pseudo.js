// A made-up language: English in look-alike letters, so that any plain letter in the page was not translated.
import { execFile } from "node:child_process";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

const ROOT = resolve(import.meta.dirname, "../../..");

/** From the range that is reserved for private use. */
export const TAG = "qps";

const LETTERS = "àƀçđéƒĝĥîĵķļɱñöþɋŕšŧûṽŵẋýž";

/** @param {string} letter */
function lookAlike(letter) {
  const small = LETTERS["abcdefghijklmnopqrstuvwxyz".indexOf(letter.toLowerCase())];
  return letter === letter.toLowerCase() ? small : small.toUpperCase();
}

/** Comments, names, placeables, selectors and their keys, or else one letter of text. */
const SYNTAX_OR_LETTER = /^#.*|^[\w-]+ =|\{ [^{}\n]* (?:\}|->)|^ +\*?\[\w+\]|([a-z])/gim;

/** Builds the app with that language as one more folder, and changes nothing else. Gives the site's folder. */
export async function buildWithPseudoLanguage() {
  const [locales, site] = [join(ROOT, "target/pseudo-locales"), join(ROOT, "target/pseudo")];
  await rm(locales, { recursive: true, force: true });
  await cp(join(ROOT, "web/locales"), locales, { recursive: true });
  await cp(join(locales, "en"), join(locales, TAG), { recursive: true });
  for (const name of await readdir(join(locales, TAG))) {
    const english = await readFile(join(locales, TAG, name), "utf8");
    const translated = english.replace(SYNTAX_OR_LETTER, (syntax, letter) => (letter ? lookAlike(letter) : syntax));
    await writeFile(join(locales, TAG, name), translated.replace(/^#.*\n/gm, ""));
  }
  const env = { ...process.env, TCHOUKAILLON_LOCALES: locales };
  await promisify(execFile)("trunk", ["--log", "warn", "build", "--locked", "--dist", site], { cwd: ROOT, env });
  return site;
}
