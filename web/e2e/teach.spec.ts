import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { deflateSync, inflateSync, strFromU8, unzipSync, zipSync } from "fflate";
import { host } from "../scripts/site.js";
import { check } from "./access.js";
import { Biglab, expect, test } from "./biglab.js";
import { drop, folder } from "./drop.js";

/** The one that the guide has a new user paste. */
const HANDOUT = /```text\n([^]*?) *```/.exec(readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8"))![1].replace(/^ {3}/gm, "");
const SECRET = "zeppelin";

const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
const file = (name: string, bytes: Uint8Array) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
const editor = (page: Page) => page.getByRole("textbox", { name: "Text of the file" });
const saved = (page: Page) => expect(page.getByRole("status", { name: "Save state" })).toHaveText("Saved");

async function download(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

async function append(page: Page, text: string): Promise<void> {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

/** The names and contents of all files in a zip, and in the zips within it. */
function contents(zip: Uint8Array): string {
  const files = Object.entries(unzipSync(zip, { filter: ({ name }) => !name.endsWith(".wasm") }));
  return files.map(([name, bytes]) => name + (name.endsWith(".zip") ? contents(bytes) : strFromU8(bytes, true))).join("\n");
}

/** Does the lab at `address` as a student does, with `stop` for the second tram, and hands it in under each id and name. */
async function handIn(page: Page, address: string, stop: string, ...students: [string, string][]): Promise<Buffer[]> {
  const [biglab, files] = [new Biglab(page), [] as Buffer[]];
  const sign = async ([id, name]: [string, string]) => {
    await page.getByLabel("Student id").fill(id);
    await page.getByLabel("Name", { exact: true }).fill(name);
  };
  await page.goto(address);
  await sign(students[0]);
  await button(page, "Go on").click();
  await page.getByRole("button", { name: "Step 2" }).click();
  await page.getByRole("button", { name: /hint|answer/i }).click();
  await biglab.run("create 'trams', 'line'", "put 'trams', 't1', 'line:stop', 'Harbour'", `put 'trams', 't2', 'line:stop', '${stop}'`, "get 'trams', 't2'", "deleteall 'trams', 't1'");
  await page.getByRole("button", { name: "Step 4" }).click();
  await page.getByRole("complementary", { name: "Lesson" }).getByRole("textbox").fill("<i>Rust</i>");
  for (const student of students) {
    await button(page, "Hand in").click();
    await sign(student);
    files.push(await download(page, "Save the file"));
  }
  await page.close();
  return files;
}

/** Edits a hand-in's stored progress to say that an open step is met, and mends the checksum. */
function forge(handIn: Buffer, step: string): Buffer {
  const start = handIn.indexOf("\x89biglab\n", 0, "latin1");
  const [header, items] = [handIn.subarray(start, start + 12), Buffer.from(inflateSync(handIn.subarray(start + 20)))];
  items.writeUInt8(1, items.indexOf(`${step}\0\0\0\0\0`) + step.length);
  const [block, numbers] = [deflateSync(items), Buffer.alloc(8)];
  numbers.writeUInt32LE(block.length);
  numbers.writeUInt32LE(crc32(Buffer.concat([header, numbers.subarray(0, 4), block])), 4);
  return Buffer.concat([handIn.subarray(0, start + 12), numbers, block]);
}

test("a handout becomes a published pack, and its hand-ins get their true marks", async ({ biglab, page, context, browser }) => {
  await biglab.open("#/sandbox");
  await page.getByRole("link", { name: "Teach" }).click();
  await button(page, "Import a handout").click();
  await page.getByLabel("The handout's text").fill(HANDOUT);
  await button(page, "Import").click();
  await check("Imported", page.getByText("Every command ran"));
  await button(page, "Open the draft").click();

  await button(page, "Record a step").click();
  const input = page.frameLocator("iframe").getByRole("textbox", { name: "Console input" });
  await page.frameLocator("iframe").getByRole("status", { name: "Save state" }).filter({ hasText: "Not kept" }).waitFor({ state: "attached" });
  await input.fill("deleteall 'trams', 't1'");
  await input.press("Enter");
  await expect(page.getByText("1 command so far")).toBeVisible();
  await page.getByLabel("Title of the step").fill("Scrap");
  await button(page, "Add the step").click();
  await expect(page.getByRole("region", { name: "Preview" }).getByRole("heading", { name: "Scrap" })).toBeVisible();

  await append(page, "\n```answer why\n```\n");
  await button(page, "trams/ lab.toml").click();
  await append(page, `\n[[step.question]]\nid = "why"\nquestion = "Why scrap it?"\npoints = 2\n`);
  await button(page, "New file").click();
  await page.getByLabel("Path").fill("private/trams/lab.toml");
  await button(page, "Add").click();
  await append(page, `[[step]]\nid = "scrap"\n[[step.check]]\nid = "kept"\ntitle = "The other tram is kept"\n`);
  await append(page, `expect.cells = { table = "trams", rows.t2 = { "line:stop" = "Museum", "line:${SECRET}" = false }, rows.t1."line:stop" = false }\n`);
  await append(page, `[[step]]\nid = "step-2-store-two-trams"\n[[step.check]]\nid = "put-trams"\n`);
  await append(page, `[[step.check.mistake]]\nexample = "put 'trams', 't2', 'line:stop', 'Depot'"\nmessage = "A ${SECRET} stops there."\n`);
  await append(page, `when.cells = { table = "trams", rows.t2."line:stop" = "Depot" }\n`);

  await button(page, "Publish…").click();
  const pack = await download(page, "Download the pack");
  const whole = await download(page, "Download the site");
  const link = await page.getByLabel("Link", { exact: true }).innerText();
  for (const published of [contents(pack), contents(whole)]) {
    expect(published).toContain("'Harbour'");
    expect(published).not.toContain(SECRET);
  }
  await button(page, "Close").click();

  // One student opens the published site, and passes her work on. Another follows the link, and claims a step that he missed.
  const [served, linked] = [await host(0, "/", folder("site", unzipSync(whole))), await browser.newPage()];
  await linked.context().route(new URL("trams.zip", link).href, (route) => route.fulfill({ body: pack }));
  const [[honest, copied], [wrong]] = await Promise.all([
    handIn(await browser.newPage(), `${served.address}#/lab/trams`, "Museum", ["s1", "Ada King"], ["s3", "Cy Young"]),
    handIn(linked, link, "Depot", ["s2", "<b>Bo</b>"]),
  ]).finally(served.close);
  const forged = forge(wrong, "step-2-store-two-trams");

  // Stands in for a fault in the engine.
  await context.route("**/engine*.js", async (route) => {
    const trap = `addEventListener("message", (event) => {
      if (!new TextDecoder().decode(event.data.Teach).includes("class.zip/0-trap")) return;
      event.stopImmediatePropagation();
      postMessage([{ Failed: "unreachable" }]);
    });`;
    await route.fulfill({ contentType: "text/javascript", body: trap + (await (await route.fetch()).text()) });
  });
  await page.getByRole("tab", { name: "Class" }).click();
  const submissions = zipSync({ "0-trap.handin": honest, "Ada King_11_assignsubmission_file/a.handin": honest, "b.handin": forged, "c.handin": honest.subarray(0, 200) });
  const dropped = folder("dropped", { "class.zip": submissions, "late/d.handin": copied });
  await drop(page.getByText("Drop hand-ins here"), `${dropped}/class.zip`, `${dropped}/late`);
  await expect(page.getByRole("status", { name: "Grading" })).toContainText("5 files read, 3 graded");
  await expect(page.getByText("2 hand-ins share a history")).toBeVisible();
  await page.getByRole("tab", { name: "Common mistakes" }).click();
  await expect(page.getByRole("group", { name: "Common mistakes" })).toContainText(`A ${SECRET} stops there.1 of the 1 who failed`);
  const row = (name: string) => page.getByRole("table", { name: "Marks" }).getByRole("row", { name });
  await page.getByRole("tab", { name: "Written answers" }).click();
  await expect(page.getByText("<i>Rust</i>")).toHaveCount(3);
  for (const points of await page.getByLabel("Points").all()) {
    await points.fill("2");
    await points.press("Enter");
  }
  await page.getByRole("tab", { name: "Marks" }).click();
  await expect(row("Ada").getByRole("img", { name: "passed" })).toHaveCount(4);
  await expect(row("<b>Bo</b>").getByRole("img", { name: "failed" })).not.toHaveCount(0);
  await row("<b>Bo</b>").getByRole("button").click();
  await expect(page.getByRole("region", { name: "Student" })).toContainText(/0 of 1Expected/);

  await check("Marks", button(page, "Open their work"));
  await button(page, "Open their work").click();
  await expect(page.frameLocator("iframe").getByRole("log", { name: "Console output" })).toContainText("'Depot'");
  await expect(page.frameLocator("iframe").getByRole("navigation", { name: "Steps" }).getByRole("button", { name: /done/ })).toHaveCount(4);
  await button(page, "Back to Teach").click();

  await button(page, "Download marks…").click();
  await check("Download marks", button(page, "Plain CSV"));
  const csv = (await download(page, "Plain CSV")).toString();
  expect(csv).toContain("s1,Ada King,graded,8,8,");
  expect(csv).toContain("s2,<b>Bo</b>,graded,6,8,");

  const fill = async (label: string, sheet: string) => {
    const [filled] = await Promise.all([page.waitForEvent("download"), page.getByLabel(label).setInputFiles(file("sheet.csv", Buffer.from(sheet)))]);
    return readFileSync(await filled.path(), "utf8");
  };
  const worksheet = "Identifier,Full name,Email address,Grade,Maximum Grade,Feedback comments\nParticipant 11,Ada King,a@x.org,,100,\nParticipant 12,Bo,s2@x.org,,100,\n";
  const withheld = await fill("Fill in Moodle's worksheet", worksheet);
  expect(withheld).toMatch(/a@x.org,100.00,.*s2@x.org,75.00,.*The other tram is kept/s);
  expect(withheld + contents(await download(page, "Feedback"))).not.toContain(SECRET);
  await page.getByLabel("Release hidden feedback").click();
  expect(await fill("Fill in Moodle's worksheet", worksheet)).toContain(SECRET);
  expect(contents(await download(page, "Feedback"))).toContain(SECRET);
  const gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Trams (7)\nPoints Possible,,,,,20\nBo,502,s2,bo,A,\n";
  expect(await fill("Fill in Canvas's gradebook", gradebook)).toContain("Bo,502,s2,bo,A,15");
});

test("a draft shows its mistakes, outlasts a reload and another tab, and an exam opens only with its code", async ({ biglab: _, page, context }) => {
  await page.goto("teach.html");
  await button(page, "New pack").click();
  await append(page, "\n## Extra {#extra}\n\nSome **more** words.\n");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("Some more words.");

  await button(page, "my-first-pack/ lab.toml").click();
  await append(page, "pionts = 2\n");
  await expect(page.getByRole("status", { name: "Mistake" })).toContainText("pionts");
  await expect(page.locator(".teach-mistake")).toHaveText("pionts = 2");
  await editor(page).press("ControlOrMeta+z");
  await append(page, `[[step.check.mistake]]\nexample.bash = "hdfs dfs -put loans.csv"\n`);
  await button(page, "Publish…").click();
  await expect(page.getByRole("status", { name: "Readiness" })).toContainText("It must pass first");
  await expect(button(page, "Download the pack")).toBeDisabled();
  await page.getByRole("dialog").getByRole("button", { name: "Go to line" }).click();
  await expect(editor(page)).toBeFocused();
  await editor(page).press("ControlOrMeta+z");

  await button(page, "Publish…").click();
  await page.getByLabel("Encrypt it for an exam").click();
  const code = await page.getByLabel("Exam code").innerText();
  const exam = await download(page, "Download the pack");
  expect(contents(exam)).not.toContain("Dracula");
  await button(page, "Close").click();
  await saved(page);

  const other = await context.newPage();
  await other.goto("teach.html");
  await append(other, "From the other tab.");
  await saved(other);
  await other.close();
  await append(page, "# From this tab.\n");
  await expect(page.getByText("yours goes on as a copy")).toBeVisible();
  await saved(page);
  await page.reload();
  await button(page, "Publish…").click();
  await expect(button(page, "Raise it to 2")).toBeVisible();
  await button(page, "Close").click();

  await page.getByRole("button", { name: "Drafts" }).click();
  await expect(page.getByRole("list", { name: "Drafts" }).getByRole("listitem")).toHaveCount(2);
  await page.getByLabel("Open a zip").setInputFiles(file("exam.zip", exam));
  await page.getByLabel("Code").fill(code);
  await button(page, "Unlock").click();
  await expect(page.getByText("A student's copy of version 1")).toBeVisible();
});

test("a draft of format 1 opens with its class, and an override outlasts a regrade and a reload", async ({ biglab: _, page }) => {
  await page.goto("teach.html");
  await page.getByLabel("Open a zip").setInputFiles(file("draft.zip", readFileSync(new URL("samples/draft-1.zip", import.meta.url))));
  const grading = page.getByRole("status", { name: "Grading" });
  await expect(grading).toContainText("4 files read, 2 graded");
  await page.getByRole("tab", { name: "Missing" }).click();
  await expect(page.getByRole("group", { name: "Missing" })).toContainText("Cy");

  await page.getByRole("tab", { name: "Marks" }).click();
  const row = page.getByRole("table", { name: "Marks" }).getByRole("row", { name: "(s2)" });
  const score = row.locator(".number").first();
  await expect(score).toHaveText("6");
  await row.getByRole("button").click();
  await page.getByText("Override").click();
  await page.getByLabel("Points").fill("0,5");
  await page.getByLabel("Reason").fill("One tram is right");
  await button(page, "Set mark").click();
  await expect(score).toHaveText("6.5");

  await button(page, "private/trams/ lab.toml").click();
  await editor(page).fill((await editor(page).innerText()).replace('"Museum"', "true"));
  await button(page, "Regrade").click();
  await expect(score).toHaveText("7.5");
  await saved(page);
  await page.reload();
  await expect(grading).toContainText("4 files read, 2 graded");
  await expect(score).toHaveText("7.5");
});
