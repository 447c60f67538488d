// Makes a page with the real program, and opens it in Chromium.

import { spawnSync } from "node:child_process";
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
 * @param {number} day
 * @param {string[]} args
 * @returns {object} What the program prints with `--json`.
 */
export function solve(day, args) {
  const program = process.env[`DAY${day}`];
  if (!program) throw new Error("run this through `cargo xtask`");
  // An illegal route exits 1, and still has its JSON and its page.
  const options = { cwd: root, maxBuffer: Infinity };
  return JSON.parse(spawnSync(program, [...args, "--json"], options).stdout);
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
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, ...options });
  page.setDefaultTimeout(20_000);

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
    await page.close();
    if (faults.length > 0) process.stderr.write(`${faults.join("\n")}\n`);
  }
  if (faults.length > 0) throw new Error("the page logged an error or made a request");
}
