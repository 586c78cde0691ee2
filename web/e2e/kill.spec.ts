// "Saved" is true: the browser is killed while commands run and commit, again and again on one profile.
// BIGLAB_KILLS sets how often, and BIGLAB_SEED chooses the moments.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/site.js";
import { Biglab, expect, test } from "./biglab.js";

const KILLS = Number(process.env.BIGLAB_KILLS ?? 3);
let seed = Number(process.env.BIGLAB_SEED ?? 1);
const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;

/** Writes its number in five places, one after another, so half a command would show. */
const step = (n: number) =>
  `echo ${n} >> log; { echo ${n}; seq 30000; } > large; echo "put 't', 'r${n}', 'f:n', ${n}" | hbase shell > /dev/null; ` +
  `sleep 0.01; hdfs dfs -put -f log; echo ${n} > last`;
const READ = `echo found $(wc -l < log) $(head -1 large) $(echo "scan 't'" | hbase shell | grep -c column=) $(hdfs dfs -cat log | wc -l) $(cat last)`;

test("a killed browser loses nothing shown as saved, and keeps no half command", async ({ site }) => {
  test.setTimeout(60_000 * (KILLS + 1));
  const profile = await mkdtemp(join(tmpdir(), "biglab-"));
  let [saved, entered, unannounced] = [0, 0, 0];
  for (let kills = 0; ; kills++) {
    const context = await chromium.launchPersistentContext(profile, { executablePath: findChromium() });
    const biglab = new Biglab(context.pages()[0]);
    await biglab.open(`${site}#/sandbox`);
    if (kills === 0) await biglab.run(`echo "create 't', 'f'" | hbase shell; ${step((saved = entered = 1))}`);

    await biglab.run(`${READ} after ${kills}`);
    const line = new RegExp(`found ([\\d ]*)after ${kills}\\n`);
    await expect.poll(() => biglab.output.innerText().then((text) => `${text}\n`)).toMatch(line);
    const found = `${await biglab.output.innerText()}\n`.match(line)![1].trim().split(" ").map(Number);
    expect(found).toEqual(Array(5).fill(found[0]));
    expect([saved, entered]).toContain(found[0]);
    unannounced += found[0] - saved;
    saved = found[0];
    if (kills === KILLS) {
      await context.close();
      break;
    }

    const session = await context.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const work = async (until: number) => {
      while (saved < until) {
        await biglab.run(step((entered = saved + 1)));
        saved = entered;
      }
    };
    // Every third kill follows the word "Saved" at once.
    const working = work(kills % 3 ? Infinity : saved + 1);
    await (kills % 3 ? Promise.race([working, setTimeout(random() * 600)]) : working);
    const closed = context.waitForEvent("close");
    // The browser leads a process group, which has all its other processes.
    process.kill(-processInfo.find(({ type }) => type === "browser")!.id, "SIGKILL");
    await Promise.allSettled([working, closed]);
  }
  console.log(`${KILLS} kills in ${saved} commands; ${unannounced} came between a commit and its "Saved"`);
  await rm(profile, { recursive: true, force: true });
});
