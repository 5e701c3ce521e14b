// The lot itself: tarmac, kerb and barrier. Pieces stand on it by `placed`.

import type { ComponentChildren, CSSProperties, Ref } from "preact";
import type { Car } from "../rules.ts";
import { CarArt, WallArt } from "./CarArt.tsx";
import { placeOf } from "./cells.ts";
import "./lot.css";

type Shape = Pick<Car, "axis" | "length" | "row" | "column">;

/** The style of a `lot-piece`, moved `along` its length by so many cells. */
export function placed({ axis, length, row, column }: Shape, along = 0): CSSProperties {
  return axis === "across"
    ? { "--column": column + along, "--row": row, "--wide": length, "--tall": 1 }
    : { "--column": column, "--row": row + along, "--wide": 1, "--tall": length };
}

function wallShape(cell: number): Shape {
  const { x, y } = placeOf(cell);
  return { axis: "across", length: 1, row: y, column: x };
}

interface Props {
  children: ComponentChildren;
  /** Lifts the barrier. */
  open?: boolean;
  /** The square of 6 by 6 cells, for turning a pointer's place into a cell. */
  floorRef?: Ref<HTMLDivElement>;
}

export function Lot({ children, open, floorRef }: Props) {
  return (
    <div class={`lot ${open ? "open" : ""}`}>
      <svg class="lot-ground" viewBox="-22 -22 680 644" aria-hidden="true">
        <rect class="kerb" x="-22" y="-22" width="644" height="644" rx="34" />
        <rect class="tarmac" x="-5" y="-5" width="610" height="610" rx="18" />
        <path class="tarmac" d="M600 198h46a12 12 0 0 1 12 12v80a12 12 0 0 1-12 12h-46Z" />
        <path class="exit-lane" d="M-5 200h610v100H-5Z" />
        <path class="bays" d={BAYS} />
        <path class="exit-arrows" d="m524 232 18 18-18 18m32-36 18 18-18 18m72-32 14 14-14 14" />
        <g class="barrier">
          <path class="arm" d="M613 188v104" />
          <path class="bands" d="M613 212v80" />
        </g>
        <rect class="post" x="602" y="174" width="22" height="24" rx="6" />
      </svg>
      <div class="lot-floor" ref={floorRef}>
        {children}
      </div>
    </div>
  );
}

/** A painted cross wherever four cells meet. */
const BAYS = Array.from({ length: 25 }, (_, at) => {
  const [x, y] = [((at % 5) + 1) * 100, (Math.floor(at / 5) + 1) * 100];
  return `M${x - 9} ${y}h18M${x} ${y - 9}v18`;
}).join("");

export function Walls({ cells }: { cells: number[] }) {
  return cells.map(wallShape).map((wall) => (
    <div
      key={`${wall.row} ${wall.column}`}
      class="lot-piece"
      style={placed(wall)}
      role="img"
      aria-label={`Wall, row ${wall.row + 1}, column ${wall.column + 1}`}
    >
      <WallArt />
    </div>
  ));
}

/** A lot to look at and not to play, at any size. */
export function LotPicture({ cars, walls }: { cars: Car[]; walls: number[] }) {
  return (
    <div aria-hidden="true">
      <Lot>
        <Walls cells={walls} />
        {cars.map((car) => (
          <div key={car.letter} class="lot-piece" style={placed(car)}>
            <CarArt {...car} />
          </div>
        ))}
      </Lot>
    </div>
  );
}
