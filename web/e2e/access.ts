// Checks a screen for people who have it read aloud, zoom it, or use no pointer. $BIGLAB_SHOTS names a folder for screenshots.

import { type Locator, type Page, expect } from "@playwright/test";
import axe from "axe-core";

/** Runs in the page. */
async function violations(only?: string): Promise<string[]> {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const engine = (window as unknown as { axe: typeof axe }).axe;
  const { violations } = await engine.run(document.querySelector(":modal") ?? document, { resultTypes: ["violations"], preload: false, ...(only && { runOnly: [only] }) });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ""}`));
}

/** Runs in the page: what looks clickable but cannot have the focus, and the controls that no scrolling shows whole. */
function outOfReach(): string[] {
  const CONTROL = "a[href], button, input, select, textarea, summary, label, [tabindex]";
  const isCut = (control: Element) =>
    (["x", "y"] as const).some((axis) => {
      const span = (of: Element) => ((box) => (axis === "x" ? [box.left, box.right] : [box.top, box.bottom]))(of.getBoundingClientRect());
      let [start, end] = span(control);
      for (let box = control; !box.matches("body, dialog"); ) {
        box = box.parentElement!;
        const [overflow, [from, to]] = [getComputedStyle(box).getPropertyValue(`overflow-${axis}`), span(box)];
        if (overflow === "auto" && to - from >= 20) [start, end] = [from, to];
        else if (overflow !== "visible" && (start < from - 2 || end > to + 2)) return true;
      }
      return start < -2 || end > (axis === "x" ? innerWidth : innerHeight) + 2;
    });
  const all = (document.querySelector(":modal") ?? document.body).querySelectorAll(":not(.unseen, [inert] *)");
  const faults = [...all].filter((element) => {
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    if (element.matches(CONTROL)) return isCut(element);
    return getComputedStyle(element).cursor === "pointer" && !element.parentElement!.closest(`${CONTROL}, tr:has(button)`)?.matches(":not(.pane-body)");
  });
  return faults.map((element) => `out of reach: ${element.outerHTML.slice(0, 160)}`);
}

/** Checks the screen that shows `sign`, in both themes, and as a laptop's window is at 200% zoom. */
export async function check(name: string, sign: Locator) {
  const page = sign.page();
  await sign.first().waitFor();
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(violations, undefined);
  await page.emulateMedia({ colorScheme: "dark" });
  faults.push(...(await page.evaluate(violations, "color-contrast")));
  await page.emulateMedia({ colorScheme: "light" });
  await resize(page, 683, 384);
  faults.push(...(await page.evaluate(outOfReach)));
  if (process.env.BIGLAB_SHOTS) await page.screenshot({ path: `${process.env.BIGLAB_SHOTS}/${name}.png` });
  await resize(page, 1366, 768);
  expect.soft(faults, name).toEqual([]);
}

async function resize(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction((height) => document.querySelector(".app")?.clientHeight === height, height);
}
