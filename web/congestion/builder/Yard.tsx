// The lot being built: its pieces, a button for each cell, and the piece in flight.

import { useEffect } from "preact/hooks";
import { announce } from "../../shell/announce.ts";
import { arrowKeys, cursorKeys, obey } from "../../shell/input/keys.ts";
import { CarArt, WallArt } from "../lot/CarArt.tsx";
import { cellAt, LOT, placeOf, SIDE } from "../lot/cells.ts";
import { Lot, placed } from "../lot/Lot.tsx";
import type { Car } from "../rules.ts";
import type { Drag, Dragging } from "./drag.ts";
import type { Hand } from "./hand.ts";
import { cellInWords, cornerOf, isWall, kindOf, pieceAt, pieceName } from "./pieces.ts";
import "./yard.css";

const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);

export const PieceArt = ({ piece }: { piece: Car }) => (isWall(piece) ? <WallArt /> : <CarArt {...piece} />);

export function Yard({ hand, dragging: { drag, fromCell }, open }: { hand: Hand; dragging: Dragging; open: boolean }) {
  const { view, held, cursor, floor } = hand;
  useEffect(() => {
    const cells = floor.current?.querySelector(".yard-cells");
    if (cells?.contains(document.activeElement)) (cells.children[cursor] as HTMLElement).focus();
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent, cell: number) {
    const piece = held ?? pieceAt(view.pieces, cell);
    const remove = piece && (() => hand.remove(piece));
    const choosing = (kind: Car, tool: number) => () => {
      hand.choose(tool);
      announce(`${kindOf(kind)} chosen.`);
    };
    obey(event, {
      ...cursorKeys(LOT, placeOf(cell), (to) => held || hand.setCursor(cellAt(to))),
      ...(held && arrowKeys((arrow) => hand.carry(held, arrow))),
      ...Object.fromEntries(view.tray.map((kind, tool) => [tool + 1, choosing(kind, tool)])),
      enter: () => hand.press(cell),
      escape: hand.letGo,
      delete: remove,
      backspace: remove,
      r: piece && (() => hand.turn(piece)),
    });
  }

  return (
    <fieldset class="yard" aria-label="The lot. The exit is on the right of row 3.">
      <Lot open={open} floorRef={floor}>
        {view.pieces.map((piece) => (
          <div
            key={isWall(piece) ? cornerOf(piece) : piece.letter}
            class={`lot-piece parked ${piece === held ? "held" : ""}`}
            style={placed(piece)}
            // Taken out and put back, it lands where it is dropped and does not slide there from its old place.
            hidden={piece === drag?.from}
          >
            <PieceArt piece={piece} />
          </div>
        ))}
        {drag?.landing && (
          <div class="lot-piece landing" style={placed(drag.landing)}>
            {!drag.ghost && <PieceArt piece={drag.landing} />}
          </div>
        )}
        <div class="yard-cells">
          {CELLS.map((cell) => {
            const piece = pieceAt(view.pieces, cell);
            return (
              <button
                key={cell}
                type="button"
                class={piece ? "taken" : ""}
                tabIndex={cell === cursor ? 0 : -1}
                aria-label={`${piece ? pieceName(piece) : "Empty"}, ${cellInWords(cell)}`}
                aria-pressed={piece && piece === held}
                onKeyDown={(event) => drag || onKeyDown(event, cell)}
                {...fromCell(cell)}
              />
            );
          })}
        </div>
      </Lot>
      {drag && <Ghost drag={drag} />}
    </fieldset>
  );
}

function Ghost({ drag: { ghost, landing, from, overLot, overBin } }: { drag: Drag }) {
  if (!ghost) return null;
  const { piece, left, top, cell } = ghost;
  const state = from && overBin ? "binned" : overLot && !landing ? "refused" : "";
  return (
    <div class={`ghost ${state}`} style={{ ...placed(piece), "--cell": `${cell}px`, translate: `${left}px ${top}px` }}>
      <PieceArt piece={piece} />
    </div>
  );
}
