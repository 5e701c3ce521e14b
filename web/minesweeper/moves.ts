// Which move a gesture means, given the tile under it and the player's settings.

import { remembered } from "../shell/storage.ts";
import type { Gesture } from "./board/gestures.ts";
import { FLAG, isOpen, OPEN, QUESTION, type Size } from "./faces.ts";
import { around, canMark, canOpen } from "./foresight.ts";
import type { Move } from "./record.ts";

export type Tool = "dig" | "flag";

export const questionMarks = remembered("minesweeper.questionMarks", false);

export function moveFor(gesture: Gesture, offset: number, tool: Tool, size: Size, faces: number[]): Move | undefined {
  const face = faces[offset];
  const chord = () => face !== OPEN && around(size, offset).some((near) => canOpen(faces[near])) && "chord";
  const dig = () => (isOpen(face) ? chord() : canOpen(face) && "open");
  const mark = () => {
    if (face === FLAG) return questionMarks.value ? "question" : "unmark";
    return face === QUESTION ? "unmark" : "flag";
  };
  const actions: Record<Gesture, () => Move["action"] | false> = {
    tap: () => (tool === "dig" || isOpen(face) ? dig() : mark()),
    hold: () => (tool === "flag" || isOpen(face) ? dig() : mark()),
    dig,
    // The tile may be a number whose answer has not arrived yet, so this is sent whatever it shows.
    chord: () => "chord",
    mark: () => canMark(face) && mark(),
    flag: () => canMark(face) && (face === FLAG ? "unmark" : "flag"),
    question: () => canMark(face) && (face === QUESTION ? "unmark" : "question"),
  };
  const action = actions[gesture]();
  return action ? { action, offset } : undefined;
}

/** A click that can do nothing still counts against efficiency. It is sent as the mark that the tile already has. */
export function wastedClick(gesture: Gesture, offset: number, faces: number[]): Move | undefined {
  // A right click on a number is the first half of a chord with both buttons.
  return gesture === "mark" ? undefined : { action: faces[offset] === FLAG ? "flag" : "unmark", offset };
}
