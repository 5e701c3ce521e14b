// A spill: the sludge bursts from the open end, spatters, spreads into a puddle and runs down the board.

import type { Point } from "../../shell/input/grid.ts";
import { type Brush, disc, easeOut, scatter, stroke, TURN, towards, towardsLight } from "./brush.ts";
import { FLOOR, SLUDGE } from "./palette.ts";

const LOBES = 11;
const DRIPS = 3;
const DROPS = 18;
/** How much each coat swells the shapes, and how far it leans to the light. */
const COATS = [
  [0.03, -0.05, FLOOR.shadow],
  [0.022, 0, SLUDGE.edge],
  [0, 0, SLUDGE.deep],
  [-0.028, 0.02, SLUDGE.body],
] as const;

type Blob = [centre: Point, radius: number];
/** The same numbers in every frame of one spill, and others for a spill elsewhere. */
type Chance = (index: number, what: number) => number;

/** `age` is the seconds since it burst, and `seconds` keeps it bubbling afterwards. */
export function drawSpill(brush: Brush, mouth: Point, facing: number, age: number, seconds: number): void {
  const chance: Chance = (index, what) => scatter(mouth.x * 31 + mouth.y * 17 + index * 7 + what);
  const size = 0.45 * easeOut(age / 0.3) + 0.55 * easeOut(age / 3.5);
  const pool = towards(mouth, facing, 0.36 * size);
  const shore = Array.from({ length: LOBES * 2 }, (_, step) => {
    const tongue = step % 2 === 0 ? 0.1 + 0.42 * chance(step, 0) ** 2 : -0.06;
    const reach = size * (0.55 + tongue * easeOut(age / (0.4 + 2 * chance(step, 1))));
    return { direction: (4 * (step + 0.5 * chance(step, 2))) / (LOBES * 2), reach };
  });
  const blobs = [...drips(pool, age, chance), ...spatter(mouth, facing, age, chance)];

  // Each coat is filled as a single shape, so that the parts run together.
  for (const [swell, lean, colour] of COATS) {
    const centre = towardsLight(pool, lean);
    brush.beginPath();
    traceSmoothly(
      brush,
      shore.map(({ direction, reach }) => towards(centre, direction, Math.max(0, reach + swell))),
    );
    for (const [place, radius] of blobs.filter(([, radius]) => radius > 0 && radius + swell > 0)) {
      const { x, y } = towardsLight(place, lean);
      brush.moveTo(x + radius + swell, y);
      brush.arc(x, y, radius + swell, 0, TURN);
    }
    brush.fillStyle = colour;
    brush.fill();
  }
  drawSurface(brush, mouth, pool, size, seconds, chance);
}

function drips(pool: Point, age: number, chance: Chance): Blob[] {
  return Array.from({ length: DRIPS }, (_, drip): Blob[] => {
    const length = (0.95 + 0.8 * chance(drip, 3)) * easeOut((age - 0.5 - 0.35 * drip) / 4.5);
    const at = (run: number) => ({ x: pool.x + (drip - 1) * 0.27, y: pool.y + run });
    const neck = (run: number): Blob => [at(run), 0.042 + 0.25 * Math.max(0, 0.85 - run) ** 2 * Math.min(1, length)];
    const trail = Array.from({ length: Math.floor(length / 0.03) }, (_, step) => neck(step * 0.03));
    return length > 0 ? [...trail, [at(length), 0.08]] : [];
  }).flat();
}

function spatter(mouth: Point, facing: number, age: number, chance: Chance): Blob[] {
  return Array.from({ length: DROPS }, (_, drop) => {
    const flown = easeOut((age - 0.25 * chance(drop, 4)) / 0.55);
    const landing = towards(mouth, facing + (chance(drop, 5) - 0.5) * 2.8, (0.8 + 0.9 * chance(drop, 6)) * flown);
    // A drop looks larger while it is in the air.
    return [landing, (0.03 + 0.06 * chance(drop, 7)) * (1 + 0.7 * Math.sin(flown * Math.PI)) * Math.ceil(flown)];
  });
}

/** The gloss, ripples from the pipe that is still pouring, and bubbles that swell and burst. */
function drawSurface(brush: Brush, mouth: Point, pool: Point, size: number, seconds: number, chance: Chance): void {
  const source = { x: (mouth.x + 3 * pool.x) / 4, y: (mouth.y + 3 * pool.y) / 4 };
  for (const ripple of [0, 0.5]) {
    const life = (seconds * 0.5 + ripple) % 1;
    brush.globalAlpha = 0.8 * Math.sin(life * Math.PI);
    brush.beginPath();
    brush.arc(source.x, source.y, 0.4 * size * life, 0, TURN);
    stroke(brush, 0.03, SLUDGE.deep);
  }
  brush.globalAlpha = 1;
  brush.beginPath();
  brush.arc(pool.x, pool.y, 0.4 * size, 0.54 * TURN, 0.7 * TURN);
  stroke(brush, 0.06, SLUDGE.light, "round");
  for (let bubble = 0; bubble < 5; bubble++) {
    const life = seconds * 0.6 + bubble / 5;
    const spot = towards(pool, 4 * chance(Math.floor(life), bubble), 0.38 * size * chance(bubble, Math.floor(life)));
    const radius = 0.1 * (life % 1) * size;
    disc(brush, spot, radius, SLUDGE.deep);
    disc(brush, towardsLight(spot, radius * 0.15), radius * 0.8, SLUDGE.light);
    disc(brush, towardsLight(spot, radius * 0.45), radius * 0.25, SLUDGE.glint);
  }
}

/** A closed curve that leans towards each point in turn. */
function traceSmoothly(brush: Brush, points: Point[]): void {
  [...points, ...points.slice(0, 1)].forEach(({ x, y }, index) => {
    const next = points[(index + 1) % points.length] ?? { x, y };
    if (index === 0) brush.moveTo((x + next.x) / 2, (y + next.y) / 2);
    else brush.quadraticCurveTo(x, y, (x + next.x) / 2, (y + next.y) / 2);
  });
}
