// How soon a tap shows on each game's largest board, on a phone with its CPU slowed 4 times.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Locator, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/lib/browser.ts";
import { startThrowaway, UNLIMITED } from "../scripts/lib/runtime.ts";
import { median, percentile, report } from "./lib/measure.ts";

const TAPS = 20;
/** The browser reports no event that took less. */
const QUICKEST = 16;

/** Opens a board, and gives what can be tapped on it. */
const GAMES: Record<string, (page: Page) => Promise<Locator>> = {
  async "Minesweeper, 50x50"(page) {
    await page.request.post("/api/guest");
    await page.request.post("/api/minesweeper/game", { data: { width: 50, height: 50, mines: 700 } });
    await page.request.post("/api/minesweeper/clickTile?offset=0");
    await page.addInitScript(() => localStorage.setItem("parlor.name", '"Player"'));
    await page.goto("/minesweeper");
    await page.locator('[data-offset="2499"]').waitFor({ state: "attached" });
    await page.getByRole("radio", { name: "Flag" }).check();
    // The view opens on the middle of the board.
    const middle = Array.from({ length: TAPS }, (_, step) => 1170 + (step % 10) + 50 * Math.floor(step / 10));
    return page.locator(middle.map((offset) => `[data-offset="${offset}"]`).join());
  },
  async "Congestion, 12 cars"(page) {
    await page.goto("/congestion/play/BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo?rule=glide");
    return page.locator("[data-car]");
  },
  async "Piper, two streams"(page) {
    await page.goto("/piper?mode=challenge");
    await page.getByRole("button", { name: "Skip lesson" }).click();
    await page.getByRole("button", { name: "Pause" }).waitFor();
    return page.getByRole("gridcell", { name: /bend/i });
  },
  async "Reverie, enlarging a card"(page) {
    await page.goto("/reverie");
    await page.getByRole("button", { name: "Play with bots" }).click();
    // Until then a bot may be the one to move, and the cards with it.
    await page
      .getByText(/^Pick (a card|two cards)/)
      .first()
      .waitFor();
    await sleep(1000);
    return page.getByRole("list", { name: "Your hand" }).getByRole("button");
  },
};

const { url, harness } = await startThrowaway(UNLIMITED);
const browser = await chromium.launch(launchOptions());
for (const [game, open] of Object.entries(GAMES)) {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
  const page = await browser.newPage({ ...phone, baseURL: url, serviceWorkers: "block" });
  const targets = await open(page);
  await targets.first().waitFor();
  const slowest = await page.evaluateHandle((durationThreshold) => {
    const byTap = new Map<number, number>();
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries().map((entry) => entry.toJSON())) {
        if (interactionId) byTap.set(interactionId, Math.max(duration, byTap.get(interactionId) ?? 0));
      }
    }).observe({ type: "event", durationThreshold } as PerformanceObserverInit);
    return byTap;
  }, QUICKEST);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setEmitTouchEventsForMouse", { enabled: true });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let tap = 0; tap < TAPS; tap++) {
    // Found afresh, since a game goes on meanwhile, and a tap that missed would be quick.
    const target = targets.nth(tap % (await targets.count()));
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    await sleep(100);
    // `touchscreen.tap` stamps its touch and then holds it back for a frame, which would count as the page's delay.
    // A synthesised touch brings no click, so this is a mouse that the browser turns into a finger.
    const place = { x: x + width * 0.8, y: y + height * 0.8 };
    await devtools.send("Input.synthesizeTapGesture", { ...place, gestureSourceType: "mouse" });
    await sleep(350);
    await page.evaluate(() => document.querySelector("dialog")?.close());
  }
  const reported = await slowest.evaluate((byTap) => [...byTap.values()]);
  const millis = [...reported, ...Array<number>(Math.max(0, TAPS - reported.length)).fill(QUICKEST)];
  report(`${game}: from a tap to the next frame, median`, median(millis), "ms", { atMost: 50 });
  report("  the slowest of 20", percentile(millis, 1), "ms");
  await page.close();
}
await browser.close();
await harness.close();
