// The page's data and its text. Whatever comes from the user is set as text, never as markup.

/**
 * @typedef {object} PageData
 * @property {string} name The name of the grid on show, which at first is the input.
 * @property {number} width
 * @property {number} height
 * @property {string | null} cut Says so, if the content was cut short.
 * @property {unknown} content What the day's own modules work from.
 */

/** @type {PageData} */
export const page = JSON.parse(element("data", HTMLScriptElement).text);

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} #${id}`);
}

/**
 * Sets an element's text, and hides it if there is none.
 * @param {string} id
 * @param {string | number | null} text
 */
export function setText(id, text) {
  const target = element(id, HTMLElement);
  target.hidden = text === null;
  // A screen reader would repeat a text that is set again.
  if (target.textContent !== `${text ?? ""}`) target.textContent = `${text ?? ""}`;
}

/**
 * Makes a counter wide enough for a number.
 * @param {string} id
 * @param {number | bigint} number
 */
export function makeRoomFor(id, number) {
  const counter = element(id, HTMLElement).closest("dd");
  if (!counter) throw new Error(`#${id} is not a counter`);
  counter.style.setProperty("--digits", `${`${number}`.length}`);
}

/**
 * @param {string | number | bigint} number
 * @param {string} one
 * @param {string} [many]
 * @returns {string} Such as "1 step" or "2 steps".
 */
export function count(number, one, many = `${one}s`) {
  return `${number} ${`${number}` === "1" ? one : many}`;
}

/**
 * @param {string} tag
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function create(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

/** @param {[label: string, answer: string][]} answers As the command line prints them. */
export function showAnswers(answers) {
  const entries = answers.map(([label, answer]) => {
    const [value] = answer.split(" ");
    const reason = create("small", answer.slice(value.length));
    const [part, ...meaning] = label.split(/(?=:)/);
    return create(
      "div",
      create("dt", part, create("span", ...meaning)),
      create("dd", value, reason),
    );
  });
  element("answers", HTMLElement).replaceChildren(...entries);
}

/** @typedef {[colours: string[], meaning: string]} LegendEntry */

/** @param {LegendEntry[]} entries */
export function showLegend(entries) {
  const legend = element("legend", HTMLElement);
  if (legend.dataset.shown === `${entries}`) return;
  legend.dataset.shown = `${entries}`;
  const items = entries.map(([colours, meaning]) => {
    const swatch = create("i");
    swatch.style.background = `linear-gradient(90deg, ${[...colours, colours.at(-1)]})`;
    return create("li", swatch, meaning);
  });
  legend.replaceChildren(...items);
}

const title = document.title;

/** @param {{ name: string, width: number, height: number }} grid The one that is now on show. */
export function showTitle({ name, width, height }) {
  Object.assign(page, { name, width, height });
  document.title = `${title}: ${name}`;
  setText("name", name);
  setText("size", `${width}×${height}`);
}

showTitle(page);
setText("cut", page.cut && `Note: ${page.cut}.`);
