// What every board does alike with keys and fingers.

import { expect, PHONE, test } from "../support/browser.js";
import { cell, expectLot, openBuilder } from "../support/builder.js";
import { openPiper } from "../support/piper-page.js";
import { middleOf, openSweeper, tile } from "../support/sweeper-page.js";

const GRIDS = {
  Minesweeper: { open: openSweeper, rows: 9, columns: 9 },
  Piper: { open: (page) => openPiper(page, "?mode=calm"), rows: 8, columns: 16 },
  "the builder": { open: openBuilder, rows: 6, columns: 6 },
};

for (const [name, { open, rows, columns }] of Object.entries(GRIDS)) {
  test(`keys lead to the edges of ${name}, and no further`, async ({ page }) => {
    await open(page);
    await page.locator(':is([role=grid], .yard-cells) [tabindex="0"]').focus();
    for (const [keys, row, column] of [
      ["End PageDown ArrowRight ArrowDown", rows, columns],
      ["ArrowLeft ArrowUp Alt+ArrowUp", rows - 1, columns - 1],
      ["Home PageUp ArrowLeft ArrowUp", 1, 1],
    ]) {
      for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 50 });
      await expect(page.locator(":focus")).toHaveAccessibleName(RegExp(`row ${row}, column ${column}\\b`, "i"));
    }
  });
}

test("a key held down walks on, but flags only once", async ({ page }) => {
  await openSweeper(page);
  await tile(page, 40).focus();
  for (const key of ["ArrowRight", "ArrowRight", "f", "f"]) await page.keyboard.down(key);
  await expect(tile(page, 42)).toHaveAccessibleName(/flagged/);
});

async function fingers(page, steps) {
  const devtools = await page.context().newCDPSession(page);
  for (const [type, ...points] of steps) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }
}

test("two thumbs that overlap each tap their tile, and a press that is cancelled taps none", async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  await openSweeper(page);
  await page.getByRole("radio", { name: "Flag" }).check();
  // A slow machine must not turn these taps into long presses.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const [left, right, other] = await Promise.all([0, 8, 40].map((offset) => middleOf(page, { offset })));
  await fingers(page, [["touchStart", other], ["touchCancel"]]);
  await fingers(page, [["touchStart", left], ["touchStart", left, right], ["touchEnd"]]);
  await expect(page.getByLabel(/flagged$/)).toHaveCount(2);
  await expect(tile(page, 40)).toHaveAccessibleName(/covered/);
  await expect(page.locator(".pressed, .held")).toHaveCount(0);
});

test("the builder follows one finger, and a second does nothing", async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  await openBuilder(page);
  const boxes = await Promise.all([cell(page, 3, 1), cell(page, 5, 5)].map((button) => button.boundingBox()));
  const [first, second] = boxes.map(({ x, y }) => [x + 20, y + 20]);
  await fingers(page, [["touchStart", first], ["touchStart", first, second], ["touchEnd"]]);
  await expectLot(page, "...... ...... AA.... ...... ...... ......");
});
