import assert from "node:assert/strict";
import { after, test } from "node:test";

import * as look from "./look.js";
import { browser, solve, withPage } from "./open.js";

after(() => browser.close());

const counters = async (page) => (await look.counters(page)).map(Number);
const { digitsDrawn, goTo, legend, pixelsIn } = look;

/** How far the board's mean relative luminance ranges while it plays for a second. */
const luminanceRange = (page) =>
  page.evaluate(async () => {
    const small = new OffscreenCanvas(64, 64).getContext("2d", { willReadFrequently: true });
    const [board, means] = [document.querySelector("#board"), []];
    document.querySelector("#play").click();
    for (let frame = 0; frame < 60; frame++) {
      await new Promise(requestAnimationFrame);
      small.fillRect(0, 0, 64, 64);
      small.drawImage(board, board.width / 2 - 200, board.height / 2 - 200, 400, 400, 0, 0, 64, 64);
      const weigh = (sum, byte, i) =>
        sum + [0.2126, 0.7152, 0.0722, 0][i % 4] * (byte / 255) ** 2.2;
      means.push(small.getImageData(0, 0, 64, 64).data.reduce(weigh, 0) / 64 / 64);
    }
    return Math.max(...means) - Math.min(...means);
  });

test("the waves of a step go one at a time, both ways", () =>
  withPage(11, ["inputs/day11/example-small.txt"], async (page) => {
    await page.click("#wave-forward");
    assert.equal(await digitsDrawn(page), "222222***22*2*22***222222");
    await page.keyboard.press("Shift+ArrowRight");
    await page.reload();
    assert.equal(await digitsDrawn(page), "345434000450*054000434543");
    assert.deepEqual(await counters(page), [1, 9, 9]);
    await page.click("#wave-back");
    assert.deepEqual(await counters(page), [1, 8, 8]);
    await page.keyboard.press("Shift+ArrowLeft");
    assert.deepEqual(await counters(page), [0, 0, 0]);
  }));

test("the jumps and the chart seek", () =>
  withPage(11, ["--example", "--show"], async (page, json) => {
    await page.click("#to-checkpoint");
    assert.deepEqual(await counters(page), [100, json.show.flashes, json.part1]);
    await page.click("#to-fate");
    assert.deepEqual((await counters(page)).slice(0, 2), [json.part2, 100]);
    const { width } = await page.locator("#chart").boundingBox();
    await page.click("#chart", { position: { x: width / 4, y: 40 } });
    assert.ok(Math.abs((await counters(page))[0] - json.part2 / 4) <= 1);
  }));

test("a grid that never falls in step says so, even if only part 1 was asked for", () => {
  const input = "crates/day11/tests/cases/never-short-cycle.txt";
  const { start, length } = solve(11, [input]).cycle;
  return withPage(11, [input, "--part", "1"], async (page) => {
    assert.match(await page.innerText("#notice"), new RegExp(`step ${start} the same ${length} `));
    await page.click("#to-fate");
    assert.equal((await counters(page))[0], start);
    const first = await digitsDrawn(page);
    await page.keyboard.press("End");
    assert.equal(await digitsDrawn(page), first);
  });
});

test("typing the current step in the middle of its waves ends it", () =>
  withPage(11, ["--example"], async (page) => {
    await goTo(page, "step=2&wave=1");
    await page.click("#progress");
    await page.keyboard.type("2\n");
    assert.deepEqual(await counters(page), [2, 35, 35]);
  }));

test("flashes are bright only at slow speeds, and never with reduced motion", async () => {
  for (const [speed, reducedMotion, bright] of [
    ["2", "no-preference", true],
    ["4", "no-preference", false],
    ["64", "no-preference", false],
    ["2", "reduce", false],
  ]) {
    const measure = async (page) => {
      await page.getByLabel("Position").fill("194");
      await page.selectOption("#speed", speed);
      assert.equal((await luminanceRange(page)) > 0.1, bright, `${speed}x, ${reducedMotion}`);
    };
    await withPage(11, ["--example", "--steps", "2000"], measure, { reducedMotion });
  }
});

test("a typed step, or one in the address, goes to the nearest", () =>
  withPage(11, ["--example"], async (page) => {
    for (const [text, step] of [
      ["600", 600],
      ["037", 37],
      ["-4", 0],
      ["12.7", 13],
      ["9".repeat(400), 1e18],
    ]) {
      await goTo(page, `step=${text}`);
      assert.equal((await counters(page))[0], step);
      await page.keyboard.press("ArrowLeft");
      await page.fill("#progress", text);
      await page.keyboard.press("Enter");
      assert.equal((await counters(page))[0], step);
    }
    await goTo(page, "step=2&wave=1");
    assert.match(await page.textContent("#caption"), /Step 2, wave 1 of/);
  }));

test("a pinned octopus shows its energy at each step", () =>
  withPage(11, ["--example", "--trace", "--steps", "1"], async (page, { trace }) => {
    await goTo(page, "row=2&column=3");
    for (const { grid } of trace) {
      assert.equal(
        await page.textContent("#readout"),
        `Octopus at row 2, column 3\nIts energy is ${grid[1][2]}.`,
      );
      await page.keyboard.press("ArrowRight");
    }
  }));

test("the colours stay steady after a double click, and the legend follows them", () =>
  withPage(11, ["--example"], async (page) => {
    const [flashed, soft] = [
      [255, 196, 138],
      [112, 78, 128],
    ];
    await goTo(page, "step=1");
    await page.waitForTimeout(1100);
    await page.dblclick("#wave-forward");
    for (let click = 0; click < 3; click++) {
      await page.waitForTimeout(600);
      await page.click("#wave-forward");
      assert.ok((await pixelsIn(page, flashed)) > 0);
    }
    assert.deepEqual(await legend(page), ["energy 0 to 9", "flashing", "has flashed"]);

    const hurry = () => {
      for (let click = 0; click < 4; click++) document.querySelector("#wave-back").click();
      return [...document.querySelectorAll("#legend li")].map(
        (li) => li.textContent + li.firstChild.style.background,
      );
    };
    const [, second, third] = await page.evaluate(hurry);
    assert.ok(
      second.startsWith("flashes in this step") && second.includes(soft.join(", ")) && !third,
    );
  }));

test("the page says what part 1 counts and where the cycle starts", () =>
  withPage(11, ["crates/day11/tests/cases/never-short-cycle.txt"], async (page, { cycle }) => {
    assert.match(await page.innerText("#answers"), /Part 1: flashes by step 100/);
    await look.press(page, `Cycle starts: step ${cycle.start}`);
    assert.match(await page.innerText("#caption"), /The cycle starts here/);
  }));
