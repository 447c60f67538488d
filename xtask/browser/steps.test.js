// The steps that day 11's page takes, near and far, held against the program's.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { answers, counters, digitsDrawn, enter, goTo, pinned, press } from "./look.js";
import { browser, run, saved, seededGrid, withPage } from "./open.js";

after(() => browser.close());

const LAST = 10n ** 18n;
const cases = (name) => `crates/day11/tests/cases/${name}.txt`;

const arrivalAt = (page, step) =>
  page.waitForFunction((step) => document.querySelector("#progress").value === step, `${step}`);

/** Reads the program's text, since its JSON has numbers that are too large for JavaScript. */
async function assertShowsStep(page, input, step) {
  const shown = run(11, [input, "--show", "--part", "1", "--steps", `${step}`]).split("\n\n")[0];
  const [heading, ...rows] = shown.split("\n");
  await arrivalAt(page, step);
  assert.deepEqual(await counters(page), heading.match(/\d+/g), `${input} at step ${step}`);
  // The cells of a large grid are too small for their digits.
  if (rows.length < 30) assert.equal(await digitsDrawn(page), rows.join(""));
}

/** Presses Step forward many times, and notes the counters and the digits before each. */
const stepThrough = (page, steps) =>
  page.evaluate((steps) => {
    const [pen, seen] = [document.querySelector("#board").getContext("2d"), []];
    const text = (id) => document.getElementById(id).textContent;
    let digits = "";
    pen.clearRect = () => (digits = "");
    pen.fillText = (digit) => (digits += digit);
    pen.drawImage = () => {};
    dispatchEvent(new Event("resize"));
    while (seen.length < steps) {
      seen.push([
        document.querySelector("#progress").value,
        text("flashes"),
        text("total"),
        digits,
      ]);
      document.querySelector("#forward").click();
    }
    return seen;
  }, steps);

test("on seeded grids of many shapes, every step is as in the program's trace", async () => {
  const shapes = ["10x10", "10x10", "1x1", "13x1", "1x13", "2x2", "7x4", "5x19", "23x22"];
  for (const [seed, shape] of shapes.entries()) {
    const input = saved(seededGrid(...shape.split("x").map(Number), seed));
    await withPage(11, [input, "--trace", "--steps", "40"], async (page, { trace }) => {
      const expected = trace.map(({ step, flashes, total, grid }) =>
        [step, flashes, total, grid.join("")].map(String),
      );
      assert.deepEqual(await stepThrough(page, 41), expected, shape);
    });
  }
});

test("any step can be typed, on a grid that falls in step and on those that never do", async () => {
  for (const [input, steps] of [
    ["--example", [196n, 205n, 400_001n, LAST - 1n, LAST]],
    [cases("never-long-cycle"), [1119n, 110n + 1008n * 5n, 111n + 1008n * 5n, LAST - 3n, 57n]],
    [cases("cycles-from-the-start"), [900n, 901n, 9n * 10n ** 16n]],
    [cases("large"), [LAST, 8225n]],
  ]) {
    await withPage(11, [input], async (page) => {
      for (const step of steps) {
        await enter(page, "#progress", `${step}`);
        await assertShowsStep(page, input, step);
      }
    });
  }
});

test("a reload stays on a far step, and on its wave", () =>
  withPage(11, ["--example", "--steps", "1000000"], async (page) => {
    await enter(page, "#progress", "400125");
    await page.reload();
    await assertShowsStep(page, "--example", 400_125);
    await enter(page, "#progress", `${LAST - 6n}`);
    await press(page, "Next wave");
    await page.reload();
    assert.match(await page.textContent("#caption"), new RegExp(`^Step ${LAST - 5n}, wave 1 of`));
  }));

test("a step or a wave always leads to the next, also off either end of the scrubber", () =>
  withPage(11, ["--example", "--steps", "1000000"], async (page) => {
    for (const [from, button, to] of [
      [205, "Step forward", 206],
      [195, "Step forward", 196],
      [1_000_000, "Step forward", 1_000_001],
      [LAST, "Step forward", LAST],
    ]) {
      await enter(page, "#progress", `${from}`);
      await press(page, button);
      await assertShowsStep(page, "--example", to);
    }
    for (const [button, caption] of [
      ["Step back", /^In step 194\b/],
      ["Previous wave", /^Step 195, wave (\d+) of \1:/],
    ]) {
      await enter(page, "#progress", "200");
      await page.getByLabel("Position").fill("0");
      await arrivalAt(page, 195);
      await press(page, button);
      assert.match(await page.textContent("#caption"), caption);
    }
    await press(page, "Restart");
    await arrivalAt(page, 0);
  }));

test("playing pauses when both parts are done, and then goes on", () =>
  withPage(11, ["--example"], async (page) => {
    await enter(page, "#progress", "190");
    await page.selectOption("#speed", "64");
    await press(page, "Play");
    await arrivalAt(page, 195);
    await press(page, "Play");
    await page.waitForFunction(() => Number(document.querySelector("#progress").value) > 200);
    await enter(page, "#progress", "388");
    await press(page, "Play");
    await page.waitForFunction(() => Number(document.querySelector("#progress").value) > 395);
  }));

test("a 100x100 grid goes on past step 386", () => {
  const input = saved(seededGrid(100, 100, 1));
  return withPage(11, [input, "--max-steps", "100"], async (page) => {
    await enter(page, "#progress", "1000");
    await assertShowsStep(page, input, 1000);
    await press(page, "Step forward");
    await assertShowsStep(page, input, 1001);
  });
});

test("a long jump shows its progress, keeps its address, and can be given up", () =>
  withPage(11, [saved(seededGrid(100, 100, 1)), "--max-steps", "100"], async (page) => {
    await goTo(page, "step=7&row=2&column=3");
    for (const [giveUp, step] of [
      [() => press(page, "Cancel"), 7],
      [() => page.keyboard.press("Escape"), 7],
      [() => press(page, "Step forward"), 8],
      [() => page.getByLabel("Position").fill("20"), 20],
    ]) {
      await enter(page, "#progress", `${LAST}`);
      await page.waitForSelector("#jump");
      const first = await page.textContent("#jump-text");
      assert.match(first, new RegExp(`^Step \\d+ on the way to ${LAST}$`));
      await page.waitForFunction(
        (first) => document.querySelector("#jump-text").textContent !== first,
        first,
      );
      await page.waitForURL(new RegExp(`#step=${LAST}&`));
      await giveUp();
      await page.waitForSelector("#jump", { state: "hidden" });
      await page.waitForURL(new RegExp(`#step=${step}&`));
      assert.deepEqual([(await counters(page))[0], await pinned(page)], [`${step}`, "2,3"]);
    }
  }));

test("what the program left undecided is settled by a search, or by a jump", async () => {
  const args = ["--example", "--steps", "100000", "--max-steps", "120"];
  await withPage(11, args, async (page) => {
    assert.match(`${await answers(page)}`, /^undecided,undecided \(.* by step 120\)$/);
    await press(page, "Search on for part 2");
    assert.deepEqual(await answers(page), ["undecided", "195"]);

    await page.reload();
    await page.click("#to-checkpoint");
    await assertShowsStep(page, "--example", 100_000);
    assert.deepEqual(await answers(page), ["1001125", "195"]);
  });
  await withPage(11, ["--example", "--max-steps", "120"], async (page) => {
    await enter(page, "#progress", "198");
    await assertShowsStep(page, "--example", 198);
  });
});

test("the addresses of earlier releases open whole", () =>
  withPage(11, ["--example"], async (page) => {
    for (const [fragment, caption, pin] of [
      ["step=0", /^The input/, ","],
      ["step=38&wave=6", /^Step 38, wave 6 of 9:/, ","],
      ["step=195&row=7&column=2", /^In step 195 every/, "7,2"],
      ["step=12345&wave=1&row=10&column=10", /^Step 12345, wave 1 of 1:/, "10,10"],
    ]) {
      await goTo(page, fragment);
      assert.match(await page.textContent("#caption"), caption);
      assert.deepEqual([await pinned(page), new URL(page.url()).hash], [pin, `#${fragment}`]);
    }
  }));
