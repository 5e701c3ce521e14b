// The lot, the tray and the tools around them.

import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shell/announce.ts";
import { IconButton } from "../../shell/controls.tsx";
import { Icon, PLAY, REDO, UNDO } from "../../shell/icons.tsx";
import { useKeys } from "../../shell/input/keys.ts";
import { useWatched } from "../../shell/watched.ts";
import { undoKeys } from "../play/keys.ts";
import { readPasted } from "../rules.ts";
import { solver } from "../solver/solver.ts";
import { commit, desk, draftOn, EMPTY, startAfresh, travel } from "./desk.ts";
import { useDragging } from "./drag.ts";
import type { Hand } from "./hand.ts";
import { isWall, kindOf, pieceName } from "./pieces.ts";
import { Tray } from "./Tray.tsx";
import { type Judgement, Verdict } from "./Verdict.tsx";
import { Yard } from "./Yard.tsx";

const TURN = "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5M9.5 10.5h5v3h-5Z";
const BLANK_PAGE = "M6 3h8l5 5v13H6ZM10 11.5l5 5m0-5-5 5";

interface Props {
  hand: Hand;
  judgement: Judgement;
  onTest(): void;
  onSave(): void;
}

export function Workbench({ hand, judgement, onTest, onSave }: Props) {
  const { steps, at, rule } = useWatched(desk);
  const dragging = useDragging(hand);
  const [hardening, setHardening] = useState(false);
  const undo = () => travel(-1) && announce("Undone.");
  const redo = () => travel(1) && announce("Redone.");
  useKeys(dragging.drag ? { escape: dragging.cancel } : undoKeys(undo, redo));
  usePasting(hand);

  async function harden() {
    if (hardening) return;
    setHardening(true);
    try {
      const harder = await solver.hardest(hand.draft, rule);
      if (draftOn(desk.value) !== hand.draft || desk.value.rule !== rule) return;
      if (!harder) return hand.remark("However these cars slide, there is no way out.");
      if (harder === hand.draft) return hand.remark("This is their hardest position. Add a car to go further.");
      commit(harder);
      hand.remark("The same cars, in their hardest position.", harder);
    } catch (cause) {
      hand.remark((cause as Error).message);
    } finally {
      setHardening(false);
    }
  }

  function discard() {
    startAfresh();
    hand.remark("Discarded. Undo brings it back.", EMPTY);
  }

  return (
    <div class="workbench">
      <Verdict judgement={judgement} />
      <Yard hand={hand} dragging={dragging} open={judgement.finding?.solution !== undefined} />
      <Tray hand={hand} dragging={dragging} />
      <p class={`hint advice ${hand.words ? "remark" : ""}`}>{hand.words ?? advice(hand)}</p>
      <div class="bench-tools">
        <IconButton icon={UNDO} label="Undo" disabled={at === 0} onClick={undo} />
        <IconButton icon={REDO} label="Redo" disabled={at === steps.length - 1} onClick={redo} />
        <IconButton icon={TURN} label="Turn" disabled={hand.draft === EMPTY} onClick={() => hand.turn(hand.held)} />
        <IconButton icon={BLANK_PAGE} label="Discard" disabled={hand.draft === EMPTY} onClick={discard} />
        <button type="button" class="button" disabled={!hand.view.playable} aria-busy={hardening} onClick={harden}>
          {hardening ? "Searching…" : "Make it harder"}
        </button>
      </div>
      <div class="bench-tools">
        <button type="button" class="button" disabled={!judgement.sound} onClick={onTest}>
          <Icon path={PLAY} /> Test-play
        </button>
        <button type="button" class="button primary" disabled={!judgement.sound} onClick={onSave}>
          Save
        </button>
      </div>
    </div>
  );
}

function advice({ held, view, tool }: Hand): string {
  if (held) return `${pieceName(held)}: tap an empty cell${isWall(held) ? "" : ", Turn"} or the bin.`;
  const kind = view.tray[tool];
  return `Drag a piece in, or tap a cell to add${kind ? `: ${kindOf(kind).toLowerCase()}` : ""}.`;
}

/** A board pasted anywhere on the page. */
function usePasting(hand: Hand): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      if (document.querySelector("dialog")) return;
      hand.attempt(() => commit(readPasted(event.clipboardData?.getData("text") ?? "")));
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  });
}
