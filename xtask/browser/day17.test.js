import assert from "node:assert/strict";
import { after, test } from "node:test";

import { browser, withPage } from "./open.js";

after(() => browser.close());

const counters = (page) => page.locator(".counters dd").allTextContents();
const choose = (page, name) => page.getByRole("button", { name }).click();

const POINTED = [255, 170, 235];

/** How many of the board's pixels have exactly this colour. */
const pixelsIn = (page, colour) =>
  page.locator("#board").evaluate((board, colour) => {
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    const matches = (_, i) => i % 4 === 0 && colour.every((byte, j) => data[i + j] === byte);
    return data.filter(matches).length;
  }, colour);

test("each crucible drives the program's route", () =>
  withPage(17, ["inputs/day17/sample.txt", "--show"], async (page, json) => {
    for (const part of [1, 2]) {
      const moves = json.routes[`part${part}`];
      const lastRun = moves.match(/(.)\1*$/)[0].length;
      await choose(page, `Part ${part}`);
      await choose(page, "Skip to the drive");
      assert.deepEqual(await counters(page), ["0", "0", "0"]);
      await choose(page, "Whole route");
      assert.deepEqual(
        await counters(page),
        [moves.length, json[`part${part}`], lastRun].map(String),
      );
    }
    await choose(page, "Both");
    await page.reload();
    assert.equal(await page.textContent("#heat-loss"), `${json.part1} · ${json.part2}`);
  }));

test("the front passes through the program's costs in order", () =>
  withPage(17, ["--example", "--part", "2", "--costs"], async (page, json) => {
    const costs = [...new Set(json.costs.part2.least.flat())].sort((a, b) => a - b);
    for (const cost of costs.filter((cost) => cost <= json.part2)) {
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.textContent("#progress"), `${cost}`);
    }
  }));

test("pointing at a block shows its heat and least cost, and draws a route", () =>
  withPage(17, ["--example", "--costs"], async (page, { costs }) => {
    assert.equal(await pixelsIn(page, POINTED), 0);
    await page.hover("#board");
    const middle = `Block at row 7, column 7: heat 6\nPart 1: least cost ${costs.part1.least[6][6]}`;
    assert.equal(await page.textContent("#pointed"), middle);
    assert.ok((await pixelsIn(page, POINTED)) > 100);

    await page.keyboard.press("Shift+ArrowUp");
    const above = new RegExp(`row 6, column 7: heat 8\n.* ${costs.part1.least[5][6]}$`);
    assert.match(await page.textContent("#pointed"), above);
  }));

test("the depth-first search replays each better route", () =>
  withPage(17, ["--example", "--runs", "2-5", "--method", "dfs", "--trace"], async (page, json) => {
    assert.equal(await page.textContent("#answers"), `Runs 2-5${json.custom}`);
    const routes = json.trace.custom.better_routes;
    assert.ok(routes.length > 1);
    for (const route of routes) {
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.textContent("#heat-loss"), `${route.heat_loss}`);
    }
  }));

test("a part with no route says so, and drives as far as it can", () =>
  withPage(17, ["crates/day17/tests/cases/must-not-reverse.txt", "--costs"], async (page, json) => {
    assert.ok(await page.isHidden("#no-route"));
    await choose(page, "Part 2");
    assert.match(await page.innerText("#no-route"), /no route.* row 1, column 8/);
    await page.keyboard.press("End");
    assert.equal(await page.textContent("#heat-loss"), `${json.costs.part2.least[0][7]}`);
  }));

test("a map of one block plays", () =>
  withPage(17, ["crates/day17/tests/cases/one-block.txt"], async (page) => {
    await page.keyboard.press("End");
    assert.match(await page.textContent("#caption"), /has arrived/);
  }));
