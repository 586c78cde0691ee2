// Real handouts, pasted whole. Each Java program must print what a real cluster printed, with no help but the offered
// fixes. The handouts and recordings are in the folder that $BIGLAB_SHARED names.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "./biglab.js";

const shared = process.env.BIGLAB_SHARED ?? "";

/** A recording was made with a program mended by hand, so `adapt` fits its script to the handout's own. */
const LABS: { name: string; handout: string; programs: string[]; adapt?: [RegExp, string]; skips?: number }[] = [
  { name: "call-records", handout: "call-records", programs: ["sample.java"] },
  { name: "inverted-index", handout: "orders-sales-inverted-index", programs: ["InvertedIndex.java"] },
  { name: "csv-loader", handout: "regions-and-csv-loader", programs: ["Hbase/readFromFile.java"], adapt: [/\w+File\.java/, "Hbase/$&"] },
  // Its first lines show the missing import and add it, and the handout creates the table itself.
  { name: "get-put", handout: "pig-join-and-get-put", programs: ["ClassName.java", "GetExample.java"], adapt: [/.*(grep|sed|Create).*/g, ""], skips: 3 },
  { name: "average-gni", handout: "table-mapreduce-average", programs: ["AverageGINByCountryCalculator.java"], adapt: [/chapter5\.(\w+)ualtor/g, "$1ulator"] },
];

for (const { name, handout, programs, adapt = [/^/, ""] as const, skips = 0 } of LABS) {
  test(`the Java of ${handout} prints its recorded output`, async ({ biglab, page }) => {
    const read = (file: string) => readFileSync(join(shared, "cases/handouts", name, file));
    const pasted = readFileSync(join(shared, "handouts", `${handout}.txt`), "utf8");
    // The recordings were made with Hadoop's local runner, whose tasks print to the console.
    await biglab.open("?set=mapreduce.framework.name=local#/sandbox");
    await biglab.paste(pasted);
    await expect(page.getByRole("alert")).toContainText(programs[0]);
    const opensEditor = /^code /m.test(await biglab.input.inputValue());
    await biglab.input.press("Enter");
    await biglab.saved();
    const text = page.getByRole("textbox", { name: "Text of the file" });
    if (opensEditor) await expect(text).toBeFocused();
    for (const program of programs) {
      await biglab.run(`code ${program}`);
      await expect(page.getByRole("tab", { name: basename(program), selected: true })).toBeVisible();
      await text.press("Control+Shift+Period");
      await expect(page.locator(".editor-tools")).toHaveAttribute("aria-busy", "false");
      await text.press("Control+s");
    }

    const isPasted = (file: string) => programs.some((program) => basename(program).slice(0, 20) === file.slice(0, 20));
    const given = readdirSync(join(shared, "cases/handouts", name)).filter((file) => !isPasted(file));
    const contents = (file: string) => (file === "run.sh" ? Buffer.from(`${read(file)}`.replace(adapt[0], adapt[1])) : read(file));
    await biglab.upload.setInputFiles(given.map((name) => ({ name, mimeType: "text/plain", buffer: contents(name) })));
    const dataFolder = /(\/home\/\w+\/Desktop)\/data/.exec(pasted)?.[1];
    if (dataFolder) await biglab.run(`sudo mkdir -p ${dataFolder}; sudo mv data ${dataFolder}`);
    await biglab.run("clear", `bash run.sh 2> errors | diff - <(tail -n +${skips + 1} expected.txt) && echo same-$? || cat errors`);
    await expect(biglab.output).toContainText("same-0");
  });
}
