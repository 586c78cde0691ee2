// Work gets out of a browser and into another, and outlasts whatever goes wrong on the way.

import { readFileSync } from "node:fs";
import { gunzipSync, inflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { Biglab, expect, test } from "./biglab.js";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const dialog = (page: Page) => page.getByRole("dialog");
const row = (page: Page, title: string) => dialog(page).getByRole("group", { name: title, exact: true });

/** A file can be chosen before its dialog shows, and the dialog would then seem to have closed. */
async function myWork(page: Page) {
  await page.getByRole("banner").getByRole("button", { name: /work$/ }).click();
  await dialog(page).waitFor();
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

const choose = (page: Page, label: string, buffer: Buffer) =>
  page.getByLabel(label).setInputFiles({ name: "work.biglab", mimeType: "application/octet-stream", buffer });

/** Imports a file, and waits until its workspace has opened. */
async function continueFrom(biglab: Biglab, file: Buffer) {
  await myWork(biglab.page);
  await choose(biglab.page, "Continue from my file", file);
  await dialog(biglab.page).waitFor({ state: "detached" });
  await biglab.saved();
}

async function expectNote(biglab: Biglab, text: string) {
  await biglab.run('echo "<$(cat note)>"');
  await expect(biglab.output).toContainText(`<${text}>`);
}

/** From its next start, the engine's memory cannot grow past 64 MiB, as on a small device. */
const limitMemory = (page: Page) =>
  page.context().route("**/biglab-worker_bg.*.wasm", async (route) => {
    const wasm = await (await route.fetch()).body();
    // Sections have an id and a size in LEB128. The fifth lists one memory, with a flag for whether it has a maximum.
    let at = 8;
    while (wasm[at++] !== 5) {
      let size = 0;
      for (let shift = 0, more = true; more; shift += 7) [size, more] = [size | ((wasm[at] & 127) << shift), wasm[at++] > 127];
      at += size;
    }
    const [size, end] = [wasm[at], at + 1 + wasm[at]];
    const memory = Buffer.from([size + 2, 1, 1, ...wasm.subarray(at + 3, end), 0x80, 0x08]);
    await route.fulfill({ contentType: "application/wasm", body: Buffer.concat([wasm.subarray(0, at), memory, wasm.subarray(end)]) });
  });

/** Answers the next prompt or question. */
const answer = (page: Page, text?: string) => page.once("dialog", (asked) => asked.accept(text));

test("a shared computer is cleared only against a whole file, which brings everything back", async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  await biglab.run("echo sandbox > note");
  await myWork(page);
  await page.getByLabel("Whose work is this?").fill("Zoë");
  answer(page, "Trial 1/2 #?");
  await button(page, "New workspace").click();
  await expect(page.getByRole("banner")).toContainText("Trial 1/2 #?");
  await biglab.run("echo named > note");
  await button(page, "Zoë’s work").click();
  await expect(page.getByLabel("Whose work is this?")).toHaveValue("Zoë");
  answer(page, "Essay");
  await button(page, "Rename").click();
  await expect(page).toHaveURL(/#\/workspace\/Essay$/);
  await expectNote(biglab, "named");

  await myWork(page);
  const file = await download(page, "Download my work and clear this browser");
  await choose(page, "Choose the file and clear", file.subarray(0, -1));
  await expect(dialog(page)).toContainText("Nothing was cleared");
  await Promise.all([page.waitForEvent("load"), choose(page, "Choose the file and clear", file)]);
  await biglab.saved();
  await button(page, "My work").click();
  await choose(page, "Continue from my file", file.subarray(0, -1));
  await expect(dialog(page)).toContainText("Nothing was imported: it is cut short");
  await expect(dialog(page).getByRole("group")).toHaveCount(1);
  await page.getByLabel("Whose work is this?").fill("Max");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await biglab.run("list");

  await continueFrom(biglab, file);
  await expect(page.getByText(/What was here is kept as “.* \(Max\)”/)).toBeVisible();
  await expect(button(page, "Zoë’s work")).toBeVisible();
  await expectNote(biglab, "named");
  await myWork(page);
  answer(page);
  await row(page, "Essay").getByRole("button", { name: "Delete" }).click();
  await expect(page).not.toHaveURL(/Essay/);
  await myWork(page);
  await expect(row(page, "Essay")).toHaveCount(0);
  await row(page, "Sandbox").getByRole("link").click();
  await expect(biglab.output).toContainText("echo sandbox");
  await expectNote(biglab, "sandbox");
});

test("an import sets aside the work that was there, which can be put back", async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  await biglab.run("echo here > note");
  await continueFrom(biglab, readFileSync(new URL("../../engine/sandbox/tests/samples/file-1.biglab", import.meta.url)));
  await expect(page.getByText("kept as “Sandbox (before import)”")).toBeVisible();
  await biglab.run("puts twice(n) * 1001");
  await expect(biglab.output).toContainText("82082");
  await myWork(page);
  await button(page, "Put back").click();
  await expect(biglab.output).toContainText("echo here");
  await expectNote(biglab, "here");
});

test("a second tab takes over, and the first keeps what it did meanwhile", async ({ biglab, page, context }) => {
  await biglab.open("#/sandbox");
  await biglab.run("echo first > note");
  const second = new Biglab(await context.newPage());
  await second.open("#/sandbox");
  await expect(page.getByRole("alert")).toContainText("Another tab");
  await biglab.enter("echo late > note; echo $((6 * 7007))");
  await expect(biglab.output).toContainText("42042");
  await second.run("echo second > note");
  const file = await download(page, "Download this tab’s work");
  await button(page, "Continue here").click();
  await expect(page.getByText("Sandbox (from another tab)")).toBeVisible();
  await expectNote(biglab, "second");
  await expect(second.page.getByRole("alert")).toContainText("Another tab");
  await continueFrom(biglab, file);
  await expectNote(biglab, "late");
});

test("a full quota is reported, work goes on, and nothing is lost", async ({ biglab, page, context, site }) => {
  const session = await context.newCDPSession(page);
  const origin = new URL(site).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await biglab.open("#/sandbox");
  await biglab.enter("seq 200000 > large");
  await expect(page.getByRole("alert")).toContainText("no space left");
  await biglab.enter("tail -1 large > note; echo $((6 * 7007))");
  await expect(biglab.output).toContainText("42042");
  await expect(biglab.saveState).toHaveText("Not saved");
  const file = await download(page, "Download this work");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await biglab.run("echo more >> note");
  await page.reload();
  await expectNote(biglab, "200000\nmore");
  await continueFrom(biglab, file);
  await expectNote(biglab, "200000");
});

test("a file that the quota has no room for opens beside the stored work, and is saved once there is room", async ({ biglab, page, context, site }) => {
  const other = new Biglab(await context.browser()!.newPage());
  await other.open(`${site}#/sandbox`);
  await other.run("seq 200000 > large; echo theirs > note");
  await myWork(other.page);
  const file = await download(other.page, "Download all my work");
  await other.page.close();
  const [session, origin] = [await context.newCDPSession(page), new URL(site).origin];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await biglab.open("#/sandbox");
  await biglab.run("echo mine > note");
  await myWork(page);
  await choose(page, "Continue from my file", file);
  await expect(page.getByRole("banner")).toContainText("Sandbox (imported)");
  await expect(biglab.saveState).toHaveText("Not saved");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await biglab.run("echo more >> note");
  await page.reload();
  await expectNote(biglab, "theirs\nmore");
  await page.goto("#/sandbox");
  await expect(biglab.output).toContainText("echo mine");
});

test("without storage a student still works, takes the work away, and brings it back", async ({ biglab, page, context }) => {
  await context.route("**/engine*.js", async (route) => {
    const refusal = `indexedDB.open = () => { throw new DOMException("Denied.", "SecurityError"); };`;
    await route.fulfill({ contentType: "text/javascript", body: refusal + (await (await route.fetch()).text()) });
  });
  await page.goto("#/sandbox");
  await expect(page.getByRole("alert")).toContainText("does not let this site store data");
  await biglab.enter("echo unstored > note; echo $((6 * 7007))");
  await expect(biglab.output).toContainText("42042");
  const first = await download(page, "Download this work");
  await biglab.enter("echo later > note");
  await myWork(page);
  await choose(page, "Continue from my file", first);
  await expect(page.getByText(/into this tab alone.*“Sandbox \(before import\)”/)).toBeVisible();
  await biglab.enter('echo "<$(cat note)>"');
  await expect(biglab.output).toContainText("<unstored>");
  await myWork(page);
  const file = await download(page, "Download all my work");
  await context.unrouteAll();
  answer(page);
  await page.reload();
  await biglab.saved();
  await continueFrom(biglab, file);
  await expectNote(biglab, "unstored");
  await page.goto("#/workspace/Sandbox (before import)");
  await expect(biglab.output).toContainText("echo later");
});

test("a trap restarts the engine at the last commit, with a report", async ({ page }) => {
  const biglab = new Biglab(page);
  await limitMemory(page);
  await biglab.open("#/sandbox");
  await biglab.run("echo before > note");
  await biglab.enter("echo during > note; yes > endless");
  await expect(page.getByRole("alert")).toContainText("The engine was restarted. It ran out of memory.");
  await expectNote(biglab, "before");
  const report = await download(page, "Download a report");
  expect(inflateRawSync(report.subarray(20)).toString("latin1")).toMatch(/out of memory.*temp\/replay.*echo during > note/s);
});

test("a workspace that is too large for the device is downloaded and rolled back", async ({ page }) => {
  const biglab = new Biglab(page);
  await biglab.open("#/sandbox");
  await biglab.run("echo early > note", "echo late > note; yes $(seq 999) | head -c 80000000 > large");
  await limitMemory(page);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("It ran out of memory");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("may be too much for this device");
  const file = await download(page, "Download it");
  answer(page);
  await button(page, "Roll back a command").click();
  await biglab.saved();
  await expectNote(biglab, "early");
  await page.context().unrouteAll();
  await page.reload();
  await continueFrom(biglab, file);
  await biglab.run("wc -c < large >> note");
  await expectNote(biglab, "late\n80000000");
});

test("a workspace with a record missing is refused, and can be rolled back", async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  await biglab.run("echo early > note", "seq 5000 > note");
  await page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) => new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
    const transaction = (await result(indexedDB.open("biglab"))).transaction("records", "readwrite");
    const records = transaction.objectStore("records");
    const [keys, values] = await Promise.all([result(records.getAllKeys()), result(records.getAll())]);
    records.delete(keys[values.findIndex((bytes) => new TextDecoder().decode(bytes).includes("4999\n5000"))]);
    await new Promise((done) => (transaction.oncomplete = done));
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("missing or damaged");
  answer(page);
  await button(page, "Roll back a command").click();
  await biglab.saved();
  await expectNote(biglab, "early");
});

test("a link shows its script, and runs it in a new workspace only when asked", async ({ biglab, page }) => {
  const script = "echo 'a+b & <i>é</i> 100%' > note";
  await biglab.open("#/sandbox");
  await biglab.run(script, "echo mine > note");
  await myWork(page);
  await button(page, "Share as a link").click();
  await expect(page.getByLabel("Script", { exact: true })).toHaveValue(`${script}\necho mine > note\n`);
  await page.getByLabel("Script", { exact: true }).fill(script);
  await expect(page.getByLabel("Link", { exact: true })).not.toHaveValue(/mine/);
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(page.getByRole("dialog", { name: "A shared script" }).getByRole("textbox")).toHaveValue(script);
  await expect(biglab.output).not.toContainText("note");
  await button(page, "Run in a new workspace").click();
  await expect(biglab.output).toContainText(script);
  await expectNote(biglab, "a+b & <i>é</i> 100%");
  await page.goto("#/sandbox");
  await expect(biglab.output).toContainText("echo mine");
  await expectNote(biglab, "mine");
});

for (const version of [1, 2, 3]) {
  test(`work stored in version ${version} of the database opens whole`, async ({ biglab, page }) => {
    const sample = gunzipSync(readFileSync(new URL(`samples/database-${version}.json.gz`, import.meta.url)));
    await page.goto("icon.svg");
    await page.evaluate(async (text) => {
      const revive = (_: string, value: { bytes?: unknown } | null) =>
        typeof value?.bytes === "string" ? Uint8Array.from(value.bytes, (letter) => letter.charCodeAt(0)) : value;
      const { version, stores } = JSON.parse(text, revive);
      const request = indexedDB.open("biglab", version);
      request.onupgradeneeded = () => {
        for (const name in stores) {
          const store = request.result.createObjectStore(name);
          for (const [key, value] of stores[name]) store.put(value, key);
        }
      };
      await new Promise((done) => (request.onsuccess = done));
      request.result.close();
    }, sample.toString());

    await biglab.open("./#/lab/orders");
    await expect(page.getByRole("heading", { name: "Write cells" })).toBeVisible();
    await biglab.run("get 'orders', '1'");
    await expect(biglab.output).toContainText("value=35");
    await button(page, version === 1 ? "My work" : "Ada’s work").click();
    await expect(dialog(page)).toContainText(/1 of \d+ steps/);
    await row(page, "Sandbox").getByRole("link").click();
    await expect(biglab.output).toContainText("rm note");
    await biglab.undo.click();
    await biglab.run("echo $town $(cat note) $(hdfs dfs -cat note)");
    await expect(biglab.output).toContainText("Oslo kept kept");
    await page.getByRole("tab", { name: "Editor" }).click();
    await expect(page.getByRole("textbox", { name: "Text of the file" })).toHaveText("an unsaved draft");
  });
}
