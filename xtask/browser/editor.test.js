// Trying another grid on day 11's page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  PHONE,
  answers,
  counters,
  digitsDrawn,
  enter,
  goTo,
  isInView,
  pinned,
  press,
} from "./look.js";
import { browser, root, run, saved, seededGrid, solve, withPage } from "./open.js";

after(() => browser.close());

const read = (path) => readFileSync(join(root, path), "utf8");
const EXAMPLE = read("inputs/day11/example.txt");

/** As the program prints them. There are none if it refuses the text. */
const answersTo = (text, ...args) =>
  Array.from(run(11, [saved(text), ...args]).matchAll(/^Part \d: (.*)$/gm), (match) => match[1]);

/** Types into the dialog, and gives its complaint, or null if the grid was taken. */
const submit = (page, text) =>
  page.evaluate((text) => {
    const find = (id) => document.getElementById(id);
    if (!find("editor").open) find("edit").click();
    find("grid-text").value = text;
    find("use").click();
    return find("editor").open ? find("complaint").textContent : null;
  }, text);

const decision = (page) =>
  page.waitForFunction(() => !/undecided/.test(document.querySelector("#answers").textContent));

test("the page finds the program's answers, or its cycle, for another grid", () =>
  withPage(11, ["--example", "--steps", "7"], async (page) => {
    const names = ["all-zero", "cycles-from-the-start", "in-step-at-exactly-100", "in-step-late"];
    names.push("large", "never-long-cycle", "never-short-cycle", "one-octopus");
    const grids = names.map((name) => read(`crates/day11/tests/cases/${name}.txt`));
    for (let seed = 0; seed < 20; seed++)
      grids.push(seededGrid(1 + (seed % 9), 2 + (seed % 7), seed));
    for (const grid of grids) {
      assert.equal(await submit(page, grid), null);
      await decision(page);
      assert.deepEqual(await answers(page), answersTo(grid), grid);
    }
  }));

test("a grid is typed on a phone, and its address can be reloaded and sent", () =>
  withPage(
    11,
    ["--example"],
    async (page) => {
      const grid = seededGrid(10, 10, 3);
      const { show } = solve(11, [saved(grid), "--show", "--steps", "12"]);
      await press(page, "Try your own grid");
      // Space and 0 are also keys of the player.
      await page.keyboard.type(` ${grid}`);
      await press(page, "Use this grid");
      await page.keyboard.press(" ");
      assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
      await enter(page, "#progress", "12");
      const address = page.url();
      await page.goto("about:blank");
      await page.goto(address);
      await decision(page);
      assert.equal(await digitsDrawn(page), show.grid.join(""));
      assert.deepEqual(await answers(page), answersTo(grid));
      assert.equal(await page.textContent("#name"), "an edited grid");
    },
    PHONE,
  ));

test("an address whose grid is cut short says so, and one with none shows the page's own", () =>
  withPage(11, ["--example"], async (page) => {
    const [file] = page.url().split("#");
    for (const fragment of [`size=10x10&grid=${"1".repeat(50)}`, "size=10x", "size=1x1&grid=<"]) {
      await page.goto("about:blank");
      await page.goto(`${file}#${fragment}`);
      assert.match(await page.textContent("#remark"), /no whole grid, so this is the worked/);
      assert.deepEqual(await answers(page), ["1656", "195"]);
    }
    await goTo(page, "size=12x2&grid=123456789012345678901234&row=2&column=12");
    assert.equal(await pinned(page), "2,12");
    await page.evaluate(() => (location.hash = "step=100"));
    await page.waitForFunction(() => document.querySelector("#total").textContent === "1656");
  }));

test("either example can be picked, and so can the page's own grid", () =>
  withPage(11, ["inputs/day11/sample.txt"], async (page) => {
    await goTo(page, "step=9&row=10&column=10");
    for (const [name, file, size] of [
      ["the small example", "example-small.txt", "5×5"],
      ["the worked example", "example.txt", "10×10"],
      ["sample.txt", "sample.txt", "10×10"],
    ]) {
      const grid = read(`inputs/day11/${file}`);
      await press(page, "Try your own grid");
      await press(page, name);
      assert.equal(await digitsDrawn(page), grid.replaceAll("\n", ""));
      assert.deepEqual(await answers(page), answersTo(grid));
      assert.equal(await page.textContent(".title p"), `Day 11 · ${name} · ${size}`);
      assert.equal(await pinned(page), ",");
    }
    assert.match(page.url(), /#step=0$/);
  }));

test("a pinned octopus's starting energy can be changed, and the step stays", () =>
  withPage(11, ["--example"], async (page) => {
    assert.ok(await page.isDisabled("#energy"));
    await goTo(page, "step=30&row=2&column=1");
    assert.equal(await page.inputValue("#energy"), "2");
    await page.selectOption("#energy", "9");
    await decision(page);
    const edited = EXAMPLE.replace("\n2745", "\n9745");
    const { show } = solve(11, [saved(edited), "--show", "--steps", "30"]);
    assert.deepEqual(await counters(page), [30, show.flashes, show.total].map(String));
    assert.equal(await digitsDrawn(page), show.grid.join(""));
    assert.deepEqual(await answers(page), answersTo(edited));

    await page.reload();
    assert.equal(await page.inputValue("#energy"), "9");
    await page.selectOption("#energy", "2");
    assert.match(page.url(), /#step=30&row=2&column=1$/);
  }));

test("a grid can be pasted anywhere, with any line ends, indentation and separators", () =>
  withPage(11, ["--example"], async (page) => {
    const paste = (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    };
    for (const [text, digits] of [
      ["\ufeff\n  12\r\n  34 \r\n\r\n", "1234"],
      ["5 6\n7 8", "5678"],
      ["1, 2\r3, 4", "1234"],
      ["5\t6\n7;8", "5678"],
    ]) {
      await page.evaluate(paste, text);
      assert.equal(await digitsDrawn(page), digits);
    }
    await page.evaluate(paste, "195");
    assert.ok(await page.isVisible("#editor"));
    await page.keyboard.press("Escape");
    assert.equal(await digitsDrawn(page), "5678");
    await page.evaluate(paste, "hello");
    assert.ok(await isInView(page, "#complaint"));
  }));

test("text that is no grid gets a message that names the line, and changes nothing", () =>
  withPage(11, ["--example"], async (page) => {
    await goTo(page, "step=5");
    const shown = async () => [await digitsDrawn(page), await answers(page), page.url()];
    const before = await shown();
    for (const [text, complaint] of [
      [" \n", "There is no grid here. Paste or type rows of digits."],
      ["\n123\n 4O6", "Line 3, column 3: “O” is not a digit."],
      ["<img src=x>", "Line 1, column 1: “<” is not a digit."],
      ["123\n456\n7", "Line 3 has 1 digit, but line 1 has 3."],
      ["12\n34\n\n12\n34", "Line 3 is blank, so this may be two grids."],
      ["1 2\n3 10", "Line 2 holds “10”, but an energy is one digit."],
      ["1,2,,3", "Line 1 holds an empty value, but an energy is one digit."],
      ["1,5;2,5", "Line 1 holds “5;2”, but an energy is one digit."],
      ["1".repeat(62_501), "The page holds 62500 octopuses, and this grid has 62501."],
    ]) {
      assert.equal(await submit(page, text), complaint);
      assert.ok(await page.isHidden("#use-anyway"));
    }
    await page.keyboard.press("Escape");
    assert.ok(await page.isHidden("#editor"));
    assert.deepEqual(await shown(), before);
  }));

test("the page doubts just the shapes that the program refuses, and takes them if told to", () =>
  withPage(11, ["--example"], async (page) => {
    const shapes = ["10x9", "9x10", "10x1", "11x10", "25x4", "100x1", "9x11", "5x5", "20x20"];
    const grids = shapes.map((shape) => seededGrid(...shape.split("x").map(Number), 1));
    grids.push(EXAMPLE.repeat(2), "12\n34\n".repeat(3), "12\n".repeat(4), "123\n456\n".repeat(2));
    for (const grid of grids) {
      const isRefused = answersTo(grid, "--part", "1").length === 0;
      assert.equal((await submit(page, grid)) !== null, isRefused, grid);
    }
    const half = EXAMPLE.slice(0, 55);
    assert.match(await submit(page, half), /is 10×5, but .* Rows may have been lost/);
    await press(page, "Use it as it stands");
    await page.reload();
    await decision(page);
    assert.deepEqual(await answers(page), answersTo(half, "--any-shape"));
  }));

test("while part 2 is not found the page says so, and the search can stop and go on", () =>
  withPage(11, ["--example"], async (page) => {
    const grid = seededGrid(100, 100, 1);
    const searched = async () => Number((await page.textContent("#notice")).match(/step (\d+)/)[1]);
    await submit(page, grid);
    await press(page, "Stop the search");
    assert.match(await page.textContent("#notice"), /^Part 2 is undecided so far/);
    assert.equal((await answers(page))[0], answersTo(grid, "--part", "1")[0]);
    const stopped = await searched();
    await press(page, "Step forward");
    assert.equal(await searched(), stopped);
    await press(page, "Search on for part 2");
    assert.ok((await searched()) > stopped);

    // The search of one grid must not go on to write its findings over those of the next.
    await submit(page, EXAMPLE);
    await press(page, "Step forward");
    assert.deepEqual(await answers(page), ["1656", "195"]);
  }));
