// The lot in play. It reports slides, and knows of the rules only the stops that each car is given.

import { useRef, useState } from "preact/hooks";
import { CONGESTION_LETTERS } from "#facts";
import { announce } from "../../shell/announce.ts";
import { Icon, NEXT } from "../../shell/icons.tsx";
import { type Arrow, arrowKeys, obey } from "../../shell/input/keys.ts";
import { reducedMotion } from "../../shell/motion.ts";
import { CarArt } from "../lot/CarArt.tsx";
import { Lot, placed, Walls } from "../lot/Lot.tsx";
import type { CarView, GameView } from "../rules.ts";
import { carName, carPlace, direction, isMarked } from "../words.ts";
import { stopTowards, useDrag } from "./gestures.ts";
import { nextCar } from "./keys.ts";
import { bump } from "./sounds.ts";
import "./board.css";

export interface Move {
  letter: string;
  by: number;
}

interface Props {
  view: GameView;
  /** Without it the board can only be watched. */
  onSlide?: ((move: Move) => void) | undefined;
  hint?: Move | undefined;
}

export function Board({ view, onSlide, hint }: Props) {
  const floor = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<{ letter: string; cell: number }>({
    letter: CONGESTION_LETTERS.marked,
    cell: -1,
  });
  const [holding, setHolding] = useState(false);
  const elementOf = (letter: string) => floor.current?.querySelector<HTMLElement>(`[data-car="${letter}"]`);

  function push({ car, stops }: CarView, way: number) {
    const by = stopTowards(stops, way);
    if (by) return onSlide?.({ letter: car.letter, by });
    bump();
    announce(`${carName(car)} cannot go ${direction(car, way)}.`);
    const jolt = car.axis === "across" ? `${way * 5}px 0` : `0 ${way * 5}px`;
    if (!reducedMotion.matches)
      elementOf(car.letter)?.firstElementChild?.animate({ translate: ["0 0", jolt, "0 0"] }, 160);
  }

  function onKey(event: KeyboardEvent, parked: CarView) {
    const steer = (arrow: Arrow) =>
      (holding || event.shiftKey) && arrow.axis === parked.car.axis
        ? push(parked, arrow.direction)
        : pass(parked, arrow);
    obey(event, { ...arrowKeys(steer), enter: () => setHolding(!holding), escape: () => setHolding(false) });
  }

  function pass(parked: CarView, arrow: Arrow) {
    const cars = view.cars.map(({ car }) => car);
    const next = nextCar(cars, parked.car, cursor.cell, arrow);
    if (!next) return;
    elementOf(next.letter)?.focus();
    setCursor(next);
  }

  return (
    <fieldset
      class={`congestion-board ${onSlide && !view.solved ? "" : "still"}`}
      aria-label="The lot. The exit is on the right of row 3."
    >
      <Lot open={view.solved} floorRef={floor}>
        <Walls cells={view.walls} />
        {view.cars.map((parked) => {
          const { letter } = parked.car;
          return (
            <Vehicle
              key={letter}
              parked={parked}
              current={letter === cursor.letter}
              held={holding && letter === cursor.letter}
              leaving={view.solved && isMarked(parked.car)}
              hinted={hint?.letter === letter ? hint.by : undefined}
              onSlide={(by) => onSlide?.({ letter, by })}
              onPush={(way) => push(parked, way)}
              onKey={(event) => onKey(event, parked)}
              onToggle={() => setHolding(!holding)}
              onFocus={() => {
                setCursor({ letter, cell: -1 });
                setHolding(false);
              }}
            />
          );
        })}
      </Lot>
    </fieldset>
  );
}

interface VehicleProps {
  parked: CarView;
  /** The board's one tab stop. */
  current: boolean;
  /** Taken hold of by keyboard. */
  held: boolean;
  leaving: boolean;
  hinted: number | undefined;
  onSlide(by: number): void;
  onPush(direction: number): void;
  onKey(event: KeyboardEvent): void;
  onToggle(): void;
  onFocus(): void;
}

function Vehicle({ parked, current, held, leaving, hinted, onKey, onFocus, ...moves }: VehicleProps) {
  const { car, stops } = parked;
  const { offset, landing, listeners } = useDrag(parked, moves);
  const target = landing || hinted;
  const states = { dragged: offset !== undefined, leaving, hinted };
  const classes = Object.entries(states).flatMap(([name, on]) => (on ? [name] : []));
  return (
    <>
      <div class={`lot-piece parking-space ${landing ? "" : "hinted"}`} hidden={!target} style={placed(car, target)} />
      <button
        type="button"
        class={`lot-piece vehicle ${car.axis} ${classes.join(" ")}`}
        style={placed(car, offset)}
        data-car={car.letter}
        tabIndex={current ? 0 : -1}
        aria-label={`${carName(car)}, ${carPlace(car)}`}
        aria-pressed={held}
        onKeyDown={onKey}
        onFocus={onFocus}
        {...listeners}
      >
        <CarArt {...car} />
        {[-1, 1].map(
          (way) =>
            stopTowards(stops, way) && (
              <span key={way} class={`way ${direction(car, way)} ${way * (hinted ?? 0) > 0 ? "hinted" : ""}`}>
                <Icon path={NEXT} />
              </span>
            ),
        )}
      </button>
    </>
  );
}
