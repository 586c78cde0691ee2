// Every lab of the course, finished as by a student who takes all the help: run what the step offers, climb the ladder,
// and run the model answers. So a new lab needs no new test.

import { expect, test } from "./biglab.js";

/**
 * Finishes the open lab, and gives the lesson's last words. It runs in the page, since a thousand clicks from outside
 * would take minutes.
 */
async function finishLab(): Promise<string> {
  const NEXT = /^(Next step|Finish)$/;
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const named = (name: RegExp) => all(".lesson button").find((button) => name.test(button.textContent ?? ""));
  const saved = () =>
    new Promise<void>((done) => {
      const state = all("[aria-label='Save state']")[0];
      const look = () => {
        if (state.textContent !== "Saved") return;
        watch.disconnect();
        setTimeout(done);
      };
      const watch = new MutationObserver(look);
      watch.observe(state, { childList: true });
      look();
    });
  const click = (element: HTMLElement) => (element.click(), saved());
  const clickEach = async (selector: string) => {
    for (let at = 0; all(selector)[at]; at++) await click(all(selector)[at]);
  };
  const type = (box: HTMLElement, value: string) => {
    Object.assign(box, { value });
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  };
  const enter = (text: string) => {
    const input = all("[aria-label='Console input']")[0];
    type(input, text);
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    return saved();
  };

  while (all(".lesson-result").length) {
    await clickEach(".lesson-choices > :first-child");
    await clickEach(".lesson-page > .lesson-code button");
    for (let rung; !named(NEXT) && (rung = named(/^(Get a hint|Show the answer)$/)); ) await click(rung);
    for (const answer of all(".lesson-help .lesson-run button, .lesson-compare")) {
      const path = answer.querySelector("summary")?.title;
      const write = `mkdir -p $(dirname ${path}) && cat > ${path} <<'END'\n${answer.querySelector("pre")?.textContent}\nEND`;
      if (path && !all(".console")[0].textContent?.includes("In bash")) await enter("quit;");
      await (path ? enter(write) : click(answer));
    }
    // An offered command may need the task done first.
    if (!named(NEXT)) await clickEach(".lesson-page > .lesson-code button");
    for (const box of all(".lesson textarea")) {
      type(box, box.nextElementSibling?.textContent?.replace("Model answer", "") ?? "Because.");
      await saved();
    }
    const next = named(NEXT);
    if (!next) break;
    await click(next);
  }
  return all(".lesson-page")[0].innerText;
}

test("every lab is finished by its own solutions", async ({ page, biglab }) => {
  test.setTimeout(600_000);
  const course = page.getByRole("region", { name: "Course" });
  const learn = async () => {
    if (process.env.BIGLAB_PHONE) await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("link", { name: "Learn", exact: true }).click();
  };
  await page.goto("#/course");
  await course.getByRole("link", { name: /^Start / }).waitFor();
  const titles = await course.getByRole("listitem").getByRole("link").allTextContents();
  for (const title of titles) {
    const onward = page.getByRole("link", { name: `Go on to ${title}`, exact: true });
    // Another pack starts on the course page, and a lab that fails must not hide those after it.
    if (await onward.isVisible()) {
      await onward.click();
    } else {
      await learn();
      await course.getByRole("link", { name: title, exact: true }).click();
    }
    await expect(page.getByRole("banner").getByText(title, { exact: true })).toBeVisible();
    await biglab.saved();
    expect.soft(await page.evaluate(finishLab)).toContain(`${title} is complete`);
  }
  await learn();
  await page.reload();
  await expect(course.getByText(/\b(\d+) of \1 steps/)).toHaveCount(titles.length);
});
