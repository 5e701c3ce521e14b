// The keys on the lot: which car an arrow leads to, and undo and redo.

import type { Arrow, Bindings } from "../../shell/input/keys.ts";
import { cellsOf, SIDE } from "../lot/cells.ts";
import type { Car } from "../rules.ts";

/**
 * The next car that way, and the cell in which it was met. The search wraps from line to line, and goes on from the
 * cell `cursor` if that is still under `from`, so one arrow reaches every car.
 */
export function nextCar(cars: Car[], from: Car, cursor: number, { axis, direction }: Arrow) {
  const inLineOrder = (cell: number) => (axis === "across" ? cell : (cell % SIDE) * SIDE + Math.floor(cell / SIDE));
  const start = inLineOrder(cellsOf(from).includes(cursor) ? cursor : from.row * SIDE + from.column);
  for (let step = 1; step < SIDE * SIDE; step++) {
    const cell = inLineOrder((start + step * direction + SIDE * SIDE) % (SIDE * SIDE));
    const car = cars.find((other) => other.letter !== from.letter && cellsOf(other).includes(cell));
    if (car) return { letter: car.letter, cell };
  }
  return undefined;
}

export const undoKeys = (undo: () => void, redo: () => void): Bindings => ({
  "ctrl+z": ({ shiftKey }) => (shiftKey ? redo() : undo()),
  "ctrl+y": redo,
});
