//! What everyone sees of a game, and what each seat sees alone.

use serde::Serialize;

use super::{Outcome, Phase, Points, Reverie, Variant};
use crate::room::{Game, Order, SeatId};

/// What everyone sees. Players are given as indexes into the room's `players`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ReverieView {
    /// Always `reverie`.
    pub game: &'static str,
    pub deck: String,
    pub target: u32,
    pub rules: Variant,
    #[cfg_attr(feature = "schema", schema(required))]
    pub storyteller: Option<usize>,
    /// Empty until it is given, and if it was said aloud.
    pub clue: String,
    /// Empty until every card is in. The order is the same on every screen.
    pub table: Vec<String>,
    /// How many cards it will hold.
    pub table_size: usize,
    #[cfg_attr(feature = "schema", schema(required))]
    pub reveal: Option<Reveal>,
    /// Empty until the game is over, and then one for each of `players`, from 1. Equals share a place.
    pub places: Vec<usize>,
    pub winners: Vec<usize>,
}

/// What the round's last vote brings to light.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ReverieReveal))]
pub struct Reveal {
    pub outcome: Outcome,
    /// Who played each card of `table`.
    pub owners: Vec<usize>,
    /// Who voted for each card of `table`.
    pub voters: Vec<Vec<usize>>,
    /// What each of `players` scored.
    pub points: Vec<Points>,
}

/// What one seat sees alone.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ReverieSecrets {
    pub hand: Vec<String>,
    /// This round's cards, which are no longer in `hand`.
    pub played: Vec<String>,
    pub voted: Vec<String>,
}

impl Reverie {
    pub(super) fn view(&self, order: &Order) -> ReverieView {
        let seats = if self.phase == Phase::Lobby { order.seats().count() } else { self.players.len() };
        let places = if self.phase == Phase::Over { self.places(order) } else { Vec::new() };
        ReverieView {
            game: self.name(),
            deck: self.cards.deck().to_owned(),
            target: self.target,
            rules: Variant::for_seats(seats),
            storyteller: self.storyteller.and_then(|seat| order.index(seat)),
            clue: self.clue.clone(),
            table: self.cards.ids(&self.table),
            table_size: Variant::table_size(seats),
            reveal: (self.phase == Phase::Score).then(|| self.reveal(order)),
            winners: (0..places.len()).filter(|&index| places[index] == 1).collect(),
            places,
        }
    }

    pub(super) fn secrets(&self, seat: SeatId) -> ReverieSecrets {
        self.player(seat).map_or_else(ReverieSecrets::default, |player| ReverieSecrets {
            hand: self.cards.ids(&player.hand),
            played: self.cards.ids(&player.played),
            voted: self.cards.ids(&player.voted),
        })
    }

    fn reveal(&self, order: &Order) -> Reveal {
        let owner = |card| self.players.iter().find(|player| player.played.contains(card)).map(|player| player.seat);
        let voters = |card| self.players.iter().filter(move |player| player.voted.contains(card));
        let points = |seat| self.player(seat).map(|player| self.points(player)).unwrap_or_default();
        Reveal {
            outcome: self.outcome(),
            owners: order.indexes(self.table.iter().filter_map(owner)),
            voters: self.table.iter().map(|card| order.indexes(voters(card).map(|player| player.seat))).collect(),
            points: order.seats().map(points).collect(),
        }
    }

    fn places(&self, order: &Order) -> Vec<usize> {
        let ahead_of = |score| self.players.iter().filter(|rival| rival.score > score).count();
        order.seats().map(|seat| 1 + ahead_of(self.player(seat).map_or(0, |player| player.score))).collect()
    }
}
