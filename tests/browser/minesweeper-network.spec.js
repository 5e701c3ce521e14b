// The Minesweeper page on a slow, absent or failing network, and across reloads, tabs and devices.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../support/browser.js";
import { readBoard } from "../support/deduce.js";
import { middleOf, mouse, openSweeper, outcome, playUntil, settled, tile } from "../support/sweeper-page.js";

const MOVES = "**/api/minesweeper/moves";
const OPENED = /around|clear/;
const looks = async (page) => (await readBoard(page)).map((at) => at.shows);

async function underWay(page, { safe = 2, mines = 1 } = {}) {
  await openSweeper(page, "Intermediate");
  const enough = (known) => known.safe.length >= safe && known.mines.length >= mines && known.unsure.length > 30;
  return playUntil(page, mouse(page), enough);
}

test("with 200 ms added to every request, 20 clicks in 2 s all land, in order", async ({ page }) => {
  const { safe } = await underWay(page, { safe: 20 });
  // Clicking a tile that an earlier click has opened is a chord, which is sent only if it could open more.
  const targets = safe.slice(0, 20);
  const sent = [];
  await page.route("**/api/**", async (route) => {
    sent.push(route.request().postDataJSON()?.moves ?? []);
    await sleep(200);
    await route.continue();
  });
  const spots = await Promise.all(targets.map((at) => middleOf(page, at)));
  await Promise.all(spots.map((spot, index) => sleep(index * 100).then(() => page.mouse.click(...spot))));
  for (const { offset } of targets) await expect(tile(page, offset)).toHaveAccessibleName(OPENED);
  await settled(page);
  // A click that did nothing, before these began, rides along as an `unmark`.
  const offsets = sent.flat().flatMap(({ action, offset }) => (action === "unmark" ? [] : [offset]));
  expect(offsets).toEqual(targets.map((at) => at.offset).filter((offset) => offsets.includes(offset)));
  expect(sent.length).toBeLessThan(20);
});

test("a tile responds before the server does, and a flag rides with the next request", async ({ page }) => {
  const { safe, mines } = await underWay(page);
  const held = Promise.withResolvers();
  await page.route(MOVES, held.resolve);
  await mouse(page).flag(mines[0]);
  await expect(tile(page, mines[0].offset)).toHaveAccessibleName(/flagged/);
  await mouse(page).dig(safe[0]);
  await expect(tile(page, safe[0].offset)).toHaveAccessibleName(/opening/);
  const route = await held.promise;
  expect(route.request().postDataJSON().moves).toEqual([
    { action: "flag", offset: mines[0].offset },
    { action: "open", offset: safe[0].offset },
  ]);
  await route.continue();
  await expect(tile(page, safe[0].offset)).toHaveAccessibleName(OPENED);
});

test("with no network clicks queue, even across a reload, and the page says the clock runs", async ({ page }) => {
  const { safe, mines } = await underWay(page);
  await page.route("**/api/**", (route) => route.abort());
  await mouse(page).dig(safe[0]);
  await mouse(page).flag(mines[0]);
  await page.reload();
  await expect(page.getByText(/Offline.*The clock is still running/)).toBeVisible();
  await mouse(page).dig(safe[1]);
  await expect(page.getByLabel(/opening$/)).toHaveCount(2);
  await page.unroute("**/api/**");
  for (const { offset } of safe.slice(0, 2)) await expect(tile(page, offset)).toHaveAccessibleName(OPENED);
  await expect(tile(page, mines[0].offset)).toHaveAccessibleName(/flagged/);
  await expect(page.getByText(/Offline/)).toBeHidden();
});

test("a first click whose reply is lost still shows its opening", async ({ page }) => {
  await openSweeper(page, "Expert");
  await page.route(MOVES, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await tile(page, 0).click();
  await expect(tile(page, 0)).toHaveAccessibleName(/clear/);
  await expect(tile(page, 31)).toHaveAccessibleName(OPENED);
});

test("on a 503 the page sends that move again and takes no other", async ({ page }) => {
  const { safe, mines } = await underWay(page);
  const json = { r: 1, error: "storage_unavailable", message: "The storage is out of reach." };
  await page.route(MOVES, (route) => route.fulfill({ status: 503, json }));
  await mouse(page).dig(mines[0]);
  await expect(page.getByText("Your clicks are waiting. Trying again.")).toBeVisible();
  await mouse(page).dig(safe[0]);
  await expect(tile(page, safe[0].offset)).toHaveAccessibleName(/covered/);
  await page.unroute(MOVES);
  await expect(outcome(page)).toHaveText("That one was a mine.");
});

test("a game left idle resumes on another device, flags and all", async ({ page, newPlayer }) => {
  await page.clock.install();
  const { safe, mines } = await underWay(page);
  await mouse(page).dig(safe[0]);
  await settled(page);
  await mouse(page).flag(mines[0]);
  const synced = page.waitForResponse("**/sync");
  await page.clock.fastForward(13_000);
  await synced;
  const other = await newPlayer({ storageState: { cookies: await page.context().cookies(), origins: [] } });
  await openSweeper(other);
  await expect.poll(() => looks(other)).toEqual(await looks(page));
});

test("two tabs end up with each other's tiles, and follow a new game", async ({ page, context }) => {
  const { safe } = await underWay(page);
  const second = await context.newPage();
  await openSweeper(second);
  const comeBackTo = async (tab) => {
    const synced = tab.waitForResponse("**/sync");
    await tab.evaluate(() => dispatchEvent(new Event("focus")));
    await synced;
  };
  await mouse(page).dig(safe[0]);
  await mouse(second).dig(safe[1]);
  for (const tab of [page, second]) await settled(tab);
  for (const tab of [page, second, page]) await comeBackTo(tab);
  for (const tab of [page, second]) {
    for (const { offset } of safe.slice(0, 2)) await expect(tile(tab, offset)).toHaveAccessibleName(OPENED);
  }

  await Promise.all([second.waitForResponse("**/game"), second.getByRole("radio", { name: "Expert" }).check()]);
  await comeBackTo(page);
  await expect(page.getByText("the newer game that you started somewhere else")).toBeVisible();
  await expect(page.getByLabel(/covered$/)).toHaveCount(480);
});

test("losing the cookie leaves a playable page", async ({ page, context }) => {
  await underWay(page);
  await context.clearCookies();
  await page.reload();
  await expect(page.getByLabel(/covered$/)).toHaveCount(81);
  await tile(page, 0).click();
  await expect(tile(page, 0)).toHaveAccessibleName(/clear/);
});
