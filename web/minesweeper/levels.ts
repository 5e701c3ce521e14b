// The boards that the page offers, and their names.

import { MINESWEEPER_PRESETS as PRESETS, MINESWEEPER_SIDES as SIDES } from "#facts";
import type { Schemas } from "../shell/api.ts";

export type Kind = Schemas["MinesweeperKind"];

/** `mines` is unknown for a Classic board until it has been dealt. */
export type Level = Schemas["MinesweeperLevel"];
export type Measures = Omit<Level, "noGuess">;

export const FIRST_LEVEL: Level = { ...PRESETS.beginner, noGuess: true };

export function requestFor({ kind, width, height, mines, noGuess }: Level): Schemas["MinesweeperNewGame"] {
  if (kind === "classic") return { width, noGuess };
  return kind === "custom" ? { width, height, mines, noGuess } : { preset: kind, noGuess };
}

/** Ends the name of each score board's twin for no-guess games. */
export const NO_GUESS = "-no-guess";

export const SCORE_BOARDS = [
  ...Object.keys(PRESETS),
  ...Array.from({ length: SIDES.max - SIDES.min + 1 }, (_, step) => `classic-${SIDES.min + step}`),
];

/** "classic-10" reads "Classic 10×10", and "custom-12x9-20" reads "Custom 12×9, 20 mines". */
export function boardTitle(board: string): string {
  return board
    .replace(NO_GUESS, ", no guess")
    .replace(/^classic-(\d+)/, "classic $1×$1")
    .replace(/^custom-(\d+)x(\d+)-(\d+)/, "custom $1×$2, $3 mines")
    .replace(/^./, (first) => first.toUpperCase());
}

export const replayLink = (scoreId: number) => `/minesweeper/replay/${scoreId}`;
