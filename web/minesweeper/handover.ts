// A ticket is bound to its cookie, so the server must have the whole game before the cookie changes.

import { answer, api } from "../shell/api.ts";
import { refusalOr } from "../shell/retry.ts";
import { recall, remember } from "../shell/storage.ts";
import { logged } from "./log.ts";
import { GAME_KEY, type GameRecord, movesInFront } from "./record.ts";
import { MAX_BATCH, sendMoves, withTicket } from "./requests.ts";

/** A refusal means that the game has ended or been replaced, so there is nothing to lose. */
export async function handOverGame(): Promise<void> {
  const record = recall<GameRecord>(GAME_KEY);
  if (!record?.game) return;
  let { game } = record;
  if (record.hintedIn === game.id)
    await refusalOr(answer(api.POST("/api/minesweeper/hint", { body: { game: game.id } })));
  for (const waiting = movesInFront(record.queue); waiting.length > 0; ) {
    const moves = waiting.splice(0, MAX_BATCH);
    const reply = await sendMoves(game, moves);
    if (!(reply instanceof Error)) game = { ...game, ticket: reply.t, log: logged(game.log, moves) };
  }
  if (game.ticket) await refusalOr(answer(api.POST("/api/minesweeper/sync", withTicket(game))));
  remember(GAME_KEY, { game: { ...game, ticket: undefined }, queue: [], unsynced: false } satisfies GameRecord);
}
