// Minesweeper's no-guess dealer, natively and in the Worker; how random its boards look; and the hardest hints.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { MINESWEEPER_PRESETS as PRESETS } from "#facts";
import { dealt, initSync, type Level } from "#wasm/minesweeper.js";
import { launchOptions } from "../scripts/lib/browser.ts";
import { startThrowaway, UNLIMITED } from "../scripts/lib/runtime.ts";
import { builtTools } from "../scripts/lib/tools.ts";
import { requestFor } from "../web/minesweeper/levels.ts";
import { firstClick, hardPositions, hintMillis, seedOf } from "./lib/hints.ts";
import { median, percentile, report } from "./lib/measure.ts";
import { Caller, workerCpu } from "./lib/requests.ts";

const BOARDS = 10_000;
const SEEDS = 2000;

const tools = builtTools("release");
function generate(...options: string[]): { lines: string[][]; millis: number } {
  const began = performance.now();
  const command = ["minesweeper", "generate", "--count", `${BOARDS}`, "--seed", "7", ...options];
  const printed = execFileSync(tools, command, { maxBuffer: 2 ** 28 });
  const millis = (performance.now() - began) / BOARDS;
  return {
    lines: `${printed}`
      .trim()
      .split("\n")
      .map((line) => line.split("\t")),
    millis,
  };
}

for (const board of ["beginner", "intermediate", "expert", "50"]) {
  report(`No-guess ${board === "50" ? "Classic 50" : board}, natively`, generate(board).millis, "ms a board");
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
function expertFigures(...options: string[]) {
  const { lines } = generate("expert", ...options);
  const edgeMined = (picture = "") => {
    const [top, ...rest] = picture.split("/");
    const edge = [top, rest.pop(), ...rest.map((row) => `${row.at(0)}${row.at(-1)}`)].join("");
    return (100 * edge.replaceAll(".", "").length) / edge.length;
  };
  return { threeBv: mean(lines.map((line) => Number(line[4]))), edge: mean(lines.map((line) => edgeMined(line[5]))) };
}
for (const first of ["corner", "centre"]) {
  const [fair, random] = [expertFigures("--first", first), expertFigures("--first", first, "--allow-guessing")];
  report(`No-guess Expert from the ${first}: mean 3BV`, fair.threeBv, "");
  report("  away from 171.6", 100 * Math.abs(fair.threeBv / 171.6 - 1), "%", { atMost: 3 });
  report("  edge tiles that are mines", fair.edge, "%");
  report("  away from random boards", Math.abs(fair.edge - random.edge), "points", { atMost: 1.5 });
}

const { url, harness } = await startThrowaway(UNLIMITED);
const player = await Caller.guest(url);
initSync({ module: readFileSync("build/wasm/minesweeper_bg.wasm") });

async function firstClickCpu(level: Level): Promise<number> {
  const click = async () => {
    await player.call("POST", "/api/minesweeper/game", requestFor(level));
    return player.call("POST", "/api/minesweeper/clickTile?offset=0");
  };
  const rounds = [];
  while (rounds.length < 5) rounds.push(await workerCpu(url, click));
  return median(rounds);
}

function dealerMillis(level: Level, seed: number): number {
  const began = performance.now();
  dealt(firstClick(level, 0), seedOf(seed));
  return performance.now() - began;
}

for (const size of [...Object.values(PRESETS), { kind: "classic", width: 50, height: 50 } as const]) {
  const level = { ...size, noGuess: true };
  // The Worker never deals a seed twice, so what a slow seed adds is timed on the page's build of the same dealer.
  const bySeed = Array.from({ length: SEEDS }, (_, seed) => median([0, 1, 2].map(() => dealerMillis(level, seed))));
  const cpu = (await firstClickCpu(level)) + percentile(bySeed, 0.99) - median(bySeed);
  report(`No-guess ${size.kind} ${size.width}x${size.height}, first click's CPU at p99`, cpu, "ms", { atMost: 5 });
}
const densest = await firstClickCpu({ kind: "custom", width: 50, height: 50, mines: 625, noGuess: true });
report("A search that runs out and goes to Compute, CPU in the Worker", densest, "ms", { atMost: 5 });

const positions = hardPositions();
const browser = await chromium.launch(launchOptions());
for (const estimated of [false, true]) {
  const slowest = positions.find((position) => position.estimated === estimated);
  if (!slowest) continue;
  const what = `Slowest ${estimated ? "estimated" : "exact"} hint of ${positions.length} 50x50 positions, on the page`;
  report(what, await hintMillis(browser, url, slowest.tape), "ms", estimated ? undefined : { atMost: 100 });
}
await browser.close();
await harness.close();
