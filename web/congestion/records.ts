// The player's bests. This browser knows them at once, and the server is told when it can be reached.

import { answer, api, playerName, type Schemas } from "../shell/api.ts";
import { insist, refusalOr } from "../shell/retry.ts";
import { recall, remember } from "../shell/storage.ts";
import { Watched } from "../shell/watched.ts";
import { BESTS, FETCHED, UNSENT } from "./handover.ts";
import { canonical, type Rule, solveBeats } from "./rules.ts";

export type Solve = Schemas["CongestionSolve"] & { rule: Rule; assisted: boolean };
export type Best = Pick<Schemas["CongestionBest"], "moves" | "assisted">;
type Bests = Record<string, Best>;

const DAY = 24 * 60 * 60 * 1000;

export const bests = new Watched(recall<Bests>(BESTS) ?? {});
/** The solves that the server has not seen yet, and whether it has been tried in vain. */
export const unsent = new Watched({ solves: recall<Solve[]>(UNSENT) ?? [], waiting: false });

const keyOf = (board: string, rule: Rule) => `${rule}/${canonical(board)}`;

export const bestOn = (all: Bests, board: string, rule: Rule): Best | undefined => all[keyOf(board, rule)];

export const beats = (one: Best, other: Best | undefined) =>
  !other || solveBeats(one.moves, one.assisted, other.moves, other.assisted);

/** Reads storage afresh before each write, since another tab may have added to it. */
function keep(found: Schemas["CongestionBest"][]): void {
  const all = { ...bests.value, ...recall<Bests>(BESTS) };
  for (const { board, rule, moves, assisted } of found) {
    if (beats({ moves, assisted }, bestOn(all, board, rule))) all[keyOf(board, rule)] = { moves, assisted };
  }
  remember(BESTS, all);
  bests.set(all);
}

function changeUnsent(change: (solves: Solve[]) => Solve[]): void {
  const known = [...unsent.value.solves, ...(recall<Solve[]>(UNSENT) ?? [])];
  const solves = change([...new Map(known.map((solve) => [JSON.stringify(solve), solve])).values()]);
  remember(UNSENT, solves);
  unsent.set({ solves, waiting: unsent.value.waiting && solves.length > 0 });
}

/** Tells whether it is a new best. Only those are sent, and solves in a player's pack, which keeps its own. */
export function recordSolve(solve: Solve): boolean {
  const result = { ...solve, moves: solve.moves.length };
  const improved = beats(result, bestOn(bests.value, solve.board, solve.rule));
  if (!improved && !solve.pack) return false;
  keep([result]);
  changeUnsent((solves) => [...solves, solve]);
  void sendUnsent();
  return improved;
}

let sending = false;

async function sendUnsent(): Promise<void> {
  if (sending) return;
  sending = true;
  const noteWaiting = () => unsent.set({ ...unsent.value, waiting: true });
  for (let solve = unsent.value.solves[0]; solve; solve = unsent.value.solves[0]) {
    const body = solve;
    const reply = await refusalOr(insist(() => answer(api.POST("/api/congestion/solves", { body })), noteWaiting));
    if (!(reply instanceof Error)) keep([reply.best]);
    const done = JSON.stringify(solve);
    changeUnsent((solves) => solves.filter((other) => JSON.stringify(other) !== done));
  }
  sending = false;
}

/** Sends what is left from an earlier visit. Fetches bests made elsewhere once a day, or when the player has changed. */
export async function syncRecords(): Promise<void> {
  await sendUnsent();
  const last = recall<{ name?: string; at: number }>(FETCHED);
  if (last && last.name === playerName.value && Date.now() - last.at < DAY) return;
  try {
    let after: string | null | undefined;
    do {
      const page = await answer(api.GET("/api/congestion/bests", { params: { query: after ? { after } : {} } }));
      keep(page.rows);
      after = page.next;
    } while (after);
    remember(FETCHED, { name: playerName.value, at: Date.now() });
  } catch {
    // The next visit tries again.
  }
}
