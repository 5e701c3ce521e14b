// Congestion's things as players read and hear them.

import { CONGESTION_LETTERS } from "#facts";
import type { Car, Grade, Rule } from "./rules.ts";

export const RULE_NAMES: Record<Rule, string> = { free: "Free", glide: "Glide" };

export const RULE_OPTIONS = (["free", "glide"] as const).map((value) => ({ value, label: RULE_NAMES[value] }));

export const GRADE_NAMES: Record<Grade, string> = {
  beginner: "Beginner",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
};

export const isMarked = (car: Pick<Car, "letter">) => car.letter === CONGESTION_LETTERS.marked;

export const carName = (car: Car) => (isMarked(car) ? "Red car" : `${car.length > 2 ? "Truck" : "Car"} ${car.letter}`);

export function carPlace({ axis, row, column, length }: Car): string {
  return axis === "across"
    ? `row ${row + 1}, columns ${column + 1} to ${column + length}`
    : `column ${column + 1}, rows ${row + 1} to ${row + length}`;
}

export function direction(car: Car, by: number): string {
  if (car.axis === "across") return by < 0 ? "left" : "right";
  return by < 0 ? "up" : "down";
}

/** "Truck B down 2". */
export const slideInWords = (car: Car, by: number) => `${carName(car)} ${direction(car, by)} ${Math.abs(by)}`;
