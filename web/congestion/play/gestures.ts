// Turns drags and taps on a car into one of the stops that the rule allows it.

import { useMemo, useState } from "preact/hooks";
import { clamp } from "../../shell/input/grid.ts";
import { Presses } from "../../shell/input/presses.ts";
import type { CarView } from "../rules.ts";
import { bump } from "./sounds.ts";

// Distances are in cells along the car's length.
/** A car let go nearer its place than this rolls back. */
const COMMITMENT = 0.3;
/** The gap between two parked cars, which a car pushed against another closes. */
const GIVE = 0.09;
/** A flick carries on for this long, but never far enough to skip a stop. */
const COAST = { millis: 90, most: 0.35 };

/** The stop in the direction of `distance` that is nearest to it, if there is any that way. */
export function stopTowards(stops: number[], distance: number): number | undefined {
  const away = (stop: number) => Math.abs(stop - distance);
  return stops.filter((stop) => stop * distance > 0).sort((one, other) => away(one) - away(other))[0];
}

const landing = (stops: number[], offset: number) =>
  Math.abs(offset) < COMMITMENT ? 0 : (stopTowards(stops, offset) ?? 0);

interface Press {
  /** In pixels. */
  cell: number;
  /** -1 or 1: the end of the car that was pressed. */
  end: number;
  dragging: boolean;
  blocked: boolean;
  trail: { offset: number; time: number }[];
}

interface Listeners {
  onSlide(by: number): void;
  /** A tap on the end that points this way. */
  onPush(direction: number): void;
  /** Space or Enter. */
  onToggle(): void;
}

export function useDrag({ car, stops }: CarView, { onSlide, onPush, onToggle }: Listeners) {
  const presses = useMemo(() => new Presses<Press>({ most: 1 }), []);
  const [offset, setOffset] = useState<number>();

  const listeners = presses.listeners({
    down(event) {
      const box = event.currentTarget.getBoundingClientRect();
      const [into, size] =
        car.axis === "across" ? [event.clientX - box.x, box.width] : [event.clientY - box.y, box.height];
      setOffset(0);
      return { cell: size / car.length, end: into < size / 2 ? -1 : 1, dragging: false, blocked: false, trail: [] };
    },
    move(held, event, travel) {
      const wanted = (car.axis === "across" ? travel.x : travel.y) / held.cell;
      const allowed = clamp(wanted, Math.min(0, ...stops), Math.max(0, ...stops));
      const blocked = Math.abs(wanted - allowed) > GIVE;
      if (blocked && !held.blocked) bump();
      held.blocked = blocked;
      held.dragging ||= travel.isFar;
      held.trail = [...recent(held, event), { offset: allowed, time: event.timeStamp }];
      setOffset(allowed + GIVE * Math.tanh((wanted - allowed) / GIVE));
    },
    end: () => setOffset(undefined),
    up(held, event) {
      if (!held.dragging) return onPush(held.end);
      const reached = held.trail.at(-1)?.offset ?? 0;
      const flick = reached - (recent(held, event)[0]?.offset ?? reached);
      const stop = landing(stops, reached + clamp(flick / 2, -COAST.most, COAST.most));
      if (stop !== 0) onSlide(stop);
    },
    activate: onToggle,
  });

  return {
    /** How far the car has been dragged, while it is held. */
    offset,
    /** Where it would stop if it were let go now. */
    landing: landing(stops, offset ?? 0),
    listeners,
  };
}

const recent = ({ trail }: Press, now: PointerEvent) => trail.filter(({ time }) => now.timeStamp - time < COAST.millis);
