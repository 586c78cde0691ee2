import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { check } from "./access.js";
import { Biglab, expect, test } from "./biglab.js";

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

/** Does the lab as a student does, until the page says that no step is left. */
async function handIn(page: Page, pack: Uint8Array, id: string, name: string, commands: string[]): Promise<Buffer> {
  const biglab = new Biglab(page);
  await page.goto("./#/course");
  await page.getByLabel("Add a pack").setInputFiles(file("pack.zip", pack));
  await page.getByRole("link", { name: "Trams", exact: true }).click();
  await page.getByLabel("Student id").fill(id);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, "Go on").click();
  await expect(page.getByRole("heading", { name: "Make a table" })).toBeVisible();
  await biglab.run(...commands);
  await expect(page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name: /done/ })).toHaveCount(4);
  await page.getByRole("button", { name: "Step 4" }).click();
  await page.getByRole("complementary", { name: "Lesson" }).getByRole("textbox").fill("<i>Rust</i>");
  await button(page, "Hand in").click();
  return download(page, "Save the file");
}

test("a handout becomes a published pack, and its hand-ins get their true marks", async ({ biglab, page, context, browser, site }) => {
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

  await button(page, "Publish…").click();
  const pack = await download(page, "Download the pack");
  const whole = await download(page, "Download the site");
  for (const published of [contents(pack), contents(whole)]) {
    expect(published).toContain("'Harbour'");
    expect(published).not.toContain(SECRET);
  }
  await button(page, "Close").click();

  // The forger edits the pack's checks to accept wrong work, so that the hand-in has every step stored as met.
  const work = (stop: string) => ["create 'trams', 'line'", "put 'trams', 't1', 'line:stop', 'Harbour'", `put 'trams', 't2', 'line:stop', '${stop}'`, "get 'trams', 't2'", "deleteall 'trams', 't1'"];
  const edited = Object.entries(unzipSync(pack)).map(([name, bytes]) => [name, strToU8(strFromU8(bytes).replaceAll("Museum", "Depot"))]);
  const [honest, forged] = await Promise.all([
    browser.newPage({ baseURL: site }).then((own) => handIn(own, pack, "s1", "Ada", work("Museum")).finally(() => own.close())),
    browser.newPage({ baseURL: site }).then((own) => handIn(own, zipSync(Object.fromEntries(edited)), "s2", "<b>Bo</b>", work("Depot")).finally(() => own.close())),
  ]);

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
  const submissions = zipSync({ "0-trap.handin": honest, "a.handin": honest, "b.handin": forged, "c.handin": honest.subarray(0, 200) });
  await page.getByLabel("Choose files").setInputFiles(file("class.zip", submissions));
  await expect(page.getByRole("status", { name: "Grading" })).toContainText("4 files read, 2 graded");
  const row = (name: string) => page.getByRole("table", { name: "Marks" }).getByRole("row", { name });
  await page.getByRole("tab", { name: "Written answers" }).click();
  await expect(page.getByText("<i>Rust</i>")).toHaveCount(2);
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
  await button(page, "Back to Teach").click();

  await button(page, "Download marks…").click();
  await check("Download marks", button(page, "Plain CSV"));
  const csv = (await download(page, "Plain CSV")).toString();
  expect(csv).toContain("s1,Ada,graded,8,8,");
  expect(csv).toContain("s2,<b>Bo</b>,graded,6,8,");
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
