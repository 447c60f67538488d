// What both pages share.

import assert from "node:assert/strict";
import { copyFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { browser, root, scratch, withPage } from "./open.js";

after(() => browser.close());

const position = async (page) => Number(await page.inputValue("#scrubber"));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

for (const day of [11, 17]) {
  const sample = [`inputs/day${day}/sample.txt`];

  test(`day ${day} starts paused, with the program's answers, in under 2 MB`, () =>
    withPage(day, sample, async (page, json) => {
      const answers = await page.locator("#answers dd").allTextContents();
      assert.deepEqual(answers, [`${json.part1}`, `${json.part2}`]);
      assert.equal(await page.textContent("#name"), "sample.txt");
      await page.waitForTimeout(800);
      assert.equal(await position(page), 0);
      assert.ok(statSync(join(scratch, "page.html")).size < 2_000_000);
    }));

  test(`day ${day} plays, pauses, steps, seeks and restarts`, () =>
    withPage(day, sample, async (page) => {
      await press(page, "Play");
      await page.waitForFunction(() => document.querySelector("#scrubber").valueAsNumber >= 2);
      await press(page, "Pause");
      const paused = await position(page);
      await page.waitForTimeout(800);
      assert.equal(await position(page), paused);

      await page.getByLabel("Position").fill("50");
      await press(page, "Step forward");
      await press(page, "Step forward");
      await press(page, "Step back");
      assert.equal(await position(page), 51);
      await page.reload();
      assert.equal(await position(page), 51);
      await press(page, "Restart");
      assert.equal(await position(page), 0);
    }));

  test(`day ${day} obeys the keyboard, and stops at its end`, () =>
    withPage(day, ["--example"], async (page) => {
      const last = Number(await page.getAttribute("#scrubber", "max"));
      const keys = { ArrowRight: 1, End: last, ArrowLeft: last - 1, Home: 0 };
      for (const [key, expected] of Object.entries(keys)) {
        await page.keyboard.press(key);
        assert.equal(await position(page), expected, key);
      }
      for (const key of "+++++ ") await page.keyboard.press(key);
      assert.equal(await page.inputValue("#speed"), "64");
      await page.getByRole("button", { name: "Play" }).waitFor();
      assert.equal(await position(page), last);
    }));

  test(`day ${day} fits a dense phone screen and takes taps`, () =>
    withPage(
      day,
      sample,
      async (page) => {
        await page.tap("#forward");
        assert.equal(await position(page), 1);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        const density = (canvas) => canvas.width / canvas.clientWidth;
        assert.equal(await page.locator("#board").evaluate(density), 3);
      },
      { viewport: { width: 360, height: 700 }, deviceScaleFactor: 3, hasTouch: true },
    ));

  test(`day ${day} keeps a file's name, and a strange fragment, as text`, () => {
    // Windows allows no angle bracket in a name.
    const markup = process.platform === "win32" ? "&lt;img&gt;" : "<img src=x onerror=alert(1)> <!--<script>";
    const name = `${markup} {{data}}.txt`;
    copyFileSync(join(root, `inputs/day${day}/example.txt`), join(scratch, name));
    return withPage(day, [join(scratch, name)], async (page) => {
      await page.goto(`${page.url().split("#")[0]}#step=<img>&wave=NaN&view=<img>&at=-1e999`);
      assert.equal(await page.textContent("#name"), name);
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await position(page), 0);
    });
  });
}
