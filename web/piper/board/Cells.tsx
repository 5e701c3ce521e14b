// The unseen grid over the canvases, which takes the pointer and the keyboard and is what a screen reader reads.
// biome-ignore-all lint/a11y/useSemanticElements: a board is a grid to move about in, not a table to read
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and the rows do not

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce } from "../../shell/announce.ts";
import { pointOn } from "../../shell/input/grid.ts";
import { cursorKeys, obey } from "../../shell/input/keys.ts";
import { Presses } from "../../shell/input/presses.ts";
import { useWatched } from "../../shell/watched.ts";
import type { Move, View } from "../rules.ts";
import { Drag, type Surface } from "./drag.ts";
import { cellLabels } from "./labels.ts";

interface Props {
  surface: Surface;
  view: View;
  /** A move to point at: the lesson's next, or the proof's. */
  hint: Move | undefined;
  playable: boolean;
}

export function Cells({ surface, view, hint, playable }: Props) {
  const { hand, layout } = surface;
  const grid = useRef<HTMLDivElement>(null);
  const drags = useMemo(() => new Presses<Drag>(), [surface]);
  const [cursor, setCursor] = useState(() => breaks(view)[0] ?? 0);
  const picked = useWatched(hand.picked);
  const labels = useMemo(() => cellLabels(view, layout), [view, layout]);

  const focus = (cell: number | undefined) => {
    if (cell === undefined) return;
    setCursor(cell);
    grid.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => focus(playable ? cursor : undefined), [surface]);
  // A focused cell is not read again when its label changes.
  const underCursor = `${view.tiles[cursor]?.id} ${view.tiles[cursor]?.turns}`;
  const heard = useRef({ cursor, underCursor });
  useLayoutEffect(() => {
    if (playable && heard.current.cursor === cursor && heard.current.underCursor !== underCursor)
      announce(labels[cursor] ?? "");
    heard.current = { cursor, underCursor };
  });

  const pointOf = (event: PointerEvent) => pointOn(grid.current as HTMLElement, layout, event);
  /** Takes the cursor to the cell that is pressed. */
  const pressedCell = (event: PointerEvent) => {
    const cell = playable ? layout.cellAt(pointOf(event)) : undefined;
    if (cell === undefined) return undefined;
    heard.current.cursor = cell;
    setCursor(cell);
    return cell;
  };
  const listeners = drags.listeners({
    down(event) {
      const cell = pressedCell(event) ?? -1;
      const tile = view.tiles[cell];
      return tile && new Drag(surface, cell, tile, pointOf(event), event.pointerType === "mouse");
    },
    move: (drag, event) => drag.move(pointOf(event)),
    end: (drag) => drag.cancel(),
    up: (drag, event) => drag.release(pointOf(event)),
    rightClick(event) {
      const cell = pressedCell(event);
      if (cell !== undefined) hand.make({ turnBack: cell });
    },
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const turnBack = () => hand.make({ turnBack: cursor });
    // Space is taken after the game too, or a late press would scroll the board away.
    const turn = () => playable && (event.shiftKey ? turnBack() : hand.tap(cursor));
    obey(event, {
      ...cursorKeys(layout, layout.corner(cursor), (to) => focus(layout.cellAt(to))),
      enter: turn,
      " ": turn,
      ...(playable && {
        z: turnBack,
        s: () => hand.shift(cursor),
        j: () => focus(breaks(view).find((cell) => cell !== cursor)),
        escape: () => hand.picked.set(undefined),
      }),
    });
  };

  const hinted = typeof hint === "object" ? Object.values(hint).flat() : [];
  const cellAt = (x: number, y: number) => {
    const cell = layout.cellAt({ x, y }) ?? 0;
    const tile = view.tiles[cell];
    const offered = picked !== undefined && tile?.slidesTo === picked;
    const marks = [tile?.movable && "movable", hinted.includes(cell) && "hinted", offered && "offered"];
    return (
      <div
        key={cell}
        role="gridcell"
        class={marks.filter(Boolean).join(" ")}
        data-cell={cell}
        aria-label={labels[cell]}
        aria-selected={cell === picked}
        tabIndex={cell === cursor ? 0 : -1}
      />
    );
  };
  return (
    <div
      ref={grid}
      role="grid"
      class={`piper-cells ${playable ? "playable" : ""}`}
      aria-label="Pipes"
      {...listeners}
      onKeyDown={onKeyDown}
    >
      {Array.from({ length: layout.down }, (_, y) => (
        <div key={y} role="row">
          {Array.from({ length: layout.across }, (_, x) => cellAt(x, y))}
        </div>
      ))}
    </div>
  );
}

/** For each stream that would spill, the piece in its way, or else the last one that it reaches. */
function breaks({ streams }: View): number[] {
  return streams.filter(({ leak }) => leak).flatMap(({ blockedAt, ahead }) => blockedAt ?? ahead.at(-1)?.cell ?? []);
}
