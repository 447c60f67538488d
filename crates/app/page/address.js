// The address's fragment, which keeps what is on show.
//
// A page can be written again while it is open, with a new subject, such as another route to check.
// A reload must then show that subject, and not what was on show before. So the subject is kept in
// the tab's history, beside the address. An address that is typed, sent or bookmarked comes without
// one, and is always followed.

/** Safari throws at 100 changes in 30 seconds. A burst and then one an interval stay under that. */
const BURST = 20;
const INTERVAL = 400;

/** When the changes made so far will have had an interval each. */
let paidUpAt = 0;
let timer = 0;

/**
 * @param {Record<string, string>} entries They are written now, or as soon as they may be.
 * @param {string | null} subject
 */
export function saveAddress(entries, subject) {
  clearTimeout(timer);
  const fragment = `#${new URLSearchParams(entries)}`;
  if (fragment === location.hash && history.state?.subject === subject) return;
  const wait = paidUpAt - performance.now() - BURST * INTERVAL;
  if (wait > 0) {
    timer = setTimeout(() => saveAddress(entries, subject), wait);
    return;
  }
  paidUpAt = Math.max(paidUpAt, performance.now()) + INTERVAL;
  history.replaceState({ subject }, "", fragment);
}

/**
 * @param {string | null} subject
 * @param {(saved: URLSearchParams) => void} restore Called now, and when the user changes it.
 */
export function watchAddress(subject, restore) {
  const read = () => {
    const hasNewSubject =
      subject !== null && history.state !== null && history.state.subject !== subject;
    restore(new URLSearchParams(hasNewSubject ? "" : location.hash.slice(1)));
  };
  addEventListener("hashchange", read);
  read();
}
