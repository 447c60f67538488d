// What the tests read off a page.

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
};

export const position = async (page) => Number(await page.inputValue("#scrubber"));
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const legend = (page) => page.locator("#legend li").allTextContents();
export const pinned = async (page) =>
  [await page.inputValue("#row"), await page.inputValue("#column")].join();

export const answers = (page) => page.locator("#answers dd").allTextContents();

export const counters = (page) =>
  page
    .locator(".counters dd")
    .evaluateAll((all) => all.map((dd) => dd.firstElementChild?.value ?? dd.textContent));

/** Opens the same page afresh at another fragment. */
export async function goTo(page, fragment) {
  await page.goto(`${page.url().split("#")[0]}#${fragment}`);
  await page.reload();
}

/** Types into a field, and presses Enter. */
export async function enter(page, field, text) {
  await page.fill(field, text);
  await page.keyboard.press("Enter");
}

/** The digits that the page writes on its board when it next draws it. */
export const digitsDrawn = (page) =>
  page.evaluate(() => {
    const [pen, digits] = [document.querySelector("#board").getContext("2d"), []];
    pen.fillText = (digit) => digits.push(digit || "*");
    dispatchEvent(new Event("resize"));
    return digits.join("");
  });

/** How many of the board's pixels have exactly this colour. */
export const pixelsIn = (page, colour) =>
  page.locator("#board").evaluate((board, colour) => {
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    const matches = (_, i) => i % 4 === 0 && colour.every((byte, j) => data[i + j] === byte);
    return data.filter(matches).length;
  }, colour);

/** Whether all of an element's text can be read without scrolling anything. */
export const isInView = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    const boxes = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let at = element; at !== document.body; at = at.parentElement) {
      if (getComputedStyle(at).overflow !== "visible") boxes.push(at.getBoundingClientRect());
    }
    const holds = (box) =>
      text.top >= box.top - 1 && text.bottom <= box.bottom + 1 && text.right <= box.right + 1;
    return text.height > 0 && boxes.every(holds);
  });
