// What keys do, on a board or anywhere on the page.

import { useLayoutEffect } from "preact/hooks";
import { type Extent, nearestCell, type Point } from "./grid.ts";

/** By the key's name in lower case, with "ctrl+" before it for Ctrl or ⌘. A key with no action is left to the browser. */
export type Bindings = Record<string, ((event: KeyboardEvent) => unknown) | false | undefined>;

export interface Arrow {
  axis: "across" | "down";
  direction: number;
}

export function obey(event: KeyboardEvent, bindings: Bindings): void {
  const name = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
  const action = !event.altKey && bindings[name];
  if (!action) return;
  event.preventDefault();
  // A key held down walks on and undoes on, but must not flag and unflag, or deal game after game.
  if (!event.repeat || /^(arrow|ctrl)/.test(name)) action(event);
}

export const arrowKeys = (act: (arrow: Arrow) => void): Bindings => ({
  arrowleft: () => act({ axis: "across", direction: -1 }),
  arrowright: () => act({ axis: "across", direction: 1 }),
  arrowup: () => act({ axis: "down", direction: -1 }),
  arrowdown: () => act({ axis: "down", direction: 1 }),
});

/** Moves a cursor over a grid: a cell with an arrow, and to an edge with Home, End and the page keys. */
export function cursorKeys(extent: Extent, { x, y }: Point, go: (to: Point) => void): Bindings {
  const by = (across: number, down: number) => go(nearestCell(extent, { x: x + across, y: y + down }));
  return {
    ...arrowKeys(({ axis, direction }) => (axis === "across" ? by(direction, 0) : by(0, direction))),
    home: () => by(-Infinity, 0),
    end: () => by(Infinity, 0),
    pageup: () => by(0, -Infinity),
    pagedown: () => by(0, Infinity),
  };
}

const FIELDS = "input:not([type=radio], [type=checkbox], [type=range], [type=file]), select, textarea";

/** Keys that work wherever the focus is, except in a field or behind a dialog. */
export function useKeys(bindings: Bindings, { inDialog = false } = {}): void {
  // A plain effect would go on listening for a moment after its component has gone.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const isTyping = event.target instanceof Element && event.target.matches(FIELDS);
      if (!isTyping && (inDialog || !document.querySelector("dialog[open]"))) obey(event, bindings);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
