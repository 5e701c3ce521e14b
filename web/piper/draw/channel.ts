// The centre line of a channel through a piece: a straight line or a quarter circle, at any angle.

import type { Point } from "../../shell/input/grid.ts";
import { QUARTER } from "../board/layout.ts";
import { type Brush, towards } from "./brush.ts";

export class Channel {
  readonly from: number;
  readonly to: number;
  readonly #centre: Point;
  /** 0 on a straight; otherwise 1 or -1, for a bend that curves clockwise or not. */
  readonly #curve: number;

  /** `from` and `to` are the ways that its ends face, in clockwise quarters from the right. */
  constructor(centre: Point, from: number, to: number) {
    this.from = from;
    this.to = to;
    this.#centre = centre;
    this.#curve = -Math.round(Math.sin((to - from) * QUARTER));
  }

  /** The point at this share of the way along. */
  at(share: number): Point {
    if (this.#curve === 0) return towards(this.#centre, this.from, 0.5 - share);
    return towards(this.#corner(), this.#angleAt(share), 0.5);
  }

  /** Begins a path along part of it, moved by `offset`. */
  trace(brush: Brush, start: number, end: number, offset: Point): void {
    brush.beginPath();
    if (this.#curve === 0) {
      for (const { x, y } of [this.at(start), this.at(end)]) brush.lineTo(x + offset.x, y + offset.y);
      return;
    }
    const { x, y } = this.#corner();
    const [first, last] = [this.#angleAt(start) * QUARTER, this.#angleAt(end) * QUARTER];
    brush.arc(x + offset.x, y + offset.y, 0.5, first, last, this.#curve < 0);
  }

  #corner(): Point {
    return towards(towards(this.#centre, this.from, 0.5), this.to, 0.5);
  }

  #angleAt(share: number): number {
    return this.to + 2 + this.#curve * share;
  }
}
