// What the rules say a click will do, so that it shows before the server has answered.

import module from "bytes:#wasm/minesweeper_foresight_bg.wasm";
import * as rules from "#wasm/minesweeper_foresight.js";
import { COVERED, type Size, WAITING } from "./faces.ts";

rules.initSync({ module });

/** A tile whose answer is on its way is covered until it comes. */
const codeOf = (face = 0) => (face === WAITING ? COVERED : face);

export const canOpen = (face: number | undefined) => rules.canOpen(codeOf(face));
export const canMark = (face: number | undefined) => rules.canMark(codeOf(face));

/** The tiles that sink together when a number is pressed. */
export function around({ width, height }: Size, offset: number, from = 0): number[] {
  const near = rules.reached(width, height, offset, from);
  return near === undefined ? [] : [near, ...around({ width, height }, offset, from + 1)];
}
