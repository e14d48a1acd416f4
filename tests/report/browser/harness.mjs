// Makes pages with the built program, and opens them in the Chromium or Firefox on the PATH, or that which CHROMIUM
// or FIREFOX names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

const { CONNOTE_PROGRAM, CHROMIUM, FIREFOX, PATH, PLAYWRIGHT } = process.env;
export const DESKTOP = { viewport: { width: 1200, height: 850 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const scratch = mkdtempSync(join(tmpdir(), "connote-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const connote = (...words) =>
  execFileSync(CONNOTE_PROGRAM, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" });

export const rowsOf = (study, command = "people", ...words) =>
  connote(command, study, ...words, "--format", "jsonl")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export function screenplay([first, second] = ["MAYA", "DEREK"]) {
  const verbs = ["grabs", "thanks", "pushes", "follows", "warns", "hugs", "ignores", "helps"];
  const scene = (verb, at) =>
    `INT. ROOM ${at + 1} - DAY\n\n${first} ${verb} ${second}. She smiles. He leaves.\n\n${first}\nWait for me at door ${at}.\n\n${second}\nNo.\n`;
  return verbs.map(scene).join("\n");
}

function program(given, names) {
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = given ?? onPath.find(existsSync);
  assert.ok(found, `These tests need a browser. Install it, as with \`apt-get install ${names[0]}\`.`);
  return found;
}

export function launch(name = "chromium") {
  const playwright = createRequire(import.meta.url)(PLAYWRIGHT);
  if (name === "firefox")
    return playwright.firefox.launch({
      channel: "moz-firefox",
      executablePath: program(FIREFOX, ["firefox-esr", "firefox"]),
    });
  const executablePath = program(CHROMIUM, ["chromium", "chromium-browser", "google-chrome"]);
  const quiet = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return playwright.chromium.launch({ executablePath, args: quiet });
}

/** Waits until the page has all its answers, and each chart is drawn. */
export const drawn = (page) =>
  page.waitForFunction(
    () =>
      document.querySelector("main > *") &&
      !document.querySelector("[aria-busy]") &&
      [...document.querySelectorAll(".plot")].every((plot) => plot.querySelector("svg")),
  );

export const heading = (page, name) => page.getByRole("heading", { name, exact: true, level: 2 }).waitFor();
export const listedNames = (page) => page.locator("table.people tbody th a").allTextContents();

export async function go(page, view) {
  await page.evaluate(
    (hash) =>
      new Promise((shown) => {
        if (location.hash === hash) return shown();
        addEventListener("shown", () => shown(), { once: true });
        location.hash = hash;
      }),
    `#${view}`,
  );
  await drawn(page);
}

/**
 * Calls `use` with the open page of a file or an explorer. Fails if that logs anything, throws, or asks for anything
 * outside its own address.
 */
export async function visit(browser, place, device, use) {
  const isServed = place.startsWith("http:");
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const address = isServed ? place : pathToFileURL(join(scratch, place)).href;
  const troubles = [];
  // The browser logs each request that the explorer refuses with a message.
  page.on("console", (message) => /status of 400/.test(message.text()) || troubles.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => troubles.push(error.stack));
  page.on("dialog", (dialog) => troubles.push(`alert: ${dialog.message()}`) && dialog.dismiss());
  context.on("request", (request) => request.url().startsWith(address) || troubles.push(`request: ${request.url()}`));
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
  // Chromium drops a page's eleventh download within a second.
  await place.page().waitForTimeout(120);
  const [download] = await Promise.all([
    place.page().waitForEvent("download"),
    place
      .getByRole("button", { name: `Save as ${format}` })
      .first()
      .click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
