//! A game: its tiles, the moves that change them, and when it is won or lost.

use serde::{Deserialize, Serialize};

use super::tile::{self, Cover, Tally, Tile};
use super::{Action, Effect, History, Kind, Layout, Minefield, Move, Offset, Refusal, Status};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub struct Game {
    layout: Layout,
    pub(super) tiles: Vec<Tile>,
    history: History,
    tally: Tally,
}

impl Game {
    /// A game whose mines will be laid at its first click.
    pub fn new(layout: Layout) -> Self {
        let tiles = vec![Tile::BLANK; layout.grid().area()];
        Self { layout, tiles, history: History::default(), tally: Tally::default() }
    }

    /// A game on a board that is already known. Nothing protects its first click.
    pub fn on(field: &Minefield) -> Self {
        let mut game = Self::new(field.layout());
        game.lay(field);
        game
    }

    pub fn unpack(layout: Layout, packed: &[u8], history: History) -> Result<Self, Refusal> {
        let tiles = tile::unpack(packed, layout.grid().area())?;
        let mut tally = Tally::default();
        tiles.iter().for_each(|&tile| tally.add(tile));
        let game = Self { layout, tiles, history, tally };
        let mines = game.tiles.iter().filter(|tile| tile.mine).count();
        let fits = mines == layout.mines() || (mines == 0 && game.status() == Status::Ready);
        if fits { Ok(game) } else { Err(Refusal::Unreadable) }
    }

    pub fn pack(&self) -> Vec<u8> {
        tile::pack(&self.tiles)
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn history(&self) -> History {
        self.history
    }

    pub fn status(&self) -> Status {
        let Tally { safe_open, mines_flagged, mines_hit } = self.tally;
        let mines = self.layout.mines();
        if mines_hit > 0 {
            Status::Lost
        } else if safe_open == 0 {
            Status::Ready
        } else if safe_open + mines < self.tiles.len() {
            Status::Playing
        } else if self.layout.kind() == Kind::Classic && mines_flagged < mines {
            Status::OnlyFlagsLeft
        } else {
            Status::Won
        }
    }

    /// The tile to deal around, if these moves would open one while there are no mines.
    pub fn first_click(&self, moves: &[Move]) -> Option<Offset> {
        if self.is_dealt() {
            return None;
        }
        let mut flagged: Vec<bool> = self.tiles.iter().map(|tile| tile.is_flagged()).collect();
        moves.iter().find_map(|step| {
            let at = self.layout.grid().offset(step.offset).ok()?;
            match step.action {
                Action::Open if !flagged[at] => return Some(at),
                Action::Open | Action::Chord => {}
                mark => flagged[at] = mark == Action::Flag,
            }
            None
        })
    }

    /// Lays the mines, if there are none yet and they are for this layout.
    pub fn lay(&mut self, field: &Minefield) {
        if !self.is_dealt() && field.layout() == self.layout {
            for at in field.mines() {
                self.tiles[at].mine = true;
                self.tally.add(self.tiles[at]);
            }
        }
    }

    /// Makes the moves in order, up to the one that ends the game, and gives the last effect that any had.
    /// If one is refused, none is made.
    pub fn play(&mut self, moves: &[Move]) -> Result<Effect, Refusal> {
        let grid = self.layout.grid();
        let offsets = moves.iter().map(|step| grid.offset(step.offset)).collect::<Result<Vec<_>, _>>()?;
        if self.status().has_ended() {
            return Err(Refusal::Ended);
        }
        if self.first_click(moves).is_some() {
            return Err(Refusal::NotDealt);
        }
        let mut last = Effect::Nothing;
        for (step, at) in moves.iter().zip(offsets) {
            let effect = match step.action {
                Action::Open => self.flood(vec![at]),
                Action::Chord => self.chord(at),
                Action::Flag => self.mark(at, Cover::Flagged),
                Action::Question => self.mark(at, Cover::Questioned),
                Action::Unmark => self.mark(at, Cover::Untouched),
            };
            self.history.note(effect, at);
            if effect != Effect::Nothing {
                last = effect;
            }
            if self.status().has_ended() {
                break;
            }
        }
        Ok(last)
    }

    /// The move as a toggle: a mark that is already there is taken off.
    pub fn toggled(&self, step: Move) -> Move {
        let cover = self.layout.grid().offset(step.offset).map(|at| self.tiles[at].cover);
        match (step.action, cover) {
            (Action::Flag, Ok(Cover::Flagged)) | (Action::Question, Ok(Cover::Questioned)) => {
                Move { action: Action::Unmark, ..step }
            }
            _ => step,
        }
    }

    /// Takes in another copy of this game: what is open in either is open, and the marks are the newer copy's.
    /// A copy that has ended keeps its marks, since they are part of how it ended.
    pub fn unite(&mut self, other: &Self) {
        let other_is_newer = other.history.moves >= self.history.moves || other.status().has_ended();
        for (at, &theirs) in other.tiles.iter().enumerate().take(self.tiles.len()) {
            if !self.tiles[at].is_open() && (theirs.is_open() || other_is_newer) {
                self.cover(at, theirs.cover);
            }
        }
        self.history.moves = self.history.moves.max(other.history.moves);
        self.history.used_flags |= other.history.used_flags;
    }

    pub(super) fn mines_around(&self, at: Offset) -> usize {
        self.layout.grid().around(at).filter(|&other| self.tiles[other].mine).count()
    }

    fn is_dealt(&self) -> bool {
        self.status() != Status::Ready || self.tiles.iter().any(|tile| tile.mine)
    }

    /// A misplaced flag loses the game: refusing instead would let a player probe for mines.
    fn chord(&mut self, at: Offset) -> Effect {
        let around: Vec<Offset> = self.layout.grid().around(at).collect();
        let flags = around.iter().filter(|&&other| self.tiles[other].is_flagged()).count();
        if self.tiles[at].is_open() && flags == self.mines_around(at) { self.flood(around) } else { Effect::Nothing }
    }

    fn mark(&mut self, at: Offset, wanted: Cover) -> Effect {
        let effect = match (self.tiles[at].cover, wanted) {
            (had, _) if had == wanted || !had.can_mark() => return Effect::Nothing,
            (_, Cover::Flagged) => Effect::Flagged,
            (_, Cover::Questioned) => Effect::Questioned,
            (Cover::Flagged, _) => Effect::Unflagged,
            _ => Effect::Unquestioned,
        };
        self.cover(at, wanted);
        effect
    }

    /// Opens the tiles, and spreads from each that touches no mine.
    fn flood(&mut self, mut waiting: Vec<Offset>) -> Effect {
        let mut effect = Effect::Nothing;
        while let Some(at) = waiting.pop() {
            if self.can_open(at) {
                self.cover(at, Cover::Open);
                effect = Effect::Opened;
                if !self.tiles[at].mine && self.mines_around(at) == 0 {
                    waiting.extend(self.layout.grid().around(at).filter(|&other| self.can_open(other)));
                }
            }
        }
        effect
    }

    fn can_open(&self, at: Offset) -> bool {
        self.tiles[at].cover.can_open()
    }

    fn cover(&mut self, at: Offset, cover: Cover) {
        self.tally.remove(self.tiles[at]);
        self.tiles[at].cover = cover;
        self.tally.add(self.tiles[at]);
    }
}

/// A game as it is serialised, at a length that its layout alone decides.
#[derive(Serialize, Deserialize)]
struct Packed {
    layout: Layout,
    tiles: Vec<u8>,
    moves: [u8; 4],
    first_click: Option<[u8; 2]>,
    used_flags: bool,
}

impl From<Game> for Packed {
    fn from(game: Game) -> Self {
        let History { moves, first_click, used_flags } = game.history;
        let first_click = first_click.map(|at| (at as u16).to_le_bytes());
        Self { layout: game.layout, tiles: game.pack(), moves: moves.to_le_bytes(), first_click, used_flags }
    }
}

impl TryFrom<Packed> for Game {
    type Error = Refusal;

    fn try_from(Packed { layout, tiles, moves, first_click, used_flags }: Packed) -> Result<Self, Refusal> {
        let first_click = first_click.map(|at| u16::from_le_bytes(at).into());
        Self::unpack(layout, &tiles, History { moves: u32::from_le_bytes(moves), first_click, used_flags })
    }
}
