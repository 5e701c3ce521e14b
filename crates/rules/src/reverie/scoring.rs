//! The rules that depend on the size of the table, and who scores what.

use serde::Serialize;

use super::{Player, Reverie};

const LARGE_TABLE: usize = 7;
const MOST_FROM_DECOYS_AT_A_LARGE_TABLE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ReverieVariant))]
pub struct Variant {
    /// Cards in a full hand.
    pub hand: usize,
    /// Cards that each player but the storyteller adds.
    pub decoys: usize,
    /// The most cards that a player may vote for.
    pub votes: usize,
}

impl Variant {
    pub fn for_seats(seats: usize) -> Self {
        match seats {
            ..=3 => Self { hand: 7, decoys: 2, votes: 1 },
            LARGE_TABLE.. => Self { hand: 6, decoys: 1, votes: 2 },
            _ => Self { hand: 6, decoys: 1, votes: 1 },
        }
    }

    /// Full hands, and enough to refill them once.
    pub fn cards_needed(seats: usize) -> usize {
        seats * Self::for_seats(seats).hand + Self::table_size(seats)
    }

    /// The storyteller's card, and everyone else's decoys.
    pub fn table_size(seats: usize) -> usize {
        1 + seats.saturating_sub(1) * Self::for_seats(seats).decoys
    }
}

/// How many of the voters found the storyteller's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ReverieOutcome))]
pub enum Outcome {
    All,
    Some,
    None,
}

/// One player's points in a round, by their reason. A reason that gave none is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ReveriePoints))]
pub struct Points {
    /// Told a story that some found and some did not.
    #[serde(skip_serializing_if = "is_zero")]
    pub told: u32,
    /// Found the card when not everyone did.
    #[serde(skip_serializing_if = "is_zero")]
    pub found: u32,
    /// The storyteller was found by all or by none.
    #[serde(skip_serializing_if = "is_zero")]
    pub flop: u32,
    /// Found the card with one vote, when two were allowed.
    #[serde(skip_serializing_if = "is_zero")]
    pub single: u32,
    /// Others voted for this player's decoys.
    #[serde(skip_serializing_if = "is_zero")]
    pub decoys: u32,
}

fn is_zero(points: &u32) -> bool {
    *points == 0
}

impl Points {
    pub fn total(self) -> u32 {
        self.told + self.found + self.flop + self.single + self.decoys
    }
}

impl Reverie {
    pub(super) fn outcome(&self) -> Outcome {
        match self.players.iter().filter(|player| self.has_found(player)).count() {
            0 => Outcome::None,
            finders if finders + 1 == self.players.len() => Outcome::All,
            _ => Outcome::Some,
        }
    }

    pub(super) fn points(&self, player: &Player) -> Points {
        let worked = self.outcome() == Outcome::Some;
        if self.is_storyteller(player) {
            return Points { told: if worked { 3 } else { 0 }, ..Points::default() };
        }
        let is_large = self.players.len() >= LARGE_TABLE;
        let found = self.has_found(player);
        let votes = self.players.iter().flat_map(|voter| &voter.voted);
        let fooled = votes.map(|card| u32::from(player.played.contains(card))).sum::<u32>();
        Points {
            told: 0,
            found: if worked && found { 3 } else { 0 },
            flop: if worked { 0 } else { 2 },
            single: u32::from(is_large && found && player.voted.len() == 1),
            decoys: if is_large { fooled.min(MOST_FROM_DECOYS_AT_A_LARGE_TABLE) } else { fooled },
        }
    }

    fn has_found(&self, voter: &Player) -> bool {
        let storyteller = self.storyteller.and_then(|seat| self.player(seat));
        storyteller.is_some_and(|storyteller| voter.voted.iter().any(|card| storyteller.played.contains(card)))
    }
}
