import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./biglab.js";

const text = (page: Page) => page.getByRole("textbox", { name: "Text of the file" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const main = (body: string) => `public static void main(String[] args) { ${body} }`;

test.beforeEach(({ biglab }) => biglab.open("#/sandbox"));

test("a pasted program becomes a file, is fixed in one step, and runs with its arguments", async ({ biglab, page }) => {
  const body = "Listbirds = newArrayList<String>(); birds.add(“wren ” + args[0]); System.out.println(birds);";
  await biglab.run("hbase shell");
  await biglab.paste(`Type in this program:\npackage lab;\npublic class Birds {\n${main(body)}\n}\n`);
  await expect(page.getByRole("alert")).toContainText("It saves lab/Birds.java");
  await biglab.input.press("Enter");
  await button(page, "Apply all fixes").click();
  await expect(text(page)).toContainText("import java.util.List;");
  await text(page).getByText("String", { exact: true }).first().hover();
  await expect(page.locator(".editor-help")).toContainText("class String in java.lang");
  await page.keyboard.press("Control+z");
  await expect(text(page)).toContainText("Listbirds = newArrayList");
  await page.keyboard.press("Control+Shift+Period");
  await expect(text(page)).toContainText("List birds = new ArrayList");
  await page.getByRole("textbox", { name: "Arguments" }).fill("7");
  await page.keyboard.press("Enter");
  await expect(biglab.output).toContainText("java -cp classes lab.Birds 7");
  await expect(biglab.output).toContainText("[wren 7]");
  await expect(page.getByRole("tab", { name: "Birds.java" })).toHaveText("Birds.java");
  await biglab.saved();
  await page.reload();
  await page.getByRole("tab", { name: "Editor" }).click();
  await expect(page.getByRole("textbox", { name: "Arguments" })).toHaveValue("7");
});

test("the keyboard alone completes, explains, fixes, runs and stops", async ({ biglab, page }) => {
  await biglab.run("nano Spin.java");
  await expect(text(page)).toBeFocused();
  await biglab.paste("class Spin { /* 🦀 */ public static void main(String[] args) { String s = “go”;\n\n} }", text(page));
  await expect(page.getByRole("alert")).toContainText("1 line repaired");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("StringTok");
  await expect(page.getByRole("option", { selected: true })).toContainText("java.util.StringTokenizer");
  await page.keyboard.press("Tab");
  await page.keyboard.press("F1");
  await expect(page.locator(".editor-help")).toContainText("class StringTokenizer in java.util");
  await page.keyboard.insertText(" t; System.out.println(s.toUperCase()); while (true);");
  await expect(page.locator(".editor-error")).toHaveText("toUperCase");
  await page.keyboard.press("Control+.");
  await page.keyboard.press("Control+Enter");
  await expect(biglab.output).toContainText("GO");
  await page.keyboard.press("Control+c");
  await expect(biglab.stop).toBeDisabled();
  await expect(text(page)).toBeFocused();
});

for (const [file, start, keyword, typed, wrong, end] of [
  ["a.hql", "CREATE TABLE t AS SELECT 6 * 7 AS answer;", "CREATE", "SELECT ans", ", nothing FROM t;", " FROM t;"],
  ["a.pig", "answer = LOAD 'n' AS (n);", "LOAD", "DUMP ans", "; DUMP nothing;", ";"],
] as const) {
  test(`${file} is coloured, completed, checked and run`, async ({ biglab, page }) => {
    await biglab.run(`expr 6 '*' 7 | hdfs dfs -put - n; echo "${start}" > ${file}; code ${file}`);
    await expect(text(page).locator(".tok-keyword").first()).toHaveText(keyword);
    await text(page).press("Control+End");
    await page.keyboard.type(typed);
    await expect(page.getByRole("option", { selected: true })).toContainText("answer");
    await page.keyboard.press("Tab");
    await page.keyboard.insertText(wrong);
    await expect(page.locator(".editor-error")).toHaveText("nothing");
    for (const _ of wrong) await page.keyboard.press("Backspace");
    await page.keyboard.insertText(end);
    await button(page, "Build and run").click();
    await expect(biglab.output).toContainText(/^\(?42\)?$/m);
  });
}

test("an uploaded project builds and runs, from a folder or a zip", async ({ biglab, page }, { outputDir }) => {
  const word = 'package lab; class Word { static String of(int n) { return "built " + n; } }';
  const start = (number: number) => `package lab; public class Start { ${main(`System.out.println(Word.of(${number}));`)} }`;
  const files = {
    "work/eclipse/.classpath": '<classpath><classpathentry kind="src" path="src"/></classpath>',
    "work/eclipse/bin/lab/Word.class": Buffer.from("cafebabe00000034", "hex"),
    "work/eclipse/src/lab/Word.java": word,
    "work/eclipse/src/lab/Start.java": start(1),
    "work/maven/pom.xml": "<project><groupId>lab</groupId><artifactId>start</artifactId><version>1</version></project>",
    "work/maven/src/main/java/lab/Word.java": word,
    "work/maven/src/main/java/lab/Start.java": start(2),
  };
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(outputDir, path)), { recursive: true });
    await writeFile(join(outputDir, path), contents);
  }
  await page.getByRole("tab", { name: "Files" }).click();
  await page.getByLabel("Add folder").setInputFiles(join(outputDir, "work"));
  await biglab.run("zip -qr work.zip work && unzip -q work.zip -d unzipped");
  for (const folder of ["~/work", "~/unzipped/work"]) {
    for (const [index, sources] of ["eclipse/src", "maven/src/main/java"].entries()) {
      await biglab.run("clear", `code ${folder}/${sources}/lab/Word.java`);
      await button(page, "Build and run").click();
      await expect(biglab.output).toContainText(`built ${index + 1}`);
    }
  }
});
