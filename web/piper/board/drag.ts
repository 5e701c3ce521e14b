// One press of a finger or the mouse, from down to up: a tap, a slide, a spin, or a piece carried to another.

import { clamp, distance, type Point } from "../../shell/input/grid.ts";
import type { Motion } from "../draw/motion.ts";
import type { SeenTile } from "../rules.ts";
import type { Hand } from "./hand.ts";
import { type Layout, QUARTER } from "./layout.ts";

// Distances are in cells.
const WOBBLE = { mouse: 0.22, finger: 0.45 };
const SLIDE_BEGINS = { mouse: 0.33, finger: 0.2 };
const SLIDE_COUNTS = 0.3;
const CARRY_BEGINS = { mouse: 0.75, finger: 0.45 };
/** So near the centre, the angle of the pointer is mostly noise. */
const HUB = 0.13;

export interface Surface {
  hand: Hand;
  layout: Layout;
  motion: Motion;
}

export class Drag {
  readonly #surface: Surface;
  readonly #pointer: "mouse" | "finger";
  readonly #start: Point;
  readonly #tile: SeenTile;
  #cell: number;
  #last: Point;
  #farthest = 0;
  /** The quarter turns that the mouse has made around the piece's centre. */
  #spun = 0;
  #doing: "pressing" | "sliding" | "carrying" | "towing" = "pressing";

  constructor(surface: Surface, cell: number, tile: SeenTile, start: Point, isMouse: boolean) {
    this.#surface = surface;
    this.#pointer = isMouse ? "mouse" : "finger";
    this.#cell = cell;
    this.#tile = tile;
    this.#start = start;
    this.#last = start;
  }

  move(point: Point): void {
    const { hand, layout, motion } = this.#surface;
    const { id, kind, turns } = this.#tile;
    const centre = layout.centre(this.#cell);
    this.#farthest = Math.max(this.#farthest, distance(point, this.#start));
    this.#spun += quartersAround(centre, this.#last, point);
    this.#last = point;
    if (kind === "gap") this.#tow(point);
    if (!hand.table.tiles()[this.#cell]?.movable) {
      motion.grips.delete(id);
      return;
    }

    const slide = this.#towardsGap(point);
    if (this.#doing === "pressing") {
      const gone = this.#pointer === "mouse" ? distance(point, centre) : this.#farthest;
      if (hand.table.swaps && gone > CARRY_BEGINS[this.#pointer]) this.#doing = "carrying";
      if (slide && slide.share > Math.max(SLIDE_BEGINS[this.#pointer], 0.8 * this.#farthest)) this.#doing = "sliding";
    }
    if (this.#doing === "carrying") motion.grips.set(id, point);
    else if (this.#doing === "sliding" && slide) motion.grips.set(id, slide.place);
    else if (this.#isSpinning()) motion.grips.set(id, { turns: turns + this.#spun });
  }

  release(point: Point): void {
    const { hand, layout, motion } = this.#surface;
    const cell = this.#cell;
    this.move(point);
    this.cancel();
    if (this.#doing === "sliding") {
      if ((this.#towardsGap(point)?.share ?? 0) > SLIDE_COUNTS) hand.make({ slide: cell });
    } else if (this.#doing === "carrying") {
      const onto = layout.cellAt(point);
      if (onto !== undefined && onto !== cell) hand.make({ swap: [cell, onto] });
    } else if (this.#isSpinning()) {
      const quarters = Math.round(this.#spun);
      const circles = 4 * Math.round(quarters / 4);
      motion.unwind(this.#tile.id, circles);
      for (let left = Math.abs(quarters - circles); left > 0; left--) {
        hand.make(quarters > circles ? { turn: cell } : { turnBack: cell });
      }
    } else if (this.#doing === "pressing" && this.#farthest <= WOBBLE[this.#pointer]) {
      hand.tap(cell);
    }
  }

  cancel(): void {
    this.#surface.motion.grips.delete(this.#tile.id);
  }

  #isSpinning(): boolean {
    return this.#pointer === "mouse" && this.#farthest > WOBBLE.mouse && this.#tile.movable;
  }

  /** Dragging the gap itself slides each piece that it meets into the place that it left. */
  #tow(point: Point): void {
    const { hand, layout } = this.#surface;
    const onto = layout.cellAt(point);
    if (onto === undefined || hand.table.tiles()[onto]?.slidesTo !== this.#cell) return;
    if (distance(point, layout.centre(onto)) > 0.5) return;
    hand.make({ slide: onto });
    if (hand.table.tiles()[onto]?.kind === "gap") this.#cell = onto;
    this.#doing = "towing";
  }

  /** How far the pointer has come in the direction of the gap, and where that puts the piece. */
  #towardsGap(point: Point): { share: number; place: Point } | undefined {
    const { hand, layout } = this.#surface;
    const gap = hand.table.tiles()[this.#cell]?.slidesTo;
    if (gap === undefined) return undefined;
    const [from, to] = [layout.centre(this.#cell), layout.centre(gap)];
    const [x, y] = [to.x - from.x, to.y - from.y];
    const share = (point.x - this.#start.x) * x + (point.y - this.#start.y) * y;
    const shown = clamp(share, 0, 1);
    return { share, place: { x: from.x + x * shown, y: from.y + y * shown } };
  }
}

function quartersAround(centre: Point, from: Point, to: Point): number {
  if (distance(from, centre) < HUB || distance(to, centre) < HUB) return 0;
  const [ax, ay, bx, by] = [from.x - centre.x, from.y - centre.y, to.x - centre.x, to.y - centre.y];
  return Math.atan2(ax * by - ay * bx, ax * bx + ay * by) / QUARTER;
}
