// What Congestion keeps in this browser about its player, and what to do with it before the cookie changes.

import { answer, api, type Schemas } from "../shell/api.ts";
import { refusalOr } from "../shell/retry.ts";
import { recall, remember } from "../shell/storage.ts";

export const [BESTS, UNSENT, FETCHED] = ["congestion.bests", "congestion.unsent", "congestion.fetched"];

export async function handOverSolves(): Promise<void> {
  for (const body of recall<Schemas["CongestionSolve"][]>(UNSENT) ?? []) {
    await refusalOr(answer(api.POST("/api/congestion/solves", { body })));
  }
  remember(UNSENT, []);
  // The next visit then fetches the bests of whoever the player has become.
  remember(FETCHED, undefined);
}
