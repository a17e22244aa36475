// A second release, and a host whose files and faults a test can change.
import { execFile } from "node:child_process";
import { appendFile, cp, mkdir, readFile, realpath, writeFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";

import { listen, typeOf } from "./server.js";

const ROOT = resolve(import.meta.dirname, "../../..");

/** The profile that DIST was built with, so that Cargo has nothing to do. */
export const TRUNK_FLAGS = process.env.PROFILE === "dev" ? ["--locked"] : ["--locked", "--release"];

/** Copies all that Trunk reads, but for the Rust, which stays where it has been compiled. */
export async function copyProject(folder) {
  for (const path of ["Trunk.toml", "scripts/hooks", "web/static", "web/styles"]) {
    await cp(join(ROOT, path), join(folder, path), { recursive: true });
  }
  for (const watched of ["crates", "web/locales", "web/src"]) await mkdir(join(folder, watched));
  const page = (await readFile(join(ROOT, "index.html"), "utf8"))
    .replace("web/Cargo.toml", relative(await realpath(folder), join(ROOT, "web/Cargo.toml")))
    .replace(/data-wasm-opt="."/, 'data-wasm-opt="0"')
    .replace("<body", '<body data-next="true"');
  await writeFile(join(folder, "index.html"), page);
}

/**
 * Builds a release whose page, styles and worker are marked as the next. Without
 * hashes, its module and bindings have new names too, as after a change to the Rust.
 */
export async function buildNext(folder) {
  await copyProject(folder);
  await appendFile(join(folder, "web/styles/theme.css"), "body { --next: true; }");
  await appendFile(join(folder, "web/static/worker.js"), "self.isNext = true;");
  await promisify(execFile)("trunk", ["build", ...TRUNK_FLAGS, "--filehash", "false"], { cwd: folder });
  return join(folder, "dist");
}

/** `folders` maps each path to a build. `intercept` takes over the files whose names match, until `mend`. */
export async function startHost(folders) {
  let fault = null;
  const host = {
    folders,
    // Nothing but the service worker can then serve the app offline.
    caching: "no-store",
    intercept: (names, answer) => (fault = { names, answer }),
    mend: () => (fault = null),
  };
  const server = await listen(async (request, response) => {
    const [, path, file] = request.url.split("?")[0].match(/(.*\/)(.*)/);
    const name = file || "index.html";
    const body = folders[path] && (await readFile(join(folders[path], name)).catch(() => null));
    response.statusCode = body ? 200 : 404;
    response.setHeader("content-type", typeOf(name));
    response.setHeader("content-security-policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
    response.setHeader("cache-control", host.caching);
    if (fault?.names.test(name)) fault.answer(response, body);
    else response.end(body);
  });
  return Object.assign(host, server);
}
