// Keeps the keyboard's place while something stands in for a board.

import { useLayoutEffect, useRef } from "preact/hooks";

/** A `ref` for the control that takes the focus as it appears. */
export const takeFocus = (control: HTMLElement | null) => control?.focus({ preventScroll: true });

/** Each board has one tab stop. */
export const focusBoard = (board: string) => takeFocus(document.querySelector(`${board} [tabindex="0"]`));

/** Gives the focus back to the board when it is no longer away. */
export function useFocusOnReturn(board: string, isAway: boolean): void {
  const wasAway = useRef(isAway);
  useLayoutEffect(() => {
    if (wasAway.current && !isAway) focusBoard(board);
    wasAway.current = isAway;
  }, [isAway]);
}
