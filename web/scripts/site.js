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

export const DIST = process.env.BIGLAB_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * Serves a site on this machine alone.
 * @param {number} port Zero picks a free one.
 * @param {string} folder The sub-path, with a slash at both ends.
 * @param {string} dist
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function host(port, folder = "/", dist = DIST) {
  const files = sirv(dist, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(folder)) return void response.writeHead(404).end();
    request.url = request.url.slice(folder.length - 1);
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ address: `http://127.0.0.1:${port}${folder}`, close: () => server.close().closeAllConnections() });
    });
  });
}

/**
 * Serves a site for good, and gives its address.
 * @param {Parameters<typeof host>} args
 */
export const serve = async (...args) => (await host(...args)).address;

export const findChromium = () => findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
export const findFirefox = () => findBrowser("FIREFOX", ["firefox-esr", "firefox"]);

/**
 * The browser that a variable of the environment names, or the first on PATH.
 * @param {string} variable
 * @param {string[]} names
 * @returns {string}
 */
function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(isExecutable);
  if (!found) throw new Error(`no ${names[0]} on PATH: run ./dev e2e, or set ${variable}`);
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
  // Filling the offline cache would take time from what is measured.
  const browser = await chromium.launchPersistentContext(profile, { ...options, serviceWorkers: "block" });
  try {
    return await work(browser.pages()[0]);
  } finally {
    await browser.close();
    await rm(profile, { recursive: true, force: true });
  }
}

/** The page, by its accessible names. */
export class Biglab {
  /**
   * @param {Page} page
   * @param {Page | import("@playwright/test").FrameLocator} root The frame that it is in.
   */
  constructor(page, root = page) {
    this.page = page;
    this.root = root;
    this.input = root.getByRole("textbox", { name: "Console input" });
    this.output = root.getByRole("log", { name: "Console output" });
    this.saveState = root.getByRole("status", { name: "Save state" });
    this.cluster = root.getByRole("region", { name: "Cluster" });
    this.stop = root.getByRole("button", { name: "Stop" });
    this.undo = root.getByRole("button", { name: "Undo" });
    this.upload = root.getByLabel("Upload files");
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
