// Places on a board, in cells from its top left corner as it stands on the screen.

export interface Point {
  x: number;
  y: number;
}

export interface Extent {
  across: number;
  down: number;
}

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** Where a pointer is on the board that fills `element`. It can be outside. */
export function pointOn(element: Element, { across, down }: Extent, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: ((clientX - left) / width) * across, y: ((clientY - top) / height) * down };
}

export const isOn = ({ across, down }: Extent, { x, y }: Point) => x >= 0 && y >= 0 && x < across && y < down;

/** The corner of the cell that holds the point, or else of the nearest. */
export const nearestCell = ({ across, down }: Extent, { x, y }: Point): Point => ({
  x: clamp(Math.floor(x), 0, across - 1),
  y: clamp(Math.floor(y), 0, down - 1),
});
