// Where each cell stands on the screen. Upright, the board is turned a quarter clockwise, so the sludge runs down.

import { isOn, type Point } from "../../shell/input/grid.ts";
import type { Side } from "../rules.ts";

const QUARTERS_FROM_EAST: Record<Side, number> = { east: 0, south: 1, west: 2, north: 3 };
export const QUARTER = Math.PI / 2;

/** Measures in cells, from the top left corner of the board as it is shown. */
export class Layout {
  readonly across: number;
  readonly down: number;
  readonly upright: boolean;

  constructor(columns: number, rows: number, upright: boolean) {
    [this.across, this.down] = upright ? [rows, columns] : [columns, rows];
    this.upright = upright;
  }

  corner(cell: number): Point {
    return this.upright
      ? { x: this.across - 1 - Math.floor(cell / this.down), y: cell % this.down }
      : { x: cell % this.across, y: Math.floor(cell / this.across) };
  }

  centre(cell: number): Point {
    const { x, y } = this.corner(cell);
    return { x: x + 0.5, y: y + 0.5 };
  }

  cellAt(point: Point): number | undefined {
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    if (!isOn(this, point)) return undefined;
    return this.upright ? (this.across - 1 - x) * this.down + y : y * this.across + x;
  }

  /** Which way a side faces on the screen, in clockwise quarters from the right. */
  facing(side: Side): number {
    return (QUARTERS_FROM_EAST[side] + Number(this.upright)) % 4;
  }
}
