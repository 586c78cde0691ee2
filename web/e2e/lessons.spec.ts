// Both lessons, done as a student does them: by clicking what is offered and typing the rest.

import type { Page } from "@playwright/test";
import { type Biglab, expect, test } from "./biglab.js";

class Lesson {
  readonly pane;
  readonly checks;

  constructor(
    page: Page,
    readonly biglab: Biglab,
  ) {
    this.pane = page.getByRole("complementary", { name: "Lesson" });
    this.checks = this.pane.getByRole("list", { name: "Checks" });
  }

  button(name: string) {
    return this.pane.getByRole("button", { name, exact: true });
  }

  heading(name: string) {
    return this.pane.getByRole("heading", { name, exact: true });
  }

  /** Clicks the Run button of the step's nth command. */
  async run(nth = 0) {
    await this.button("Run").nth(nth).click();
    await this.biglab.saved();
  }

  /** Goes on, which is offered only once the step is met. */
  async next(title: string) {
    await this.pane.getByRole("button", { name: /^(Next step|Finish)$/ }).click();
    await expect(this.heading(title)).toBeVisible();
  }
}

test("Orders, from the first Enter to the last step, outlasts a reload", async ({ page, biglab }) => {
  test.slow();
  const lesson = new Lesson(page, biglab);
  await biglab.open("./");
  await expect(biglab.input).toHaveValue("create 'orders', 'order_info'");
  await page.keyboard.press("Enter");
  await expect(biglab.cluster).toContainText("orders");
  await lesson.next("Write cells");

  await lesson.button("In a store file").click();
  await lesson.run();
  await expect(lesson.pane).toContainText("Not so.");
  await biglab.run("put 'orders', '1', 'order_info:price', '35'", "put 'orders', '1', 'order_info:status', 'shipped'");
  await expect(lesson.checks).toContainText("capitals count");
  await biglab.run("put 'orders', '1', 'order_info:status', 'Shipped'");
  await lesson.next("Read by key");

  await lesson.run();
  await biglab.run("get 'orders', '5', {COLUMN => 'order_info:status'}");
  await lesson.next("Scan a range");

  await lesson.button("2 and 3").click();
  await lesson.run();
  await expect(lesson.pane).toContainText("Right.");
  await biglab.run("scan 'orders', {STARTROW => '3', STOPROW => '5'}");
  await expect(lesson.checks).toContainText(/Expected3 rows: '3', '4', '5'Found2 rows: '3', '4'Order 5 is missing/);
  await biglab.run("scan 'orders', {STARTROW => '3', LIMIT => 3}");
  await lesson.next("Flush to disk");

  await biglab.run("exit");
  await lesson.run();
  await biglab.run("put 'orders', '2', 'order_info:status', 'Shipped'");
  await lesson.next("Split the table");

  await lesson.run();
  await expect(biglab.cluster).toContainText("['4', +∞)");
  await biglab.run("put 'orders', '10', 'order_info:item', 'Ladle'");
  await lesson.next("Cancel an order");

  await lesson.run();
  await expect(biglab.output.getByText(/value=\w+/).last()).toContainText("value=Packed");
  await biglab.run("deleteall 'orders', '3'");
  await lesson.next("Orders is complete");
  await biglab.saved();

  await page.reload();
  await expect(lesson.heading("Orders is complete")).toBeVisible();
  await expect(lesson.pane).toContainText("12 of 12 points");
  await biglab.run("get 'orders', '10'");
  await expect(biglab.output).toContainText("value=Ladle");

  await lesson.pane.getByRole("link", { name: "Go on to Sales" }).click();
  await expect(lesson.heading("Load the sales")).toBeVisible();
});

test("Sales, with a split by size, outlasts a reload", async ({ page, biglab }) => {
  test.slow();
  const lesson = new Lesson(page, biglab);
  const filter = (text: string) => `scan 'sales', {FILTER => "SingleColumnValueFilter('details', ${text})"}`;
  await biglab.open("./#/lab/sales");
  await biglab.run("create 'sales', 'details'");
  await lesson.run();
  await lesson.next("One city");

  for (const [query, title] of [
    ["scan 'sales', {STARTROW => 'leeds', STOPROW => 'leedt'}", "Filter by value"],
    [filter("'product', =, 'binary:Tent'"), "Rows without the column"],
    [filter("'coupon', =, 'binary:SPRING', true, true"), "Numbers as text"],
  ]) {
    await lesson.run();
    await biglab.run(query);
    await lesson.next(title);
  }

  await lesson.run();
  await lesson.run(1);
  await biglab.run(filter("'padded', >=, 'binary:100'"));
  await expect(lesson.checks).toContainText("Pad the number in the filter too");
  await page.reload();
  await expect(lesson.pane).toContainText("2 of 3 met");
  await biglab.run(filter("'padded', >=, 'binary:0100'"));
  await lesson.next("Grow until it splits");

  await lesson.run();
  await expect(biglab.cluster).toContainText(/\['web-\d+', \+∞\)/);
  await biglab.run("count 'sales'");
  await lesson.next("On your own");

  for (let hint = 1; hint <= 3; hint++) {
    await lesson.button("Get a hint").click();
    await expect(lesson.pane).toContainText(`Hint ${hint}`);
  }
  await lesson.button("Show the answer").click();
  await lesson.run();
  await lesson.run(1);
  await lesson.next("Sales is complete");
  await biglab.saved();

  await page.reload();
  await expect(lesson.heading("Sales is complete")).toBeVisible();
  await biglab.run("get 'sales', 'web-3000'");
  await expect(biglab.output).toContainText("value=Boots");
});

test("a student who skips ahead catches up, and can reset the step", async ({ page, biglab }) => {
  const lesson = new Lesson(page, biglab);
  await biglab.open("./#/lab/orders");
  await lesson.button("Step 6").click();
  await lesson.button("Catch up").click();
  await biglab.run("split 'orders', '4'", "put 'orders', '10', 'order_info:item', 'Pan'");
  await expect(lesson.pane).toContainText("2 of 2 met");

  await lesson.button("Reset step").click();
  await lesson.button("Reset").click();
  await expect(lesson.pane).toContainText("0 of 2 met");
  await biglab.undo.click();
  await expect(lesson.pane).toContainText("2 of 2 met");
});

test("on a phone, running a command folds the lesson and keeps the task", async ({ page, biglab }) => {
  const lesson = new Lesson(page, biglab);
  await page.setViewportSize({ width: 390, height: 844 });
  await biglab.open("./#/lab/orders");
  await lesson.run();
  await expect(lesson.checks).toBeHidden();
  await lesson.button("Next step").click();
  await expect(lesson.checks).toBeVisible();
  await page.getByRole("tab", { name: "Files" }).click();
  await expect(lesson.checks).toBeHidden();
  await lesson.pane.getByRole("button", { expanded: false }).click();
  await lesson.run();
  await expect(lesson.pane.getByRole("button", { name: /Write cells.*Its price is/, expanded: false })).toBeVisible();
});
