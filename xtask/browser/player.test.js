// What both pages share.

import assert from "node:assert/strict";
import { copyFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { PHONE, counters, goTo, isInView, position, press } from "./look.js";
import { browser, root, scratch, withPage } from "./open.js";

after(() => browser.close());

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
      PHONE,
    ));

  test(`day ${day} keeps a file's name, and a strange fragment, as text`, () => {
    // Windows allows no angle bracket in a name.
    const markup =
      process.platform === "win32" ? "&lt;img&gt;" : "<img src=x onerror=alert(1)> <!--<script>";
    const name = `${markup} {{data}}.txt`;
    copyFileSync(join(root, `inputs/day${day}/example.txt`), join(scratch, name));
    return withPage(day, [join(scratch, name)], async (page) => {
      await page.goto(`${page.url().split("#")[0]}#step=<img>&wave=NaN&view=<img>&at=-1e999`);
      assert.equal(await page.textContent("#name"), name);
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await position(page), 0);
    });
  });

  test(`day ${day} steps back from wherever it was paused`, () =>
    withPage(day, ["--example"], async (page) => {
      for (let tries = 0; tries < 5; tries++) {
        await page.getByLabel("Position").fill("20");
        await press(page, "Play");
        await page.waitForTimeout(30 + 40 * tries);
        await press(page, "Pause");
        const [paused] = await counters(page);
        await press(page, "Step back");
        assert.ok(Number((await counters(page))[0]) < Number(paused));
      }
    }));

  test(`day ${day}'s keys work after a click, and give way to keyboard focus`, () =>
    withPage(day, sample, async (page) => {
      const isPlaying = async () => (await page.getAttribute("#play", "aria-label")) === "Pause";
      await press(page, "Restart");
      for (const key of ["ArrowRight", " "]) await page.keyboard.press(key);
      assert.ok(await isPlaying());

      await page.dispatchEvent("#speed", "pointerdown");
      await page.focus("#speed");
      await page.keyboard.press("End");
      assert.equal(await page.inputValue("#speed"), "1");
      assert.equal(`${await position(page)}`, await page.getAttribute("#scrubber", "max"));

      await page.focus("#back");
      for (const key of ["Shift+Tab", " "]) await page.keyboard.press(key);
      assert.deepEqual([await position(page), await isPlaying()], [0, false]);
    }));

  test(`day ${day} leaves a field alone while the user is in it`, () =>
    withPage(day, sample, async (page) => {
      if (day === 17) await press(page, "Skip to the drive");
      await press(page, "Play");
      await page.click("#progress");
      await page.waitForTimeout(1000);
      await page.keyboard.type("37\n", { delay: 100 });
      assert.equal((await counters(page))[0], "37");
    }));

  test(`day ${day} has a usable scrubber and speed list in a small window`, () =>
    withPage(day, sample, async (page) => {
      for (const width of [641, 683, 800, 959, 961]) {
        await page.setViewportSize({ width, height: 625 });
        assert.ok((await page.locator("#scrubber").boundingBox()).width >= 200, `${width}`);
        assert.ok((await page.locator("#speed").boundingBox()).width >= 60, `${width}`);
      }
    }));

  test(`day ${day} rations changes of the address, and keeps the last`, () =>
    withPage(day, sample, async (page) => {
      const [calls, seconds] = await page.evaluate(async () => {
        const [replace, started] = [history.replaceState.bind(history), performance.now()];
        let calls = 0;
        history.replaceState = (...args) => (calls++, replace(...args));
        for (let step = 0; step < 100; step++) {
          document.querySelector("#forward").click();
          await new Promise((done) => setTimeout(done, 10));
        }
        return [calls, (performance.now() - started) / 1000];
      });
      // At this rate, 30 seconds stay under 100.
      assert.ok(calls <= 22 + 2.5 * seconds, `${calls} in ${seconds} s`);
      await page.waitForFunction(() => /=100$/.test(location.hash));
    }));

  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [768, 1024],
    [1280, 760],
  ]) {
    test(`day ${day} at ${width}x${height} has everything in view, and nothing jumps`, () =>
      withPage(
        day,
        sample,
        async (page) => {
          const parts = page.locator("#board, #scrubber, #readout, .counters dd, button:visible");
          const boxes = () =>
            parts.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
          const before = await boxes();
          assert.ok(
            before.every((box) => box.top >= 0 && box.bottom <= height && box.right <= width),
          );
          assert.ok((await page.locator("#board").boundingBox()).height >= 270);
          assert.ok((await page.locator("#scrubber").boundingBox()).width >= 250);
          for (const key of ["ArrowRight", "Shift+ArrowRight", "End"]) {
            await page.keyboard.press(key);
            assert.deepEqual(await boxes(), before);
          }
        },
        { viewport: { width, height }, hasTouch: true },
      ));
  }
}

test("what explains the picture is on the first screen of a phone", async () => {
  const cases = (day, name) => `crates/day${day}/tests/cases/${name}.txt`;
  for (const [day, args, fragment, selector, text] of [
    [11, ["--example"], "step=2&wave=3", "#wave", /^Wave 3 of \d+$/],
    [11, ["--example"], "step=2&row=1&column=3", "#readout", /It flashed. Its energy is 0/],
    [11, [cases(11, "never-short-cycle")], "", "#notice", /never fall in step/],
    [11, ["--example", "--max-steps", "120"], "", "#notice", /undecided.*by step 120/],
    [17, [cases(17, "must-not-reverse")], "view=2", "#notice", /has no route/],
    [
      17,
      ["inputs/day17/sample.txt"],
      "view=both&row=141&column=141",
      "#readout",
      /Part 2: \d+ across, \d+ up or down/,
    ],
    [17, ["--example", "--check", "R4"], "", "#notice", /Your route is illegal/],
  ]) {
    const look = async (page) => {
      if (fragment) await goTo(page, fragment);
      assert.match(await page.textContent(selector), text);
      for (const [width, height] of [
        [360, 640],
        [390, 664],
        [667, 331],
        [683, 625],
      ]) {
        await page.setViewportSize({ width, height });
        assert.ok(await isInView(page, selector), `${text} at ${width}x${height}`);
      }
    };
    await withPage(day, args, look, { hasTouch: true });
  }
});
