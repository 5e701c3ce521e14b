// The requests that the session and the handover both make.

import { answer, api } from "../shell/api.ts";
import { refusalOr } from "../shell/retry.ts";
import type { Known, Move } from "./record.ts";

export const MAX_BATCH = 400;

/** `keepalive` lets a request finish after the page has closed. */
export const withTicket = (game: Known | undefined) => ({
  params: { header: { "Parlor-Ticket": game?.ticket } },
  keepalive: true,
});

export function sendMoves(game: Known, moves: Move[]) {
  const body = { game: game.id, moves: moves.map(({ action, offset }) => ({ action, offset })) };
  return refusalOr(answer(api.POST("/api/minesweeper/moves", { ...withTicket(game), body })));
}
