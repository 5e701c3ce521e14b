// Follows each finger, pen or mouse on a board from down to up, and keeps the browser's own gestures out of it.

/** What a board does with presses. `Held` is whatever it needs to remember of one. */
export interface Handling<Held> {
  /** Gives nothing to leave the press to the browser. */
  down(event: PointerEvent & { currentTarget: HTMLElement }): Held | undefined;
  move?(held: Held, event: PointerEvent): void;
  /** However it ended, and before `up`. */
  end?(held: Held): void;
  /** It was let go, and not taken over by a scroll or a pinch. */
  up(held: Held, event: PointerEvent): void;
  rightClick?(event: PointerEvent): void;
  /** A click by a keyboard or a screen reader, which comes with no press. */
  activate?(): void;
}

interface Options {
  /** How many presses are followed at once. */
  most?: number;
  /** Whether a finger that moves may scroll. */
  pans?: boolean;
}

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

const forestall = (event: Event) => event.cancelable && event.preventDefault();

export class Presses<Held> {
  readonly #held = new Map<number, Held>();
  readonly #options: Options;
  #tookLatest = false;

  constructor(options: Options = {}) {
    this.#options = options;
  }

  get held(): Held[] {
    return [...this.#held.values()];
  }

  /** To be spread on an element. */
  listeners(handling: Handling<Held>) {
    const { most = Infinity, pans } = this.#options;
    const end = ({ pointerId }: PointerEvent) => {
      const held = this.#held.get(pointerId);
      this.#held.delete(pointerId);
      if (held !== undefined) handling.end?.(held);
      return held;
    };
    return {
      onPointerDown: (event: PointerEvent & { currentTarget: HTMLElement }) => {
        if (event.button === RIGHT_BUTTON) handling.rightClick?.(event);
        if (event.button !== MAIN_BUTTON || this.#held.size >= most) return;
        const held = handling.down(event);
        this.#tookLatest = held !== undefined;
        if (held === undefined) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        this.#held.set(event.pointerId, held);
      },
      onPointerMove: (event: PointerEvent) => {
        const held = this.#held.get(event.pointerId);
        if (held !== undefined) handling.move?.(held, event);
      },
      onPointerUp: (event: PointerEvent) => {
        const held = end(event);
        if (held !== undefined) handling.up(held, event);
      },
      onPointerCancel: end,
      onLostPointerCapture: end,
      // Chrome takes a quick drag for a fling even where nothing scrolls, and then swallows the next tap to stop it.
      onTouchMove: pans ? undefined : (event: TouchEvent) => this.#held.size > 0 && forestall(event),
      // Or else the browser makes up a click that counts the tap again, and Safari zooms at two taps.
      onTouchEnd: (event: TouchEvent) => this.#tookLatest && forestall(event),
      onContextMenu: forestall,
      onClick: (event: MouseEvent) => event.detail === 0 && handling.activate?.(),
    };
  }
}
