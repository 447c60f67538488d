// Takes the README's pictures.

import { join } from "node:path";

import { browser, root, withPage } from "./open.js";

const viewport = { width: 1000, height: 660 };

for (const [day, fragment] of [
  [11, "step=38&wave=6"],
  [17, "view=1&at=700"],
]) {
  const photograph = async (page) => {
    await page.goto(`${page.url().split("#")[0]}#${fragment}`);
    await page.reload();
    await page.screenshot({ path: join(root, `docs/day${day}.jpg`), quality: 88 });
  };
  await withPage(day, [`inputs/day${day}/sample.txt`], photograph, { viewport });
}
await browser.close();
