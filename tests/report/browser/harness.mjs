// Makes pages with the built program, and opens them in the Chromium on the PATH, or that which CHROMIUM names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

const { CONNOTE_PROGRAM, CHROMIUM, PATH, PLAYWRIGHT } = process.env;
export const DESKTOP = { viewport: { width: 1200, height: 850 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const scratch = mkdtempSync(join(tmpdir(), "connote-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const connote = (...words) =>
  execFileSync(CONNOTE_PROGRAM, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" });

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = CHROMIUM ?? onPath.find(existsSync);
  assert.ok(
    executablePath,
    "These tests need Chromium. Install it, as with `apt-get install chromium`, or set CHROMIUM.",
  );
  const quiet = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return createRequire(import.meta.url)(PLAYWRIGHT).chromium.launch({ executablePath, args: quiet });
}

/** Waits until each chart of the page is drawn. */
export const drawn = (page) =>
  page.waitForFunction(() => [...document.querySelectorAll(".plot")].every((plot) => plot.querySelector("svg")));

export async function go(page, view) {
  await page.evaluate(
    (hash) =>
      new Promise((shown) => {
        if (location.hash === hash) return shown();
        addEventListener("hashchange", () => shown(), { once: true });
        location.hash = hash;
      }),
    `#${view}`,
  );
  await drawn(page);
}

/** Calls `use` with the open page, and fails if that logs anything, throws, or asks for anything but its own file. */
export async function visit(browser, file, device, use) {
  const context = await browser.newContext({ ...device, offline: true });
  const page = await context.newPage();
  const address = pathToFileURL(join(scratch, file)).href;
  const troubles = [];
  page.on("console", (message) => troubles.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => troubles.push(error.stack));
  page.on("dialog", (dialog) => troubles.push(`alert: ${dialog.message()}`) && dialog.dismiss());
  context.on(
    "request",
    (request) => request.url().split("#")[0] === address || troubles.push(`request: ${request.url()}`),
  );
  try {
    await page.goto(address);
    await drawn(page);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(troubles, []);
  }
}

/** The file that a Save button within `place` gives. */
export async function save(place, format) {
  const [download] = await Promise.all([
    place.page().waitForEvent("download"),
    place
      .getByRole("button", { name: `Save as ${format}` })
      .first()
      .click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
