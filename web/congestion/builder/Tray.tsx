// The pieces that can be added, and the bin. While a piece from the lot is dragged, the whole tray is the bin.

import { Icon } from "../../shell/icons.tsx";
import { placed } from "../lot/Lot.tsx";
import { BIN } from "../packs/icons.ts";
import type { Dragging } from "./drag.ts";
import type { Hand } from "./hand.ts";
import { kindOf } from "./pieces.ts";
import { PieceArt } from "./Yard.tsx";
import "./tray.css";

export function Tray({ hand, dragging: { drag, bin, fromTray } }: { hand: Hand; dragging: Dragging }) {
  return (
    <fieldset class="tray" aria-label="Tray" ref={bin}>
      {hand.view.tray.map((piece, index) => (
        <button
          key={index}
          type="button"
          style={placed(piece)}
          aria-label={kindOf(piece)}
          title={`${kindOf(piece)} (${index + 1})`}
          aria-pressed={!hand.held && index === hand.tool}
          {...fromTray(piece, index)}
        >
          <span>
            <PieceArt piece={piece} />
          </span>
        </button>
      ))}
      <button
        type="button"
        class={`bin ${hand.held ? "ready" : ""}`}
        aria-label="Bin"
        title="Bin (Delete)"
        onClick={() => hand.remove(hand.held)}
      >
        <Icon path={BIN} />
      </button>
      {drag?.from && (
        <p class={`open-bin ${drag.overBin ? "over" : ""}`}>
          <Icon path={BIN} /> Drop here to remove
        </p>
      )}
    </fieldset>
  );
}
