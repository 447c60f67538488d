import assert from "node:assert/strict";
import { after, test } from "node:test";

import { browser, solve, withPage } from "./open.js";

after(() => browser.close());

const counters = async (page) => (await page.locator(".counters dd").allTextContents()).map(Number);

/** The digits that the page writes on its board when it next draws it. */
const digitsDrawn = (page) =>
  page.evaluate(() => {
    const [pen, digits] = [document.querySelector("#board").getContext("2d"), []];
    pen.fillText = (digit) => digits.push(digit || "*");
    dispatchEvent(new Event("resize"));
    return digits.join("");
  });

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

test("every step shows the program's grid and counts", () =>
  withPage(11, ["inputs/day11/sample.txt", "--trace", "--steps", "40"], async (page, json) => {
    for (const { step, flashes, total, grid } of json.trace) {
      assert.deepEqual(await counters(page), [step, flashes, total]);
      assert.equal(await digitsDrawn(page), grid.join(""));
      await page.keyboard.press("ArrowRight");
    }
  }));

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
    assert.match(await page.innerText("#never"), new RegExp(`step ${start} the same ${length} `));
    await page.click("#to-fate");
    assert.equal((await counters(page))[0], start);
    const first = await digitsDrawn(page);
    await page.keyboard.press("End");
    assert.equal(await digitsDrawn(page), first);
  });
});

test("a recording that is cut short says so, and still has the checkpoint", () =>
  withPage(11, ["--example", "--show", "--steps", "100000000000005"], async (page, { show }) => {
    assert.match(await page.innerText("#cut"), /cut short/);
    await page.click("#to-checkpoint");
    assert.deepEqual(await counters(page), [show.step, show.flashes, show.total]);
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
