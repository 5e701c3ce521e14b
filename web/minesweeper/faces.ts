// What a tile can look like: the API's codes, and the looks that only the page has.

import { MINESWEEPER_TILES } from "#facts";
import { counted } from "../shell/format.ts";

/** An open tile is `OPEN` plus the number of mines around. */
export const { COVERED, FLAG, QUESTION, MINE, OPEN } = MINESWEEPER_TILES;
/** Clicked, with the answer still on its way. */
export const WAITING = 5;
export const HIT = 6;
export const WRONG_FLAG = 7;

export const isOpen = (face: number | undefined) => face !== undefined && face >= OPEN;

const NAMES: Record<number, string> = {
  [COVERED]: "covered",
  [FLAG]: "flagged",
  [QUESTION]: "question mark",
  [MINE]: "mine",
  [WAITING]: "opening",
  [HIT]: "the mine that was hit",
  [WRONG_FLAG]: "wrong flag",
  [OPEN]: "clear",
};

export const describe = (face: number) => NAMES[face] ?? `${counted(face - OPEN, "mine")} around`;

export interface Size {
  width: number;
  height: number;
}
