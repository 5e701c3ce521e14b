// What makes a good puzzle, and the builder's controls.

import { HowTo, Keys } from "../../shell/HowTo.tsx";

const KEYS = {
  Arrows: "Go from cell to cell, or carry a piece",
  "1–6": "Choose from the tray",
  "Space Enter": "Add a piece, pick one up or put it down",
  R: "Turn",
  Delete: "Remove",
  Escape: "Let go",
  "Ctrl+Z Ctrl+Y": "Undo and redo",
  "Ctrl+V": "Paste a board",
};

const IN_FULL = (
  <>
    <p>
      A puzzle needs the red car in the exit row and a way to get it out. The line above the lot gives the fewest moves
      as you build. Your work is kept in this browser, and every step can be undone.
    </p>
    <h3>Dragging</h3>
    <p>
      Drag a piece from the tray to the lot, about the lot, or back to the bin. Dragging across empty cells draws a car.
    </p>
    <h3>Tapping</h3>
    <p>
      Tap a piece in the tray, then the cells where you want one. Tap a piece on the lot to pick it up, then an empty
      cell, Turn or the bin.
    </p>
    <Keys does={KEYS} />
  </>
);

export function HowToBuild() {
  return (
    <HowTo title="How to build" inFull={IN_FULL}>
      <p>Block the red car, then block the cars that block it. A dozen cars leave just enough room.</p>
      <p class="hint">
        Draw a car by dragging across two or three empty cells. “Make it harder” slides the same cars as far from a way
        out as they go.
      </p>
    </HowTo>
  );
}
