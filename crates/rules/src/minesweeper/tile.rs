//! One tile in three bits, a tally of them, and a board of them packed two to a byte.

use super::Refusal;

/// What a player has done to a tile. The values are the low two bits of the packed form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Untouched = 0,
    Flagged = 1,
    Questioned = 2,
    Open = 3,
}

impl Cover {
    /// A flag guards its tile, and a question mark does not.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Untouched | Self::Questioned)
    }

    pub fn can_mark(self) -> bool {
        self != Self::Open
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub mine: bool,
    pub cover: Cover,
}

const MINE: u8 = 0b0100;
/// Fills the last half byte of a board with an odd number of tiles.
const NO_TILE: u8 = 0b1000;

impl Tile {
    pub const BLANK: Self = Self { mine: false, cover: Cover::Untouched };

    pub fn is_open(self) -> bool {
        self.cover == Cover::Open
    }

    pub fn is_flagged(self) -> bool {
        self.cover == Cover::Flagged
    }

    fn bits(self) -> u8 {
        if self.mine { MINE | self.cover as u8 } else { self.cover as u8 }
    }

    fn from_bits(bits: u8) -> Self {
        let cover = [Cover::Untouched, Cover::Flagged, Cover::Questioned, Cover::Open][usize::from(bits & 0b11)];
        Self { mine: bits & MINE != 0, cover }
    }
}

/// Kept up to date tile by tile, so that a long batch of moves does not recount the board after each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub safe_open: usize,
    pub mines_flagged: usize,
    pub mines_hit: usize,
}

impl Tally {
    fn count_of(&mut self, tile: Tile) -> Option<&mut usize> {
        match (tile.mine, tile.cover) {
            (false, Cover::Open) => Some(&mut self.safe_open),
            (true, Cover::Flagged) => Some(&mut self.mines_flagged),
            (true, Cover::Open) => Some(&mut self.mines_hit),
            _ => None,
        }
    }

    pub fn add(&mut self, tile: Tile) {
        if let Some(count) = self.count_of(tile) {
            *count += 1;
        }
    }

    pub fn remove(&mut self, tile: Tile) {
        if let Some(count) = self.count_of(tile) {
            *count -= 1;
        }
    }
}

/// `0AAA0BBB` for each pair of tiles, so the length depends on nothing but their number.
pub fn pack(tiles: &[Tile]) -> Vec<u8> {
    tiles.chunks(2).map(|pair| pair[0].bits() << 4 | pair.get(1).map_or(NO_TILE, |tile| tile.bits())).collect()
}

pub fn unpack(packed: &[u8], count: usize) -> Result<Vec<Tile>, Refusal> {
    if packed.len() != count.div_ceil(2) {
        return Err(Refusal::Unreadable);
    }
    let half = |at: usize| packed[at / 2] >> if at.is_multiple_of(2) { 4 } else { 0 } & 0b1111;
    let tiles: Vec<Tile> = (0..count).map(|at| Tile::from_bits(half(at))).collect();
    if pack(&tiles) == packed { Ok(tiles) } else { Err(Refusal::Unreadable) }
}
