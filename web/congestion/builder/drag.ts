// Dragging a piece from the tray or about the lot, and drawing a car with a stroke.

import { useMemo, useRef, useState } from "preact/hooks";
import { nearestCell, type Point, pointOn } from "../../shell/input/grid.ts";
import { Presses } from "../../shell/input/presses.ts";
import { cellAt, LOT, SIDE } from "../lot/cells.ts";
import { type Car, landing, stroke, withoutPiece } from "../rules.ts";
import type { Hand } from "./hand.ts";
import { pieceAt } from "./pieces.ts";

/** In cells. How far outside the lot a piece may be let go and still land in it. */
const REACH = 0.6;

export interface Drag {
  /** The piece under the pointer, and its top left corner and a cell's size in pixels. A stroke has none. */
  ghost?: { piece: Car; left: number; top: number; cell: number };
  /** Where the piece stood, if it came from the lot. */
  from?: Car | undefined;
  /** Where it would land if it were let go now. */
  landing?: Car | undefined;
  overLot?: boolean;
  overBin?: boolean;
}

/** Gives nothing while the press is still a tap. */
type Follow = (event: PointerEvent, hasDragged: boolean) => Drag | undefined;

interface Press {
  follow: Follow;
  latest?: Drag | undefined;
}

export type Dragging = ReturnType<typeof useDragging>;

export function useDragging(hand: Hand) {
  const [drag, setDrag] = useState<Drag>();
  const presses = useMemo(() => new Presses<Press>({ most: 1 }), []);
  const bin = useRef<HTMLFieldSetElement>(null);

  const floor = () => hand.floor.current as HTMLElement;
  const spotOf = (event: PointerEvent) => pointOn(floor(), LOT, event);

  /** `grip` is the point of the piece that is held, in cells from its corner. */
  const carrying = (piece: Car, grip: Point, from?: Car) => (event: PointerEvent) => {
    const [{ x, y }, cell] = [spotOf(event), floor().getBoundingClientRect().width / SIDE];
    const overBin = bin.current?.contains(document.elementFromPoint(event.clientX, event.clientY)) ?? false;
    const overLot = !overBin && [x, y].every((at) => at > -REACH && at < SIDE + REACH);
    const rest = from ? withoutPiece(hand.draft, from) : hand.draft;
    return {
      ghost: { piece, left: event.clientX - grip.x * cell, top: event.clientY - grip.y * cell, cell },
      landing: overLot ? landing(rest, piece, y - grip.y, x - grip.x) : undefined,
      ...{ from, overLot, overBin },
    };
  };

  const drawing = (start: number) => (event: PointerEvent, hasDragged: boolean) => {
    const end = cellAt(nearestCell(LOT, spotOf(event)));
    return end === start && !hasDragged ? undefined : { landing: stroke(hand.draft, start, end) };
  };

  function drop({ landing, from, overBin, overLot }: Drag) {
    if (landing) hand.attempt(() => hand.put(landing, from));
    else if (from && overBin) hand.remove(from);
    else if (overLot) hand.remark("There is no room for it there.");
  }

  const listeners = (begin: (event: PointerEvent) => Follow, tap: () => void, rightClick?: () => void) =>
    presses.listeners({
      down: (event) => ({ follow: begin(event) }),
      move(held, event, { isFar }) {
        if (!held.latest && !isFar) return;
        held.latest = held.follow(event, held.latest !== undefined);
        setDrag(held.latest);
      },
      end: () => setDrag(undefined),
      up: ({ latest }) => (latest ? drop(latest) : tap()),
      activate: tap,
      rightClick,
    });

  function fromTray(piece: Car, index: number) {
    const grip = piece.axis === "down" ? { x: 0.5, y: piece.length / 2 } : { x: piece.length / 2, y: 0.5 };
    return listeners(
      () => carrying(piece, grip),
      () => hand.choose(index),
    );
  }

  function fromCell(cell: number) {
    const piece = pieceAt(hand.view.pieces, cell);
    function begin(event: PointerEvent) {
      const { x, y } = spotOf(event);
      return piece ? carrying(piece, { x: x - piece.column, y: y - piece.row }, piece) : drawing(cell);
    }
    return listeners(begin, () => hand.press(cell), piece && (() => hand.remove(piece)));
  }

  function cancel() {
    presses.forget();
    setDrag(undefined);
  }

  return { drag, cancel, bin, fromTray, fromCell };
}
