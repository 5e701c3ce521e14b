// What the page knows of the game: the server's last word, and the steps that it has yet to hear of.
// It is kept in local storage as it is, so a change to these types needs a new key and a migration.

import type { Schemas } from "../shell/api.ts";
import { COVERED, FLAG, HIT, QUESTION, WAITING, WRONG_FLAG } from "./faces.ts";
import { around, canMark, canOpen } from "./foresight.ts";
import { FIRST_LEVEL, type Level } from "./levels.ts";
import { EMPTY_LOG, type Log } from "./log.ts";

export type Move = Schemas["MinesweeperMove"];
export type Status = Schemas["MinesweeperStatus"];
/** A move, and when it was made by this device's clock. */
export type Made = Move & { at: number };
export type Step = Made | { start: Level };

/** A game as it is drawn, whether the server or this browser runs it. */
export interface Shown {
  level: Level;
  status: Status;
  faces: number[];
  elapsed: number;
  /** When the clock started, on this device's. */
  startedAt: number;
  /** The clock stands at `elapsed`. */
  paused?: boolean;
}

export interface Known extends Shown {
  id: number;
  scoreBoard: string | null;
  hinted: boolean;
  ticket?: string;
  ending?: Schemas["MinesweeperEnding"];
  log: Log;
}

export interface GameRecord {
  game?: Known;
  queue: Step[];
  /** Whether the ticket holds moves that the database may lack. */
  unsynced: boolean;
  /** The id of the latest game that a hint was shown in. The server must hear of it before any further move. */
  hintedIn?: number;
}

export const GAME_KEY = "minesweeper.game";

export const isMove = (step: Step): step is Made => "action" in step;
export const opens = (move: Move) => move.action === "open" || move.action === "chord";
export const hasEnded = (status: Status) => status === "won" || status === "lost";
export const minesLeft = ({ level, faces }: Shown) =>
  level.mines && level.mines - faces.filter((face) => face === FLAG || face === WRONG_FLAG).length;

/** The moves for the present game: those ahead of any new one. */
export function movesInFront(queue: Step[]): Made[] {
  const start = queue.findIndex((step) => !isMove(step));
  return (start < 0 ? queue : queue.slice(0, start)).filter(isMove);
}

function blank(level: Level): Shown {
  const faces = new Array<number>(level.width * level.height).fill(COVERED);
  return { level, status: "ready", faces, elapsed: 0, startedAt: 0 };
}

export function known(view: Schemas["MinesweeperGame"], earlier: Known | undefined): Known {
  const { id, kind, width, height, mines, noGuess, scoreBoard, hinted } = view;
  const { startedAt, log } = earlier?.id === id ? earlier : { startedAt: 0, log: EMPTY_LOG };
  return progressed(
    { ...blank({ kind, width, height, mines, noGuess }), id, scoreBoard, hinted, startedAt, log },
    view,
  );
}

export function withLoss(faces: number[], loss: Schemas["MinesweeperLoss"] | undefined): number[] {
  for (const offset of loss?.hit ?? []) faces[offset] = HIT;
  for (const offset of loss?.wrongFlags ?? []) faces[offset] = WRONG_FLAG;
  return faces;
}

export function progressed(
  game: Known,
  { b, t, status, elapsed, loss, ending }: Schemas["MinesweeperProgress"],
): Known {
  const faces = [...game.faces];
  for (const { o, s } of b) faces[o] = s;
  // Replies take different times to arrive; following each one would make the clock stutter.
  const heard = Date.now() - elapsed;
  const startedAt = Math.abs(heard - game.startedAt) < 1000 ? game.startedAt : heard;
  const log = status === "ready" ? game.log : { ...game.log, origin: Math.min(heard, game.log.origin ?? heard) };
  return { ...game, faces: withLoss(faces, loss), ticket: t, status, elapsed, startedAt, ending, log };
}

const MARKS = { flag: FLAG, question: QUESTION, unmark: COVERED };

/** The board as the player should see it now, with the steps still in the queue drawn in. */
export function shown({ game, queue }: GameRecord): Shown {
  let board: Shown = game ? { ...game, faces: [...game.faces] } : blank(FIRST_LEVEL);
  for (const step of queue) {
    if (isMove(step)) drawMove(board, step);
    else board = blank(step.start);
  }
  return board;
}

/** Draws in a move that has not been answered yet. */
export function drawMove({ level, faces }: Shown, { action, offset }: Move): void {
  if (action === "open" || action === "chord") {
    const pressed = action === "open" ? [offset] : around(level, offset);
    for (const near of pressed) if (canOpen(faces[near])) faces[near] = WAITING;
  } else if (canMark(faces[offset])) faces[offset] = MARKS[action];
}

/** Whether these moves should be sent now. A mark rides with the next request, unless it could win the game. */
export function isUrgent(game: Known | undefined, queue: Made[]): boolean {
  const board = shown({ game, queue, unsynced: false });
  return queue.some(opens) || (queue.length > 0 && board.status === "onlyFlagsLeft" && minesLeft(board) === 0);
}
