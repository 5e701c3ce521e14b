// Draws a game on two canvases: a still one, repainted only in the cells that change, under a live one.

import type { Point } from "../../shell/input/grid.ts";
import { reducedMotion } from "../../shell/motion.ts";
import { type Layout, QUARTER } from "../board/layout.ts";
import type { Kind, Pass, SeenStream, SeenTile, Side, View } from "../rules.ts";
import { type Brush, square, towardsLight } from "./brush.ts";
import { Channel } from "./channel.ts";
import { drawBubbles, drawFlourish, drawOpenEnd } from "./effects.ts";
import {
  type Drain,
  drawBarrier,
  drawEntry,
  drawExit,
  drawGap,
  drawPlate,
  drawSlideHint,
  drawWheel,
  drawWhirlpool,
} from "./fixtures.ts";
import type { Motion, Pose } from "./motion.ts";
import { COPPER, FLOOR, IRON, type Metal, STEEL } from "./palette.ts";
import { drawCasing, drawSludge, drawStripe } from "./pipe.ts";
import { drawSpill } from "./spill.ts";

/** The live canvas reaches this many cells past the board, so that a spill can run over the edge. */
const BLEED = 1;

const METALS: Partial<Record<Kind, Metal>> = { cross: IRON, bend: COPPER, doubleBend: COPPER };

export interface Frame {
  view: View;
  /** How much of its newest piece each stream has filled. */
  filled: number;
  /** The share of the head start that is left. */
  waiting: number;
}

type Content = "draining" | "lit" | "filling" | "full";
type Carried = Pass & { content: Content };

export class Scene {
  readonly #motion: Motion;
  readonly #still: Brush;
  readonly #live: Brush;
  readonly #layout: Layout;
  /** What each cell of the still canvas shows now. */
  #painted: string[] = [];
  #view: View | undefined;
  #carried = new Map<number, Carried[]>();
  #wasMoving = false;
  #seconds = 0;
  #drift = 0;
  #sinceEnd = 0;

  constructor(still: Brush, live: Brush, layout: Layout, motion: Motion) {
    this.#motion = motion;
    this.#still = still;
    this.#live = live;
    this.#layout = layout;
  }

  /** A cell is a whole number of pixels, so that one can be repainted without a seam. */
  resize(cellPixels: number): void {
    for (const [brush, bleed] of [
      [this.#still, 0],
      [this.#live, BLEED],
    ] as const) {
      brush.canvas.width = (this.#layout.across + 2 * bleed) * cellPixels;
      brush.canvas.height = (this.#layout.down + 2 * bleed) * cellPixels;
      brush.setTransform(cellPixels, 0, 0, cellPixels, bleed * cellPixels, bleed * cellPixels);
    }
    this.#painted = [];
    this.#view = undefined;
  }

  draw(frame: Frame, elapsed: number): void {
    const { view } = frame;
    const gentle = reducedMotion.matches;
    if (!gentle) {
      this.#seconds += elapsed;
      this.#drift += elapsed * (view.fast && !view.outcome ? 3 : 0.45);
    }
    this.#sinceEnd = view.outcome ? this.#sinceEnd + (gentle ? 10 : elapsed) : 0;
    const moving = this.#motion.step(view.tiles, this.#layout, gentle ? 10 : elapsed);
    if (view !== this.#view) this.#carried = carriedByCell(view);
    if (view !== this.#view || moving.size > 0 || this.#wasMoving) this.#repaintChanged(view, moving);
    this.#view = view;
    this.#wasMoving = moving.size > 0;

    this.#live.clearRect(-BLEED, -BLEED, this.#layout.across + 2 * BLEED, this.#layout.down + 2 * BLEED);
    this.#drawLivePieces(frame, moving);
    for (const stream of view.streams) this.#drawStream(stream, frame);
  }

  #repaintChanged(view: View, moving: Map<number, Pose>): void {
    const brush = this.#still;
    view.tiles.forEach((tile, cell) => {
      const centre = this.#layout.centre(cell);
      const pose = moving.get(cell);
      const away = pose !== undefined && (pose.x !== centre.x || pose.y !== centre.y);
      const carried = this.#carried.get(cell) ?? [];
      const live = pose !== undefined || carried.some(({ content }) => content === "filling");
      const look = `${tile.kind} ${tile.turns} ${tile.movable} ${away} ${live} ${carried.map((pass) => pass.from + pass.content)}`;
      if (this.#painted[cell] === look) return;
      this.#painted[cell] = look;

      brush.save();
      brush.beginPath();
      brush.rect(centre.x - 0.5, centre.y - 0.5, 1, 1);
      brush.clip();
      square(brush, centre, 1, 0, FLOOR.seam);
      if (away) square(brush, centre, 0.96, 0.1, FLOOR.pit);
      else if (tile.kind === "gap") drawGap(brush, centre);
      else if (tile.kind === "barrier") drawBarrier(brush, centre, cell);
      else drawPlate(brush, centre, tile.channels.length > 0 && !tile.movable);
      if (!live) this.#drawPiece(brush, tile, cell, { ...centre, turns: tile.turns }, 1);
      brush.restore();
    });
  }

  #drawLivePieces({ view, filled, waiting }: Frame, moving: Map<number, Pose>): void {
    const brush = this.#live;
    const east = this.#layout.facing("east");
    view.tiles.forEach((tile, cell) => {
      const centre = this.#layout.centre(cell);
      if (this.#carried.get(cell)?.some(({ content }) => content === "filling") && !moving.has(cell))
        this.#drawPiece(brush, tile, cell, { ...centre, turns: tile.turns }, filled);
      if (tile.kind === "entry")
        drawWheel(brush, centre, east, { waiting, filled: this.#fixture(cell, filled).filled ?? 0 }, this.#seconds);
      if (tile.kind === "exit") drawWhirlpool(brush, centre, east, this.#fixture(cell, filled), this.#seconds);
      if (tile.slidesTo !== undefined && !view.outcome && !moving.has(tile.slidesTo)) {
        const gap = this.#layout.centre(tile.slidesTo);
        drawSlideHint(brush, gap, Math.atan2(centre.y - gap.y, centre.x - gap.x) / QUARTER, "#8a9bab");
      }
    });
    for (const [cell, pose] of moving) {
      const tile = view.tiles[cell];
      if (!tile?.channels.length) continue;
      const { x, y } = this.#layout.centre(cell);
      if (pose.x !== x || pose.y !== y) {
        square(brush, towardsLight(pose, -0.08), 1, 0.12, FLOOR.shadow);
        drawPlate(brush, pose, false);
      }
      this.#drawPiece(brush, tile, cell, pose, filled);
    }
  }

  /** Whichever channel the sludge will take last lies on top, so a route can be followed through every crossing. */
  #drawPiece(brush: Brush, tile: SeenTile, cell: number, pose: Pose, filled: number): void {
    const east = this.#layout.facing("east");
    if (tile.kind === "entry") drawEntry(brush, pose, east, this.#fixture(cell, filled).filled ?? 0, this.#seconds);
    if (tile.kind === "exit") drawExit(brush, pose, east, this.#fixture(cell, filled), this.#seconds);
    if (tile.channels.length === 0) return;
    const carried = this.#carried.get(cell) ?? [];
    const metal = METALS[tile.kind] ?? STEEL;
    const channel = (from: Side, to: Side) => this.#channel(pose, from, to, pose.turns - tile.turns);
    for (const [from, to] of tile.channels) {
      if (!carried.some((pass) => pass.from === from || pass.to === from)) drawCasing(brush, channel(from, to), metal);
    }
    for (const { from, to, content } of carried) {
      drawCasing(brush, channel(from, to), metal);
      if (content === "draining" || content === "lit")
        drawStripe(brush, channel(from, to), content === "lit" ? "sludge" : "exit");
      else drawSludge(brush, channel(from, to), content === "full" ? 1 : filled, this.#seconds);
    }
  }

  /** What is in the entry or the exit at this cell. */
  #fixture(cell: number, filled: number): Drain {
    const content = this.#carried.get(cell)?.[0]?.content;
    return { lit: content === "lit", filled: content === "filling" ? filled : content === "full" ? 1 : undefined };
  }

  #drawStream(stream: SeenStream, { view, filled }: Frame): void {
    const brush = this.#live;
    const along = (pass: Pass) => this.#channel(this.#layout.centre(pass.cell), pass.from, pass.to);
    stream.wet.forEach((pass, place) => {
      const top = this.#carried.get(pass.cell)?.at(-1);
      const kind = view.tiles[pass.cell]?.kind;
      if (kind === "entry" || kind === "exit" || (kind === "cross" && top?.from !== pass.from)) return;
      const isHead = place === stream.wet.length - 1 && !stream.ended;
      drawBubbles(brush, along(pass), place, isHead ? filled : 1, this.#drift);
    });
    const last = stream.ahead.at(-1) ?? stream.wet.at(-1);
    if (view.outcome === "won") drawFlourish(brush, stream.wet.map(along), this.#sinceEnd);
    if (!last || !stream.leak) return;
    const mouth = along(last).at(1);
    if (stream.ended) drawSpill(brush, mouth, this.#layout.facing(last.to), this.#sinceEnd, this.#seconds);
    else if (!view.outcome) drawOpenEnd(brush, mouth, stream.ahead.length === 0 && filled > 0, this.#seconds);
  }

  #channel(centre: Point, from: Side, to: Side, twist = 0): Channel {
    return new Channel(centre, this.#layout.facing(from) + twist, this.#layout.facing(to) + twist);
  }
}

function carriedByCell(view: View): Map<number, Carried[]> {
  const as = (content: Content) => (pass: Pass) => ({ ...pass, content });
  const carried = [
    ...view.draining.map(as("draining")),
    ...view.streams.flatMap(({ wet, ended }) => (ended ? wet : wet.slice(0, -1))).map(as("full")),
    ...view.streams.flatMap(({ ahead }) => ahead).map(as("lit")),
    ...view.streams.flatMap(({ wet, ended }) => (ended ? [] : wet.slice(-1))).map(as("filling")),
  ];
  return Map.groupBy(carried, (pass) => pass.cell);
}
