//! Minesweeper: the boards on offer, how they are dealt, a game on one, and what its player may see.

mod deal;
mod figures;
mod game;
mod grid;
pub mod hint;
mod layout;
mod logic;
mod mbf;
mod minefield;
mod moves;
pub mod race;
mod replay;
mod rows;
mod tile;
mod view;

pub use figures::Figures;
pub use game::Game;
pub use grid::{Grid, Offset};
pub use layout::{Kind, Layout, Level, Preset};
pub use mbf::BadMbf;
pub use minefield::Minefield;
pub use moves::{Action, Effect, History, Move, Status};
pub use replay::{BadLog, Replay, TimedMove};
pub use tile::Cover;
pub use view::{Loss, SeenTile};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("A board's {side} must be {min} to {max} tiles, not {given}.", min = Grid::MIN_SIDE, max = Grid::MAX_SIDE)]
    Side { side: &'static str, given: i64 },
    #[error("This board takes 1 to {most} mines, not {given}: the first click needs 9 tiles free of them.")]
    Mines { most: usize, given: i64 },
    #[error("A no-guess board of this size takes at most {most} mines, not {given}. Use fewer, or allow guessing.")]
    TooDense { most: usize, given: usize },
    #[error("No board that needs no guess was found for that click. Click again.")]
    NoBoardFound,
    #[error("Offset {given} is off the board, whose tiles are 0 to {last}.")]
    OffBoard { last: usize, given: i64 },
    #[error("No tile can be opened before the mines are laid.")]
    NotDealt,
    #[error("This game has ended. Start a new one.")]
    Ended,
    #[error("The board does not fit its size or its number of mines.")]
    Unreadable,
}

impl crate::Refusal for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::Side { .. } => "bad_size",
            Self::Mines { .. } => "bad_mine_count",
            Self::TooDense { .. } => "too_dense",
            Self::NoBoardFound => "no_board_found",
            Self::OffBoard { .. } => "off_board",
            Self::NotDealt => "not_dealt",
            Self::Ended => "game_over",
            Self::Unreadable => "unreadable_board",
        }
    }
}

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
