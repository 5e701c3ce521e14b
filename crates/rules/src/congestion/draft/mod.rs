//! A lot in the builder: it may have no marked car yet, but its pieces never overlap or stick out.

use std::fmt::{self, Write};
use std::iter::successors;
use std::str::FromStr;

use super::lot::CELLS;
use super::{Axis, BadLot, Car, Cell, EXIT_ROW, Lot, MARKED, SIDE};

/// A car, a truck, or a wall, which is one cell long and lettered [`WALL`].
pub type Piece = Car;
pub const WALL: char = 'x';

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("There is no room for it there.")]
    NoRoom,
    #[error("There is no room to turn it.")]
    NoRoomToTurn,
    #[error("That is the edge of the lot.")]
    Edge,
    #[error("The marked car has to lie along row 3, facing the exit.")]
    MustFaceExit,
}

impl Draft {
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// One of each thing that can be added: the marked car, a car and a truck each way, and a wall.
    pub fn tray(&self) -> [Piece; 6] {
        let piece = |letter, axis, length| Piece { letter, axis, length, row: 0, column: 0 };
        let next = self.unused_letter();
        [
            piece(MARKED, Axis::Across, 2),
            piece(next, Axis::Across, 2),
            piece(next, Axis::Across, 3),
            piece(next, Axis::Down, 2),
            piece(next, Axis::Down, 3),
            piece(WALL, Axis::Across, 1),
        ]
    }

    pub fn without(&self, piece: Piece) -> Self {
        Self { pieces: self.pieces.iter().copied().filter(|&other| other != piece).collect() }
    }

    /// Adds a piece exactly where it says. A second marked car takes the place of the first.
    pub fn with(&self, piece: Piece) -> Result<Self, Misfit> {
        let piece = self.admit(piece)?;
        Ok(Self { pieces: self.staying_beside(piece).chain([piece]).collect() })
    }

    /// Where a dragged piece would land, with its top left corner let go at a row and column that need not be whole.
    pub fn landing(&self, piece: Piece, row: f32, column: f32) -> Option<Piece> {
        /// In cells. Under one, so that a piece held squarely over another does not jump beside it.
        const PULL: f32 = 0.9;
        let (height, width) = if piece.axis == Axis::Down { (piece.length, 1) } else { (1, piece.length) };
        let row = if piece.letter == MARKED { EXIT_ROW.into() } else { row.clamp(0.0, (SIDE - height).into()) };
        let column = column.clamp(0.0, (SIDE - width).into());
        let distance = |spot: &Piece| (f32::from(spot.row) - row).hypot(f32::from(spot.column) - column);
        self.spots(piece).filter(|spot| distance(spot) < PULL).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Where a piece goes when a cell is tapped: it starts there if it can, and else backs up over it.
    pub fn covering(&self, piece: Piece, cell: Cell) -> Result<Piece, Misfit> {
        let cell = if piece.letter == MARKED { EXIT_ROW * SIDE + cell % SIDE } else { cell };
        self.spots(piece).filter(|spot| spot.cells().any(|under| under == cell)).last().ok_or(Misfit::NoRoom)
    }

    /// The car that a stroke from one cell to another draws. The first along the exit row is the marked car.
    pub fn stroke(&self, from: Cell, to: Cell) -> Option<Piece> {
        let (down, across) = ((from / SIDE).abs_diff(to / SIDE), (from % SIDE).abs_diff(to % SIDE));
        let axis = if down > across { Axis::Down } else { Axis::Across };
        let at =
            |cell: Cell| Piece { letter: self.unused_letter(), axis, length: 1, row: cell / SIDE, column: cell % SIDE };
        let needs_marked = self.pieces.iter().all(|piece| piece.letter != MARKED);
        let letter = if needs_marked && at(from).faces_exit() { MARKED } else { at(from).letter };
        (2..=down.max(across).min(2) + 1).rev().find_map(|length| {
            let behind = if at(to).start() < at(from).start() { length - 1 } else { 0 };
            self.admit(Piece { letter, length, ..at(from) }.starting_at(at(from).start().checked_sub(behind)?)).ok()
        })
    }

    /// A piece of this draft after a quarter turn about one of its cells.
    pub fn turned(&self, piece: Piece) -> Result<Piece, Misfit> {
        if piece.letter == MARKED {
            return Err(Misfit::MustFaceExit);
        }
        let axis = if piece.axis == Axis::Down { Axis::Across } else { Axis::Down };
        let rest = self.without(piece);
        piece.cells().find_map(|cell| rest.covering(Piece { axis, ..piece }, cell).ok()).ok_or(Misfit::NoRoomToTurn)
    }

    /// A piece of this draft at the next place that way where it fits, over whatever is between.
    pub fn carried(&self, piece: Piece, axis: Axis, direction: i8) -> Result<Piece, Misfit> {
        let step = |from: &Piece| {
            let to = Piece { axis, ..*from };
            let to = to.starting_at(to.start().checked_add_signed(direction)?);
            Some(Piece { axis: piece.axis, ..to }).filter(|to| to.is_inside())
        };
        let rest = self.without(piece);
        successors(step(&piece), step).map(|to| rest.admit(to)).reduce(Result::or).unwrap_or(Err(Misfit::Edge))
    }

    pub fn lot(&self) -> Result<Lot, BadLot> {
        self.to_string().parse()
    }

    /// Every place where the piece fits, in reading order.
    fn spots(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        (0..CELLS as Cell).filter_map(move |at| self.admit(Piece { row: at / SIDE, column: at % SIDE, ..piece }).ok())
    }

    /// The piece as it would stand here, with a letter of its own.
    fn admit(&self, mut piece: Piece) -> Result<Piece, Misfit> {
        let is_taken = |letter| self.pieces.iter().any(|other| other.letter == letter);
        match piece.letter {
            WALL => piece = Piece { axis: Axis::Across, length: 1, ..piece },
            _ if !(2..=3).contains(&piece.length) => return Err(Misfit::NoRoom),
            MARKED if !piece.faces_exit() => return Err(Misfit::MustFaceExit),
            MARKED => {}
            letter if letter.is_ascii_uppercase() && !is_taken(letter) => {}
            _ => piece.letter = self.unused_letter(),
        }
        let fits = piece.is_inside() && self.staying_beside(piece).all(|other| other.mask() & piece.mask() == 0);
        fits.then_some(piece).ok_or(Misfit::NoRoom)
    }

    fn staying_beside(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        self.pieces.iter().copied().filter(move |other| other.letter != MARKED || piece.letter != MARKED)
    }

    fn unused_letter(&self) -> char {
        // A full lot holds 18 cars, so the alphabet never runs out.
        ('B'..='Z').find(|&letter| self.pieces.iter().all(|piece| piece.letter != letter)).unwrap_or('Z')
    }
}

impl FromStr for Draft {
    type Err = BadLot;

    /// Reads a lot's notation, in which the marked car may be missing.
    fn from_str(text: &str) -> Result<Self, BadLot> {
        match text.parse::<Lot>() {
            Err(BadLot::NoMarkedCar) if !text.contains(MARKED) => {}
            lot => drop(lot?),
        }
        let cells_of = |symbol| text.chars().zip(0..).filter(move |at| at.0 == symbol).map(|at| at.1);
        let wall = |at: Cell| Piece { letter: WALL, axis: Axis::Across, length: 1, row: at / SIDE, column: at % SIDE };
        let cars = (MARKED..='Z').filter(|&letter| text.contains(letter));
        let cars = cars.map(|letter| Car::covering(&cells_of(letter).collect::<Vec<_>>(), letter, ""));
        Ok(Self { pieces: cars.chain(cells_of(WALL).map(wall).map(Ok)).collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let under = |cell| self.pieces.iter().find(|piece| piece.mask() >> cell & 1 == 1);
        (0..CELLS).try_for_each(|cell| out.write_char(under(cell).map_or('o', |piece| piece.letter)))
    }
}

#[cfg(test)]
mod tests;
