import { expect, test } from "./biglab.js";

const WORD_COUNT = "hadoop jar $HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.5.jar wordcount";

test("a record is followed and a task is failed, by mouse and by keyboard, also after a reload", async ({ biglab, page }) => {
  const show = () => page.getByRole("tab", { name: "Job", exact: true }).click();
  const view = page.getByRole("region", { name: "Job", exact: true });
  const stage = (name: string) => view.getByRole("group", { name });
  const followed = (name: string) => stage(name).getByRole("button", { pressed: true });
  await biglab.open("#/sandbox");
  await show();
  await expect(view).toContainText("No job has run yet");

  await biglab.run("printf 'to be or\\nnot to <b>\\n' | hdfs dfs -put - in");
  await biglab.run(`${WORD_COUNT} in out`);
  await expect(followed("6 Reduce")).toHaveText(["be 1", "or 1", "to 2"]);
  await stage("6 Reduce").getByRole("button", { name: "<b> 1" }).click();
  await expect(followed("1 Split")).toHaveText(["9 not to <b>"]);

  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(followed("6 Reduce")).toHaveText(["or 1"]);
  await page.keyboard.press("ArrowLeft");
  await expect(followed("5 Sort")).toBeFocused();
  await view.getByRole("textbox", { name: "Follow a key" }).pressSequentially("to");
  await view.getByRole("button", { name: "Read as text" }).press("Enter");
  await expect(view).toContainText("reduce(to, [2]) wrote (to, 2) to part-r-00000.");
  await expect(view.getByRole("row", { name: "Map output records" })).toContainText("6");

  await view.getByRole("button", { name: "Fail m_000000_0" }).press("Enter");
  await expect(view.getByRole("row", { name: "m_000000_0" })).toContainText("failed");
  await view.getByRole("button", { name: "Slow r_000000_0" }).click();
  await expect(view).toContainText("r_000000_0 was a straggler");
  await biglab.run("hdfs dfs -ls");
  await page.reload();
  await show();
  await view.getByRole("combobox", { name: "Job" }).selectOption("2. word count: succeeded");
  await expect(view).toContainText("m_000000_0 failed and was tried again");
  await expect(followed("6 Reduce")).toHaveCount(3);
});

test("the sample fills up once it is shown, and a record beyond it is searched for", async ({ biglab, page }) => {
  const view = page.getByRole("region", { name: "Job", exact: true });
  const followed = (name: string) => view.getByRole("group", { name }).getByRole("button", { pressed: true });
  await biglab.open("#/sandbox");
  await biglab.run(`seq 3000 | sed 's/$/ each/' | hdfs dfs -put - in; ${WORD_COUNT} in out`);
  await page.getByRole("tab", { name: "Job", exact: true }).click();
  await view.getByRole("textbox", { name: "Follow a key" }).fill("187 each");
  await expect(followed("6 Reduce")).toHaveText(["187 1", "each 3000"]);
  await view.getByRole("textbox", { name: "Follow a key" }).fill("2987 each");
  await expect(view).toContainText("No record of the sample holds");
  await view.getByRole("button", { name: "Search the whole job" }).press("Enter");
  await expect(followed("6 Reduce")).toHaveText(["2987 1", "each 3000"]);
  await followed("6 Reduce").first().click();
  await expect(followed("2 Map")).toHaveText(["2987 1"]);
});
