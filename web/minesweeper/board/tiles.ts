// The tiles on screen. It knows no rule, and repaints only the tiles that have changed.

import { isOn, type Point, pointOn } from "../../shell/input/grid.ts";
import { COVERED, describe, OPEN, type Size } from "../faces.ts";

/** What a hint or a replay draws over the tiles. `lights` name styles in lights.css. */
export interface Overlay {
  lights: [offset: number, light: string][];
  chances?: [offset: number, chance: number][];
}

/** More changes than this at once appear without motion, which would cost more than a frame. */
const MOST_ANIMATED = 300;

export class Tiles {
  readonly element: HTMLElement;
  readonly size: Size;
  /** Turned on its side, with rows and columns exchanged. */
  readonly upright: boolean;
  readonly #cells: HTMLElement[] = [];
  #faces: number[] = [];
  #pressed: number[] = [];
  #current = 0;
  #overlaid: HTMLElement[] = [];

  constructor(element: HTMLElement, size: Size, upright: boolean) {
    this.element = element;
    this.size = size;
    this.upright = upright;
    const rows = Array.from({ length: this.down }, (_, y) => {
      const line = document.createElement("div");
      line.role = "row";
      for (let x = 0; x < this.across; x++) {
        const offset = this.offsetAt({ x, y });
        const cell = line.appendChild(document.createElement("div"));
        cell.role = "gridcell";
        cell.dataset.offset = `${offset}`;
        if ((x + y) % 2) cell.className = "odd";
        this.#cells[offset] = cell;
      }
      return line;
    });
    element.replaceChildren(...rows);
    this.makeCurrent(this.offsetAt({ x: this.across / 2, y: this.down / 2 }));
  }

  get down(): number {
    return this.upright ? this.size.width : this.size.height;
  }

  get across(): number {
    return this.upright ? this.size.height : this.size.width;
  }

  /** The board's one tab stop. */
  get current(): number {
    return this.#current;
  }

  offsetAt(point: Point): number {
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    return this.upright ? x * this.size.width + y : y * this.size.width + x;
  }

  placeOf(offset: number): Point {
    const [row, column] = [Math.floor(offset / this.size.width), offset % this.size.width];
    return this.upright ? { x: row, y: column } : { x: column, y: row };
  }

  offsetUnder(event: MouseEvent): number | undefined {
    const point = pointOn(this.element, this, event);
    return isOn(this, point) ? this.offsetAt(point) : undefined;
  }

  cell(offset: number): HTMLElement | undefined {
    return this.#cells[offset];
  }

  faceOf(offset: number): number | undefined {
    return this.#faces[offset];
  }

  paint(faces: number[]): void {
    const changed = [...faces.keys()].filter((offset) => faces[offset] !== this.#faces[offset]);
    const lively = this.#faces.length > 0 && changed.length <= MOST_ANIMATED;
    for (const offset of changed) {
      const [cell, face] = [this.#cells[offset], faces[offset] ?? COVERED];
      if (!cell) continue;
      const { x, y } = this.placeOf(offset);
      cell.dataset.face = `${face}`;
      cell.classList.toggle("lively", lively);
      cell.textContent = face > OPEN ? `${face - OPEN}` : "";
      cell.ariaLabel = `Row ${y + 1}, column ${x + 1}, ${describe(face)}`;
    }
    this.#faces = faces;
  }

  overlay({ lights, chances = [] }: Overlay): void {
    for (const cell of this.#overlaid.splice(0)) {
      for (const name of ["data-light", "data-chance", "aria-description"]) cell.removeAttribute(name);
    }
    const mark = (offset: number, name: string, value: string, inWords: string) => {
      const cell = this.#cells[offset];
      cell?.setAttribute(name, value);
      cell?.setAttribute("aria-description", inWords);
      if (cell) this.#overlaid.push(cell);
    };
    for (const [offset, light] of lights) mark(offset, "data-light", light, light.replace(/[A-Z]/, " $&"));
    for (const [offset, light] of lights) if (light === "start") this.makeCurrent(offset);
    for (const [offset, chance] of chances) {
      // Only a certainty reads 0 or 100.
      const percent = Number.isInteger(chance) ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
      mark(offset, "data-chance", `${percent}`, `${percent}% chance of a mine`);
    }
  }

  press(offsets: number[]): void {
    for (const offset of this.#pressed) this.#cells[offset]?.classList.remove("pressed");
    for (const offset of offsets) this.#cells[offset]?.classList.add("pressed");
    this.#pressed = offsets;
  }

  /** The mouse brings the focus along, so that the next key is for the board and not for the last button pressed. */
  makeCurrent(offset: number, byMouse = false): void {
    const cell = this.#cells[offset];
    cell?.setAttribute("tabindex", "0");
    // The focus moves first: taking the tab stop from a focused tile would drop it.
    const how = { preventScroll: true, ...(byMouse && { focusVisible: false }) };
    if (byMouse || this.element.contains(document.activeElement)) cell?.focus(how);
    if (offset !== this.#current) this.#cells[this.#current]?.removeAttribute("tabindex");
    this.#current = offset;
  }
}
