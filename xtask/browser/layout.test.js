// Long numbers and long notices, in small windows.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { counters, digitsDrawn, enter, goTo, isInView } from "./look.js";
import { browser, withPage } from "./open.js";

after(() => browser.close());

const SIZES = [
  [320, 568],
  [375, 553],
  [568, 320],
  [568, 400],
  [740, 280],
  [1280, 760],
];

const NOTICES = [
  [11, ["--example", "--max-steps", "120"]],
  [11, ["crates/day11/tests/cases/never-short-cycle.txt"]],
  [17, ["--example", "--check", "R2 D2 R5"]],
  [17, ["crates/day17/tests/cases/must-not-reverse.txt", "--part", "2", "--check", "R4 D1"]],
];

/** Runs `check` on one page at each size. It is given the size, to name in a failure. */
const atEachSize = (day, args, check) =>
  withPage(
    day,
    args,
    async (page) => {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await check(page, `${args} at ${width}x${height}`);
      }
    },
    { hasTouch: true },
  );

/** The ids of the elements that are too narrow for their text, or that leave the window. */
const cutOff = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const isCutOff = (one) =>
      one.scrollWidth > one.clientWidth || one.getBoundingClientRect().right > innerWidth;
    return all.filter(isCutOff).map((one) => one.id);
  });

/** The pairs of controls that lie on each other. */
const overlaps = (page) =>
  page.locator("#notice, #remark, #board, button:visible, input, select").evaluateAll((all) => {
    const pairs = [];
    for (const [index, one] of all.entries()) {
      for (const other of all.slice(index + 1)) {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 0.5 && down > 0.5) pairs.push(`${one.id} and ${other.id}`);
      }
    }
    return pairs;
  });

test("no digit of a long step or total is cut off", async () => {
  for (const steps of ["1000000", "1000000000", "1000000000000000000"]) {
    await atEachSize(11, ["--example", "--steps", steps], async (page, where) => {
      await page.keyboard.press("End");
      const [step, , total] = await counters(page);
      assert.deepEqual([step, total], [steps, await page.textContent("#answers dd")]);
      assert.deepEqual(await cutOff(page, "#progress, #flashes, #total"), [], where);
      assert.ok(await isInView(page, "#total"), where);
      assert.ok((await page.locator("#answers").boundingBox()).y >= 0, where);
    });
  }
});

test("no digit of day 17's counters or of the pinned block is cut off", () =>
  atEachSize(17, ["inputs/day17/sample.txt"], async (page, where) => {
    await goTo(page, "view=both&at=9999&row=141&column=141");
    assert.deepEqual(await cutOff(page, "#progress, #heat-loss, #run, #row, #column"), [], where);
  }));

test("with a notice, no controls overlap, and the player's are on the first screen", async () => {
  for (const [day, args] of NOTICES) {
    await atEachSize(day, args, async (page, where) => {
      assert.deepEqual(await overlaps(page), [], where);
      assert.ok(await isInView(page, "#notice"), where);
      assert.ok(await isInView(page, ".controls"), where);
    });
  }
});

test("a 10x10 grid opens with its digits on a phone, with or without a notice", async () => {
  for (const args of [["--example"], ["--example", "--max-steps", "120"]]) {
    await atEachSize(11, args, async (page, where) => {
      assert.equal((await digitsDrawn(page)).length, 100, where);
    });
  }
});

test("a remark hides none of the grid", () =>
  atEachSize(11, ["--example", "--max-steps", "120"], async (page, where) => {
    await enter(page, "#progress", "-600");
    assert.ok(await isInView(page, "#remark"), where);
    assert.deepEqual(await overlaps(page), [], where);
    assert.equal((await digitsDrawn(page)).length, 100, where);
  }));

test("the readout is never cut off", async () => {
  for (const [day, args, fragment, text] of [
    [11, ["--example"], "step=2&row=1&column=3", /It flashed. Its energy is 0/],
    [17, ["inputs/day17/sample.txt"], "view=both&row=141&column=141", /Part 2: \d+ across/],
  ]) {
    await atEachSize(day, args, async (page, where) => {
      if (!page.url().endsWith(fragment)) await goTo(page, fragment);
      await page.locator(".pin").evaluate((card) => card.scrollIntoView({ block: "center" }));
      assert.match(await page.textContent("#readout"), text);
      assert.ok(await isInView(page, "#readout"), where);
    });
  }
});

test("no answer is broken inside a word or a number", async () => {
  for (const args of [
    ["--example", "--steps", "100000", "--max-steps", "120"],
    ["crates/day11/tests/cases/never-short-cycle.txt", "--steps", "1000000000000000000"],
  ]) {
    await atEachSize(11, args, async (page, where) => {
      const isWhole = (answer) => {
        const range = document.createRange();
        range.selectNodeContents(answer.firstChild);
        const lines = range.getClientRects();
        return lines.length === 1 && lines[0].right <= innerWidth;
      };
      for (const answer of await page.locator("#answers dd").all()) {
        assert.ok(await answer.evaluate(isWhole), where);
      }
    });
  }
});
