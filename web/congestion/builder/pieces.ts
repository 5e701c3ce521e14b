// The builder's pieces in words and on the grid.

import { CONGESTION_LETTERS } from "#facts";
import { cellsOf, SIDE } from "../lot/cells.ts";
import type { Car } from "../rules.ts";
import { carName, carPlace, isMarked } from "../words.ts";

export const isWall = (piece: Car) => piece.letter === CONGESTION_LETTERS.wall;

export const cornerOf = (piece: Car) => piece.row * SIDE + piece.column;

export const pieceAt = (pieces: Car[], cell: number | undefined) =>
  pieces.find((piece) => cellsOf(piece).some((under) => under === cell));

export const cellInWords = (cell: number) => `row ${Math.floor(cell / SIDE) + 1}, column ${(cell % SIDE) + 1}`;

export const pieceName = (piece: Car) => (isWall(piece) ? "Wall" : carName(piece));

export const pieceInWords = (piece: Car) =>
  `${pieceName(piece)}, ${isWall(piece) ? cellInWords(cornerOf(piece)) : carPlace(piece)}`;

/** For a piece in the tray, which has no place and no letter of its own yet. */
export const kindOf = (piece: Car) =>
  isWall(piece) || isMarked(piece) ? pieceName(piece) : `${piece.length > 2 ? "Truck" : "Car"} ${piece.axis}`;
