// The console and the frame around it.

import type { BrowserContext, Page } from "@playwright/test";
import { type Biglab, expect, test } from "./biglab.js";

const SHELL = ["hbase shell", "create 'trees', 'leaf'"];

const paste = (biglab: Biglab, text: string) => biglab.paste(text);

/** Drops text, or a file of that text if it has a name. */
async function drop({ page, output }: Biglab, text: string, name?: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ({ text, name }) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      return data;
    },
    { text, name },
  );
  await output.dispatchEvent("drop", { dataTransfer });
}

/** Runs `code` in each worker before the engine starts. */
async function beforeEngine(context: BrowserContext, code: string): Promise<void> {
  await context.route("**/engine*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${code};\n${await response.text()}` });
  });
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test.describe("the frame", () => {
  test("a first visit starts the first lab, and a later one the last", async ({ biglab, page }) => {
    await biglab.open("");
    await expect(page).toHaveURL(/#\/lab\/orders$/);
    await expect(biglab.input).toBeFocused();
    await expect(biglab.input).toHaveValue(/^create 'orders'/);

    await biglab.open("#/lab/sales");
    await page.getByRole("link", { name: "Sandbox" }).click();
    await expect(page.getByText("In bash")).toBeVisible();
    await biglab.open("");
    await expect(page).toHaveURL(/#\/lab\/sales$/);
  });

  test("each public name finds one element", async ({ biglab, page }) => {
    await biglab.open("#/lab/orders");
    const { input, output, saveState, cluster, stop, undo, upload } = biglab;
    const tabs = ["Cluster", "Console"].map((name) => page.getByRole("tab", { name }));
    for (const element of [input, output, saveState, cluster, stop, undo, upload, ...tabs]) {
      await expect(element).toHaveCount(1);
    }
  });

  test("the split moves by dragging and by keys, and the picture folds", async ({ biglab, page }) => {
    await biglab.open("#/sandbox");
    const split = page.getByRole("separator");
    const top = async () => (await split.boundingBox())!.y;
    await split.hover();
    await page.mouse.down();
    await page.mouse.move(600, 250);
    await page.mouse.up();
    expect(await top()).toBeCloseTo(250, -1);
    await split.press("ArrowDown");
    expect(await top()).toBeGreaterThan(270);
    await button(page, "Picture").click();
    await expect(biglab.cluster).toBeHidden();
    await page.getByRole("tab", { name: "Cluster" }).click();
    await expect(biglab.cluster).toBeVisible();
  });

  test("Help lists the keys", async ({ biglab, page }) => {
    await biglab.open("#/sandbox");
    await button(page, "Help").click();
    await expect(page.getByRole("dialog")).toContainText("Shift+Enter");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("Redo brings back what Undo took", async ({ biglab, page }) => {
    await biglab.open("#/sandbox");
    await biglab.run("echo $((6 * 7007)) > note");
    await biglab.undo.click();
    await button(page, "Redo").click();
    await biglab.run("cat note");
    await expect(biglab.output).toContainText("42042");
  });

  test("a dropped file is there for the next command", async ({ biglab }) => {
    await biglab.open("#/sandbox");
    await drop(biglab, "from afar\n", "dropped.txt");
    await biglab.run("cat dropped.txt");
    await expect(biglab.output).toContainText("from afar");
  });
});

test.describe("typing", () => {
  test("works while the engine loads", async ({ biglab, page, context }) => {
    let load = () => {};
    const loading = new Promise<void>((resolve) => (load = resolve));
    await context.route("**/biglab-worker_bg*.wasm", (route) => loading.then(() => route.continue()));
    await page.goto("#/sandbox");
    await biglab.enter("echo $((6 * 7007))");
    await biglab.input.pressSequentially("echo next");
    await expect(biglab.output).toContainText("waits for the engine");
    await expect(biglab.saveState).toHaveText("Saving…");
    load();
    await expect(biglab.output).toContainText("42042");
    await expect(biglab.input).toHaveValue("echo next");
  });

  test("Enter ends the word Saved within the same event", async ({ biglab }) => {
    await biglab.open("#/sandbox");
    await biglab.input.fill("echo hi");
    const label = await biglab.input.evaluate(
      (input, status) => {
        input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        return status?.textContent;
      },
      await biglab.saveState.elementHandle(),
    );
    expect(label).toBe("Saving…");
  });

  test("Up and Down go through history, and through the lines of a statement", async ({ biglab }) => {
    const { input } = biglab;
    await biglab.open("#/sandbox");
    await biglab.run("echo one", "echo two");
    await input.pressSequentially("echo a");
    for (const [key, value] of [
      ["ArrowUp", "echo two"],
      ["ArrowUp", "echo one"],
      ["ArrowDown", "echo two"],
      ["ArrowDown", "echo a"],
      ["Shift+Enter", "echo a\n"],
      ["ArrowUp", "echo a\n"],
    ]) {
      await input.press(key);
      await expect(input).toHaveValue(value);
    }
  });

  test("Tab takes a completion, and otherwise moves on", async ({ biglab, page }) => {
    const { input } = biglab;
    await biglab.open("#/sandbox");
    await biglab.run(...SHELL);
    await input.pressSequentially("scan 'tr");
    await expect(page.locator(".field-ghost")).toHaveText(/^ees/);
    await input.press("Tab");
    await expect(input).toHaveValue(/^scan 'trees/);
    await input.fill("dis");
    await page.getByRole("option", { name: "disable_all" }).click();
    await expect(input).toHaveValue(/^disable_all/);
    await expect(input).toBeFocused();
    await input.press("Tab");
    await expect(input).not.toBeFocused();
  });

  test("a real tab can be typed and seen, and Ctrl-D ends the input", async ({ biglab, page }) => {
    const { input } = biglab;
    await biglab.open("#/sandbox");
    await biglab.run("cat > row");
    await expect(button(page, "End input")).toBeVisible();
    for (const key of ["a", "Control+i", "b"]) await input.press(key);
    await button(page, "Insert tab").click();
    await expect(input).toHaveValue("a\tb\t");
    await expect(page.locator(".field .tab")).toHaveCount(2);
    await input.press("Enter");
    await input.press("Control+d");
    await biglab.run('echo "<$(cat row)>"');
    expect(await biglab.output.textContent()).toContain("<a\tb\t>");
  });

  test("one click leaves an unfinished statement", async ({ biglab, page }) => {
    await biglab.open("#/sandbox");
    await biglab.run(...SHELL, "put 'trees', 'oak");
    await button(page, "Discard it").click();
    await expect(button(page, "Discard it")).toBeHidden();
    await biglab.run("count 'trees'");
    await expect(biglab.output).toContainText("0 row(s)");
  });

  test("Ctrl-C stops, unless there is something to copy", async ({ biglab }) => {
    const { input } = biglab;
    await biglab.open("#/sandbox");
    await biglab.enter("sleep 1000");
    await input.fill("kept");
    await input.selectText();
    await input.press("Control+c");
    await expect(input).toHaveValue("kept");
    await expect(biglab.stop).toBeEnabled();
    await input.press("End");
    await input.press("Control+c");
    await expect(input).toHaveValue("");
    await expect(biglab.stop).toBeDisabled();
  });

  test("a hint's fix goes into the input, by its button or by Ctrl+.", async ({ biglab }) => {
    const fixed = "put 'trees', 'oak', 'leaf:shape', 'lobed'";
    await biglab.open("#/sandbox");
    await biglab.run(...SHELL, "put 'trees', 'oak', 'shape', 'lobed'");
    await biglab.output.getByRole("button").click();
    await expect(biglab.input).toHaveValue(fixed);
    await biglab.input.fill("");
    await biglab.input.press("Control+.");
    await expect(biglab.input).toHaveValue(fixed);
  });
});

test.describe("pasting", () => {
  const DAMAGED = "hbase(main):001:0> put ‘trees’, ‘oak’, ‘leaf:shape’, ‘lobed’\nTook 0.0110 seconds";
  const REPAIRED = /^put 'trees', 'oak', 'leaf:shape', 'lobed'\n?$/;

  test.beforeEach(async ({ biglab }) => {
    await biglab.open("#/sandbox");
    await biglab.run(...SHELL);
  });

  for (const [name, bring] of [["a paste", paste], ["a drop", drop]] as const) {
    test(`${name} is repaired in view, and the original can be had back`, async ({ biglab, page }) => {
      await bring(biglab, DAMAGED);
      await expect(biglab.input).toHaveValue(REPAIRED);
      await expect(page.getByRole("group", { name: "Changes to your paste" })).toContainText("1 line set aside");
      await button(page, "Use the original").click();
      await expect(biglab.input).toHaveValue(DAMAGED);
    });
  }

  test("an Enter that comes first waits for the repair, and the log keeps a summary", async ({ biglab }) => {
    await biglab.input.evaluate((input, data) => {
      input.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertText", data, bubbles: true }));
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }, DAMAGED);
    await biglab.run("get 'trees', 'oak'");
    await expect(biglab.output).toContainText("value=lobed");
    await expect(biglab.output).toContainText("1 line repaired, 1 line set aside");
  });

  test("text inside an open quote is left alone", async ({ biglab }) => {
    await biglab.input.fill("put 'trees', 'oak', 'leaf:note', '");
    await paste(biglab, "the “king’s” tree");
    await biglab.input.press("'");
    await biglab.input.press("Enter");
    await biglab.saved();
    await expect(biglab.output).toContainText("'the “king’s” tree'");
  });
});

test.describe("output", () => {
  test.beforeEach(({ biglab }) => biglab.open("#/sandbox"));

  const distanceToEnd = ({ output }: Biglab) =>
    output.evaluate((log) => log.scrollHeight - log.clientHeight - log.scrollTop);

  test("stays text, and can be cleared", async ({ biglab }) => {
    await biglab.run("echo '<img src=x>'");
    await expect(biglab.output).toContainText("<img src=x>");
    await expect(biglab.output.locator("img")).toHaveCount(0);
    await biglab.run("clear");
    await expect(biglab.output).toHaveText("");
    await biglab.run("echo again");
    await biglab.input.press("Control+l");
    await expect(biglab.output).toHaveText("");
  });

  test("of a million lines keeps the end in view, and says what it dropped", async ({ biglab }) => {
    await biglab.run("seq 1000000");
    await expect(biglab.output).toContainText(/^The console has dropped the first 99\d,\d{3} lines.*999999\s1000000\s*$/s);
    await expect.poll(() => distanceToEnd(biglab)).toBeLessThan(2);
  });

  test("does not pull down a reader who has scrolled up, until they run something", async ({ biglab, page }) => {
    await biglab.run("seq 200");
    await biglab.enter("while true; do echo more; sleep 0.05; done");
    await biglab.output.hover();
    const top = () => biglab.output.evaluate((log) => log.scrollTop);
    // A line that comes during the first turn of the wheel leaves it that much short of the top.
    await expect.poll(() => page.mouse.wheel(0, -10_000).then(top)).toBe(0);
    const before = await distanceToEnd(biglab);
    await expect.poll(() => distanceToEnd(biglab)).toBeGreaterThan(before + 50);
    expect(await top()).toBe(0);
    await biglab.stop.click();
    await biglab.run("echo end");
    await expect.poll(() => distanceToEnd(biglab)).toBeLessThan(2);
  });

  test("is laid out for the console's width", async ({ biglab, page }) => {
    await biglab.run(...SHELL, `put 'trees', 'oak', 'leaf:note', '${"x".repeat(60)}'`, "scan 'trees'");
    const whole = `value=${"x".repeat(60)}`;
    expect(await biglab.output.textContent()).toContain(whole.slice(0, 40));
    await page.setViewportSize({ width: 760, height: 768 });
    await biglab.input.press("Control+l");
    await biglab.run("scan 'trees'");
    const widths = (await biglab.output.textContent())!.split("\n").map((line) => line.length);
    expect(Math.max(...widths)).toBeGreaterThan(80);
    expect(Math.max(...widths)).toBeLessThan(95);
  });
});

test.describe("trouble", () => {
  const onInput = (code: string) => `addEventListener("message", ({ data }) => { if (data.Input === "boom") ${code} })`;

  for (const [name, code] of [
    ["does not answer Stop", "for (;;);"],
    ["traps", 'postMessage([{ Failed: "It trapped." }]);'],
  ]) {
    test(`an engine that ${name} is replaced, and saved work is kept`, async ({ biglab, page, context }) => {
      await beforeEngine(context, onInput(code));
      await biglab.open("#/sandbox");
      await biglab.run("echo $((6 * 7007)) > note");
      await biglab.enter("boom");
      if (name !== "traps") await biglab.stop.click();
      await expect(page.getByRole("alert")).toContainText("The engine was restarted");
      await biglab.run("cat note");
      await expect(biglab.output).toContainText("42042");
    });
  }

  test("an engine that does not load can be tried again", async ({ biglab, page, context }) => {
    await context.route("**/biglab-worker_bg*.wasm", (route) => route.abort());
    await page.goto("#/sandbox");
    await expect(page.getByRole("alert")).toContainText("The engine did not load");
    await context.unrouteAll();
    await button(page, "Try again").click();
    await biglab.run("echo $((6 * 7007))");
    await expect(biglab.output).toContainText("42042");
  });

  test("a lab that does not exist leads to the sandbox", async ({ biglab, page }) => {
    await page.goto("#/lab/nonesuch");
    await expect(page.getByRole("alert")).toContainText("nonesuch");
    await expect(biglab.saveState).toHaveText("Not open");
    await page.getByRole("link", { name: "Open the sandbox" }).click();
    await biglab.saved();
    await expect(page.getByRole("alert")).toBeHidden();
  });

  test("work goes on without storage, and is not called saved", async ({ biglab, page, context }) => {
    await beforeEngine(context, 'indexedDB.open = () => { throw new DOMException("no", "SecurityError"); }');
    await page.goto("#/sandbox");
    await biglab.enter("echo $((6 * 7007))");
    await expect(biglab.output).toContainText("42042");
    await expect(page.getByRole("alert")).toContainText("Your work is not being saved");
    await expect(biglab.saveState).toHaveText("Not saved");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the key row types without taking the focus, and nothing is corrected", async ({ biglab, page }) => {
    const { input } = biglab;
    await biglab.open("#/sandbox");
    for (const [name, value] of Object.entries({ autocapitalize: "none", autocorrect: "off", spellcheck: "false" })) {
      await expect(input).toHaveAttribute(name, value);
    }
    await input.fill("echo ");
    for (const key of ["Quote", "Braces", "Colon"]) await button(page, key).tap();
    await input.press("End");
    await button(page, "Quote").tap();
    await expect(input).toHaveValue("echo '{:}'");
    await expect(input).toBeFocused();
    await button(page, "Run").tap();
    await expect(input).toHaveValue("");
    await button(page, "Earlier command").tap();
    await expect(input).toHaveValue("echo '{:}'");
  });

  test("everything fits, also above a keyboard, and the menu holds the rest", async ({ biglab, page }) => {
    await biglab.open("#/lab/orders");
    for (const element of [biglab.undo, biglab.stop, button(page, "Menu"), button(page, "Earlier command")]) {
      await expect(element).toBeInViewport({ ratio: 1 });
    }
    await button(page, "Menu").tap();
    await page.getByRole("link", { name: "Sandbox" }).tap();
    await expect(page).toHaveURL(/#\/sandbox$/);
    await page.setViewportSize({ width: 390, height: 440 });
    await expect(button(page, "Earlier command")).toBeInViewport({ ratio: 1 });
    await expect.poll(async () => (await biglab.output.boundingBox())!.height).toBeGreaterThan(150);
  });
});
