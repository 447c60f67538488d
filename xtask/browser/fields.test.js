// The fields in which a number is typed, and what the page says when it cannot go there.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, counters, digitsDrawn, enter, goTo, isInView, press } from "./look.js";
import { browser, saved, solve, withPage } from "./open.js";

after(() => browser.close());

const SKIPS_LAPS = ["--example", "--steps", "1000000000"];

async function remark(page) {
  if (await page.isHidden("#remark")) return null;
  assert.ok(await isInView(page, "#remark"));
  return page.textContent("#remark");
}

async function assertShowsStep(page, step) {
  const { show } = solve(11, ["--example", "--show", "--steps", `${step}`]);
  assert.deepEqual((await counters(page)).map(Number), [show.step, show.flashes, show.total]);
  assert.equal(await digitsDrawn(page), show.grid.join(""));
}

for (const day of [11, 17]) {
  test(`day ${day} pauses when its first counter gets the focus`, () =>
    withPage(day, [`inputs/day${day}/sample.txt`], async (page) => {
      // With no time between the two, the recording cannot have ended by itself.
      const labels = await page.evaluate(() => {
        const play = document.querySelector("#play");
        play.click();
        const before = play.ariaLabel;
        document.querySelector("#progress").focus();
        return [before, play.ariaLabel];
      });
      assert.deepEqual(labels, ["Pause", "Play"]);
    }));

  test(`day ${day}'s counter keeps up while it has the focus, until something is typed`, () =>
    withPage(day, ["--example"], async (page) => {
      if (day === 17) await press(page, "Skip to the drive");
      // On a touch screen, a button can be pressed without taking the focus.
      await page.focus("#progress");
      await page.dispatchEvent("#forward", "click");
      assert.equal(await page.inputValue("#progress"), "1");
      await page.keyboard.type("7");
      await page.dispatchEvent("#forward", "click");
      assert.equal(await page.inputValue("#progress"), "7");
    }));

  test(`day ${day} says so when it ignores a typo, or pins another cell`, () =>
    withPage(day, [saved("123\n456")], async (page) => {
      await enter(page, "#progress", "<b>1");
      assert.equal(await remark(page), "“<b>1” is not a number.");
      await enter(page, "#column", "4");
      assert.match(await remark(page), /has 2 rows and 3 columns, so the nearest/);
      await enter(page, "#column", "3");
      assert.equal(await remark(page), null);
    }));
}

test("a step that is not in the recording is replaced, and the page says so", () =>
  withPage(
    11,
    ["--example"],
    async (page) => {
      for (const [text, expected] of [
        ["196", "The recording has no step 196, so this is step 195."],
        ["195", null],
        ["-4", "The recording has no step -4, so this is step 0."],
        ["037", null],
        ["9".repeat(400), `The recording has no step ${"9".repeat(20)}…, so this is step 195.`],
      ]) {
        await enter(page, "#progress", text);
        assert.equal(await remark(page), expected);
      }
      await press(page, "Step back");
      assert.equal(await remark(page), null);

      await page.goto(`${page.url().split("#")[0]}#step=600`);
      await page.waitForSelector("#remark");
      assert.match(await remark(page), /no step 600, so this is step 195/);
    },
    PHONE,
  ));

test("skipped steps can be typed up to step 400,000, and later ones get a remark", () =>
  withPage(11, ["--example", "--steps", "1000000000000000000"], async (page) => {
    await enter(page, "#progress", "999999999999999999");
    assert.match(await remark(page), /no step 9{18}, so this is step 10{18}\./);
    await enter(page, "#progress", "400001");
    assert.match(await remark(page), /no step 400001, so this is step 205\./);
    await enter(page, "#progress", "400000");
    assert.equal(await remark(page), null);
    await press(page, "Step forward");
    await assertShowsStep(page, 400001);
  }));

test("a move or a cost that is not in the recording gives the nearest, and a remark", () =>
  withPage(17, [saved("199")], async (page) => {
    await enter(page, "#progress", "3");
    assert.equal(await remark(page), "The recording has no move 3, so this is move 2.");
    await goTo(page, "view=1&at=1");
    // The crucible can stop for 0, 9 or 18.
    await enter(page, "#progress", "13");
    assert.equal(await remark(page), "The recording has no cost 13, so this is cost 9.");
    await enter(page, "#progress", "14");
    assert.equal(await remark(page), "The recording has no cost 14, so this is cost 18.");
  }));

test("a step, a wave and playing all go on from a typed step that was skipped", () =>
  withPage(11, SKIPS_LAPS, async (page) => {
    await enter(page, "#progress", "12345");
    await press(page, "Step forward");
    await assertShowsStep(page, 12346);

    await enter(page, "#progress", "20004");
    await press(page, "Next wave");
    assert.match(await page.textContent("#caption"), /^Step 20005, wave 1 of/);

    await enter(page, "#progress", "30000");
    await page.selectOption("#speed", "64");
    await press(page, "Play");
    await page.waitForFunction(() => Number(document.querySelector("#progress").value) > 30050);
    assert.ok(Number((await counters(page))[0]) < 400_000);
  }));

test("stepping on from a skipped step reaches the checkpoint once, and ends there", () =>
  withPage(11, ["--example", "--steps", "20000"], async (page) => {
    await enter(page, "#progress", "19998");
    for (const step of [19999, 20000, 20000]) {
      await press(page, "Step forward");
      await assertShowsStep(page, step);
    }
    await press(page, "Step back");
    await assertShowsStep(page, 19999);
  }));
