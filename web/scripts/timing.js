// What the benchmarks share: stopwatches that run inside the page, and a fresh browser.

import { withBrowser } from "./site.js";

/**
 * Runs in the page: enters a command, and gives the milliseconds until its answer is shown and saved.
 * @param {string} command
 * @returns {Promise<number>}
 */
export async function timeCommand(command) {
  const [input, state] = ["Console input", "Save state"].map((name) => document.querySelector(`[aria-label="${name}"]`));
  if (!(input instanceof HTMLTextAreaElement && state)) throw new Error("the console is not there");
  input.value = command;
  input.dispatchEvent(new InputEvent("input", { bubbles: true }));
  // A person leaves the page a moment between the last letter and Enter.
  await new Promise((resolve) => setTimeout(resolve, 50));
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!state.textContent?.trim().startsWith("Saved")) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(state, { subtree: true, childList: true, characterData: true });
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
  });
}

/**
 * Runs in the page: clicks a button, and gives the milliseconds until something that matches the selector is painted.
 * @param {string[]} click The button's text, and the selector.
 * @returns {Promise<number>}
 */
export function timeClick([text, selector]) {
  const button = [...document.querySelectorAll("button")].find((button) => button.textContent === text);
  if (!button) throw new Error(`there is no button ${text}`);
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    button.click();
  });
}

/**
 * Runs in the page: leaves in `stopwatch` the time from the next such event until the selected text matches.
 * @param {string[]} watched The event, a selector and a pattern.
 */
function startStopwatch([event, selector, pattern]) {
  const stopwatch = new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error(`${selector} never showed ${pattern}`));
    let start = 0;
    const observer = new MutationObserver(() => {
      const element = document.querySelector(selector);
      if (!element || !new RegExp(pattern).test(element.textContent ?? "")) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    const begin = () => {
      start = performance.now();
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    };
    addEventListener(event, begin, { capture: true, once: true });
  });
  Object.assign(globalThis, { stopwatch });
}

/**
 * Gives the milliseconds from the event that `act` causes until the page shows its outcome.
 * @param {import("./site.js").Page} page
 * @param {string[]} watched As for `startStopwatch`.
 * @param {() => Promise<unknown>} act
 * @returns {Promise<number>}
 */
export async function timeAct(page, watched, act) {
  await page.evaluate(startStopwatch, watched);
  await act();
  return page.evaluate("stopwatch");
}

/** Runs in the page, before its own code: marks when the engine first has the workspace open and saved. */
function markReady() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[aria-label="Save state"]')?.textContent?.trim().startsWith("Saved")) return;
    observer.disconnect();
    performance.mark("ready");
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true });
}

/**
 * @param {import("./site.js").Page} page
 * @param {() => Promise<unknown>} navigate
 * @returns {Promise<number>}
 */
export async function timeVisit(page, navigate) {
  await navigate();
  // Playwright's own waiting would load its script into the page meanwhile.
  return page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        setTimeout(reject, 120_000, new Error("the page never became ready"));
        const look = () => performance.getEntriesByName("ready").forEach((mark) => resolve(mark.startTime));
        new PerformanceObserver(look).observe({ type: "mark", buffered: true });
      }),
  );
}

/**
 * @param {string} name
 * @param {number[]} times
 */
export function report(name, times) {
  console.log(`| ${name} | ${median(times).toFixed(1)} | ${percentile(times, 0.95).toFixed(1)} | ${times.length} |`);
}

/** @type {(times: number[], share: number) => number} */
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/** @type {(times: number[]) => number} */
export const median = (times) => percentile(times, 0.5);

/**
 * @param {number} count
 * @param {(index: number) => Promise<number>} measure
 * @returns {Promise<number[]>}
 */
export async function repeat(count, measure) {
  const times = [];
  for (let index = 0; index < count; index++) times.push(await measure(index));
  return times;
}

/** @type {<T>(work: (page: import("./site.js").Page) => Promise<T>) => Promise<T>} */
export const inNewBrowser = (work) =>
  withBrowser(async (page) => {
    page.setDefaultTimeout(120_000);
    await page.addInitScript(markReady);
    // The browser's own start-up is not ours to time.
    await page.waitForTimeout(2000);
    return work(page);
  });
