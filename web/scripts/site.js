// What the tests, the benchmark and `drive` share: a server for dist/, a browser, and the page's public names.

import { accessSync, constants } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sirv from "sirv";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Serves dist/ on this machine alone, and gives its address.
 * @param {number} port Zero picks a free one.
 * @param {string} folder The sub-path, with a slash at both ends.
 * @param {string} dist
 * @returns {Promise<string>}
 */
export function serve(port, folder = "/", dist = process.env.BIGLAB_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url))) {
  const files = sirv(dist, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(folder)) return void response.writeHead(404).end();
    request.url = request.url.slice(folder.length - 1);
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve(`http://127.0.0.1:${address.port}${folder}`);
    });
  });
}

/**
 * The browser that $CHROMIUM names, or the first on PATH.
 * @returns {string}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((at) => join(at, name)));
  const found = process.env.CHROMIUM ?? paths.find(isExecutable);
  if (!found) throw new Error("no Chromium on PATH: run ./dev build, or set CHROMIUM");
  return found;
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs `work` in a browser with a new profile on disk. A private window would keep IndexedDB in memory.
 * @template T
 * @param {(page: Page) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withBrowser(work) {
  const profile = await mkdtemp(join(tmpdir(), "biglab-"));
  const options = { executablePath: findChromium(), viewport: { width: 1366, height: 768 } };
  const browser = await chromium.launchPersistentContext(profile, options);
  try {
    return await work(browser.pages()[0]);
  } finally {
    await browser.close();
    await rm(profile, { recursive: true, force: true });
  }
}

/** The page, by its accessible names. */
export class Biglab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.input = page.getByRole("textbox", { name: "Console input" });
    this.output = page.getByRole("log", { name: "Console output" });
    this.saveState = page.getByRole("status", { name: "Save state" });
    this.cluster = page.getByRole("region", { name: "Cluster" });
    this.stop = page.getByRole("button", { name: "Stop" });
    this.undo = page.getByRole("button", { name: "Undo" });
    this.upload = page.getByLabel("Upload files");
  }

  /**
   * Opens an address, and waits for the prompt.
   * @param {string} address
   * @returns {Promise<void>}
   */
  async open(address) {
    await this.page.goto(address);
    await this.saved();
  }

  /**
   * Enters text without waiting for it to end.
   * @param {string} text
   * @returns {Promise<void>}
   */
  async enter(text) {
    await this.input.fill(text);
    await this.input.press("Enter");
  }

  /**
   * Pastes through the clipboard.
   * @param {string} text
   * @param {import("@playwright/test").Locator} into
   * @returns {Promise<void>}
   */
  async paste(text, into = this.input) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await into.press("ControlOrMeta+v");
  }

  /**
   * Enters each command, and waits until it has ended and is saved.
   * @param {...string} commands
   * @returns {Promise<void>}
   */
  async run(...commands) {
    for (const command of commands) {
      await this.enter(command);
      await this.saved();
    }
  }

  /** @returns {Promise<void>} */
  saved() {
    return this.saveState.filter({ hasText: /^Saved/ }).waitFor({ state: "attached" });
  }
}
