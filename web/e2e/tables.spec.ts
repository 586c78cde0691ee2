import { expect, test } from "./biglab.js";
import type { Page } from "@playwright/test";

/** Opens a view by the keyboard. */
async function show(page: Page, name: string) {
  await page.getByRole("tab", { name, exact: true }).press("Enter");
  return page.getByRole("region", { name, exact: true });
}

test("the grid shows versions, tombstones and numbers, and the read path says why cells were dropped", async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  const grid = await show(page, "Table");
  await expect(grid).toContainText("There is no table yet");
  await biglab.run("hbase shell\ncreate 't', 'f', SPLITS => ['m']\nput 't', 'a', 'f:q', '<b>old'\nput 't', 'z', 'f:q', 'gone'\nflush 't'");
  await biglab.run("put 't', 'a', 'f:q', 'new'\ndeleteall 't', 'z'\nincr 't', 'a', 'f:n', 258\nscan 't'");
  await expect(grid.getByRole("row", { name: /^a / })).toContainText(/new.*memstore<b>old.*file/);
  await expect(grid.getByRole("img", { name: "hidden by a tombstone" })).toHaveCount(1);
  await grid.getByRole("combobox", { name: "Read f:n as" }).pressSequentially("l");
  await expect(grid).toContainText("258");
  await grid.getByRole("button", { name: "Read as text" }).click();
  await expect(grid.getByRole("row", { name: "DeleteFamily tombstone memstore" })).toBeVisible();

  await page.reload();
  const path = await show(page, "Read path");
  await expect(path).toContainText("This scan reads 5 cells to return 2.");
  await path.getByRole("button", { name: "Read as text" }).press("Enter");
  await expect(path.getByRole("row", { name: "1 hidden by a tombstone" })).toBeVisible();
  await biglab.run("get 't', 'b'");
  await expect(path).toContainText("skipped: its keys lie outside the range");
  await path.getByRole("combobox", { name: "Read" }).selectOption("scan t");
  await expect(path).toContainText("2 of 2 regions");
});

test("the grid scrolls through a long table, and heatmaps compare two", async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  await biglab.run("hbase shell\n%w[salted plain].each { |t| create t, 'f', SPLITS => %w[1 2 3] }");
  await biglab.run("600.times { |i| put 'plain', '%04d' % i, 'f:q', i; put 'salted', '%d-%04d' % [i % 4, i], 'f:q', i }\ncount 'plain'");
  const grid = await show(page, "Table");
  const rows = grid.getByRole("group", { name: "Rows" });
  await rows.focus();
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(rows.getByRole("rowheader", { name: "0150" })).toBeAttached({ timeout: 200 });
  }).toPass({ intervals: [0] });
  // The jump comes while the last pages still glide.
  for (let pages = 0; pages < 4; pages++) await rows.press("PageDown");
  await grid.getByRole("textbox", { name: "Go to row" }).fill("0420");
  await page.keyboard.press("Enter");
  await expect(rows.getByRole("rowheader", { name: "0420" })).toBeInViewport();
  await grid.getByRole("slider").press("End");
  await expect(rows.getByRole("rowheader", { name: "0599" })).toBeInViewport();

  const heat = await show(page, "Row keys");
  await heat.getByRole("combobox", { name: "Compare with" }).selectOption("salted");
  await expect(heat.getByRole("region", { name: "plain" })).toContainText("Hotspot: at any moment");
  await expect(heat.getByRole("region", { name: "salted" })).toContainText("No hotspot");
  await heat.getByRole("button", { name: "Read as text" }).press("Enter");
  await expect(heat.getByRole("region", { name: "salted" }).getByRole("row", { name: "['1', '2')" })).toContainText("38");
  await heat.getByRole("combobox", { name: "Show" }).press("ArrowDown");
  await expect(heat).toContainText("salted has had 0 reads");
});

test("the history shows the past, and can go back to it", async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  await biglab.run("hbase shell\ncreate 't', 'f'\nput 't', 'r', 'f:q', 'kept'\ndisable 't'\ndrop 't'");
  const grid = await show(page, "Table");
  await page.getByRole("button", { name: "History" }).click();
  const history = page.getByRole("navigation", { name: "History" });
  await history.getByRole("button", { name: "drop 't'" }).press("ArrowLeft");
  await expect(grid).toContainText("kept");
  await history.getByRole("button", { name: "Back to now" }).click();
  await expect(grid).toContainText("There is no table yet");
  await history.getByRole("button", { name: "put 't'" }).click();
  await history.getByRole("button", { name: "Undo to here" }).click();
  await expect(history).toContainText("Choose a command");
  await biglab.run("scan 't'");
  await expect(biglab.output).toContainText("value=kept");
});
