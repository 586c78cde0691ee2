// An instructor's packs, as they reach a student, and what the student makes of the work.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { Biglab, expect, test } from "./biglab.js";
import { drop, folder } from "./drop.js";

const LAB = `# Pets

Store a pet.

## Add a pet {#add}

Store Rex <img src=x onerror=alert(1)>, and see [the table](view:table) and [the program](file:Pet.java).

\`\`\`answer why
\`\`\`
`;
const RULES = `
setup = "create 'pets', 'info'"
[[step]]
id = "add"
hints = ["Use put."]
question = [{ id = "why", question = "Why a dog?" }]
check = [{ id = "rex", title = "Rex is there", expect.rows = { table = "pets", present = ["rex"] }, solution = "put 'pets', 'rex', 'info:kind', 'dog'" }]
`;
const PUT = "put 'pets', 'rex', 'info:kind', 'dog'";

/** Its lab has the id of a built-in one. */
function pack(version: string, settings = "") {
  const files = {
    "pack.toml": `format = 2\nid = "zoo"\nversion = "${version}"\ntitle = "Zoo"\nlabs = ["orders"]\n${settings}`,
    "orders/lab.md": LAB,
    "orders/lab.toml": RULES,
    "orders/files/Pet.java": "class Pet { List<String> names; }\n",
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  return { name: "zoo.zip", mimeType: "application/zip", buffer: Buffer.from(zip) };
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const lesson = (page: Page) => page.getByRole("complementary", { name: "Lesson" });
const course = (page: Page) => page.getByRole("region", { name: "Course" });
const news = (page: Page) => page.getByRole("status", { name: "News" });

test("a link brings a pack from another host, and its next version keeps the progress", async ({ page }) => {
  let file: Buffer | undefined;
  const told: unknown[] = [];
  const server = createServer(({ headers, url }, response) => {
    told.push(headers.cookie ?? headers.referer);
    response.writeHead(file ? 200 : 404, url === "/shut" ? {} : { "Access-Control-Allow-Origin": "*" }).end(file);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const [host, biglab] = [`http://127.0.0.1:${(server.address() as AddressInfo).port}`, new Biglab(page)];

  await page.goto(`?pack=${host}/shut`);
  await expect(page.getByRole("dialog")).toContainText("does not let other sites read its files");

  file = pack("1").buffer;
  await biglab.open(`?pack=${host}/zoo.zip`);
  await expect(page).toHaveURL(/#\/lab\/zoo\/orders$/);
  await expect(lesson(page)).toContainText("Store Rex <img src=x");
  await page.getByRole("textbox", { name: "Why a dog?" }).fill("It barks.");
  await button(page, "the table").click();
  await expect(page.getByRole("region", { name: "Table", exact: true })).toBeVisible();
  await biglab.run(PUT);

  file = pack("2").buffer;
  await biglab.open("./");
  await expect(news(page)).toContainText("“Zoo” is now at version 2");
  await button(page, "Use it now").click();
  await expect(biglab.output).toContainText("This lab is now at version 2");
  await biglab.saved();

  file = undefined;
  await biglab.open(`?pack=${host}/zoo.zip`);
  await expect(news(page)).toContainText("you have the copy that was kept");
  await expect(lesson(page)).toContainText("1 of 1 met");
  await expect(page.getByRole("textbox", { name: "Why a dog?" })).toHaveValue("It barks.");
  expect(told.filter(Boolean)).toEqual([]);
  server.close();
});

test("a file with a known id gets that pack's work only if the student says so", async ({ page, biglab }) => {
  await biglab.open("#/sandbox");
  await drop(biglab.output, folder("zoo", unzipSync(pack("1").buffer)));
  await link(page, "Pets").click();
  await biglab.run(PUT);
  await link(page, "Learn").click();
  await expect(course(page)).toContainText("1 of 1 steps");
  await button(page, "Remove").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(link(page, "Pets")).toBeHidden();

  await drop(course(page), `${folder("new", { "zoo.zip": pack("2").buffer })}/zoo.zip`);
  await button(page, "Keep it apart").click();
  await expect(course(page)).toContainText("0 of 1 steps");
  await page.getByLabel("Add a pack").setInputFiles(pack("3"));
  await button(page, "Replace version 1").click();
  await expect(course(page)).toContainText("1 of 1 steps");

  await page.getByLabel("Add a pack").setInputFiles({ ...pack("4"), buffer: Buffer.from("notes") });
  await expect(page.getByRole("dialog", { name: "That pack cannot be used" })).toContainText("zoo.zip");
});

test("an exam asks who you are, gives no help, and is handed in", async ({ page, biglab }) => {
  const sign = async (id: string) => {
    await page.getByLabel("Student id").fill(id);
    await page.getByRole("dialog").getByLabel("Name").fill("Ada <b>L</b>");
    await button(page, "Go on").click();
  };
  const allow = "allow = { hints = false, fixes = false, live_checks = false, course = false }";
  await biglab.open("#/sandbox");
  await biglab.run("hdfs dfs ls");
  await expect(biglab.output).toContainText("Hint");
  await biglab.upload.setInputFiles(pack("1", `class = "spring"\n${allow}`));
  await expect(link(page, "Orders")).toBeHidden();
  await link(page, "Pets").click();
  await sign("s 16");
  await expect(lesson(page)).toContainText("These are marked after you hand in");
  await biglab.run("put 'pets', 'rex', 'kind', 'dog'", PUT);
  await expect(biglab.output).toContainText("ERROR");
  await expect(biglab.output).not.toContainText("Hint");
  await expect(button(page, "Get a hint")).toBeHidden();
  await biglab.paste("get ‘pets’, ‘rex’");
  await button(page, "the program").click();
  await expect(page.getByText("cannot find symbol")).toBeVisible();
  await expect(page.getByRole("button", { name: /import/i })).toBeHidden();
  await expect(biglab.input).toHaveValue("get ‘pets’, ‘rex’");

  await button(page, "Hand in").click();
  await button(page, "That is not my id").click();
  await sign("S17");
  await button(page, "Change the id and start again").click();
  await expect(course(page)).toContainText("Your id is S17");
  await link(page, "Pets").click();
  await biglab.run("count 'pets'");
  await expect(biglab.output).toContainText("0 row(s)");

  await button(page, "Hand in").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the file").click()]);
  expect(download.suggestedFilename()).toBe("orders-S17.handin");
  expect(await readFile(await download.path(), "latin1")).toContain("Ada <b>L</b>");

  await biglab.open("#/sandbox");
  await expect(news(page)).toContainText("“Zoo” turns off some of the help here too");
  await biglab.run("hdfs dfs cat");
  await expect(biglab.output).toContainText("cat: Unknown command");
  await expect(biglab.output).not.toContainText("Hint");
  await biglab.paste("echo ‘a’");
  await expect(biglab.input).toHaveValue("echo ‘a’");
});

test("the lab record keeps what was chosen, and prints without its controls", async ({ page, biglab }) => {
  const record = page.getByRole("region", { name: "Lab record" });
  const choose = async (section: string, name: RegExp) => {
    await record.getByRole("region", { name: section }).getByText(/^Choose:/).click();
    await record.getByRole("checkbox", { name }).click();
    await expect(record.getByRole("checkbox", { name })).toBeChecked();
  };
  await biglab.open("#/sandbox");
  await biglab.run("echo 'DUMP a;' > a.pig", `hbase shell\ncreate 'pets', 'info'\n${PUT}\nscan 'pets'`);
  await button(page, "Lab record").click();
  await record.getByRole("textbox", { name: "Notes" }).fill("<i>Rex</i> is there.");
  await choose("Commands and output", /scan 'pets'/);
  await choose("Pictures", /^Table view/);
  await record.getByRole("checkbox", { name: /^Files view/ }).click();
  await button(page, "Back to work").click();
  await biglab.run("truncate 'pets'");

  await page.reload();
  await button(page, "Lab record").click();
  await page.emulateMedia({ media: "print" });
  await expect(record).toContainText(/DUMP a;.*value=dog.*Table view.*dog.*Files view.*a\.pig.*<i>Rex<\/i> is there/s, { useInnerText: true });
  await expect(record).not.toContainText(/create 'pets'|Choose/, { useInnerText: true });
  await expect(page.getByRole("button", { name: /Print|Help/ })).toHaveCount(0);
});

test("a locked pack asks for its code, once", async ({ page }) => {
  const locked = new URL("../../lessons/authoring/tests/authoring/samples/locked.zip", import.meta.url);
  await page.goto("#/course");
  await page.getByLabel("Add a pack").setInputFiles(fileURLToPath(locked));
  await button(page, "Enter the code").click();
  await page.getByRole("textbox", { name: "Code" }).fill("7KQM");
  await button(page, "Unlock").click();
  await expect(page.getByRole("dialog")).toContainText("That is not its code");
  await page.getByRole("textbox", { name: "Code" }).fill("7kqm 2xwd 9hrt");
  await button(page, "Unlock").click();
  await expect(page.getByText("A lending library").first()).toBeVisible();
  await page.reload();
  await expect(page.getByText("A lending library").first()).toBeVisible();
});
