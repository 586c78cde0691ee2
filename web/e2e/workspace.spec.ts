// Work is saved, comes back, and can be stopped and undone.

import { Biglab, expect, test } from "./biglab.js";

const TABLE = ["hbase shell", "create 'trees', 'f'", "put 'trees', 'oak', 'f:height', 'thirty'"];

test("a new tab returns to the same prompt, with data, scrollback and history", async ({ biglab, page, context }) => {
  await biglab.open("#/sandbox");
  await biglab.run(...TABLE);
  await page.close();

  const next = new Biglab(await context.newPage());
  await next.open("#/sandbox");
  await expect(next.output).toContainText("Created table trees");
  await next.input.press("ArrowUp");
  await expect(next.input).toHaveValue(TABLE[2]);
  await next.run("get 'trees', 'oak'");
  await expect(next.output).toContainText("value=thirty");
});

test("Undo takes back the last command, also after a reload", async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  await biglab.run(...TABLE, "truncate 'trees'");
  await page.reload();
  await biglab.saved();
  await biglab.undo.click();
  await biglab.run("scan 'trees'");
  await expect(biglab.output).toContainText("value=thirty");
});

for (const [name, ...commands] of [
  ["a silent loop in bash", "while true; do :; done"],
  ["a flood of output", "yes"],
  ["a loop of puts", ...TABLE, "i = 0; loop { put 'trees', \"r#{i += 1}\", 'f:n', i }"],
]) {
  test(`Stop ends ${name} within 200 ms`, async ({ biglab, page }) => {
    await biglab.open("#/sandbox");
    await biglab.run(...commands.slice(0, -1));
    await biglab.enter(commands.at(-1)!);
    await page.waitForTimeout(700);
    await expect(biglab.saveState).not.toHaveText(/^Saved/);
    const millis = await biglab.stop.evaluate(async (stop: HTMLButtonElement) => {
      const start = performance.now();
      stop.click();
      while (!stop.disabled) await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    });
    expect(millis).toBeLessThan(200);
    await biglab.run(commands.length > 1 ? "puts 6 * 7 * 1001" : "echo $((6 * 7 * 1001))");
    await expect(biglab.output).toContainText("42042");
  });
}

test("an uploaded script runs, and is still there after a reload", async ({ biglab, page }) => {
  await biglab.open("#/sandbox");
  const buffer = Buffer.from("create 'uploaded', 'f'\nexit\n");
  await biglab.upload.setInputFiles({ name: "lab one.rb", mimeType: "text/plain", buffer });
  await expect(biglab.output).toContainText("Uploaded lab one.rb");
  await biglab.saved();
  await page.reload();
  await biglab.run("hbase shell 'lab one.rb'");
  await expect(biglab.output).toContainText("Created table uploaded");
});

test("a tab that another has taken over says so, and harms nothing", async ({ biglab, context }) => {
  await biglab.open("#/sandbox");
  await biglab.run("echo first > note");
  const second = new Biglab(await context.newPage());
  await second.open("#/sandbox");
  await biglab.enter("rm note");
  await expect(biglab.page.getByText(/another tab/i).first()).toBeVisible();
  await expect(biglab.saveState).not.toHaveText(/^Saved/);
  await second.page.reload();
  await second.run("echo \"<$(cat note)>\"");
  await expect(second.output).toContainText("<first>");
});
