// What the mouse, fingers and keys ask of a tile.

import { cursorKeys, obey } from "../../shell/input/keys.ts";
import { Presses } from "../../shell/input/presses.ts";
import { isOpen } from "../faces.ts";
import { around } from "../foresight.ts";
import type { Tiles } from "./tiles.ts";

/**
 * `tap` is a click or a tap, and `hold` a long press: what they do depends on the dig/flag switch.
 * `mark` is a right click. The rest are what they say.
 */
export type Gesture = "tap" | "hold" | "mark" | "dig" | "chord" | "flag" | "question";

type Act = (gesture: Gesture, offset: number) => void;

/** Also the length of the ring's animation in tiles.css. */
const HOLD_MS = 320;
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const BOTH_BUTTONS = 3;

/** Gives the listeners for the tiles' element. Those on the window last until `signal`. */
export function gesturesOn(tiles: Tiles, act: Act, signal: AbortSignal) {
  listenToMouse(tiles, act, signal);
  return { ...fingersOn(tiles, act, signal), onKeyDown: (event: KeyboardEvent) => onKey(event, tiles, act) };
}

const sinking = (tiles: Tiles, offset: number) =>
  isOpen(tiles.faceOf(offset)) ? around(tiles.size, offset) : [offset];

/** Mouse events rather than pointer events, which do not report a second button going down. */
function listenToMouse(tiles: Tiles, act: Act, signal: AbortSignal): void {
  let press: { offset: number; gesture: Gesture } | undefined;

  const down = (event: MouseEvent) => {
    const offset = tiles.offsetUnder(event);
    if (offset === undefined) return;
    // Keeps the middle button from scrolling, and the board from scrolling to its focused tile.
    event.preventDefault();
    tiles.makeCurrent(offset, true);
    if (event.button === MIDDLE || event.buttons === BOTH_BUTTONS) press = { offset, gesture: "chord" };
    else if (event.button === RIGHT || event.ctrlKey) act("mark", offset);
    else if (event.button === LEFT) press = { offset, gesture: "tap" };
    show(event);
  };
  const show = (event: MouseEvent) => {
    if (press) tiles.press(tiles.offsetUnder(event) === press.offset ? sinking(tiles, press.offset) : []);
  };
  const up = (event: MouseEvent) => {
    if (!press || (press.gesture === "tap" && event.button !== LEFT)) return;
    if (tiles.offsetUnder(event) === press.offset) act(press.gesture, press.offset);
    press = undefined;
    tiles.press([]);
  };

  tiles.element.addEventListener("mousedown", down, { signal });
  addEventListener("mousemove", show, { signal });
  addEventListener("mouseup", up, { signal });
}

interface Finger {
  offset: number;
  /** Until it has made its gesture, or slid off its tile. */
  live: boolean;
  timer: ReturnType<typeof setTimeout>;
}

/** Two thumbs can overlap. A pan cancels a press, but a pinch has to be told from two taps. */
function fingersOn(tiles: Tiles, act: Act, signal: AbortSignal) {
  const presses = new Presses<Finger>({ pans: "any" });
  const live = () => presses.held.filter((finger) => finger.live);
  const show = (fingers: Finger[]) => tiles.press(fingers.flatMap(({ offset }) => sinking(tiles, offset)));

  function release({ offset, timer }: Finger): void {
    clearTimeout(timer);
    tiles.cell(offset)?.classList.remove("held");
    show(live());
  }

  function spend(finger: Finger, gesture?: Gesture): void {
    finger.live = false;
    release(finger);
    if (gesture && !signal.aborted) act(gesture, finger.offset);
  }

  const isAlone = () => presses.held.length === 1;
  const pinch = () => presses.held.forEach((finger) => void spend(finger));

  return presses.listeners({
    down(event) {
      const offset = tiles.offsetUnder(event);
      if (event.pointerType === "mouse" || offset === undefined) return undefined;
      // Stops the mouse events that a browser makes up for a pen.
      event.preventDefault();
      // Two fingers at rest are the start of a pinch, not two long presses.
      const timer = setTimeout(() => (isAlone() ? spend(finger, "hold") : pinch()), HOLD_MS);
      const finger = { offset, live: true, timer };
      if (!isOpen(tiles.faceOf(offset))) tiles.cell(offset)?.classList.add("held");
      show([...live(), finger]);
      return finger;
    },
    move(finger, { clientX, clientY }, { isFar }) {
      if (isFar && !isAlone()) return pinch();
      const cell = tiles.cell(finger.offset)?.getBoundingClientRect();
      // A fingertip rolls a little as it lifts, so leaving the tile by a hair is not sliding off.
      const off = (from: number, at: number, length: number) => at < from - 6 || at > from + length + 6;
      if (cell && (off(cell.x, clientX, cell.width) || off(cell.y, clientY, cell.height))) spend(finger);
    },
    end: release,
    up: ({ live, offset }) => live && act("tap", offset),
  });
}

function onKey(event: KeyboardEvent, tiles: Tiles, act: Act): void {
  const here = (gesture: Gesture) => () => act(gesture, tiles.current);
  obey(event, {
    ...cursorKeys(tiles, tiles.placeOf(tiles.current), (to) => {
      tiles.makeCurrent(tiles.offsetAt(to));
      tiles.cell(tiles.current)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }),
    ...{ enter: here("dig"), " ": here("dig"), f: here("flag"), q: here("question") },
  });
}
