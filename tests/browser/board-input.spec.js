// What every board does alike with keys and fingers.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, finger, PHONE, test } from "../support/browser.js";
import { cell, expectLot, openBuilder } from "../support/builder.js";
import { car } from "../support/congestion.js";
import { openPiper } from "../support/piper-page.js";
import { hand, pictures } from "../support/room-page.js";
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
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await (type === "rest" ? sleep(500) : devtools.send("Input.dispatchTouchEvent", { type, touchPoints }));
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

test("a pinch zooms, and plays no tile, whether it is quick or slow", async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  await openSweeper(page, "Intermediate");
  await page.getByRole("radio", { name: "Flag" }).check();
  const [still, [x, y]] = await Promise.all([100, 104].map((offset) => middleOf(page, { offset })));
  const width = async () => (await tile(page, 0).boundingBox()).width;
  const before = await width();
  const spread = [20, 40, 60].map((by) => ["touchMove", still, [x + by, y]]);
  await fingers(page, [["touchStart", still, [x, y]], ...spread, ["touchEnd"]]);
  await expect.poll(width).toBeGreaterThan(before);
  await fingers(page, [["touchStart", still, [x, y]], ["rest"], ["touchEnd"]]);
  await expect(page.getByLabel(/covered$/)).toHaveCount(256);
});

test("after a click on a tile, keys go on from it", async ({ page }) => {
  await openSweeper(page, "Intermediate");
  await tile(page, 100).click({ button: "right" });
  await expect(page.locator(":focus-visible")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(":focus-visible")).toHaveAttribute("data-offset", "101");
});

test("a pause gives the keyboard its place back, and no key reaches a game behind a dialog", async ({ page }) => {
  await page.goto("/minesweeper/practice");
  await page.getByRole("radio", { name: "Expert" }).check();
  await tile(page, 200).click();
  await page.keyboard.press("p");
  await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(tile(page, 200)).toBeFocused();
  await page.getByText("How to play").click();
  await page.getByRole("button", { name: "Rules and keys" }).click();
  await page.getByRole("dialog").locator(":focus").blur();
  for (const key of ["n", "Escape"]) await page.keyboard.press(key);
  await expect(tile(page, 200)).toHaveAccessibleName(/clear/);
});

test("a swipe across a car is no tap, and a tap that rolls a little is one", async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  await page.goto("/congestion/play/ooooBoooooBoAAooBooooooooooooooooooo");
  const { x, y, width, height } = await car(page, "A").boundingBox();
  const [nose, middle] = [x + width * 0.8, y + height / 2];
  await finger(page, [
    [nose, middle],
    [nose, middle - 100],
  ]);
  await expect(page.getByTestId("moves")).toHaveText("0");
  await finger(page, [
    [nose, middle],
    [nose - 9, middle],
  ]);
  await expect(car(page, "A")).toHaveAccessibleName(/columns 2 to 3/);
});

test("Escape lets go of a drag in the builder", async ({ page }) => {
  await openBuilder(page);
  await cell(page, 1, 1).hover();
  await page.mouse.down();
  await cell(page, 1, 3).hover();
  await expect(page.locator(".landing")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await cell(page, 3, 1).click();
  await expectLot(page, "...... ...... AA.... ...... ...... ......");
});

test("a tap straight after swiping to another card is not lost", async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  await page.goto("/reverie");
  await page.getByRole("button", { name: "Play with bots" }).tap();
  await expect(page.locator(".prompt")).toContainText("Pick a card");
  const cards = await pictures(hand(page));
  await hand(page).first().tap();
  const shown = page.locator(".closeup-picture img");
  await finger(
    page,
    [260, 220, 170, 120].map((x) => [x, 200]),
  );
  await expect(shown).toHaveJSProperty("src", cards[1]);
  await page.getByRole("button", { name: "Next card" }).tap();
  await expect(shown).toHaveJSProperty("src", cards[2]);
});
