// Looking closely, on both pages: zoom, pan and the pin.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, digitsDrawn, goTo, pinned, position, press } from "./look.js";
import { browser, saved, withPage } from "./open.js";

after(() => browser.close());

const rows = Array.from({ length: 99 }, (_, y) =>
  Array.from({ length: 99 }, (_, x) => 1 + ((x * x + 7 * y * y + x * y) % 9)).join(""),
);
const args = (day) => [
  saved(rows.join("\n")),
  ...(day === 11 ? ["--steps", "2", "--max-steps", "2"] : []),
];

async function middleOfBoard(page) {
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  // A wheel event has no fractions of a pixel.
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Moves fingers along the middle row, each from one distance right of the middle to another. */
async function swipe(page, fingers) {
  const [{ x, y }, session] = [await middleOfBoard(page), await page.context().newCDPSession(page)];
  const at = (share) =>
    fingers.map(([from, to], id) => ({ id, x: x + from + (to - from) * share, y }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let step = 1; step <= 10; step++) {
    await session.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: at(step / 10),
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const day of [11, 17]) {
  test(`day ${day} zooms and pans by wheel, drag and keys, and comes back`, () =>
    withPage(day, args(day), async (page) => {
      const { x, y } = await middleOfBoard(page);
      assert.equal(await digitsDrawn(page), "");
      await page.mouse.move(x, y);
      for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -300);
      await page.waitForSelector("#whole:enabled");
      await page.mouse.click(x, y);
      assert.equal(await pinned(page), "50,50");
      assert.ok((await digitsDrawn(page)).includes(rows[49].slice(45, 54)));

      await page.mouse.down();
      await page.mouse.move(x - 200, y, { steps: 4 });
      await page.mouse.up();
      assert.equal(await pinned(page), "50,50");
      await page.keyboard.press("s");
      await page.mouse.click(x, y);
      const [row, column] = (await pinned(page)).split(",").map(Number);
      assert.ok(row > 50 && column > 52);

      await page.keyboard.press("0");
      assert.equal(await digitsDrawn(page), "");
      for (const key of "zzz") await page.keyboard.press(key);
      assert.notEqual(await digitsDrawn(page), "");
    }));

  test(`day ${day}'s wheel keeps the cell under the mouse, near the sides too`, () =>
    withPage(day, args(day), async (page) => {
      const middle = await middleOfBoard(page);
      for (const [across, down] of [
        [250, 3],
        [-255, -240],
        [90, 250],
      ]) {
        await page.keyboard.press("0");
        await page.mouse.click(middle.x + across, middle.y + down);
        const before = await pinned(page);
        for (let notch = 0; notch < 8; notch++) await page.mouse.wheel(0, -100);
        await page.waitForSelector("#whole:enabled");
        await page.keyboard.press("Escape");
        await page.mouse.click(middle.x + across, middle.y + down);
        assert.deepEqual([await pinned(page), before === ","], [before, false]);
      }
    }));

  test(`day ${day}'s fields cancel on Escape, and ignore a typo`, () =>
    withPage(day, args(day), async (page) => {
      await goTo(page, "row=12&column=34");
      for (const field of ["#row", "#column", "#progress"]) {
        for (const [text, key] of [
          ["2", "Escape"],
          ["1o", "Enter"],
          ["x", "Tab"],
        ]) {
          await page.click(field);
          await page.keyboard.type(text);
          await page.keyboard.press(key);
          assert.deepEqual([await pinned(page), await position(page)], ["12,34", 0]);
        }
      }
    }));

  test(`day ${day} on a phone pins by a tap, but not by a pinch or a swipe`, () =>
    withPage(
      day,
      args(day),
      async (page) => {
        await page.tap("#board");
        assert.equal(await pinned(page), "50,50");
        await swipe(page, [
          [-12, -130],
          [12, 130],
        ]);
        const zoomed = await digitsDrawn(page);
        await swipe(page, [[60, -60]]);
        assert.ok(zoomed !== "" && zoomed !== (await digitsDrawn(page)));
        assert.equal(await pinned(page), "50,50");
        await press(page, "Whole grid");
        assert.equal(await digitsDrawn(page), "");
      },
      PHONE,
    ));

  test(`day ${day}'s pin can be typed and nudged, stays in the address, and clears`, () =>
    withPage(day, args(day), async (page) => {
      await page.fill("#row", "12");
      await page.fill("#column", "500");
      await page.keyboard.press("Enter");
      await page.keyboard.press("j");
      await press(page, "Pin down");
      await page.hover("#board");
      await page.hover("#readout");
      await page.reload();
      assert.match(
        await page.textContent("#readout"),
        new RegExp(`row 13, column 98\\D*${rows[12][97]}`),
      );
      await page.keyboard.press("Escape");
      assert.equal(await pinned(page), ",");
      assert.doesNotMatch(page.url(), /row=/);
    }));
}
