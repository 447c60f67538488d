import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, counters, digitsDrawn, goTo, legend, pixelsIn, press } from "./look.js";
import { browser, saved, solve, withPage } from "./open.js";

after(() => browser.close());

const choose = (page, name) => page.getByRole("button", { name }).click();

const PINNED = [255, 170, 235];
const OWN = [170, 255, 90];
const FAULT = [255, 64, 64];

/** What the page should say of a block, from the program's `--costs`. */
function byAxis({ least, horizontal, vertical }, y, x) {
  if (least[y][x] === null) return "The crucible cannot stop here";
  return `${horizontal[y][x] ?? "none"} across, ${vertical[y][x] ?? "none"} up or down`;
}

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
    assert.equal(
      await page.textContent("#heat-loss"),
      `Part 1: ${json.part1}\nPart 2: ${json.part2}`,
    );
  }));

test("the front passes through the program's costs in order", () =>
  withPage(17, ["--example", "--part", "2", "--costs"], async (page, json) => {
    const costs = [...new Set(json.costs.part2.least.flat())].sort((a, b) => a - b);
    for (const cost of costs.filter((cost) => cost <= json.part2)) {
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.inputValue("#progress"), `${cost}`);
    }
  }));

test("pointing at a block shows its heat and least cost, and draws a route", () =>
  withPage(17, ["--example", "--costs"], async (page, { costs }) => {
    assert.equal(await pixelsIn(page, PINNED), 0);
    await page.hover("#board");
    const middle = `Block at row 7, column 7: heat 6\nLeast cost: ${byAxis(costs.part1, 6, 6)}`;
    assert.equal(await page.textContent("#readout"), middle);
    assert.ok((await pixelsIn(page, PINNED)) > 100);

    await page.keyboard.press("Shift+ArrowUp");
    const above = `Block at row 6, column 7: heat 8\nLeast cost: ${byAxis(costs.part1, 5, 6)}`;
    assert.equal(await page.textContent("#readout"), above);
  }));

test("every block shows the program's least cost for each way of arriving", async () => {
  const withZeros = "0090010\n9000900\n0109000\n0000091\n9010000\n0900190";
  for (const args of [["--example"], [saved(withZeros)]]) {
    await withPage(17, [...args, "--costs"], async (page, { costs, width, height }) => {
      await choose(page, "Both");
      const blocks = costs.part1.least.flatMap((row, y) => row.map((_, x) => [y, x]));
      assert.equal(blocks.length, width * height);
      const readEach = (blocks) =>
        blocks.map(([y, x]) => {
          const column = document.querySelector("#column");
          column.focus();
          document.querySelector("#row").value = y + 1;
          column.value = x + 1;
          column.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
          return document.querySelector("#readout").textContent.split("\n").slice(1);
        });
      assert.deepEqual(
        await page.evaluate(readEach, blocks),
        blocks.map(([y, x]) => [1, 2].map((n) => `Part ${n}: ${byAxis(costs[`part${n}`], y, x)}`)),
      );
    });
  }
});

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
    assert.ok(await page.isHidden("#notice"));
    await choose(page, "Part 2");
    assert.match(await page.innerText("#notice"), /no route.* row 1, column 8/);
    await page.keyboard.press("End");
    assert.equal(await page.textContent("#heat-loss"), `${json.costs.part2.least[0][7]}`);
  }));

test("a map of one block plays", () =>
  withPage(17, ["crates/day17/tests/cases/one-block.txt"], async (page) => {
    await page.keyboard.press("End");
    assert.match(await page.textContent("#caption"), /has arrived/);
  }));

test("with no route, Both gives no heat that could pass for an answer", () =>
  withPage(17, ["crates/day17/tests/cases/must-not-reverse.txt"], async (page, json) => {
    await choose(page, "Both");
    assert.equal(await page.textContent("#heat-loss"), `Part 1: ${json.part1}\nPart 2: no route`);
    assert.equal(
      await page.textContent("#caption"),
      "Part 1 has arrived. Part 2 has no route, and can get no nearer.",
    );
  }));

test("a crucible that cannot move says so, in plain words", async () => {
  await withPage(17, [saved("12\n34"), "--part", "2"], async (page) => {
    await page.keyboard.press("End");
    assert.match(await page.textContent("#caption"), /cannot move/);
  });
  await withPage(17, ["--example", "--runs", "1-1"], async (page) => {
    assert.match(await page.textContent("#caption"), /runs of exactly 1 block,/);
  });
});

test("a checked route is drawn beside a best one, with its fault", async () => {
  for (const [route, move, verdict] of [
    ["R7D4R5D8", "8", /first loses at move 8/],
    ["R4U", "5", /leaves the map/],
  ]) {
    await withPage(17, ["--example", "--part", "2", "--check", route], async (page) => {
      assert.match(await page.innerText("#notice"), verdict);
      assert.ok((await pixelsIn(page, OWN)) > 100 && (await pixelsIn(page, FAULT)) > 100);
      assert.deepEqual((await legend(page)).slice(-3), [
        "Part 2: a best route",
        "your route",
        "move at fault",
      ]);
      await choose(page, "Move at fault");
      assert.equal((await counters(page))[0], move);
    });
  }
});

const bestMoves = (page) =>
  page.evaluate(() => JSON.parse(document.querySelector("#data").text).content.crucibles[0].moves);

test("of tied best routes, the one drawn shares the user's moves up to the fault", async () => {
  const route = "R3 D1 R2 U1 R3 D2 R2 D2 R1 D3 R1 D3 L1 D2 R1";
  await withPage(17, ["--example", "--part", "1", "--check", route], async (page, { check }) => {
    const { move, best } = check.part1.first_loss;
    assert.equal((await bestMoves(page)).slice(0, move), ">>>v>>^".slice(0, move - 1) + best);
  });
  for (const tied of [">>vv", "vv>>", "v>v>"]) {
    await withPage(17, [saved("111\n111\n111"), "--check", tied], async (page) => {
      assert.equal(await bestMoves(page), tied);
    });
  }
});

test("on a phone, Move at fault zooms in on the ring and keeps it in sight", () => {
  const args = ["inputs/day17/sample.txt", "--part", "1"];
  const best = solve(17, [...args, "--show"]).routes.part1;
  const route = `${best.slice(0, 100)}>>>>${best.slice(100)}`;
  const look = async (page) => {
    assert.match(await page.textContent("#heat-loss"), /Yours: illegal/);
    assert.match(await page.textContent("#caption"), /your route breaks a rule/);
    for (let times = 0; times < 2; times++) {
      await page.tap("#to-fault");
      const ring = await pixelsIn(page, FAULT);
      assert.ok(ring > 1000 && (await digitsDrawn(page)) !== "");
      await page.tap("#zoom-in");
      assert.ok((await pixelsIn(page, FAULT)) > 1.5 * ring);
      await page.tap("#whole");
    }
  };
  return withPage(17, [...args, "--check", route], look, PHONE);
});

test("a move that leaves the map is drawn", () =>
  withPage(17, ["--example", "--part", "1", "--check", "U"], async (page) => {
    const before = await pixelsIn(page, OWN);
    await page.getByLabel("Position").fill("0");
    await press(page, "Skip to the drive");
    const atStart = await pixelsIn(page, OWN);
    await press(page, "Move at fault");
    assert.ok(before > atStart + 10 && (await pixelsIn(page, OWN)) === before);
  }));

test("with no --part, a checked route opens on the part for which it is legal", () =>
  withPage(17, ["--example", "--check", "R8D4R4D8"], async (page) => {
    assert.equal(await page.textContent("[aria-pressed=true]"), "Part 2");
    assert.match(await page.textContent("#caption"), /Your route is a best one/);
    await goTo(page, "at=3");
    assert.equal(await page.textContent("[aria-pressed=true]"), "Part 1");
  }));

test("on a strip the view follows the search, Restart comes back, and Whole route shows all", () =>
  withPage(17, [saved(`${"1".repeat(4500)}${"2".repeat(4500)}\n`.repeat(5))], async (page) => {
    await press(page, "Skip to the drive");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.textContent("#progress-name"), "Front at");
    assert.match(await digitsDrawn(page), /^2+$/);
    await press(page, "Restart");
    assert.match(await digitsDrawn(page), /^1+$/);
    await press(page, "Whole route");
    assert.equal(await digitsDrawn(page), "");
  }));

test("switching part keeps to the search or to the drive, and a move can be typed", () =>
  withPage(17, ["inputs/day17/sample.txt"], async (page) => {
    await choose(page, "Skip to the drive");
    await page.keyboard.press("ArrowLeft");
    for (const part of ["Part 2", "Part 1"]) {
      await choose(page, part);
      assert.equal(await page.textContent("#progress-name"), "Front at");
    }
    await choose(page, "Skip to the drive");
    await page.fill("#progress", "7");
    await page.keyboard.press("Enter");
    for (const part of ["Part 2", "Both", "Part 1"]) {
      await choose(page, part);
      assert.deepEqual(
        [await page.textContent("#progress-name"), (await counters(page))[0]],
        ["Move", "7"],
      );
    }
  }));

test("the legend names what is on the board", () =>
  withPage(17, ["--example"], async (page) => {
    assert.deepEqual(await legend(page), ["heat 0 to 9"]);
    await goTo(page, "view=1&at=30");
    assert.deepEqual((await legend(page)).sort(), [
      "front",
      "not reached yet, heat 0 to 9",
      "reached, heat 0 to 9",
    ]);
    await choose(page, "Part 2");
    await choose(page, "Whole route");
    assert.ok((await legend(page)).includes("never reached, heat 0 to 9"));
    await choose(page, "Both");
    assert.deepEqual(await legend(page), [
      "heat 0 to 9",
      "Part 1: a best route",
      "Part 2: a best route",
    ]);
  }));

test("a map of zeros does not light up", () =>
  withPage(17, ["crates/day17/tests/cases/all-zero.txt"], async (page) => {
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.textContent("#progress-name"), "Front at");
    assert.equal(await pixelsIn(page, [214, 250, 255]), 0);
  }));

test("a very long strip shows the digits that are in view", () =>
  withPage(17, [saved(`${"1".repeat(69_999)}7\n`.repeat(2)), "--part", "1"], async (page) => {
    assert.match(await digitsDrawn(page), /^1{20,200}$/);
    await goTo(page, "row=1&column=70000");
    assert.match(await digitsDrawn(page), /^1+71+7$/);
    await page.keyboard.press("Escape");
    await page.keyboard.press("0");
    assert.ok((await pixelsIn(page, [62, 18, 72])) > 1000);
  }));
