// The picture of the cluster, by mouse and by keyboard.

import { type Biglab, expect, test } from "./biglab.js";

async function orders(biglab: Biglab) {
  await biglab.open("#/sandbox");
  const puts = [1, 2, 3, 4, 5].map((row) => `put 'orders', '${row}', 'info:item', 'item ${row}'`);
  await biglab.run("hbase shell", "create 'orders', 'info'", puts.join("\n"));
}

/** A button by its name, or by the longer description that a drawn one has. */
const part = ({ cluster }: Biglab, name: string | RegExp) =>
  cluster.getByRole("button", { name }).or(cluster.getByRole("button").and(cluster.getByTitle(name)));
const regions = (biglab: Biglab) => biglab.cluster.getByRole("group", { name: /^Region orders/ });
const stage = (biglab: Biglab) => biglab.cluster.locator("[aria-current=step]");

test("an empty cluster says how to begin", async ({ biglab }) => {
  await biglab.open("#/sandbox");
  await expect(biglab.cluster).toContainText("No tables yet");
  await expect(biglab.cluster.getByRole("group", { name: /^Server/ })).toHaveCount(3);
});

test("a flush moves cells from the memstore to a file, which opens", async ({ biglab }) => {
  await orders(biglab);
  await expect(part(biglab, "Memstore of info: 5 cells")).toBeVisible();
  await expect(part(biglab, "5 edits to flush")).toBeVisible();
  await biglab.run("flush 'orders'");
  await expect(biglab.cluster).toContainText("orders flushed 5 cells.");
  await expect(part(biglab, "Memstore of info: empty")).toBeVisible();
  await part(biglab, "Store file: 5 cells").click();
  await expect(biglab.cluster.getByRole("cell", { name: "item" })).toHaveCount(10);
  await part(biglab, "5 edits, all flushed").click();
  await expect(biglab.cluster.getByRole("group", { name: "Cells" })).toContainText("in order of arrival");
});

test("a split can be stepped through and replayed", async ({ biglab, page }) => {
  await orders(biglab);
  await biglab.run("split 'orders', '4'");
  await expect(stage(biglab)).toContainText("Open new regions");
  await expect(part(biglab, /^Reference to the/)).toHaveCount(2);
  await expect(part(biglab, "orders ['4', +∞): 2 rows")).toBeVisible();

  await part(biglab, "Step back").click();
  await expect(regions(biglab).first()).toContainText("not open yet");
  await page.keyboard.press("[");
  await expect(part(biglab, "orders [-∞, +∞): 5 rows")).toBeVisible();
  await page.keyboard.press("[");
  await expect(regions(biglab)).toHaveCount(1);
  await expect(part(biglab, "Store file: 5 cells")).toBeVisible();
  for (let step = 0; step < 3; step++) await page.keyboard.press("]");

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await part(biglab, "Replay").click();
  for (const name of ["Flush and close parent", "Write references", "Update hbase:meta", "Open new regions"]) {
    await expect(stage(biglab)).toContainText(name);
    await page.clock.runFor(200);
  }
});

test("with reduced motion, Replay waits at the first step", async ({ biglab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await orders(biglab);
  await biglab.run("flush 'orders'");
  await part(biglab, "Replay").click();
  await expect(biglab.cluster).toContainText("Freeze the memstore. Its cells");
  await part(biglab, "Step on").click();
  await expect(stage(biglab)).toContainText("Write a store file");
});

test("the picture is right after a reload and after an Undo", async ({ biglab, page }) => {
  await orders(biglab);
  await biglab.run("split 'orders', '4'");
  await biglab.undo.click();
  await expect(part(biglab, "Memstore of info: 5 cells")).toBeVisible();
  await expect(part(biglab, "Step back")).toBeHidden();
  await biglab.run("split 'orders', '3'");
  await page.reload();
  await expect(part(biglab, "orders ['3', +∞): 3 rows")).toBeVisible();
  await expect(part(biglab, /^Reference to the/)).toHaveCount(2);
});

test("arrows move through the picture, and Enter opens", async ({ biglab, page }) => {
  await orders(biglab);
  await biglab.cluster.getByRole("group", { name: /^Picture/ }).focus();
  const memstore = part(biglab, "Memstore of info: 5 cells");
  await expect(async () => {
    await page.keyboard.press("ArrowRight");
    expect(await memstore.evaluate((button) => button === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0] });
  await page.keyboard.press("Enter");
  await expect(biglab.cluster.getByRole("cell", { name: "item 3" })).toBeVisible();
  await part(biglab, "Close the cells").press("Enter");
  await expect(memstore).toBeFocused();
});

test("the text and the system tables have their switches", async ({ biglab }) => {
  await orders(biglab);
  await expect(biglab.cluster.getByRole("group", { name: "Master" })).toBeHidden();
  await biglab.cluster.getByRole("switch", { name: "System tables" }).click();
  await expect(biglab.cluster.getByRole("group", { name: "Master" })).toContainText("orders [-∞, +∞) → rs");
  await part(biglab, "Read as text").click();
  const text = biglab.cluster.getByRole("list", { name: "The picture as text" });
  for (const fact of ["Region hbase:meta", "Rows '1', '2', '3', '4', '5'", "Memstore: 5 cells"]) {
    await expect(text).toContainText(fact);
  }
});

test("a chosen table gives way to the next command's", async ({ biglab }) => {
  await orders(biglab);
  await biglab.run("create 'sales', 'f'");
  const table = biglab.cluster.getByRole("combobox", { name: "Key space of" });
  await table.selectOption("orders");
  await expect(part(biglab, "orders [-∞, +∞): 5 rows")).toBeVisible();
  await biglab.run("put 'sales', 'a', 'f:q', 'v'");
  await expect(table).toHaveValue("sales");
  await expect(part(biglab, "sales [-∞, +∞): 1 row")).toBeVisible();
});

test("among 200 regions, a row's own is found by its key", async ({ biglab }) => {
  await biglab.open("#/sandbox");
  const splits = Array.from({ length: 199 }, (_, n) => `'${n + 101}'`);
  await biglab.run("hbase shell", `create 'orders', 'info', SPLITS => [${splits}]`);
  await expect(regions(biglab)).toHaveCount(3);
  await biglab.cluster.getByRole("searchbox").pressSequentially("2345");
  await expect(biglab.cluster.getByRole("group", { name: "Region orders ['234', '235')" })).toBeVisible();
});

test("a phone folds the servers that did not change", async ({ biglab, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await orders(biglab);
  await biglab.input.blur();
  const servers = biglab.cluster.getByRole("group", { name: /^Server/ });
  await expect(servers).toHaveCount(1);
  await part(biglab, "no change").click();
  await expect(servers).toHaveCount(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a click kills a server from any prompt, the recovery has steps, and the past has no such button", async ({ biglab, page }) => {
  await orders(biglab);
  await biglab.run("get 'orders', '3'");
  await part(biglab, "1 Ask ZooKeeper").click();
  await expect(biglab.cluster.locator("li[aria-current]")).toHaveText(["Client get '3'", "ZooKeeper meta is on rs1"]);
  await part(biglab, "Kill rs1").press("Enter");
  await expect(biglab.output).toContainText("$ kill -9 $(pgrep -f rs1)");
  await expect(biglab.cluster).toContainText("5 edits came back from the WAL");
  await expect(biglab.cluster.getByRole("group", { name: "Server rs1" })).toContainText("dead");
  await expect(stage(biglab)).toContainText("Flush and open");
  await part(biglab, "Step back").click();
  await expect(regions(biglab)).toContainText("replaying");
  await part(biglab, "Start rs1").click();
  await expect(biglab.cluster).toContainText("rs1 has started");
  await page.getByRole("button", { name: "History" }).click();
  await page.getByRole("button", { name: "kill -9" }).click();
  await expect(biglab.cluster).toContainText("dead");
  await expect(part(biglab, /^(Kill|Start) rs/)).toHaveCount(0);
  await biglab.run("exit", "stop-hbase.sh");
  await expect(biglab.cluster).toContainText("HBase is not running");
});
