// Where each piece is drawn while it catches up with where the rules have put it.

import type { Point } from "../../shell/input/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { SeenTile } from "../rules.ts";

export interface Pose extends Point {
  turns: number;
}

/** A piece covers about two thirds of what is left in this time, so it is quick at first and lands softly. */
const SETTLING_SECONDS = 0.04;
const CLOSE_ENOUGH = 0.004;

export class Motion {
  /** By piece, where a finger or the mouse is holding it, which overrides where it is heading. */
  readonly grips = new Map<number, Partial<Pose>>();
  readonly #poses = new Map<number, Pose>();

  /** Moves every piece on by this many seconds, and gives the poses of those not yet at rest, by cell. */
  step(tiles: SeenTile[], layout: Layout, seconds: number): Map<number, Pose> {
    const moving = new Map<number, Pose>();
    const left = Math.exp(-seconds / SETTLING_SECONDS);
    tiles.forEach((tile, cell) => {
      const rest = { ...layout.centre(cell), turns: tile.turns };
      const pose = this.#poses.get(tile.id) ?? rest;
      for (const axis of ["x", "y", "turns"] as const) {
        const held = this.grips.get(tile.id)?.[axis];
        const away = (pose[axis] - rest[axis]) * left;
        pose[axis] = held ?? rest[axis] + (Math.abs(away) < CLOSE_ENOUGH ? 0 : away);
      }
      this.#poses.set(tile.id, pose);
      if (pose.x !== rest.x || pose.y !== rest.y || pose.turns !== rest.turns) moving.set(cell, pose);
    });
    return moving;
  }

  /** Takes whole circles off a piece that was spun by hand, so that it does not unwind them on release. */
  unwind(id: number, quarters: number): void {
    const pose = this.#poses.get(id);
    if (pose) pose.turns -= quarters;
  }
}
