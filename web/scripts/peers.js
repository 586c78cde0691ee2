// Times biglab beside two other databases that run in a tab, in the same browser. docs/performance.md has the figures.

import { fileURLToPath } from "node:url";
import { Biglab, serve } from "./site.js";
import { inNewBrowser, median, repeat, timeCommand, timeVisit } from "./timing.js";

const COLUMNS = ["customer", "product", "region", "amount", "day"];
const ROWS = 200_000;
const ROUNDS = 5;

/**
 * Runs in the page. sql.js holds its table in memory and saves nothing.
 * @param {{ csv: string, columns: string[] }} data
 * @returns {Promise<{ load: number, scans: number[], found: number }>}
 */
async function inSqlJs({ csv, columns }) {
  const sql = await Reflect.get(globalThis, "initSqlJs")({ locateFile: (/** @type {string} */ file) => `node_modules/sql.js/dist/${file}` });
  const database = new sql.Database();
  database.run("CREATE TABLE cells (key TEXT, name TEXT, value TEXT, PRIMARY KEY (key, name)) WITHOUT ROWID");
  const started = performance.now();
  database.run("BEGIN");
  const insert = database.prepare("INSERT INTO cells VALUES (?, ?, ?)");
  for (const [key, ...values] of csv.split("\n").map((line) => line.split(","))) {
    values.forEach((value, at) => insert.run([key, columns[at], value]));
  }
  database.run("COMMIT");
  const load = performance.now() - started;
  /** @type {number[]} */
  const scans = [];
  let found = 0;
  while (scans.length < 7) {
    const started = performance.now();
    found = database.exec("SELECT * FROM cells WHERE value = 'c17'")[0].values.length;
    scans.push(performance.now() - started);
  }
  return { load, scans, found };
}

/**
 * @param {string} name
 * @param {number[]} theirs
 * @param {number[]} ours
 */
function compare(name, theirs, ours) {
  const [peer, own] = [median(theirs), median(ours)];
  console.log(`| ${name} | ${peer.toFixed(0)} | ${own.toFixed(0)} | ${(peer / own).toFixed(1)} |`);
}

const site = await serve(0);
const peers = await serve(0, "/", fileURLToPath(new URL("../../bench", import.meta.url)));
const line = (/** @type {number} */ at) => `s${(at * 7919) % 1_999_993},c${at % 19_997},p${at % 499},North,${at % 1999},2026-03-${10 + (at % 19)}`;
const csv = Array.from({ length: ROWS }, (_, at) => line(at)).join("\n");

/** @param {import("./site.js").Page} page */
async function theirCells(page) {
  await page.goto(`${peers}sql-js.html`);
  return page.evaluate(inSqlJs, { csv, columns: COLUMNS });
}

/**
 * @param {import("./site.js").Page} page
 * @param {number} found The rows that the scan must give.
 */
async function ourCells(page, found) {
  const [biglab, time] = [new Biglab(page), (/** @type {string} */ command) => page.evaluate(timeCommand, command)];
  await biglab.open(`${site}#/sandbox`);
  await biglab.upload.setInputFiles({ name: "cells.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await biglab.run("hdfs dfs -put cells.csv", `echo "create 'cells', 'f'" | hbase shell -n`, "javac -version");
  const columns = ["HBASE_ROW_KEY", ...COLUMNS.map((name) => `f:${name}`)];
  const load = await time(`hbase org.apache.hadoop.hbase.mapreduce.ImportTsv -Dimporttsv.separator=, -Dimporttsv.columns=${columns} cells cells.csv`);
  await biglab.run("hbase shell");
  const scans = await repeat(7, () => time(`scan 'cells', FILTER => "ValueFilter(=, 'binary:c17')"`));
  await biglab.output.getByText(`${found} row(s)`).first().waitFor();
  return { load, scans };
}

const rounds = [];
while (rounds.length < ROUNDS) {
  const theirs = await inNewBrowser(theirCells);
  rounds.push({ theirs, ours: await inNewBrowser((page) => ourCells(page, theirs.found)) });
}
const [theirs, ours] = [rounds.map((round) => round.theirs), rounds.map((round) => round.ours)];
const theirVisit = () => inNewBrowser((page) => timeVisit(page, () => page.goto(`${peers}pglite.html`)));
const ourVisit = () =>
  inNewBrowser(async (page) => (await timeVisit(page, () => page.goto(site))) + (await page.evaluate(timeCommand, "create 't', 'f'")));

console.log("| Milliseconds for | The peer | biglab | Ratio |\n| --- | --: | --: | --: |");
compare("Loading a million cells, beside sql.js", theirs.map((run) => run.load), ours.map((run) => run.load));
compare("A filtered scan of them", theirs.flatMap((run) => run.scans), ours.flatMap((run) => run.scans));
compare("A first visit to the first answer, beside PGlite", await repeat(ROUNDS, theirVisit), await repeat(ROUNDS, ourVisit));
process.exit();
