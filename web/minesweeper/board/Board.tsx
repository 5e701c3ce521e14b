// A Minesweeper board in its frame: a bar above, the tiles, and tools below. It shows faces and reports gestures.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../shell/controls.tsx";
import { MINUS, PLUS } from "../../shell/icons.tsx";
import type { Size } from "../faces.ts";
import { listenForZoom, useFit } from "./fit.ts";
import { type Gesture, gesturesOn } from "./gestures.ts";
import { type Overlay, Tiles } from "./tiles.ts";

const ZOOM_STEP = 1.25;

interface Props {
  size: Size;
  faces: number[];
  overlay?: Overlay;
  /** Whether it takes moves. */
  live: boolean;
  onGesture?(gesture: Gesture, offset: number): void;
  /** The player is about to play. */
  onApproach?(): void;
  bar: ComponentChildren;
  notice?: ComponentChildren;
  tools: ComponentChildren;
  /** Shown in place of the tiles. */
  curtain?: ComponentChildren;
}

export function Board(props: Props) {
  const { size, faces, overlay, live, onApproach, bar, notice, tools, curtain } = props;
  const viewport = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const tiles = useRef<Tiles | undefined>(undefined);
  const [gestures, setGestures] = useState<ReturnType<typeof gesturesOn>>();
  const fit = useFit(viewport, size);
  const latest = useRef({ props, fit });
  latest.current = { props, fit };

  useLayoutEffect(() => {
    if (!grid.current || !viewport.current) return;
    const hadFocus = grid.current.contains(document.activeElement);
    const made = new Tiles(grid.current, size, fit.upright);
    tiles.current = made;
    if (hadFocus) made.cell(made.current)?.focus({ preventScroll: true });
    const listening = new AbortController();
    setGestures(
      gesturesOn(made, (gesture, offset) => latest.current.props.onGesture?.(gesture, offset), listening.signal),
    );
    listenForZoom(viewport.current, (factor) => latest.current.fit.zoom(factor), listening.signal);
    return () => listening.abort();
  }, [size.width, size.height, fit.upright]);

  useLayoutEffect(() => tiles.current?.paint(faces), [faces, fit.upright]);

  useLayoutEffect(
    () => tiles.current?.overlay(overlay ?? { lights: [] }),
    [overlay, size.width, size.height, fit.upright],
  );

  // Zooming keeps the middle of the view where it is.
  const middle = useRef({ x: 0.5, y: 0.5 });
  useLayoutEffect(() => {
    const view = viewport.current;
    view?.scrollTo(
      middle.current.x * view.scrollWidth - view.clientWidth / 2,
      middle.current.y * view.scrollHeight - view.clientHeight / 2,
    );
  }, [fit.tile, size.width, size.height]);
  const noteMiddle = ({ currentTarget: view }: { currentTarget: HTMLElement }) => {
    middle.current = {
      x: (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth,
      y: (view.scrollTop + view.clientHeight / 2) / view.scrollHeight,
    };
  };

  return (
    <div class="sweeper">
      <div class="sweeper-bar">{bar}</div>
      <div
        ref={viewport}
        class={fit.window ? "sweeper-view pans" : "sweeper-view"}
        style={{ maxHeight: fit.window && `${fit.window}px` }}
        onScroll={noteMiddle}
      >
        {/* biome-ignore lint/a11y/useSemanticElements: a table of 2,500 cells lays out too slowly */}
        <div
          ref={grid}
          class={live ? "minefield live" : "minefield"}
          role="grid"
          aria-label="Minefield"
          aria-readonly={!live}
          style={{ "--tile": `${fit.tile}px` }}
          onPointerEnter={onApproach}
          onFocusIn={onApproach}
          {...gestures}
        />
        {curtain && <div class="curtain">{curtain}</div>}
      </div>
      <div class="sweeper-foot">
        <div class="sweeper-notice" role="status">
          {notice}
        </div>
        {tools}
        <div class="row zoom">
          <IconButton icon={MINUS} label="Zoom out" disabled={!fit.canShrink} onClick={() => fit.zoom(1 / ZOOM_STEP)} />
          <IconButton icon={PLUS} label="Zoom in" disabled={!fit.canGrow} onClick={() => fit.zoom(ZOOM_STEP)} />
        </div>
      </div>
    </div>
  );
}
