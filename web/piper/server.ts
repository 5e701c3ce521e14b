// What the page asks of the server: a ranked deal, its proof, and a verdict on a win.

import { answer, api, type Schemas } from "../shell/api.ts";
import { insist } from "../shell/retry.ts";
import { remember } from "../shell/storage.ts";
import { UNSENT, unsent } from "./handover.ts";
import type { Setup } from "./modes.ts";
import { deal, type Mode, type TimedMove } from "./rules.ts";

/** Nobody should wait longer than this at Start, when an unranked board can be dealt at once. */
const DEAL_PATIENCE_MS = 4000;
export const TOP = 5;

/** A board to play. It has a ticket if the server dealt it, and its proof if the page did. */
export interface Round extends Setup {
  board: string[];
  ticket?: string;
  proof?: TimedMove[];
  unranked?: "calm" | "offline" | "retry" | "paused";
  /** What the run counts for, on a page with no score board. It replaces all that is said about ranking. */
  terms?: string;
  /** Only speed counts, and not the score. */
  raced?: boolean;
}

export function dealHere({ mode, pace }: Setup): Round {
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return { mode, pace, ...deal(mode, seed), unranked: pace === "calm" ? "calm" : "offline" };
}

export async function dealRound(setup: Setup): Promise<Round> {
  if (setup.pace === "calm") return dealHere(setup);
  const asked = answer(api.POST("/api/piper/deals", { body: { mode: setup.mode } })).catch(() => undefined);
  const dealt = await Promise.race([asked, new Promise<undefined>((done) => setTimeout(done, DEAL_PATIENCE_MS))]);
  return dealt ? { pace: setup.pace, ...dealt } : dealHere(setup);
}

export async function proofOf({ proof, ticket = "" }: Round): Promise<TimedMove[]> {
  return proof ?? ((await answer(api.POST("/api/piper/proofs", { body: { ticket } }))).moves as TimedMove[]);
}

/** Keeps trying for as long as the failure may pass. The server counts a ticket once, so a repeat is safe. */
export async function sendRun(run: Schemas["PiperRun"], onDelay?: () => void): Promise<Schemas["PiperVerdict"]> {
  const others = () => unsent().filter(({ ticket }) => ticket !== run.ticket);
  remember(UNSENT, [...others(), run]);
  try {
    return await insist(() => answer(api.POST("/api/piper/runs", { body: run })), onDelay);
  } finally {
    remember(UNSENT, others());
  }
}

/** Tells whether there were any. */
export async function sendLeftoverRuns(): Promise<boolean> {
  return (await Promise.allSettled(unsent().map((run) => sendRun(run)))).length > 0;
}

/** Where this score stands in the top five, if it is there and has no initials yet. */
export async function unsignedRank(mode: Mode, score: number): Promise<number | undefined> {
  const params = { path: { game: "piper", board: mode }, query: { limit: TOP } };
  const { rows } = await answer(api.GET("/api/scores/{game}/{board}", { params }));
  return rows.find((row) => row.you && row.result === score && !row.note)?.rank ?? undefined;
}
