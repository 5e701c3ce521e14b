//! What dailies and challenges need of no game in particular: their names, and the order of their results.

mod code;
mod day;
mod outcome;

pub use code::{BadCode, Code};
pub use day::{BadDay, Day};
pub use outcome::{Better, Comparison, Outcome};
