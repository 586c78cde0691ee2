// Every screen, for people who have it read aloud, zoom it, or use no pointer. teach.spec.ts checks those of grading.

import { fileURLToPath } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { check } from "./access.js";
import { expect, test } from "./biglab.js";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true });

/** Opens a dialog, checks it, and closes it. */
async function checkDialog(page: Page, ...path: string[]) {
  for (const name of path) await button(page, name).click();
  await check(path.at(-1)!, page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

test.use({ reducedMotion: "reduce" });
test.slow();

test("the student's screens", async ({ biglab, page }) => {
  await page.goto("#/course");
  await check("Course", page.getByRole("link", { name: /^Start / }));
  await biglab.open("#/lab/orders");
  await biglab.run("create 'orders', 'order_info'", "put 'orders', '1', 'order_info:a', 'b'", "flush 'orders'", "get 'orders', '1'", "gte");
  await button(page, "Next step").click();
  await button(page, "Get a hint").click();
  await biglab.paste("get ‘orders’, ‘1’");
  await check("Lesson", page.getByRole("heading", { name: "Write cells" }));
  for (const path of [["Help"], ["Hand in"], ["My work"], ["My work", "Share as a link"], ["My work", "Download my work and clear this browser"]]) {
    await checkDialog(page, ...path);
  }
  // In a narrow window an open lesson hides the views.
  await button(page, "Fold").click();
  await biglab.run("put 'orders', '2', 'order_info:a', 'b'", "split 'orders', '2'");
  await check("Cluster", biglab.cluster.getByTitle(/^Reference to/));
  await biglab.run("exit", "echo a b | tee in | hdfs dfs -put - /in");
  await biglab.run("hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-*.jar wordcount /in /out", "clear");
  await page.getByRole("button", { name: "History", exact: true }).click();
  for (const name of ["Table", "Read path", "Row keys", "Job", "Files"]) {
    await tab(page, name).click();
    await check(name, page.getByRole("region", { name, exact: true }).locator(":scope > *"));
  }
  await page.getByRole("link", { name: "in", exact: true }).click();
  await check("File", page.getByRole("region", { name: "Files" }).getByText("a b"));
  await biglab.run("echo 'class A { List<String> a = null; } // b' > A.java; nano A.java");
  await check("Editor", page.locator(".editor-error"));
  await button(page, "Lab record").click();
  await check("Lab record", page.getByRole("textbox", { name: "Notes" }));
  await button(page, "Back to work").click();
  await page.workers()[0].evaluate(() => postMessage([{ Failed: "The engine has a fault: a test's." }]));
  await check("Notice", button(page, "Download a report"));
});

test("an exam's dialogs, the end of a lab, a shared script and an update", async ({ biglab, page }) => {
  const dialog = (name: string) => check(name, page.getByRole("dialog", { name }));
  await page.goto("#/course");
  await page.getByLabel("Add a pack").setInputFiles(fileURLToPath(new URL("../../lessons/authoring/tests/authoring/samples/locked.zip", import.meta.url)));
  await button(page, "Enter the code").click();
  await check("Locked", page.getByRole("textbox", { name: "Code" }));
  await page.keyboard.press("Escape");
  const files = {
    "pack.toml": 'format = 2\nid = "exam"\nversion = "1"\ntitle = "Exam"\nlabs = ["pets"]\nclass = "spring"\nallow = { hints = false, live_checks = false }',
    "pets/lab.md": "# Pets\n\nStore a pet.\n\n## Add a table {#add}\n\nCall it `pets`.\n",
    "pets/lab.toml": `[[step]]\nid = "add"\ncheck = [{ id = "pets", title = "It is there", expect.schema = { table = "pets" }, solution = "create 'pets', 'f'" }]`,
  };
  const buffer = Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))));
  await page.getByLabel("Add a pack").setInputFiles({ name: "exam.zip", mimeType: "application/zip", buffer });
  await page.getByRole("link", { name: "Pets", exact: true }).click();
  await dialog("Who are you?");
  await page.getByLabel("Student id").fill("s1");
  await page.getByRole("dialog").getByLabel("Name").fill("Ada");
  await button(page, "Go on").click();
  await check("Exam", button(page, "Finish"));
  await button(page, "Finish").click();
  await page.route("**/files.txt", (route) => route.fulfill({ body: "index.html" }));
  await biglab.saved();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.getByText("biglab has a new version.").waitFor();
  await check("End and update", page.getByRole("link", { name: "Go to the course page" }));
  await page.goto("#/run?script=ls");
  await dialog("A shared script");
});

test("the instructor's screens", async ({ biglab: _, page }) => {
  await page.goto("teach.html");
  await check("Teach", button(page, "New pack"));
  await checkDialog(page, "Import a handout");
  await button(page, "New pack").click();
  await check("Pack", page.getByRole("region", { name: "Preview" }).getByRole("heading"));
  await button(page, "Record a step").click();
  await check("Record a step", page.getByRole("dialog"));
  await button(page, "Back to Teach").click();
  for (const name of ["Help", "New file", "Publish…"]) await checkDialog(page, name);
  await tab(page, "Class").click();
  await check("Class", page.getByText("Choose files"));
});

test("the keyboard alone leads from the course through a step to the menu, in a zoomed window", async ({ biglab, page }) => {
  const press = async (control: Locator, key = "Shift+Tab") => {
    await control.waitFor();
    for (let stops = 0; !(await control.evaluate((control) => control === document.activeElement)); stops++) {
      expect(stops).toBeLessThan(60);
      await page.keyboard.press(key);
    }
    await expect(control).toBeInViewport();
    await page.keyboard.press("Enter");
  };
  await page.setViewportSize({ width: 683, height: 384 });
  await page.goto("#/course");
  await press(page.getByRole("link", { name: /^Start / }), "Tab");
  await expect(biglab.input).toHaveValue(/^create/);
  // The task fills so small a window, until typing brings the prompt into view.
  await biglab.saved();
  await expect(biglab.input).toBeFocused();
  await page.keyboard.type(" ");
  await press(biglab.input);
  await press(button(page, "Next step"));
  await press(button(page, "Menu"));
  await press(button(page, "My work"), "Tab");
  await page.getByLabel("Whose work is this?").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.type("Ada\n");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("banner").getByText("Ada", { exact: true })).toBeVisible();
});
