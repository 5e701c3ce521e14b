//! The rules as the page calls them: a module and a Cargo feature for each game.

#[cfg(feature = "congestion")]
pub mod congestion;
#[cfg(feature = "congestion_generator")]
pub mod congestion_generator;
#[cfg(feature = "deck")]
pub mod deck;
#[cfg(feature = "facts")]
pub mod facts;
#[cfg(feature = "minesweeper")]
pub mod minesweeper;
#[cfg(feature = "minesweeper_foresight")]
pub mod minesweeper_foresight;
#[cfg(feature = "piper")]
pub mod piper;
