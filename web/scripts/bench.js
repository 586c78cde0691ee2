// Times what a student waits for, inside the page, with IndexedDB on disk. docs/performance.md has the figures.
// Usage: bench.js [PART...], with the names in `parts`.

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Biglab, serve } from "./site.js";
import { inNewBrowser, repeat, report, timeAct, timeClick, timeCommand, timeVisit } from "./timing.js";

const VISITS = 5;
const PUTS = 100;
/** Five cells each. */
const ROWS = 200_000;
const VIEWS = ["Cluster", "Table", "Row keys", "Read path", "Files"];
/** No dialog of My work is open, and all is saved. */
const SAVED = ['.app:not(:has(dialog.keep)) [aria-label="Save state"]', "^Saved"];
const INDEX = await readFile(new URL("Index.java", import.meta.url), "utf8");

/** @typedef {(command: string) => Promise<number>} Time */

/** @type {(page: import("./site.js").Page, name: string) => import("@playwright/test").Locator} */
const button = (page, name) => page.getByRole("button", { name, exact: true });
/** @type {(table: string, family: string) => string} */
const load = (table, family) => `${ROWS}.times { |r| 5.times { |c| put '${table}', "r#{r * 7919 % ${ROWS}}", "${family}:c#{c}", r } }`;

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
    await biglab.page.getByRole("switch", { name: "System tables" }).waitFor();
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

/**
 * Undo and Redo of the last command, then the workspace's file, out and in.
 * @param {Biglab} biglab
 * @param {string} size
 */
async function reportWorkspace({ page }, size) {
  const times = await repeat(10, (run) => timeAct(page, ["click", ...SAVED], () => button(page, run % 2 ? "Redo" : "Undo").click()));
  report(`Undo or Redo with ${size}`, times);
  const file = join(folder, "work.biglab");
  await page.getByRole("banner").getByRole("button", { name: /work$/ }).click();
  await page.locator(".keep-said:empty").waitFor({ state: "attached" });
  const download = page.waitForEvent("download");
  report(`Exporting ${size}`, [await timeAct(page, ["click", ".keep-said", "^$"], () => button(page, "Download all my work").click())]);
  await (await download).saveAs(file);
  const choose = () => page.getByLabel("Continue from my file").setInputFiles(file);
  report(`Importing and opening ${size}`, [await timeAct(page, ["change", ...SAVED], choose)]);
}

/**
 * Uploads a new file, or so many copies of it.
 * @param {Biglab} biglab
 * @param {string} name
 * @param {string} text
 */
async function timeUpload({ page, upload }, name, text, count = 1) {
  const paths = Array.from({ length: count }, (_, at) => join(folder, at ? `${name}${at}` : name));
  for (const path of paths) await writeFile(path, text);
  return timeAct(page, ["change", ...SAVED], () => upload.setInputFiles(paths));
}

/** @type {Record<string, (biglab: Biglab, time: Time) => Promise<void>>} */
const parts = {
  async visit({ page }) {
    const others = await repeat(VISITS - 1, () => inNewBrowser((page) => timeVisit(page, () => page.goto(site))));
    report("First visit, to a saved prompt", [...others, await timeVisit(page, () => page.goto(site))]);
  },

  async lesson(biglab, time) {
    const put = (/** @type {number} */ row) => time(`put 'orders', '${row}', 'order_info:product', 'Kettle'`);
    const check = (/** @type {number} */ run) => time(`put 'orders', '1', 'order_info:item', '${run % 2 ? "Kettle" : "Pot"}'`);
    await biglab.open(site);
    await biglab.run("create 'orders', 'order_info'");
    report("A `put` in a lesson, answered and saved", await repeat(PUTS, put));
    await reportWorkspace(biglab, "a lab");
    await button(biglab.page, "Next step").click();
    report("A `put` that a lesson checks", await repeat(20, check));
    await biglab.run(load("orders", "order_info"));
    report("The same among a million cells", await repeat(20, check));
  },

  async cells(biglab, time) {
    const { page } = biglab;
    await biglab.open(`${site}#/sandbox`);
    await biglab.run("hbase shell", "create 'big', 'f'");
    report("A Ruby loop of a million puts", [await time(load("big", "f"))]);
    await noteMemory(page, "a million cells");
    report("`count` of those 200,000 rows", await repeat(5, () => time("count 'big', INTERVAL => 1_000_000")));
    report("A filtered scan of them", await repeat(5, () => time(`scan 'big', FILTER => "ValueFilter(=, 'binary:77')"`)));
    report("A scan that prints a million lines", [await time("scan 'big'")]);
    report("A reload with them", await repeat(5, () => timeVisit(page, () => page.reload())));
    await page.workers()[0].evaluate(countStoredBytes);
    report("A `put` beside them, answered and saved", await repeat(PUTS, (row) => time(`put 'big', 'r${row}', 'f:product', 'Kettle'`)));
    sizes.push(`| Saved for each of those puts | ${(Number(await page.workers()[0].evaluate("storedBytes")) / PUTS / 1e3).toFixed(1)} KB |`);
    await reportWorkspace(biglab, "a million cells");
    await reportViews(biglab, "a million cells");

    await biglab.run("disable 'big'", "drop 'big'", "create 'big', 'f', SPLITS => (1..199).map { |i| \"r#{100 + i * 9 / 2}\" }");
    await biglab.run(load("big", "f"), "count 'big', INTERVAL => 1_000_000");
    await reportViews(biglab, "those in 200 regions");
  },

  async regions(biglab, time) {
    await biglab.open(`${site}#/sandbox`);
    await biglab.run("hbase shell");
    report("`create` with 1,000 regions", [await time("create 'spread', 'f', SPLITS => (1..999).map { |i| '%04d' % i }")]);
    report("20,000 puts into them", [await time("20_000.times { |i| put 'spread', '%04d-%d' % [i * 7 % 1000, i], 'f:n', i }")]);
    report("`flush` of them", [await time("flush 'spread'")]);
    report("`count` of them", [await time("count 'spread', INTERVAL => 1_000_000")]);
    await biglab.output.getByText("20000 row(s)").waitFor();
  },

  async java(biglab, time) {
    const { page } = biglab;
    const lines = (/** @type {number} */ count) => `seq ${count} | awk '{ print "d" $1 % 300, $1 % 5003, $1 % 997, $1 % 89, $1 % 7 }'`;
    await biglab.open(`${site}#/sandbox`);
    await biglab.run(`cat > Index.java <<'EOF'\n${INDEX}EOF`);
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
      await page.getByRole("switch", { name: "System tables" }).waitFor();
      return page.evaluate(timeClick, ["Job", 'section[aria-label="Job"] .view']);
    };
    report("Opening Job with those records", await repeat(5, openJob));
  },

  async files(biglab, time) {
    await biglab.open(`${site}#/sandbox`);
    const word = (/** @type {number} */ at) => `w${Math.floor(50_000 ** ((at * 0.6180339887) % 1))}xy`;
    const lines = Array.from({ length: 650_000 }, (_, line) => Array.from({ length: 11 }, (_, at) => word(line * 11 + at)).join(" "));
    const text = lines.join("\n");
    report("Uploading 50 MB", [await timeUpload(biglab, "text", text.slice(0, 50e6))]);
    await biglab.run("hdfs dfs -put text");
    const count = "hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar wordcount text out";
    report("The examples' word count of 50 MB", [await time(count)]);
    await biglab.output.getByText("completed successfully").waitFor();
    await noteMemory(biglab.page, "that word count");
    report("Uploading 10 KB", await repeat(5, (run) => timeUpload(biglab, `small${run}`, text.slice(0, 10e3))));
    report("Uploading 1,000 files of 1 KB", [await timeUpload(biglab, "tiny", text.slice(0, 1e3), 1000)]);
    await reportWorkspace(biglab, "those files");
  },

  async editor(biglab) {
    const { page } = biglab;
    const method = (/** @type {number} */ at) => `  static int f${at}(String text) {\n    int n = text.length() + ${at};\n    return n * n;\n  }\n`;
    await biglab.open(`${site}#/sandbox`);
    for (const count of [0, 1250]) {
      const source = INDEX.replace(/}\s*$/, `${Array.from({ length: count }, (_, at) => method(at)).join("")}}\n`);
      const size = `${(source.split("\n").length - 1).toLocaleString("en")} lines of Java`;
      await timeUpload(biglab, "Index.java", source);
      await biglab.run("nano Index.java");
      await page.getByRole("textbox", { name: "Text of the file" }).press("ControlOrMeta+End");
      const typing = () => timeAct(page, ["keydown", ...SAVED], () => page.keyboard.press("Space"));
      // The editor checks once typing has paused for 400 ms.
      const mistake = (/** @type {number} */ run) =>
        timeAct(page, ["beforeinput", ".editor-problem", `Q${run}`], () => page.keyboard.insertText(`class Z { Q${run} q; }`));
      const mend = () => page.keyboard.press("ControlOrMeta+z");
      report(`An error in ${size}, with a pause of 400`, await repeat(5, (run) => mistake(run).finally(mend)));
      report(`A key in ${size}, shown and saved`, await repeat(30, typing));
      await button(page, "Save and close").click();
      await biglab.saved();
    }
  },

  async grading(biglab) {
    const { page } = biglab;
    await biglab.open(site);
    const files = [];
    for (let student = 0; student < 33; student++) {
      await biglab.run(student ? `put 'orders', '1', 'order_info:item', 'Kettle ${student}'` : "create 'orders', 'order_info'");
      await button(page, "Hand in").click();
      await page.getByLabel("Student id").fill(`s${student}`);
      await page.getByRole("dialog").getByLabel("Name").fill(`Student ${student}`);
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the file").click()]);
      files.push({ name: download.suggestedFilename(), mimeType: "", buffer: await readFile(await download.path()) });
    }
    await page.goto(`${site}teach.html`);
    await button(page, "Open a built-in pack").click();
    await page.getByRole("dialog").getByRole("listitem").getByRole("button").first().click();
    await page.getByRole("tab", { name: "Class" }).click();
    let read = 0;
    for (const batch of [files.slice(0, 3), files.slice(3)]) {
      const graded = ["change", '[aria-label="Grading"]', `${(read += batch.length)} files read, ${read} graded`];
      report(`Grading ${batch.length} hand-ins`, [await timeAct(page, graded, () => page.getByLabel("Choose files").setInputFiles(batch))]);
    }
  },
};

/** @type {string[]} */
const sizes = [];
const [site, folder] = [await serve(0), await mkdtemp(join(tmpdir(), "biglab-"))];
console.log("| Milliseconds for | Median | 95th percentile | Runs |\n| --- | --: | --: | --: |");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  await inNewBrowser((page) => parts[name](new Biglab(page), (command) => page.evaluate(timeCommand, command)));
}
await rm(folder, { recursive: true });
console.log(["", "| Size of | |", "| --- | --: |", ...sizes].join("\n"));
process.exit();
