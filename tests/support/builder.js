// Using Congestion's builder as a person would. Rows and columns count from 1.

import { expect, finger } from "./browser.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const verdict = (page) => page.locator(".verdict");
export const cell = (page, row, column) => page.locator(".yard-cells > button").nth((row - 1) * 6 + column - 1);
export const inTray = (page, name) => page.getByRole("group", { name: "Tray" }).getByRole("button", { name });

export async function openBuilder(page, query = "") {
  await page.goto(`/congestion/build${query}`);
  await expect(verdict(page)).toBeVisible();
}

/** The lot as six words, from what its cells' labels say. */
export async function lotShown(page) {
  const labels = await page.locator(".yard-cells > button").evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  const symbols = labels.map((label) => ({ E: ".", R: "A", W: "x" })[label[0]] ?? / (\w),/.exec(label)[1]);
  return symbols.join("").replace(/.{6}(?=.)/g, "$& ");
}

export const expectLot = (page, rows) => expect.poll(() => lotShown(page)).toBe(rows);

/** From the middle of one element to the middle of some others, by mouse or, on a phone, by finger. */
export async function dragBetween(page, from, ...targets) {
  const middles = [];
  for (const element of [from, ...targets]) {
    const { x, y, width, height } = await element.boundingBox();
    middles.push({ x: x + width / 2, y: y + height / 2 });
  }
  const [start, ...ends] = middles;
  const mean = (axis) => ends.reduce((sum, end) => sum + end[axis], 0) / ends.length;
  const end = { x: mean("x"), y: mean("y") };
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) {
    return finger(
      page,
      [0, 0.5, 1].map((share) => ["x", "y"].map((axis) => start[axis] + share * (end[axis] - start[axis]))),
    );
  }
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}
