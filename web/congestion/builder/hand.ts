// What the player has chosen and picked up, and the edits that taps, keys and drags all come down to.

import { useMemo, useRef, useState } from "preact/hooks";
import { announce } from "../../shell/announce.ts";
import type { Arrow } from "../../shell/input/keys.ts";
import { sounds } from "../../shell/sound.ts";
import { EXIT_ROW, SIDE } from "../lot/cells.ts";
import { bump } from "../play/sounds.ts";
import { type Car, carried, covering, turned, viewDraft, withoutPiece, withPiece } from "../rules.ts";
import { isMarked } from "../words.ts";
import { commit } from "./desk.ts";
import { cornerOf, pieceAt, pieceInWords, pieceName } from "./pieces.ts";

export type Hand = ReturnType<typeof useHand>;

export function useHand(draft: string, arrivalProblem: string | undefined) {
  const view = useMemo(() => viewDraft(draft), [draft]);
  const [chosen, setChosen] = useState<number>();
  // Each is tied to its draft, so that an undo or a paste lets go of the piece and drops the remark.
  const [grip, setGrip] = useState<{ draft: string; cell: number; carried: boolean }>();
  const [said, setSaid] = useState<{ draft: string; words: string | undefined }>({ draft, words: arrivalProblem });
  const [cursor, setCursor] = useState(EXIT_ROW * SIDE);
  const floor = useRef<HTMLDivElement>(null);

  const held = grip?.draft === draft ? pieceAt(view.pieces, grip.cell) : undefined;
  const tool = chosen ?? (view.playable ? 1 : 0);

  function remark(words: string, about = draft) {
    setSaid({ draft: about, words });
    announce(words);
  }

  /** The rules refuse by throwing a sentence for the player. */
  function attempt(edit: () => void) {
    try {
      edit();
    } catch (cause) {
      bump();
      remark((cause as Error).message);
    }
  }

  /** `from` is where the piece stood, if it was on the lot. */
  function put(piece: Car, from?: Car, { keep = false, amending = false } = {}) {
    const next = withPiece(from ? withoutPiece(draft, from) : draft, piece);
    commit(next, amending);
    setGrip(keep ? { draft: next, cell: cornerOf(piece), carried: true } : undefined);
    setSaid({ draft: next, words: undefined });
    if (keep) setCursor(cornerOf(piece));
    if (isMarked(piece) && chosen === 0) setChosen(undefined);
    sounds.place();
    announce(`${pieceInWords(piece)}.`);
  }

  function remove(piece: Car | undefined) {
    if (!piece) return remark("Drag a piece here, or tap it and then the bin.");
    commit(withoutPiece(draft, piece));
    setGrip(undefined);
    sounds.tap();
    announce(`${pieceName(piece)} removed.`);
  }

  function turn(piece: Car | undefined) {
    if (!piece) return remark("Tap a car first, and then turn it.");
    attempt(() => put(turned(draft, piece), piece, { keep: piece === held }));
  }

  /** A tap, or Enter: picks up or puts down what is there, and else moves or adds a piece to the cell. */
  function press(cell: number) {
    const [there, next] = [pieceAt(view.pieces, cell), held ?? view.tray[tool]];
    setCursor(cell);
    setSaid({ draft, words: undefined });
    if (there) {
      setGrip(there === held ? undefined : { draft, cell, carried: false });
      announce(`${pieceName(there)} ${there === held ? "put down" : "picked up"}.`);
    } else if (next) {
      attempt(() => put(covering(held ? withoutPiece(draft, held) : draft, next, cell), held));
    }
  }

  function carry(piece: Car, { axis, direction }: Arrow) {
    attempt(() => put(carried(draft, piece, axis, direction), piece, { keep: true, amending: grip?.carried }));
  }

  function choose(index: number) {
    setChosen(index);
    setGrip(undefined);
  }

  const words = said.draft === draft ? said.words : undefined;
  const letGo = () => setGrip(undefined);
  const edits = { put, remove, turn, press, carry, choose, letGo, remark, attempt, setCursor };
  return { draft, view, floor, tool, held, cursor, words, ...edits };
}
