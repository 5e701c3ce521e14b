//! What the player may see of a game. Nothing here can show a mine before the end.

use serde::Serialize;

use super::tile::{Cover, Tile};
use super::{Game, Minefield, Offset, Status};

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = MinesweeperLoss))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Loss {
    /// The mine that was opened. A chord can open several.
    pub hit: Vec<usize>,
    pub wrong_flags: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenTile {
    Covered,
    Flagged,
    Questioned,
    Mine,
    Open { mines_around: u8 },
}

impl SeenTile {
    /// The number that stands for this tile in the API.
    pub fn code(self) -> u8 {
        match self {
            Self::Covered => 1,
            Self::Flagged => 2,
            Self::Questioned => 3,
            Self::Mine => 4,
            Self::Open { mines_around } => 10 + mines_around,
        }
    }

    /// Any other code is a tile about which nothing is known.
    pub fn of_code(code: u8) -> Self {
        match code {
            2 => Self::Flagged,
            10..=18 => Self::Open { mines_around: code - 10 },
            _ => Self::Covered,
        }
    }
}

impl Cover {
    /// What covers a tile that the API shows by this code. A mine that is on show takes no more moves.
    pub fn of_code(code: u8) -> Self {
        [
            (SeenTile::Covered, Self::Untouched),
            (SeenTile::Flagged, Self::Flagged),
            (SeenTile::Questioned, Self::Questioned),
        ]
        .into_iter()
        .find_map(|(seen, cover)| (seen.code() == code).then_some(cover))
        .unwrap_or(Self::Open)
    }
}

impl Game {
    /// A win flags every mine; a loss shows each mine that has no flag.
    pub fn seen(&self, at: Offset) -> SeenTile {
        let tile = self.tiles[at];
        match tile.cover {
            Cover::Flagged => SeenTile::Flagged,
            _ if tile.mine && self.status() == Status::Won => SeenTile::Flagged,
            _ if tile.mine && self.status() == Status::Lost => SeenTile::Mine,
            Cover::Untouched => SeenTile::Covered,
            Cover::Questioned => SeenTile::Questioned,
            Cover::Open => SeenTile::Open { mines_around: self.mines_around(at) as u8 },
        }
    }

    pub fn seen_tiles(&self) -> impl Iterator<Item = (Offset, SeenTile)> {
        (0..self.tiles.len()).map(|at| (at, self.seen(at)))
    }

    /// The tiles that look different from how they did in an earlier copy of this game.
    pub fn changes_since(&self, before: &Self) -> impl Iterator<Item = (Offset, SeenTile)> {
        let ended = self.status().has_ended();
        // Comparing covers first spares counting the mines around tiles that cannot have changed.
        let may_differ = move |&at: &Offset| self.tiles[at].cover != before.tiles[at].cover || ended;
        (0..self.tiles.len())
            .filter(may_differ)
            .map(|at| (at, self.seen(at)))
            .filter(|&(at, seen)| seen != before.seen(at))
    }

    pub fn loss(&self) -> Option<Loss> {
        (self.status() == Status::Lost).then(|| Loss {
            hit: self.offsets_where(|tile| tile.mine && tile.is_open()),
            wrong_flags: self.offsets_where(|tile| !tile.mine && tile.is_flagged()),
        })
    }

    /// The board, once the game has ended.
    pub fn revealed(&self) -> Option<Minefield> {
        let mines = self.status().has_ended().then(|| self.offsets_where(|tile| tile.mine))?;
        Minefield::new(self.layout(), &mines).ok()
    }

    fn offsets_where(&self, wanted: impl Fn(Tile) -> bool) -> Vec<Offset> {
        (0..self.tiles.len()).filter(|&at| wanted(self.tiles[at])).collect()
    }
}
