// Only an optimised build is cut in two, so these fail on `./dev site`.

import { expect, test } from "./biglab.js";

const JOBS = /biglab-(jobs|extra)-.*\.wasm/;

test("an HBase lab needs no later part of the engine", async ({ biglab, page, context }) => {
  const fetched: string[] = [];
  await context.route(JOBS, (route) => (fetched.push(route.request().url()), route.abort()));
  await biglab.open("#/sandbox");
  await biglab.run("hbase shell", "create 't', 'f'");
  await biglab.paste("put ‘t’, ‘r’, ‘f:q’, ‘v’\nscan ‘t’\n");
  await biglab.input.press("Enter");
  await expect(biglab.output).toContainText("1 row(s)");
  for (const name of ["Table", "Read path", "Row keys", "Job", "Files"]) await page.getByRole("tab", { name }).click();
  expect(fetched).toEqual([]);

  await biglab.run("exit", "echo r,1 > in.csv");
  await page.getByRole("button", { name: "HDFS", exact: true }).click();
  await biglab.run("hdfs dfs -put in.csv");
  await page.getByRole("link", { name: "in.csv" }).click();
  await expect(page.getByRole("region", { name: "Files" })).toContainText(/split/i);
});

test("work in bash has the code for jobs fetched ahead", async ({ biglab, context }) => {
  await biglab.open("#/sandbox");
  await Promise.all([context.waitForEvent("requestfinished", (request) => JOBS.test(request.url())), biglab.run("ls")]);
  await biglab.run("hive -e 'select 6 * 7000'", "javac -version");
  await expect(biglab.output).toContainText("42000");
});

test("without a connection the page says so, and the work is kept", async ({ biglab, page, context }) => {
  await context.route(JOBS, (route) => route.abort());
  await biglab.open("#/sandbox");
  await biglab.run("echo $((6 * 7000)) > kept");
  await biglab.saved();
  await biglab.enter("hive -e 'select 1'");
  await expect(page.getByText("Java, Pig and Hive could not be downloaded")).toBeVisible();

  await context.unroute(JOBS);
  await page.reload();
  await biglab.run("hive -e \"select $(cat kept) + 1\"");
  await expect(biglab.output).toContainText("42001");
});
