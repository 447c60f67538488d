// Day 17's page with `--check`: the part that it opens on, its verdict, and its address.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import { counters, enter, goTo, legend, pinned, pixelsIn, position, press } from "./look.js";
import { browser, saved, scratch, solve, withPage } from "./open.js";

after(() => browser.close());

const OWN = [170, 255, 90];
const FAULT = [255, 64, 64];
const EARLIER_LOSS = [255, 176, 32];
const FOR_PART_2 = ["--example", "--part", "2", "--check", "R7 D4 R5 D8"];

const partOnShow = (page) => page.textContent("[aria-pressed=true]");
const isAtEnd = async (page) =>
  (await position(page)) === Number(await page.getAttribute("#scrubber", "max"));

async function writeAgainAndReload(page, args) {
  solve(17, [...args, "--html", join(scratch, "page.html")]);
  await page.reload();
}

test("a page that is written again with a route opens on that route", () =>
  withPage(17, ["--example"], async (page) => {
    assert.match(page.url(), /#view=1&at=0$/);
    await writeAgainAndReload(page, FOR_PART_2);
    assert.equal(await partOnShow(page), "Part 2");
    assert.match(await page.textContent("#notice"), /^Part 2\. Your route is legal/);
    assert.ok(await isAtEnd(page));
  }));

test("another route, part or map is new, and the same check is not", () =>
  withPage(17, ["--example", "--check", "R2 D2"], async (page) => {
    const map = saved("111\n111\n111");
    for (const [args, isNew] of [
      [["--example", "--check", ">>vv"], false],
      [["--example", "--check", "R2 D1"], true],
      [["--example", "--check", "R2 D1", "--part", "2"], true],
      [[map, "--check", "R2 D1", "--part", "2"], true],
      [[map, "--check", "R2 D1", "--part", "2"], false],
      [[map], false],
    ]) {
      await goTo(page, "view=1&at=2");
      await writeAgainAndReload(page, args);
      assert.equal(await isAtEnd(page), isNew, `${args}`);
      if (!isNew) assert.deepEqual([await partOnShow(page), await position(page)], ["Part 1", 2]);
    }
  }));

test("an address of an earlier release opens whole, route or no route", async () => {
  for (const args of [["--example"], FOR_PART_2]) {
    await withPage(17, args, async (page) => {
      const [file] = page.url().split("#");
      for (const [fragment, expected] of [
        ["view=1&at=0", ["Part 1", 0, ","]],
        ["view=2&at=30", ["Part 2", 30, ","]],
        ["view=both&at=9&row=7&column=12", ["Both", 9, "7,12"]],
      ]) {
        const shown = async () => [
          await partOnShow(page),
          await position(page),
          await pinned(page),
        ];
        await page.goto("about:blank");
        await page.goto(`${file}#${fragment}`);
        assert.deepEqual(await shown(), expected);
        await page.reload();
        assert.deepEqual(await shown(), expected);
        assert.equal(page.url(), `${file}#${fragment}`);
      }
    });
  }
});

test("the verdict names its part, and the part in which the route is legal", async () => {
  await withPage(17, FOR_PART_2, async (page) => {
    assert.doesNotMatch(await page.textContent("#notice"), /It is legal in/);
    await press(page, "Part 1");
    const verdict = await page.textContent("#notice");
    assert.match(verdict, /^Part 1\. Your route is illegal: move 4,.*\nIt is legal in part 2\.$/);
  });
  await withPage(17, ["--example", "--runs", "2-5", "--check", "R6"], async (page) => {
    assert.match(await page.textContent("#notice"), /^Runs 2-5\. Your route is illegal: move 6,/);
  });
});

test("a route that is illegal in both parts opens in the one where it gets further", async () => {
  for (const [args, part] of [
    [["R7 D4 R5 D3 L1"], "Part 2"],
    [["R2 D1 R5"], "Part 1"],
    // The fourth move breaks a rule of part 1. In part 2 it is legal, but the route stops short.
    [["R4"], "Part 2"],
    [["U1"], "Part 1"],
    [["R7 D4 R5 D3 L1", "--part", "1"], "Part 1"],
  ]) {
    await withPage(17, ["--example", "--check", ...args], async (page) => {
      assert.equal(await partOnShow(page), part, `${args}`);
    });
  }
});

test("an illegal route that first leaves every best route is told where", async () => {
  // The only best route goes along the top row and down the last column.
  const map = saved("1111\n9991\n9991\n9991");
  await withPage(17, [map, "--part", "1", "--check", "R1 D2 U1"], async (page) => {
    assert.match(
      await page.textContent("#notice"),
      /illegal: move 4,.*\nBefore that, .* at move 2, from row 1, column 2: it goes down, where a best route goes right\.$/,
    );
    await press(page, "Skip to the drive");
    await press(page, "Step forward");
    assert.match(
      await page.textContent("#caption"),
      /goes wrong at move 2, which is still to come/,
    );
    assert.equal(await pixelsIn(page, EARLIER_LOSS), 0);
    await press(page, "Step forward");
    assert.match(await page.textContent("#caption"), /^At move 2,.* breaks a rule at move 4\.$/);
    assert.ok((await pixelsIn(page, EARLIER_LOSS)) > 100);
  });
  for (const [route, leavesFirst] of [
    ["R2 L1", false],
    ["R2", false],
    ["R2 D1", true],
  ]) {
    await withPage(17, [map, "--part", "1", "--check", route], async (page) => {
      assert.equal(/Before that/.test(await page.textContent("#notice")), leavesFirst, route);
    });
  }
});

test("at the move at fault, the rest of the best route is drawn in its full colour", async () => {
  const map = saved(`11111\n${"99991\n".repeat(4)}`);
  for (const [part, colour] of [
    ["1", [255, 244, 200]],
    ["2", [96, 240, 224]],
  ]) {
    await withPage(17, [map, "--part", part, "--check", "U1"], async (page) => {
      const driven = await pixelsIn(page, colour);
      assert.doesNotMatch(`${await legend(page)}`, /dashed/);
      await press(page, "Move at fault");
      const dashed = await pixelsIn(page, colour);
      assert.ok(dashed > driven / 2 && dashed < driven, `${dashed} of ${driven} pixels`);
      assert.ok((await legend(page)).includes("the rest of the best route (dashed)"));
    });
  }
});

test("zooming in after Move at fault stays on the fault, until the pin is moved", async () => {
  // The example is readable whole, so Move at fault has no need to zoom it. The sample is not.
  for (const input of ["--example", "inputs/day17/sample.txt"]) {
    await withPage(17, [input, "--part", "1", "--check", "R4"], async (page) => {
      await enter(page, "#row", "999");
      await enter(page, "#column", "999");
      await press(page, "Move at fault");
      for (let times = 0; times < 2; times++) {
        await press(page, "Zoom in");
        assert.ok((await pixelsIn(page, FAULT)) > 300, input);
      }
      await press(page, "Pin up");
      await press(page, "Zoom in");
      assert.equal(await pixelsIn(page, FAULT), 0, input);
    });
  }
});

test("a list of blocks that goes through index -1 is drawn up to where it leaves the map", () => {
  const blocks = "(0,0) (0,1) (-1,1) (-1,2) (0,2) (1,2) (2,2)";
  return withPage(17, [saved("111\n111\n111"), "--check", blocks], async (page) => {
    assert.match(await page.textContent("#notice"), /^Part 1\. .* move 2, .* leaves the map\.$/);
    assert.match(await page.textContent("#heat-loss"), /Yours: illegal/);
    await press(page, "Move at fault");
    assert.equal((await counters(page))[0], "2");
    const drawn = [await pixelsIn(page, OWN), await pixelsIn(page, FAULT)];
    assert.ok(drawn.every((pixels) => pixels > 100));
    // Its moves off the map and back onto it add nothing to the picture.
    await page.keyboard.press("End");
    assert.equal(await pixelsIn(page, OWN), drawn[0]);
  });
});
