#!/usr/bin/env node
// `biglab run`, done through the built page in headless Chromium: it uploads the current folder, enters the script in
// the console, passes on the output as it arrives, and exits with the script's code once the work is saved.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, isAbsolute, join, normalize } from "node:path";
import { createInterface } from "node:readline";
import { Biglab, serve, withBrowser } from "./site.js";

const USAGE = "usage: web/drive run [--set NAME=VALUE]... [--reopen] SCRIPT [ARGUMENT]...";

/**
 * The parts of the engine's events that matter here; engine/messages has the whole of them.
 * @typedef {{ Text?: { stream: "Stdout" | "Stderr", bytes: Uint8Array }, Hint?: { text: string } }} Entry
 * @typedef {{ prompt?: { text: string } }} Status
 * @typedef {{ Output?: Entry[], Status?: Status, Save?: string | { Failed: string }, Failed?: string }} EngineEvent
 */

/**
 * @param {string[]} words
 * @returns {{ query: URLSearchParams, script: string, rest: string[] }}
 */
function parse([verb, ...words]) {
  const query = new URLSearchParams("batch");
  while (words[0]?.startsWith("--")) {
    const flag = words.shift() ?? "";
    if (flag === "--reopen") query.set("reopen", "");
    else if (flag === "--set" && words[0]?.includes("=")) query.append("set", words.shift() ?? "");
    else if (/^--set=.*=/.test(flag)) query.append("set", flag.slice("--set=".length));
    else throw new Error(`cannot understand ${flag}\n${USAGE}`);
  }
  const [script, ...rest] = words;
  if (verb !== "run" || !script) throw new Error(USAGE);
  return { query, script, rest };
}

/** Runs in the page, before its own code: copies what the engine tells the page to `report`. */
function listenToEngine() {
  const { report } = /** @type {{ report: (kind: string, text: string) => void }} */ (/** @type {unknown} */ (window));
  /** @type {(bytes: Uint8Array) => string} */
  const latin1 = (bytes) => bytes.reduce((text, byte) => text + String.fromCharCode(byte), "");
  /** @type {(event: EngineEvent) => void} */
  const hear = ({ Output, Status, Save, Failed }) => {
    for (const { Text, Hint } of Output ?? []) {
      if (Text) report(Text.stream, latin1(Text.bytes));
      if (Hint) report("hint", Hint.text);
    }
    if (Status?.prompt) report("prompt", Status.prompt.text);
    const failure = Failed ?? (typeof Save === "object" && Save.Failed);
    if (failure) report("failure", failure);
  };
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} args */
    constructor(...args) {
      super(...args);
      this.addEventListener("error", (error) => report("failure", error.message));
      this.addEventListener("message", ({ data }) => Array.isArray(data) && data.forEach(hear));
    }
  };
}

/**
 * @param {string} word
 * @returns {string}
 */
const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Gives the sandbox the current folder, and tells where in it the script is.
 * @param {Biglab} biglab
 * @param {string} script
 * @returns {Promise<string>}
 */
async function uploadFolder(biglab, script) {
  const paths = readdirSync(".", { recursive: true, encoding: "utf8" });
  const stat = (/** @type {string} */ path) => statSync(path, { throwIfNoEntry: false });
  const files = paths.filter((path) => stat(path)?.isFile());
  const isInside = !isAbsolute(script) && files.includes(normalize(script));
  const inSandbox = isInside ? script : join("/tmp", basename(script));
  const named = files.map((path) => ({ path, name: path }));
  if (!isInside) named.push({ path: script, name: inSandbox });
  // The browser reads a file of any size by its path, but then knows only its last name. So each is named again.
  const picker = await biglab.page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true })),
  );
  await picker.setInputFiles(named.map(({ path }) => path));
  await biglab.upload.evaluate(
    (/** @type {HTMLInputElement} */ upload, { picker, named }) => {
      const data = new DataTransfer();
      Array.from(picker.files ?? [], (file, index) => data.items.add(new File([file], named[index].name)));
      upload.files = data.files;
      upload.dispatchEvent(new Event("change", { bubbles: true }));
    },
    { picker, named },
  );
  const said = await biglab.output.getByText(/^Uploaded |^Nothing was uploaded/).innerText();
  if (!said.startsWith("Uploaded")) throw new Error(said);
  await biglab.saved();
  // A browser tells nothing of empty folders or of modes.
  const folders = paths.filter((path) => stat(path)?.isDirectory());
  if (folders.length) await biglab.run(`mkdir -p -- ${folders.map(quote).join(" ")}`);
  const programs = files.filter((path) => statSync(path).mode & 0o100);
  if (programs.length) await biglab.run(`chmod +x ${programs.map((path) => quote(`./${path}`)).join(" ")}`);
  return inSandbox;
}

/**
 * @param {import("./site.js").Page} page
 * @param {ReturnType<typeof parse>} command
 * @returns {Promise<number>}
 */
async function drive(page, { query, script, rest }) {
  let prompt = "";
  // Hints at the upload are not the script's.
  let hasBegun = false;
  /** @type {(text: string) => void} */
  let onStdout = () => {};
  /** @type {(text: string) => void} */
  let onPrompt = () => {};
  await page.exposeFunction("report", (/** @type {string} */ kind, /** @type {string} */ text) => {
    if (kind === "Stdout") onStdout(text);
    else if (kind === "Stderr") process.stderr.write(text, "latin1");
    else if (kind === "hint") hasBegun && console.error(`hint: ${text}`);
    else if (kind === "prompt") onPrompt((prompt = text));
    else {
      console.error(`drive: ${text}`);
      void page.close();
    }
  });
  await page.addInitScript(listenToEngine);
  page.setDefaultTimeout(0);
  const biglab = new Biglab(page);
  await biglab.open(`${await serve(0)}?${query}#/sandbox`);
  const path = await uploadFolder(biglab, script);

  /** @type {(act: () => Promise<void>) => Promise<void>} */
  const untilPrompt = async (act) => {
    await Promise.all([new Promise((resolve) => (onPrompt = resolve)), act()]);
    await biglab.saved();
  };
  const login = prompt;
  hasBegun = true;
  onStdout = (text) => process.stdout.write(text, "latin1");
  await untilPrompt(() => biglab.enter(["bash", ...[path, ...rest].map(quote)].join(" ")));
  // Any other prompt is the script's, reading its standard input.
  const lines = prompt === login ? undefined : createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  while (lines && prompt !== login) {
    const line = await lines.next();
    await untilPrompt(() => (line.done ? biglab.input.press("Control+d") : biglab.enter(line.value)));
  }
  let code = "";
  onStdout = (text) => (code += text);
  await untilPrompt(() => biglab.enter("echo $?"));
  return Number(code);
}

let code = 2;
try {
  const command = parse(process.argv.slice(2));
  statSync(command.script);
  code = await withBrowser((page) => Promise.race([drive(page, command), closed(page)]));
} catch (error) {
  console.error(`drive: ${error instanceof Error ? error.message : error}`);
}
process.stdout.write("", () => process.exit(code));

/**
 * @param {import("./site.js").Page} page
 * @returns {Promise<never>}
 */
function closed(page) {
  return new Promise((_, reject) => {
    const fail = () => reject(new Error("the page ended before the script did"));
    page.on("close", fail).on("crash", fail);
  });
}
