import { expect, test } from "./biglab.js";

const WORD_COUNT = "hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.5.jar wordcount";

test("the view shows a job's phases, its failed attempt and its counters, also after a reload", async ({ biglab, page }) => {
  const show = () => page.getByRole("tab", { name: "Job", exact: true }).click();
  const view = page.getByRole("region", { name: "Job", exact: true });
  const phases = view.getByRole("listitem");
  await biglab.open("#/sandbox");
  await show();
  await expect(view).toContainText("No job has run yet");

  await biglab.run("printf 'to be or\\nnot to be\\n' | hdfs dfs -put - '<b>in'");
  await biglab.run(`${WORD_COUNT} -D biglab.fail.attempts=m_000000_0 '<b>in' out`);
  const figures = [/Input2 records<b>in/, /Map6 records1 of 1 task/, /Combine4/, /Shuffle4 keys/, /Reduce4/, /Output4/];
  await expect(phases).toHaveText(figures);
  await expect(view.getByRole("row", { name: "m_000000_0 <b>in" })).toContainText("made to fail");
  await expect(view.getByRole("row", { name: "m_000000_1" })).toContainText("succeeded");
  await view.getByText("Counters", { exact: true }).press("Enter");
  await expect(view.getByRole("row", { name: "Failed map tasks" })).toContainText("1");

  await biglab.run(`${WORD_COUNT} -D biglab.fail.attempts=r '<b>in' out2`);
  await expect(view.getByRole("heading", { level: 2 })).toContainText("failed");
  await page.reload();
  await show();
  await view.getByRole("link", { name: "1. word count" }).press("Enter");
  await expect(phases).toHaveText(figures);
});
