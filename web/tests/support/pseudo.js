// A made-up language: English in look-alike letters, so that any plain letter in the page was not translated.
import { execFile } from "node:child_process";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

import { TRUNK_FLAGS, copyProject } from "./releases.js";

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

/** Optimising these would take a minute. Their dependencies stay as they were built for the site. */
const UNOPTIMISED = ["wording", "app", "web"].map((name) => `profile.release.package.tchoukaillon-${name}.opt-level = 0\n`).join("");

/** Builds the app with that language as one more folder, and changes nothing else. Gives the site's folder. */
export async function buildWithPseudoLanguage() {
  const project = join(ROOT, "target/pseudo");
  const locales = join(project, "locales");
  await rm(project, { recursive: true, force: true });
  await copyProject(project);
  await mkdir(join(project, ".cargo"));
  await writeFile(join(project, ".cargo/config.toml"), UNOPTIMISED);
  await cp(join(ROOT, "web/locales"), locales, { recursive: true });
  await cp(join(locales, "en"), join(locales, TAG), { recursive: true });
  for (const name of await readdir(join(locales, TAG))) {
    const english = await readFile(join(locales, TAG, name), "utf8");
    const translated = english.replace(SYNTAX_OR_LETTER, (syntax, letter) => (letter ? lookAlike(letter) : syntax));
    await writeFile(join(locales, TAG, name), translated.replace(/^#.*\n/gm, ""));
  }
  const env = { ...process.env, TCHOUKAILLON_LOCALES: locales };
  await promisify(execFile)("trunk", ["--log", "warn", "build", ...TRUNK_FLAGS], { cwd: project, env });
  return join(project, "dist");
}
