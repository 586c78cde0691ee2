import type { Page } from "@playwright/test";
import { expect, test } from "./biglab.js";

const text = (page: Page) => page.getByRole("textbox", { name: "Text of the file" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name });

test.beforeEach(({ biglab }) => biglab.open("#/sandbox"));

test("nano loads the editor, and the next line waits for the file", async ({ biglab, page }) => {
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("/editor.")));
  expect(await fetched()).toBe(false);
  await biglab.run("sudo nano rows.tsv\ncat -A rows.tsv");
  await expect(text(page)).toBeFocused();
  expect(await fetched()).toBe(true);
  await page.keyboard.type("a");
  await page.keyboard.press("Tab");
  await page.keyboard.type("<b>");
  await button(page, "Save and close").click();
  await expect(biglab.output).toContainText("a^I<b>$");
  await expect(biglab.input).toBeFocused();
});

test("Ctrl+S is a step of Undo, and the file keeps its mark and line ends", async ({ biglab, page }) => {
  await biglab.run(String.raw`printf '\xef\xbb\xbfone\r\n' > a.csv; code a.csv`);
  await text(page).press("Control+End");
  await page.keyboard.type("two\n");
  await page.keyboard.press("Control+s");
  await expect(tab(page, "a.csv")).toHaveText("a.csv");
  await tab(page, "Console").click();
  await biglab.run("cat -A a.csv");
  await expect(biglab.output).toContainText("M-oM-;M-?one^M$\ntwo^M$");
  await biglab.undo.click();
  await tab(page, "Editor").click();
  await expect(text(page)).toHaveText("one");
});

test("unsaved text outlasts Stop and a reload, in each open file", async ({ biglab, page }) => {
  await biglab.run("vim a.sh b.xml");
  await text(page).pressSequentially("echo first");
  await tab(page, "b.xml").click();
  await text(page).pressSequentially("<second/>");
  await biglab.stop.click();
  await expect(biglab.input).toBeFocused();
  await biglab.saved();
  await page.reload();
  await tab(page, "Editor").click();
  await expect(text(page)).toHaveText("echo first");
  await tab(page, "b.xml (unsaved)").click();
  await expect(text(page)).toHaveText("<second/>");
  await expect(text(page).locator(".tok-typeName")).toHaveText("second");
});

test("closing asks before it drops text, and Escape then Tab leaves", async ({ biglab, page }) => {
  await biglab.run("nano a; test -e a || echo never-$((1 + 1))");
  await text(page).pressSequentially("x");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+Tab");
  await expect(button(page, "Quit")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Keep editing").click();
  await expect(text(page)).toHaveText("x");
  await page.keyboard.press("Control+x");
  await button(page, "Discard changes").click();
  await expect(biglab.output).toContainText("never-2");
});

test("a file that a command has changed is written over only on request", async ({ biglab, page }) => {
  await biglab.run("code a");
  await text(page).pressSequentially("mine");
  await tab(page, "Console").click();
  await biglab.run("echo theirs > a");
  await tab(page, "Editor").click();
  await button(page, "Save and close").click();
  await expect(page.getByRole("alert")).toContainText("has changed");
  await button(page, "Drop my text and load it").click();
  await expect(text(page)).toHaveText("theirs");
});

test("an editor that fails to load says so, and can be tried again", async ({ biglab, page }) => {
  await page.route("**/editor*.js", (route) => route.abort());
  await biglab.run("nano a");
  await expect(page.getByText("The editor did not load")).toBeVisible();
  await page.getByRole("tab", { name: "a", exact: true }).click();
  await expect(text(page)).toBeFocused();
});
