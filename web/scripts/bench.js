// Times what a student waits for, inside the page, with IndexedDB on disk. docs/performance.md has the figures.

import { readFile } from "node:fs/promises";
import { Biglab, serve, withBrowser } from "./site.js";

const VISITS = 7;
const PUTS = 200;
/** Five cells each. */
const ROWS = 200_000;
const VIEWS = ["Cluster", "Table", "Row keys", "Read path", "Files"];

/**
 * Runs in the page: enters a command, and gives the milliseconds until its answer is shown and saved.
 * @param {string} command
 * @returns {Promise<number>}
 */
async function timeCommand(command) {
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
function timeClick([text, selector]) {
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
 * The page keeps the last picture of each tab, and would show it at once. So each round starts with a reload, and the
 * Cluster, which comes with that, is asked for again through its switch.
 * @param {Biglab} biglab
 * @param {string} size
 */
async function reportViews(biglab, size) {
  const clicks = VIEWS.map((name) =>
    name === "Cluster" ? ["System tables", ".cluster-master"] : [name, `section[aria-label="${name}"] .view`],
  );
  const times = VIEWS.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < 5; round++) {
    await biglab.page.reload();
    await biglab.saved();
    for (const [index, click] of clicks.entries()) times[index].push(await biglab.page.evaluate(timeClick, click));
  }
  VIEWS.forEach((name, index) => report(`Opening ${name} with ${size}`, times[index]));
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
async function timeVisit(page, navigate) {
  await navigate();
  const ready = await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime, null, { polling: 500 });
  return ready.jsonValue();
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1);
  console.log(`| ${name} | ${at(0.5)} | ${at(0.95)} | ${times.length} |`);
}

/**
 * @param {number} count
 * @param {(index: number) => Promise<number>} measure
 * @returns {Promise<number[]>}
 */
async function repeat(count, measure) {
  const times = [];
  for (let index = 0; index < count; index++) times.push(await measure(index));
  return times;
}

const site = await serve(0);
/** @type {<T>(work: (page: import("./site.js").Page) => Promise<T>) => Promise<T>} */
const inNewBrowser = (work) =>
  withBrowser(async (page) => {
    page.setDefaultTimeout(120_000);
    await page.addInitScript(markReady);
    // The browser's own start-up is not ours to time.
    await page.waitForTimeout(2000);
    return work(page);
  });

console.log("| Milliseconds for | Median | 95th percentile | Runs |\n| --- | --: | --: | --: |");
report("First visit, to a saved prompt", await repeat(VISITS, () => inNewBrowser((page) => timeVisit(page, () => page.goto(site)))));

await inNewBrowser(async (page) => {
  const biglab = new Biglab(page);
  const time = (/** @type {string} */ command) => page.evaluate(timeCommand, command);
  const puts = (/** @type {string} */ table) => repeat(PUTS, (row) => time(`put ${table}:product', 'Kettle'`.replace("ROW", `${row}`)));
  await biglab.open(site);
  await biglab.run("create 'orders', 'order_info'");
  report("A `put` in a lesson, answered and saved", await puts("'orders', 'ROW', 'order_info"));

  await biglab.open(`${site}#/sandbox`);
  await biglab.run("hbase shell", "create 'big', 'f'");
  const load = `${ROWS}.times { |r| 5.times { |c| put 'big', "r#{r * 7919 % ${ROWS}}", "f:c#{c}", r } }`;
  report("A Ruby loop of a million puts", [await time(load)]);
  report("`count` of those 200,000 rows", await repeat(5, () => time("count 'big', INTERVAL => 1_000_000")));
  report("A filtered scan of them", await repeat(5, () => time(`scan 'big', FILTER => "ValueFilter(=, 'binary:77')"`)));
  report("A scan that prints a million lines", [await time("scan 'big'")]);
  report("A `put` beside them, answered and saved", await puts("'big', 'rROW', 'f"));
  report("A reload with them", await repeat(5, () => timeVisit(page, () => page.reload())));
  await reportViews(biglab, "a million cells");

  await biglab.run("disable 'big'", "drop 'big'", "create 'big', 'f', SPLITS => (1..199).map { |i| \"r#{100 + i * 9 / 2}\" }");
  await biglab.run(load, "count 'big', INTERVAL => 1_000_000");
  await reportViews(biglab, "those in 200 regions");
});

await inNewBrowser(async (page) => {
  const biglab = new Biglab(page);
  const time = (/** @type {string} */ command) => page.evaluate(timeCommand, command);
  const lines = (/** @type {number} */ count) => `seq ${count} | awk '{ print "d" $1 % 300, $1 % 5003, $1 % 997, $1 % 89, $1 % 7 }'`;
  await biglab.open(`${site}#/sandbox`);
  await biglab.run(`cat > Index.java <<'EOF'\n${await readFile(new URL("Index.java", import.meta.url), "utf8")}EOF`);
  await biglab.run(`${lines(100)} | hdfs dfs -put - /few`, `${lines(250_000)} | hdfs dfs -put - /many`);
  const compile = () => time("javac -cp $(hadoop classpath) Index.java");
  report("The first `javac`, which loads the engine's second part", [await compile()]);
  report("`javac` of an inverted index", await repeat(9, compile));
  await biglab.run("jar cf index.jar *.class");
  report("That job on 100 lines", await repeat(9, (run) => time(`hadoop jar index.jar Index /few /few${run}`)));
  report("That job on a million records", [await time("hadoop jar index.jar Index /many /out")]);
  await biglab.run("hdfs dfs -test -e /out/_SUCCESS && echo $((6 * 7))nd");
  await biglab.output.getByText("42nd").waitFor();
  const openJob = async () => {
    await page.getByRole("tab", { name: "Cluster" }).click();
    await page.reload();
    await biglab.saved();
    return page.evaluate(timeClick, ["Job", 'section[aria-label="Job"] .view']);
  };
  report("Opening Job with those records", await repeat(5, openJob));
});
process.exit();
