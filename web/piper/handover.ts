// What Piper keeps in this browser under a ticket. A ticket is bound to its cookie, so it is used before that changes.

import { answer, api, type Schemas } from "../shell/api.ts";
import { refusalOr } from "../shell/retry.ts";
import { recall, remember } from "../shell/storage.ts";
import type { Saved } from "./sitting.ts";

export const [UNSENT, SAVED] = ["piper.unsent", "piper.game"];

/** Wins that the server has not answered yet. They outlast the page. */
export const unsent = () => recall<Schemas["PiperRun"][]>(UNSENT) ?? [];

export async function handOverRuns(): Promise<void> {
  for (const body of unsent()) await refusalOr(answer(api.POST("/api/piper/runs", { body })));
  remember(UNSENT, []);
  // A paused game is unranked already, and can be finished without its ticket.
  const saved = recall<Saved>(SAVED);
  if (saved) remember(SAVED, { ...saved, round: { ...saved.round, ticket: undefined } } satisfies Saved);
}
