import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./biglab.js";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true });
const path = (page: Page) => page.getByRole("navigation", { name: "Path" });
const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** A folder on this computer: `lab/a.txt`, `lab/in/b.txt` and an empty `lab/out`. */
function makeFolder(): string {
  const folder = test.info().outputPath("lab");
  for (const name of ["in", "out"]) mkdirSync(`${folder}/${name}`, { recursive: true });
  for (const name of ["a.txt", "in/b.txt"]) writeFileSync(`${folder}/${name}`, `[${name}]`);
  return folder;
}

test.beforeEach(async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  await tab(page, "Files").click();
});

test("the view follows commands and Undo, works by keys, and shows names as text", async ({ biglab, page }) => {
  await biglab.run("mkdir 'Stop Undo'; echo '<i>hi</i>' > 'Stop Undo/<b>x'; touch 'Stop Undo/0'");
  for (const element of [biglab.stop, biglab.undo, biglab.upload]) await expect(element).toHaveCount(1);
  await link(page, "Stop Undo/").press("Enter");
  await expect(page.getByRole("row", { name: "<b>x" })).toContainText(/10 B.*-rw-r--r--student/);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("group", { name: "Chosen file" })).toContainText("<i>hi</i>");
  await biglab.undo.click();
  await expect(path(page)).toHaveText("/home/student");
});

test("a long folder is listed a page at a time", async ({ biglab, page }) => {
  await biglab.run("mkdir many; touch many/{100..349}");
  await link(page, "many/").click();
  await button(page, "Later").click();
  await expect(page.getByText("101 to 200 of 250")).toBeVisible();
  await expect(link(page, "200")).toBeVisible();
});

test("uploads go to the folder shown, and HDFS shows blocks and keeps its rules", async ({ biglab, page }) => {
  await button(page, "HDFS").click();
  await expect(path(page)).toHaveText("/user/student");
  await biglab.upload.setInputFiles(file("a.txt", "words\n"));
  await link(page, "a.txt").click();
  const blocks = page.getByRole("group", { name: "Blocks and splits" });
  await expect(blocks.getByText("replica")).toHaveCount(3);
  await biglab.run("seq 1000 | hdfs dfs -D dfs.blocksize=1024 -D dfs.replication=2 -put -f - a.txt");
  await button(page, "Kill dn2").press("Enter");
  await expect(blocks.getByText("new replica").first()).toBeVisible();
  await button(page, "Read as text").press("Enter");
  await expect(page.getByRole("list", { name: "Blocks and splits" })).toContainText("to finish the line 284");
  await biglab.run("hdfs dfsadmin -safemode enter");
  await biglab.upload.setInputFiles(file("b.txt", ""));
  await expect(biglab.output).toContainText(/Nothing was uploaded: b.txt: .*safe mode/);
  await tab(page, "Cluster").click();
  await biglab.upload.setInputFiles(file("c.txt", ""));
  await expect(biglab.output).toContainText("Uploaded c.txt to /home/student.");
});

test("a new file is edited and saved, and a binary one is refused", async ({ biglab, page }) => {
  await biglab.upload.setInputFiles(file("a.bin", "\0\x01"));
  await link(page, "a.bin").click();
  await button(page, "Edit").click();
  await expect(page.getByRole("alert")).toContainText("is binary");
  await button(page, "HDFS").click();
  await expect(path(page)).toHaveText("/user/student");
  await button(page, "New file").click();
  await page.getByRole("textbox", { name: "Name of the new file" }).fill("new.txt");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Text of the file" }).pressSequentially("fresh");
  await button(page, "Save and close").click();
  await biglab.run("hdfs dfs -cat new.txt");
  await expect(biglab.output).toContainText("fresh");
});

test("a folder can be picked or dropped", async ({ biglab, page, context }) => {
  const folder = makeFolder();
  await page.getByLabel("Add folder").setInputFiles(folder);
  await expect(biglab.output).toContainText("Uploaded 2 files");
  await biglab.run("mv lab picked");
  const browser = await context.newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data: { items: [], files: [folder], dragOperationsMask: 1 } });
  }
  await expect(link(page, "lab/")).toBeVisible();
  await biglab.run("test -d lab/out && cat {picked,lab}/{a.txt,in/b.txt}");
  await expect(biglab.output).toContainText("[a.txt][in/b.txt][a.txt][in/b.txt]");
});

test("a large file shows progress both ways, and comes back the same after a reload", async ({ biglab, page }) => {
  const [bytes, source] = [randomBytes(60 << 20), test.info().outputPath("large")];
  writeFileSync(source, bytes);
  const progress = (name: string) => page.waitForFunction((name) => document.querySelector(`progress[aria-label=${name}]`), name);
  await Promise.all([progress("Uploading"), biglab.upload.setInputFiles(source)]);
  await expect(biglab.output).toContainText("Uploaded large");
  await biglab.saved();
  await page.reload();
  await tab(page, "Files").click();
  await link(page, "large").click();
  const [download] = await Promise.all([page.waitForEvent("download"), progress("Downloading"), button(page, "Download").click()]);
  expect(download.suggestedFilename()).toBe("large");
  expect(readFileSync(await download.path()).equals(bytes)).toBe(true);
});

test("a cluster's web addresses lead to the views", async ({ biglab, page }) => {
  await biglab.run("echo see master:16010, http://localhost:9870/explorer.html#/tmp.", "http://localhost:8088");
  await link(page, "master:16010").click();
  await expect(biglab.cluster).toBeVisible();
  await link(page, "http://localhost:9870/explorer.html#/tmp").press("Enter");
  await expect(button(page, "HDFS")).toHaveAttribute("aria-pressed", "true");
  await expect(path(page)).toHaveText("/tmp");
  await page.locator(".hint").getByRole("link").click();
  await expect(page.getByRole("region", { name: "Job" })).toBeVisible();
});
