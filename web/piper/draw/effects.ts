// What moves over the pipes: bubbles, the mark at the open end of a route, and the winning flourish.

import type { Point } from "../../shell/input/grid.ts";
import { type Brush, clamp, disc, easeOut, ring, scatter, stroke, TURN, towards } from "./brush.ts";
import type { Channel } from "./channel.ts";
import { DANGER, LIT, SLUDGE } from "./palette.ts";

/** Bubbles that ride the sludge through one pipe and carry on into the next. `drift` is how far they have come. */
export function drawBubbles(brush: Brush, channel: Channel, place: number, filled: number, drift: number): void {
  brush.beginPath();
  for (const lane of [0, 1, 2]) {
    const travelled = drift * (0.8 + 0.2 * lane) + lane / 3;
    const share = travelled % 1;
    if (share > filled - 0.04 && filled < 1) continue;
    const bubble = (place - Math.floor(travelled)) * 3 + lane;
    const { x, y } = towards(channel.at(share), scatter(bubble) * 4 + drift * 3, 0.05);
    const radius = 0.014 + 0.03 * scatter(bubble + 0.5);
    brush.moveTo(x + radius, y);
    brush.arc(x, y, radius, 0, TURN);
  }
  brush.fillStyle = "rgb(35 86 10 / 0.35)";
  brush.fill();
  stroke(brush, 0.014, "rgb(241 255 203 / 0.8)");
}

/** Marks the open end of the lit route, where the sludge would spill. It beats faster as the sludge comes near. */
export function drawOpenEnd(brush: Brush, mouth: Point, urgent: boolean, seconds: number): void {
  const beat = (seconds * (urgent ? 2.2 : 0.9)) % 1;
  const colour = urgent ? DANGER : LIT.core;
  brush.globalAlpha = 1 - beat;
  ring(brush, mouth, 0.14 + 0.34 * easeOut(beat), 0.055, colour);
  brush.globalAlpha = 1;
  disc(brush, mouth, 0.135, urgent ? "#4a0d06" : "#4a3203");
  disc(brush, mouth, 0.105, colour);
}

/** A flash that runs the whole route, and a fountain of sparks from the drain. */
export function drawFlourish(brush: Brush, route: Channel[], age: number): void {
  const crest = age * 1.3 * route.length;
  route.forEach((channel, place) => {
    brush.globalAlpha = 0.9 * clamp(1 - Math.abs(crest - place - 2) / 3);
    if (brush.globalAlpha === 0) return;
    channel.trace(brush, 0, 1, { x: 0, y: 0 });
    stroke(brush, 0.27, SLUDGE.glint);
  });
  const drain = route.at(-1)?.at(0.6);
  for (let spark = 0; drain && spark < 60 && age < 2.6; spark++) {
    const life = clamp((age - (spark % 3) * 0.38) / 1.5);
    const { x, y } = towards(drain, scatter(spark) * 4, (0.7 + 2.2 * scatter(spark + 0.3)) * easeOut(life));
    brush.globalAlpha = life > 0 ? clamp(3 * (1 - life)) : 0;
    const colour = [SLUDGE.light, LIT.core, LIT.halo, SLUDGE.body][spark % 4] ?? LIT.core;
    disc(brush, { x, y: y + 0.7 * life * life }, 0.04 + 0.06 * scatter(spark + 0.6), colour);
  }
  brush.globalAlpha = 1;
}
