// The address's fragment, which keeps what is on show.

/** Safari throws at 100 changes in 30 seconds. A burst and then one an interval stay under that. */
const BURST = 20;
const INTERVAL = 400;

/** When the changes made so far will have had an interval each. */
let paidUpAt = 0;
let timer = 0;

/** @param {Record<string, string>} entries They are written now, or as soon as they may be. */
export function saveAddress(entries) {
  clearTimeout(timer);
  const fragment = `#${new URLSearchParams(entries)}`;
  if (fragment === location.hash) return;
  const wait = paidUpAt - performance.now() - BURST * INTERVAL;
  if (wait > 0) {
    timer = setTimeout(() => saveAddress(entries), wait);
    return;
  }
  paidUpAt = Math.max(paidUpAt, performance.now()) + INTERVAL;
  history.replaceState(null, "", fragment);
}

/** @param {(saved: URLSearchParams) => void} restore Called now, and when the user changes it. */
export function watchAddress(restore) {
  const read = () => restore(new URLSearchParams(location.hash.slice(1)));
  addEventListener("hashchange", read);
  read();
}
