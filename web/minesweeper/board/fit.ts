// How large the tiles are, and which way up the board stands.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../../shell/input/grid.ts";
import type { Size } from "../faces.ts";

/** A board that would need smaller tiles than this pans instead. */
const COMFORTABLE = 24;
/** Sixteen columns on a 360 px phone: seeing them all is worth two pixels. */
const TOLERABLE = 22;
const LARGEST_UNASKED = 56;
const LARGEST = 72;
/** The bar under the board, and the page's margin. */
const BELOW_BOARD = 88;
/** On a phone held sideways the page scrolls, rather than the board shrinking to nothing. */
const LEAST_ROOM = 260;

export interface Fit {
  upright: boolean;
  /** A tile's side in CSS pixels. */
  tile: number;
  /** The height of the window that the board pans in, if it is too wide to show whole. */
  window: number | undefined;
  canShrink: boolean;
  canGrow: boolean;
  zoom(factor: number): void;
}

export function useFit(viewport: RefObject<HTMLElement | null>, { width, height }: Size): Fit {
  const [room, setRoom] = useState({ across: 0, down: 0, portrait: false });
  useLayoutEffect(() => {
    const measure = () => {
      // The document's height, unlike the window's, stays put when a phone's address bar slides away.
      const { clientWidth, clientHeight } = document.documentElement;
      const { width: across = 0, top = 0 } = viewport.current?.getBoundingClientRect() ?? {};
      const down = Math.max(LEAST_ROOM, Math.round(clientHeight - top - scrollY - BELOW_BOARD));
      setRoom((old) =>
        old.across === across && old.down === down ? old : { across, down, portrait: clientWidth < clientHeight },
      );
    };
    measure();
    // The page's height changes when something above the board comes or goes.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, [width, height]);

  const upright = room.portrait && width > height && width * COMFORTABLE > room.across;
  const [columns, rows] = upright ? [height, width] : [width, height];
  const across = Math.floor((room.across / columns) * devicePixelRatio) / devicePixelRatio;
  const whole = Math.min(across, Math.floor(room.down / rows));
  const usual = across < TOLERABLE ? COMFORTABLE : Math.min(across, LARGEST_UNASKED, Math.max(whole, COMFORTABLE));
  const smallest = Math.max(6, Math.min(whole, usual));

  const board = `${width} ${height}`;
  const [chosen, setChosen] = useState({ board, scale: 1 });
  const allowed = (side: number) => clamp(side, smallest, LARGEST);
  const scaleOf = (choice: typeof chosen) => (choice.board === board ? choice.scale : 1);
  const tile = scaleOf(chosen) === 1 ? usual : allowed(Math.round(usual * scaleOf(chosen)));
  return {
    upright,
    tile,
    window: tile * columns > room.across + 1 ? room.down : undefined,
    canShrink: tile > smallest,
    canGrow: tile < LARGEST,
    zoom: (factor) =>
      setChosen((before) => {
        const scale = allowed(usual * scaleOf(before) * factor) / usual;
        return { board, scale: Math.abs(scale - 1) < 0.005 ? 1 : scale };
      }),
  };
}

/** Pinching, on a screen or a trackpad. Touch events, because a pinch cancels its pointer events. */
export function listenForZoom(viewport: HTMLElement, zoom: (factor: number) => void, signal: AbortSignal): void {
  let spread = 0;
  const pinch = (event: TouchEvent) => {
    const [one, two] = event.touches;
    const now = one && two ? Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY) : 0;
    if (spread && now && event.type === "touchmove") zoom(now / spread);
    spread = now;
  };
  for (const type of ["touchstart", "touchmove", "touchend"] as const) {
    viewport.addEventListener(type, pinch, { signal, passive: true });
  }
  const wheel = (event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(Math.exp(-clamp(event.deltaY, -25, 25) / 150));
  };
  viewport.addEventListener("wheel", wheel, { signal, passive: false });
}
