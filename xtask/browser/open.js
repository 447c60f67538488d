// Makes a page with the real program, and opens it in Chromium.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** @returns {import("playwright-core").LaunchOptions} */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  // Playwright knows where each platform installs Chrome.
  return executablePath ? { executablePath } : { channel: "chrome" };
}

export const browser = await chromium.launch(findChromium());

/** A new tab costs more than most tests do, so there is one for each kind of device. */
const tabs = new Map();

/**
 * @param {import("playwright-core").BrowserContextOptions} options
 * @returns {Promise<import("playwright-core").Page>} A blank tab.
 */
async function tabFor({ viewport = { width: 1280, height: 760 }, ...device }) {
  const kind = JSON.stringify(device);
  if (!tabs.has(kind)) tabs.set(kind, await browser.newPage(device));
  const page = tabs.get(kind);
  page.setDefaultTimeout(20_000);
  await page.setViewportSize(viewport);
  // The last test may have left the mouse where the board will be.
  await page.mouse.move(0, 0);
  return page;
}

/**
 * @param {string} text
 * @returns {string} The path of a file that holds it.
 */
export function saved(text) {
  const path = join(scratch, "grid.txt");
  writeFileSync(path, text);
  return path;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} seed
 * @returns {string} A grid of digits that is the same for the same seed.
 */
export function seededGrid(width, height, seed) {
  const digit = (x, y) => createHash("sha256").update(`${seed} ${x} ${y}`).digest()[0] % 10;
  const row = (_, y) => Array.from({ length: width }, (_, x) => digit(x, y)).join("");
  return Array.from({ length: height }, row).join("\n");
}

/**
 * @param {number} day
 * @param {string[]} args
 * @returns {string} What the program prints, whatever its exit status.
 */
export function run(day, args) {
  const program = process.env[`DAY${day}`];
  if (!program) throw new Error("run this through `cargo xtask`");
  return spawnSync(program, args, { cwd: root, maxBuffer: Infinity, encoding: "utf8" }).stdout;
}

/**
 * @param {number} day
 * @param {string[]} args
 * @returns {object} What the program prints with `--json`.
 */
export function solve(day, args) {
  return JSON.parse(run(day, [...args, "--json"]));
}

/**
 * Runs `visit` on the page, and then fails if it logged an error or asked for any other resource.
 * @param {number} day
 * @param {string[]} args
 * @param {(page: import("playwright-core").Page, json: object) => Promise<void>} visit
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function withPage(day, args, visit, options = {}) {
  const file = join(scratch, "page.html");
  const json = solve(day, [...args, "--html", file]);
  const page = await tabFor(options);

  const [url, faults] = [pathToFileURL(file).href, []];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "request",
    (request) => request.url().split("#")[0] === url || faults.push(request.url()),
  );
  try {
    await page.goto(url);
    await visit(page, json);
  } finally {
    await page.goto("about:blank");
    for (const event of ["console", "pageerror", "request"]) page.removeAllListeners(event);
    if (faults.length > 0) process.stderr.write(`${faults.join("\n")}\n`);
  }
  if (faults.length > 0) throw new Error("the page logged an error or made a request");
}
