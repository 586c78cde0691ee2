// Times what a student waits for, inside the page, with IndexedDB on disk. docs/performance.md has the figures.

import { readFile } from "node:fs/promises";
import { Biglab, serve } from "./site.js";
import { inNewBrowser, repeat, report, timeClick, timeCommand, timeVisit } from "./timing.js";

const VISITS = 7;
const PUTS = 200;
/** Five cells each. */
const ROWS = 200_000;
const VIEWS = ["Cluster", "Table", "Row keys", "Read path", "Files"];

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

/**
 * The engine's memory never shrinks, so its size is its peak.
 * @param {import("./site.js").Page} page
 * @param {string} name
 */
async function noteMemory(page, name) {
  const bytes = await page.workers()[0].evaluate(async () => {
    const engine = await import(location.href.replace("/engine.", "/biglab-worker."));
    return Number((await engine.default()).memory.buffer.byteLength);
  });
  sizes.push(`| Peak wasm memory, ${name} | ${(bytes / 1e6).toFixed(0)} MB |`);
}

/** Runs in the worker: adds up the records that are stored from now on, in `storedBytes`. */
function countStoredBytes() {
  const counter = Object.assign(globalThis, { storedBytes: 0 });
  for (const name of /** @type {const} */ (["add", "put"])) {
    const store = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (value, key) {
      counter.storedBytes += value.byteLength ?? JSON.stringify(value).length;
      return store.call(this, value, key);
    };
  }
}

/** @type {string[]} */
const sizes = [];
const site = await serve(0);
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
  await noteMemory(page, "a million cells");
  report("`count` of those 200,000 rows", await repeat(5, () => time("count 'big', INTERVAL => 1_000_000")));
  report("A filtered scan of them", await repeat(5, () => time(`scan 'big', FILTER => "ValueFilter(=, 'binary:77')"`)));
  report("A scan that prints a million lines", [await time("scan 'big'")]);
  report("A reload with them", await repeat(5, () => timeVisit(page, () => page.reload())));
  await page.workers()[0].evaluate(countStoredBytes);
  report("A `put` beside them, answered and saved", await puts("'big', 'rROW', 'f"));
  sizes.push(`| Saved for each of those puts | ${(Number(await page.workers()[0].evaluate("storedBytes")) / PUTS / 1e3).toFixed(1)} KB |`);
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

await inNewBrowser(async (page) => {
  const biglab = new Biglab(page);
  await biglab.open(`${site}#/sandbox`);
  const word = (/** @type {number} */ at) => `w${Math.floor(50_000 ** ((at * 0.6180339887) % 1))}xy`;
  const lines = Array.from({ length: 650_000 }, (_, line) => Array.from({ length: 11 }, (_, at) => word(line * 11 + at)).join(" "));
  await biglab.upload.setInputFiles({ name: "text", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")).subarray(0, 50e6) });
  await biglab.run("hdfs dfs -put text");
  const count = "hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar wordcount text out";
  report("The examples' word count of 50 MB", [await page.evaluate(timeCommand, count)]);
  await biglab.output.getByText("completed successfully").waitFor();
  await noteMemory(page, "that word count");
});
console.log(["", "| Size of | |", "| --- | --: |", ...sizes].join("\n"));
process.exit();
