// The lot's cells, which are numbered row by row.

import { CONGESTION_LOT } from "#facts";
import type { Point } from "../../shell/input/grid.ts";
import type { Car } from "../rules.ts";

export const { SIDE, EXIT_ROW } = CONGESTION_LOT;
export const LOT = { across: SIDE, down: SIDE };

export const cellAt = ({ x, y }: Point) => y * SIDE + x;
export const placeOf = (cell: number): Point => ({ x: cell % SIDE, y: Math.floor(cell / SIDE) });

export function cellsOf({ axis, length, row, column }: Car): number[] {
  return Array.from({ length }, (_, along) => row * SIDE + column + along * (axis === "across" ? 1 : SIDE));
}
