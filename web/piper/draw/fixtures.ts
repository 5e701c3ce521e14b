// What is not a pipe: floor plates, the gap, barriers, the entry's tank and the exit's drain.

import type { Point } from "../../shell/input/grid.ts";
import { type Brush, clamp, disc, line, ring, scatter, square, stroke, towards, towardsLight } from "./brush.ts";
import { Channel } from "./channel.ts";
import { BORE, BRASS, BRICK, DANGER, DRAIN, FLOOR, LIT, SLUDGE } from "./palette.ts";
import { drawCasing, drawSludge, drawStripe } from "./pipe.ts";

/** How far the tank and the drain stand towards the board's edge. */
const OFF_CENTRE = 0.1;

/** The plate that a piece stands on. A locked one is stained, and bolted down. */
export function drawPlate(brush: Brush, centre: Point, locked: boolean): void {
  square(brush, centre, 0.96, 0.1, locked ? FLOOR.wetRim : FLOOR.rim);
  square(brush, towardsLight(centre, -0.015), 0.935, 0.09, locked ? FLOOR.wetPlate : FLOOR.plate);
  if (!locked) return;
  for (const corner of [0.5, 1.5, 2.5, 3.5]) {
    disc(brush, towards(centre, corner, 0.52), 0.045, BORE);
    disc(brush, towardsLight(towards(centre, corner, 0.52), 0.008), 0.03, SLUDGE.deep);
  }
}

export function drawGap(brush: Brush, centre: Point): void {
  square(brush, centre, 0.96, 0.1, FLOOR.pit);
  brush.beginPath();
  brush.roundRect(centre.x - 0.41, centre.y - 0.41, 0.82, 0.82, 0.07);
  brush.setLineDash([0.1, 0.097]);
  stroke(brush, 0.04, "#8a9bab");
  brush.setLineDash([]);
}

/** An arrowhead at the gap's edge, pointing the way that the piece there could slide. */
export function drawSlideHint(brush: Brush, gap: Point, fromSide: number, colour: string): void {
  const tip = towards(gap, fromSide, 0.17);
  brush.beginPath();
  for (const { x, y } of [towards(tip, fromSide - 0.5, 0.15), tip, towards(tip, fromSide + 0.5, 0.15)])
    brush.lineTo(x, y);
  brush.lineJoin = "round";
  stroke(brush, 0.055, colour, "round");
}

export function drawBarrier(brush: Brush, centre: Point, seed: number): void {
  square(brush, centre, 0.96, 0.08, BRICK.mortar);
  for (const course of [0, 1, 2]) {
    const joints = course === 1 ? [-0.46, -0.23, 0.23, 0.46] : [-0.46, 0, 0.46];
    joints.slice(1).forEach((right, brick) => {
      const left = joints[brick] ?? 0;
      const [x, y, width] = [centre.x + left + 0.018, centre.y - 0.445 + course * 0.308, right - left - 0.036];
      brush.fillStyle = BRICK.faces[Math.floor(scatter(seed * 9 + course * 3 + brick) * 3)] ?? BRICK.mortar;
      brush.fillRect(x, y, width, 0.272);
      brush.fillStyle = BRICK.top;
      brush.fillRect(x, y, width, 0.04);
    });
  }
}

function drawRim(brush: Brush, centre: Point, radius: number): void {
  disc(brush, towardsLight(centre, -0.05), radius + 0.01, FLOOR.shadow);
  disc(brush, centre, radius, BRASS[0]);
  const { x, y } = centre;
  const sheen = brush.createLinearGradient(x - 0.25, y - 0.33, x + 0.25, y + 0.33);
  [BRASS[5], BRASS[3], BRASS[1]].forEach((colour, stop) => void sheen.addColorStop(stop / 2, colour));
  disc(brush, centre, radius - 0.025, sheen);
  disc(brush, centre, radius - 0.085, BORE);
}

/** `filled` is how far the sludge is through it. */
export function drawEntry(brush: Brush, centre: Point, facing: number, filled: number, seconds: number): void {
  const spout = new Channel(centre, facing + 2, facing);
  const tank = towards(centre, facing, -OFF_CENTRE);
  drawCasing(brush, spout, BRASS, 0.5, 1);
  brush.save();
  brush.beginPath();
  const reach = towards(centre, facing, filled < 1 ? 0.5 : 0.3);
  brush.rect(reach.x - 0.5, reach.y - 0.5, 1, 1);
  brush.clip();
  drawSludge(brush, spout, filled < 1 ? 0.55 + 0.45 * filled : 1, seconds);
  brush.restore();

  drawRim(brush, tank, 0.385);
  disc(brush, tank, 0.28, SLUDGE.deep);
  disc(brush, towardsLight(tank, 0.03), 0.235, SLUDGE.body);
}

export interface Valve {
  /** The share of the head start that is left; 0 once the valve is open. */
  waiting: number;
  /** How far the sludge is through the entry. */
  filled: number;
}

/** The entry's wheel, which strains while the valve is shut, and spins open with it. */
export function drawWheel(brush: Brush, centre: Point, facing: number, valve: Valve, seconds: number): void {
  const tank = towards(centre, facing, -OFF_CENTRE);
  const spin = valve.waiting > 0 ? 0.06 * Math.sin(seconds * 14) * (1 - valve.waiting) : 6 * clamp(valve.filled * 1.5);
  for (const [width, colour] of [
    [0.085, "#3a0c08"],
    [0.05, DANGER],
  ] as const) {
    ring(brush, tank, 0.17, width, colour);
    for (const spoke of [0.5, 1.5]) {
      line(brush, towards(tank, spin + spoke, 0.23), towards(tank, spin + spoke, -0.23), width * 0.85, colour, "round");
    }
  }
  disc(brush, tank, 0.045, BRASS[5]);
  if (valve.waiting > 0 && valve.waiting < 1) {
    ring(brush, tank, 0.34, 0.075, BORE);
    ring(brush, tank, 0.34, 0.06, LIT.core, valve.waiting);
  }
}

export interface Drain {
  /** Whether the route reaches it. */
  lit: boolean;
  /** Undefined while it is dry. */
  filled: number | undefined;
}

const levelOf = (filled = 0) => clamp((filled - 0.25) / 0.6);

export function drawExit(brush: Brush, centre: Point, facing: number, { lit, filled }: Drain, seconds: number): void {
  const inlet = new Channel(centre, facing + 2, facing);
  const drain = towards(centre, facing, OFF_CENTRE);
  drawCasing(brush, inlet, BRASS, 0, 0.5);
  brush.save();
  brush.beginPath();
  const reach = towards(centre, facing, -0.3);
  brush.rect(reach.x - 0.5, reach.y - 0.5, 1, 1);
  brush.clip();
  if (filled === undefined) drawStripe(brush, inlet, lit ? "sludge" : "exit");
  else drawSludge(brush, inlet, Math.min(filled, 0.6), seconds);
  brush.restore();

  drawRim(brush, drain, 0.385);
  const level = levelOf(filled);
  disc(brush, drain, 0.29 * level, SLUDGE.deep);
  disc(brush, drain, 0.23 * level, SLUDGE.body);
}

/** Three arms that wind in to the middle of the exit. */
export function drawWhirlpool(
  brush: Brush,
  centre: Point,
  facing: number,
  { lit, filled }: Drain,
  seconds: number,
): void {
  const [drain, level] = [towards(centre, facing, OFF_CENTRE), levelOf(filled)];
  const colour = level > 0.5 ? SLUDGE.glint : (lit ? LIT : DRAIN).core;
  for (const arm of [0, 1, 2]) {
    brush.beginPath();
    for (let step = 0; step <= 8; step++) {
      const { x, y } = towards(
        drain,
        seconds * (1.2 + 3 * Math.floor(level)) + (arm * 4) / 3 + step * 0.3,
        0.245 - step * 0.026,
      );
      brush.lineTo(x, y);
    }
    stroke(brush, 0.045, colour, "round");
  }
}
