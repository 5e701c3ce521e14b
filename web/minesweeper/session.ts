// Keeps the page and the server in step. Tickets form a chain, so one request is in flight at a time, and whatever
// piles up behind it goes out as one batch, in the order it was made.

import { answer, api, asFailure, becomeGuest, type Failure, playerName } from "../shell/api.ts";
import { pauseAfter, refusalOr } from "../shell/retry.ts";
import { remembered } from "../shell/storage.ts";
import { Watched } from "../shell/watched.ts";
import { FIRST_LEVEL, type Level, requestFor } from "./levels.ts";
import { logged, timedMoves } from "./log.ts";
import {
  GAME_KEY,
  type GameRecord,
  hasEnded,
  isMove,
  isUrgent,
  type Known,
  known,
  type Made,
  type Move,
  movesInFront,
  progressed,
  type Shown,
  shown,
} from "./record.ts";
import { MAX_BATCH, sendMoves, withTicket } from "./requests.ts";

const IDLE_MS = 12_000;

export interface Trouble {
  message: string;
  /** The server could not settle a move, which may have ended the game: no other is taken until it has. */
  holdsPlay?: boolean;
  /** News rather than a lasting state: the player's next act clears it. */
  once?: boolean;
}

export class Session {
  readonly record = remembered<GameRecord>(GAME_KEY, { queue: [], unsynced: false });
  readonly trouble = new Watched<Trouble | undefined>(undefined);
  /** Hears of each answer that changed this game. */
  onProgress?: (before: Known, after: Known) => void;
  onReplayKept?: () => void;

  #busy = false;
  #wantSync = true;
  #wantFlush = false;
  #wantGame = false;
  #idle: ReturnType<typeof setTimeout> | undefined;
  #wake: (() => void) | undefined;

  constructor() {
    addEventListener("focus", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#leave() : this.#catchUp()));
    this.#waitForIdle();
    void this.#pump();
  }

  shown(): Shown {
    return shown(this.record.value);
  }

  /** Tells whether the move was taken. */
  play(move: Move): boolean {
    if (this.trouble.value?.holdsPlay || hasEnded(this.shown().status)) return false;
    if (this.trouble.value?.once) this.trouble.set(undefined);
    this.#change({ queue: [...this.record.value.queue, { ...move, at: Date.now() }] });
    this.#waitForIdle();
    void this.#pump();
    return true;
  }

  start(level: Level): void {
    // Moves that could still end the old game go first, so that a win made offline is not thrown away.
    const kept = this.#urgent() ? this.#movesInFront() : [];
    this.#change({ queue: [...kept, { start: level }] });
    if (this.trouble.value?.once) this.trouble.set(undefined);
    void this.#pump();
  }

  noteHint(gameId: number): void {
    if (this.record.value.game?.hinted) return;
    this.#change({ hintedIn: gameId });
    void this.#pump();
  }

  /** A first visit stores nothing until the player reaches for the board. */
  prepare(): void {
    this.#wantGame = true;
    if (!this.record.value.game) void this.#pump();
  }

  #catchUp(): void {
    this.#wantSync = true;
    void this.#pump();
  }

  #leave(): void {
    this.#wantSync ||= this.record.value.unsynced;
    this.#flush();
  }

  #flush(): void {
    this.#wantFlush = true;
    void this.#pump();
  }

  #waitForIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.#flush(), IDLE_MS);
  }

  #change(part: Partial<GameRecord>): void {
    this.record.set({ ...this.record.value, ...part });
  }

  #movesInFront(): Made[] {
    return movesInFront(this.record.value.queue);
  }

  #urgent(): boolean {
    return isUrgent(this.record.value.game, this.#movesInFront());
  }

  #nextRequest(): (() => Promise<void>) | undefined {
    const { game, queue, unsynced, hintedIn } = this.record.value;
    const [head] = queue;
    const moves = this.#movesInFront();
    if (game && hintedIn === game.id) return () => this.#reportHint(game);
    // The server checks a log against the current game, so it has to go before the next one starts.
    if (game?.ending?.best && !game.log.offered) return () => this.#offerReplay(game);
    if (head && !isMove(head)) return () => this.#begin(head.start, head);
    // A ticket can play on while the database is out of reach, so its moves do not wait for a sync.
    if (game?.ticket && this.#urgent()) return () => this.#send(game, moves);
    if (this.#wantSync) return () => this.#sync();
    if (!game) return this.#wantGame || head ? () => this.#begin(FIRST_LEVEL) : undefined;
    const startWaits = moves.length < queue.length;
    if (head && (this.#urgent() || this.#wantFlush || startWaits)) return () => this.#send(game, moves);
    if (this.#wantFlush && unsynced) return () => this.#sync();
    this.#wantFlush = false;
    return undefined;
  }

  async #pump(): Promise<void> {
    if (this.#urgent() || !this.record.value.queue.every(isMove)) this.#wake?.();
    if (this.#busy) return;
    this.#busy = true;
    let failures = 0;
    for (let request = this.#nextRequest(); request; request = this.#nextRequest()) {
      try {
        await request();
        if (failures > 0 && !this.trouble.value?.once) this.trouble.set(undefined);
        failures = 0;
      } catch (cause) {
        this.trouble.set(this.#explain(asFailure(cause)));
        await Promise.race([pauseAfter(failures++), new Promise<void>((wake) => (this.#wake = wake))]);
      }
    }
    this.#busy = false;
  }

  #explain({ status, message }: Failure): Trouble {
    const clock = this.record.value.game?.ticket ? " The clock is still running." : "";
    if (status === 0) return { message: `Offline. Your clicks are kept and will be sent.${clock}` };
    // The shell's own notice gives the cause of these.
    const cause = status === 429 || status === 503 ? "Your clicks are waiting." : message;
    return { message: `${cause} Trying again.${clock}`, holdsPlay: status >= 500 && this.#urgent() };
  }

  /** `step` is the entry in the queue that asked for it, if one did. */
  async #begin(level: Level, step?: unknown): Promise<void> {
    const view = await refusalOr(answer(api.POST("/api/minesweeper/game", { body: requestFor(level) })));
    const { queue } = this.record.value;
    const rest = queue.filter((other) => other !== step);
    if (view instanceof Error) {
      this.#wantGame = false;
      this.#change({ queue: rest.filter((other) => !isMove(other)) });
      this.trouble.set({ message: view.message, once: true });
    } else {
      this.#wantSync = false;
      this.#change({ game: known(view, undefined), queue: rest, unsynced: false });
    }
  }

  async #send(game: Known, waiting: Made[]): Promise<void> {
    const moves = waiting.slice(0, MAX_BATCH);
    const wantedSync = this.#wantSync;
    // Without a ticket the server saves the moves, so if the reply is lost, only a sync can tell what they opened.
    this.#wantSync ||= !game.ticket;
    const reply = await sendMoves(game, moves);
    if (reply instanceof Error) {
      this.#wantSync = true;
      if (reply.code === "bad_ticket") this.#change({ game: { ...game, ticket: undefined } });
      else if (reply.code !== "game_busy") this.#drop(moves);
      return;
    }
    if (!game.ticket) this.#wantSync = wantedSync;
    const after = progressed({ ...game, log: logged(game.log, moves) }, reply);
    this.#drop(hasEnded(after.status) ? this.#movesInFront() : moves, {
      game: after,
      unsynced: Boolean(game.ticket && after.ticket),
    });
    this.onProgress?.(game, after);
  }

  async #reportHint(game: Known): Promise<void> {
    const reply = await refusalOr(answer(api.POST("/api/minesweeper/hint", { body: { game: game.id } })));
    this.#change({ hintedIn: undefined, game: { ...game, hinted: !(reply instanceof Error) } });
  }

  /** A log that is not whole, as when part of the game was played elsewhere, is refused, and the best has no replay. */
  async #offerReplay(game: Known): Promise<void> {
    const body = { game: game.id, log: timedMoves(game.log) };
    const kept = await refusalOr(answer(api.POST("/api/minesweeper/replays", { body })));
    this.#change({
      game: { ...game, log: { ...game.log, offered: true, replay: kept instanceof Error ? undefined : kept.id } },
    });
    this.onReplayKept?.();
  }

  async #sync(): Promise<void> {
    if (!playerName.value) await becomeGuest();
    const before = this.record.value.game;
    const view = await refusalOr(answer(api.POST("/api/minesweeper/sync", withTicket(before))));
    if (view instanceof Error) {
      if (before?.ticket && view.status !== 409) return this.#change({ game: { ...before, ticket: undefined } });
      throw view;
    }
    this.#wantSync = false;
    const game = view ? known(view, before) : undefined;
    const replaced = game?.id !== before?.id;
    this.#drop(replaced || (game && hasEnded(game.status)) ? this.#movesInFront() : [], { game, unsynced: false });
    if (!game || !before || hasEnded(before.status)) return;
    if (replaced) this.trouble.set({ message: "This is the newer game that you started somewhere else.", once: true });
    else if (game.status !== before.status) this.onProgress?.(before, game);
  }

  #drop(moves: Made[], alongside: Partial<GameRecord> = {}): void {
    const queue = this.record.value.queue.filter((step) => !isMove(step) || !moves.includes(step));
    this.#change({ ...alongside, queue });
  }
}
