// Follows each finger, pen or mouse on a board from down to up, and keeps the browser's own gestures out of it.

import type { Point } from "./grid.ts";

/** How far a press has come from where it began, in pixels. */
export interface Travel extends Point {
  /** Further than a tap wobbles. */
  isFar: boolean;
}

/** What a board does with presses. `Held` is whatever it needs to remember of one. */
export interface Handling<Held> {
  /** Gives nothing to leave the press to the browser. */
  down(event: PointerEvent & { currentTarget: HTMLElement }): Held | undefined;
  move?(held: Held, event: PointerEvent, travel: Travel): void;
  /** However it ended, and before `up`. */
  end?(held: Held): void;
  /** It was let go, and not taken over by a scroll or a pinch. */
  up(held: Held, event: PointerEvent, travel: Travel): void;
  rightClick?(event: PointerEvent): void;
  /** A click by a keyboard or a screen reader, which comes with no press. */
  activate?(): void;
}

interface Options {
  /** How many presses are followed at once. */
  most?: number;
  /** Which way a finger that moves may scroll, if any. */
  pans?: "any" | "down";
}

interface Followed<Held> {
  held: Held;
  down: PointerEvent;
  latest: PointerEvent;
}

/** In pixels. A fingertip rolls as it lifts. */
const WOBBLE = { mouse: 7, finger: 12 };
const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

const forestall = (event: Event) => event.cancelable && event.preventDefault();

function travelOf({ down, latest }: Followed<unknown>): Travel {
  const [x, y] = [latest.clientX - down.clientX, latest.clientY - down.clientY];
  return { x, y, isFar: Math.hypot(x, y) > WOBBLE[down.pointerType === "mouse" ? "mouse" : "finger"] };
}

export class Presses<Held> {
  readonly #followed = new Map<number, Followed<Held>>();
  readonly #options: Options;
  #tookLatest = false;

  constructor(options: Options = {}) {
    this.#options = options;
  }

  get held(): Held[] {
    return Array.from(this.#followed.values(), ({ held }) => held);
  }

  /** Nothing more is heard of the presses that are down. */
  forget(): void {
    this.#followed.clear();
  }

  /** To be spread on an element. */
  listeners(handling: Handling<Held>) {
    const { most = Infinity, pans } = this.#options;
    const end = ({ pointerId }: PointerEvent) => {
      const press = this.#followed.get(pointerId);
      this.#followed.delete(pointerId);
      if (press) handling.end?.(press.held);
      return press;
    };
    // Chrome takes a quick drag for a fling even where nothing scrolls, and then swallows the next tap to stop it.
    const preventFling = (event: TouchEvent) => {
      const [travel] = Array.from(this.#followed.values(), travelOf);
      if (travel && (!pans || (event.touches.length === 1 && Math.abs(travel.x) > Math.abs(travel.y))))
        forestall(event);
    };
    return {
      onPointerDown: (event: PointerEvent & { currentTarget: HTMLElement }) => {
        if (event.button === RIGHT_BUTTON) handling.rightClick?.(event);
        if (event.button !== MAIN_BUTTON || this.#followed.size >= most) return;
        const held = handling.down(event);
        this.#tookLatest = held !== undefined;
        if (held === undefined) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        this.#followed.set(event.pointerId, { held, down: event, latest: event });
      },
      onPointerMove: (event: PointerEvent) => {
        const press = this.#followed.get(event.pointerId);
        if (!press) return;
        press.latest = event;
        handling.move?.(press.held, event, travelOf(press));
      },
      onPointerUp: (event: PointerEvent) => {
        const press = end(event);
        if (press) handling.up(press.held, event, travelOf({ ...press, latest: event }));
      },
      onPointerCancel: end,
      onLostPointerCapture: end,
      onTouchMove: pans === "any" ? undefined : preventFling,
      // Or else the browser makes up a click that counts the tap again, and Safari zooms at two taps.
      onTouchEnd: (event: TouchEvent) => this.#tookLatest && forestall(event),
      onContextMenu: forestall,
      onClick: (event: MouseEvent) => event.detail === 0 && handling.activate?.(),
    };
  }
}
