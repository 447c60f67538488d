// The fields in which a number is typed, and what the page says when it cannot go there.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, enter, goTo, isInView, press } from "./look.js";
import { browser, saved, withPage } from "./open.js";

after(() => browser.close());

async function remark(page) {
  if (await page.isHidden("#remark")) return null;
  assert.ok(await isInView(page, "#remark"));
  return page.textContent("#remark");
}

for (const day of [11, 17]) {
  test(`day ${day} pauses when its first counter gets the focus`, () =>
    withPage(day, [`inputs/day${day}/sample.txt`], async (page) => {
      // With no time between the two, the page cannot have ended by itself.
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

test("a step that does not exist is replaced, and the page says so", () =>
  withPage(
    11,
    ["--example"],
    async (page) => {
      for (const [text, expected] of [
        ["196", null],
        ["1e18", null],
        ["-4", "There is no step -4. The nearest is step 0."],
        ["037", null],
        [
          "9".repeat(400),
          `There is no step ${"9".repeat(20)}…. The nearest is step ${10n ** 18n}.`,
        ],
      ]) {
        await enter(page, "#progress", text);
        assert.equal(await remark(page), expected);
      }
      await press(page, "Step back");
      assert.equal(await remark(page), null);

      await page.goto(`${page.url().split("#")[0]}#step=6.2`);
      await page.waitForSelector("#remark");
      assert.match(await remark(page), /no step 6.2. The nearest is step 6/);
    },
    PHONE,
  ));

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
