// The few strokes that everything on the board is drawn with. One unit is one cell.

import type { Point } from "../../shell/input/grid.ts";
import { QUARTER } from "../board/layout.ts";

export type Brush = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;
export const ORIGIN: Point = { x: 0, y: 0 };

/** The point this far from `from`, in a direction given in clockwise quarters from the right. */
export function towards(from: Point, quarters: number, length: number): Point {
  return { x: from.x + Math.cos(quarters * QUARTER) * length, y: from.y + Math.sin(quarters * QUARTER) * length };
}

/** The light stands at the top left; a negative amount gives the place of a shadow. */
export function towardsLight(from: Point, amount: number): Point {
  return { x: from.x - 0.6 * amount, y: from.y - 0.8 * amount };
}

export function disc(brush: Brush, centre: Point, radius: number, colour: string | CanvasGradient): void {
  brush.beginPath();
  brush.arc(centre.x, centre.y, Math.max(0, radius), 0, TURN);
  brush.fillStyle = colour;
  brush.fill();
}

export function stroke(brush: Brush, width: number, colour: string, cap: CanvasLineCap = "butt"): void {
  brush.lineWidth = width;
  brush.strokeStyle = colour;
  brush.lineCap = cap;
  brush.stroke();
}

/** A ring, or the share of one that starts at the top. */
export function ring(brush: Brush, centre: Point, radius: number, width: number, colour: string, share = 1): void {
  brush.beginPath();
  brush.arc(centre.x, centre.y, radius, -QUARTER, share * TURN - QUARTER);
  stroke(brush, width, colour);
}

export function line(brush: Brush, from: Point, to: Point, width: number, colour: string, cap?: CanvasLineCap): void {
  brush.beginPath();
  brush.moveTo(from.x, from.y);
  brush.lineTo(to.x, to.y);
  stroke(brush, width, colour, cap);
}

export function square(brush: Brush, centre: Point, side: number, rounding: number, colour: string): void {
  brush.beginPath();
  brush.roundRect(centre.x - side / 2, centre.y - side / 2, side, side, rounding);
  brush.fillStyle = colour;
  brush.fill();
}

export function clamp(share: number): number {
  return Math.min(1, Math.max(0, share));
}

export function easeOut(share: number): number {
  return 1 - (1 - clamp(share)) ** 3;
}

/** A number from 0 to 1 that looks random but is the same in every frame. */
export function scatter(seed: number): number {
  const wild = Math.sin(seed * 127.1 + 3.7) * 43758.5453;
  return wild - Math.floor(wild);
}
