// A Chromium that really prints. Only a headed one does, so it gets a virtual screen.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium, expect } from "@playwright/test";
import { PNG } from "pngjs";

export const canPrint = ["Xvfb", "pdftotext"].every((program) => !spawnSync(program, ["-help"]).error);

/** Calls `use(page, press)`. `press(button)` presses a button that prints, and gives the PDF as `read(path)` has it, by default as text. */
export async function printing(use) {
  const folder = await mkdtemp(join(tmpdir(), "printer-"));
  const [profile, paper] = [join(folder, "profile"), join(folder, "paper")];
  await Promise.all([mkdir(join(profile, "Default"), { recursive: true }), mkdir(paper)]);
  const toPdf = { version: 2, recentDestinations: [{ id: "Save as PDF", origin: "local" }], isHeaderFooterEnabled: false };
  const preferences = {
    printing: { print_preview_sticky_settings: { appState: JSON.stringify(toPdf) } },
    savefile: { default_directory: paper },
  };
  await writeFile(join(profile, "Default", "Preferences"), JSON.stringify(preferences));

  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [number] = await once(screen.stdout, "data");
    const browser = await chromium.launchPersistentContext(profile, {
      executablePath: process.env.CHROMIUM || undefined,
      headless: false,
      serviceWorkers: "block",
      args: ["--kiosk-printing", "--disable-gpu"],
      env: { ...process.env, DISPLAY: `:${String(number).trim()}` },
    });
    await use(await browser.newPage(), (button, read = textOf) => press(button, paper, read)).finally(() => browser.close());
  } finally {
    screen.kill();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

const textOf = (path) => execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8", stdio: "pipe" });

/** The first page, as a decoded picture. */
export const pictureOf = (path) => PNG.sync.read(execFileSync("pdftoppm", ["-png", "-r", "40", "-singlefile", path], { stdio: "pipe" }));

async function press(button, paper, read) {
  await button.click();
  let printed, path;
  // The file can be seen before all of it is written.
  await expect(async () => {
    path = join(paper, (await readdir(paper))[0]);
    printed = read(path);
  }).toPass({ timeout: 60_000 });
  await rm(path);
  return printed;
}
