// Where a class meets the page: at a plain-http address, in a frame, and in Firefox.

import { type Page, chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findChromium, findFirefox, host } from "../scripts/site.js";
import { Biglab, expect, test } from "./biglab.js";

const JOB = `import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
public class Times {
  public static class Map extends Mapper<LongWritable, Text, LongWritable, Text> {
    public void map(LongWritable at, Text line, Context out) throws IOException, InterruptedException {
      out.write(at, new Text("is " + 7 * Integer.parseInt(line.toString())));
    }
  }
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(Map.class);
    FileInputFormat.addInputPath(job, new Path("/in"));
    FileOutputFormat.setOutputPath(job, new Path("/out"));
    job.waitForCompletion(true);
  }
}`;
const SET_UP = ["exit", `cat > Times.java <<'END'\n${JOB}\nEND`, "echo 6006 | hdfs dfs -put - /in"];

/** A lab's step, the editor, a Java job, and a reload that keeps it all. */
async function work(biglab: Biglab, reload: () => Promise<unknown>) {
  const { root, input, output } = biglab;
  await expect(input).toHaveValue("create 'orders', 'order_info'", { timeout: 60_000 });
  await input.press("Enter");
  await root.getByRole("button", { name: "Next step" }).click();
  await biglab.saved();
  await biglab.run(...SET_UP, "nano Times.java");
  await root.getByRole("button", { name: "Build and run" }).click();
  await expect(output).toContainText("completed successfully", { timeout: 60_000 });
  await biglab.saved();
  await reload();
  await expect(root.getByRole("heading", { name: "Write cells" })).toBeVisible({ timeout: 60_000 });
  await biglab.run("hdfs dfs -cat /out/part*");
  await expect(output).toContainText("is 42042");
}

function faultsOf(page: Page): string[] {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  return faults;
}

test.describe("on plain http", () => {
  // These names lead to the tests' own server, but unlike localhost they are not trusted.
  const launch = () => chromium.launch({ executablePath: findChromium(), args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"] });

  test("a lab is done, kept and downloaded", async ({ site }) => {
    const browser = await launch();
    const page = await browser.newPage({ serviceWorkers: "allow" });
    const faults = faultsOf(page);
    await page.goto(site.replace("127.0.0.1", "classroom.test"));
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await work(new Biglab(page), () => page.reload());
    await page.getByRole("button", { name: "My work", exact: true }).click();
    const download = page.waitForEvent("download");
    await page.getByRole("dialog").getByRole("button", { name: "Download all my work" }).click();
    expect(await (await download).failure()).toBeNull();
    expect(faults).toEqual([]);
    await browser.close();
  });

  test("a frame of another origin keeps its work, and one that may store nothing says so", async ({ site }) => {
    const browser = await launch();
    const page = await browser.newPage({ serviceWorkers: "allow" });
    const faults = faultsOf(page);
    const embed = async (name: string) => {
      await page.goto(`${site.replace("127.0.0.1", name)}files.txt`);
      const sandbox = "allow-scripts allow-same-origin allow-downloads allow-modals allow-forms";
      await page.setContent(`<iframe src="${site.replace("127.0.0.1", "lab.school.test")}" sandbox="${sandbox}" width="1300" height="700"></iframe>`);
    };
    const biglab = new Biglab(page, page.frameLocator("iframe"));
    await embed("courses.school.test");
    await work(biglab, () => embed("courses.school.test"));
    // This browser blocks third-party cookies, and with them the storage of another site's frame.
    await embed("elsewhere.test");
    await expect(biglab.root.getByRole("alert")).toContainText("Your work is not being saved");
    await biglab.enter("puts 6 * 7000");
    await expect(biglab.output).toContainText("42000");
    expect(faults).toEqual([]);
    await browser.close();
  });
});

// Playwright drives only its own build of Firefox.
test("Firefox runs a lab and keeps it, and then a Java job without its host", async () => {
  test.slow();
  const { address, close } = await host(0, "/a/course/");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 0, defaultViewport: { width: 1366, height: 768 } });
  try {
    const [page] = await browser.pages();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error)).setDefaultTimeout(60_000);
    const text = (selector: string) => expect.poll(() => page.$eval(selector, (found) => found.textContent).catch(() => ""), { timeout: 60_000 });
    const saved = () => text("[aria-label='Save state']").toBe("Saved");
    const click = async (selector: string) => (await page.waitForSelector(selector, { visible: true }))!.click();
    const run = async (command: string) => {
      await page.focus("[aria-label='Console input']");
      await page.evaluate((value) => Object.assign(document.activeElement!, { value }).dispatchEvent(new InputEvent("input", { bubbles: true })), command);
      await page.keyboard.press("Enter");
      await saved();
    };
    await page.goto(address);
    await saved();
    await page.keyboard.press("Enter");
    await click(".lesson-foot .lesson-next");
    for (const command of SET_UP) await run(command);
    await page.waitForFunction(() => !!navigator.serviceWorker.controller);

    close();
    await page.reload();
    await text(".lesson h1").toBe("Write cells");
    await saved();
    await run("nano Times.java");
    await text(".cm-content").toContain("class Times");
    await click("::-p-xpath(//button[contains(., 'Build and run')])");
    await text("[role=log]").toContain("completed successfully");
    await saved();
    await run("hdfs dfs -cat /out/part*");
    await text("[role=log]").toContain("is 42042");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
