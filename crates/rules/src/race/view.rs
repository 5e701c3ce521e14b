//! What everyone sees of a race, and what each racer sees alone.

use serde::Serialize;
use serde_json::Value;

use super::run::End;
use super::{Phase, Puzzle, Race, Racer};
use crate::room::{Order, SeatId, to_json};

/// What everyone sees. It has no field for a board or a move. Times are in milliseconds since 1970.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RaceView {
    game: &'static str,
    /// The host's choice, in the puzzle's own terms.
    course: Value,
    best_of: u32,
    /// So many wins take the match, whatever the others do.
    wins_needed: u32,
    /// When the countdown ends, or ended.
    #[cfg_attr(feature = "schema", schema(required))]
    starts_at: Option<u64>,
    /// When the round ends for those who have not finished. The first finisher brings it forward.
    #[cfg_attr(feature = "schema", schema(required))]
    closes_at: Option<u64>,
    /// For each of the room's `players`, from 0 to 100. It stands apart because it changes all the time.
    progress: Vec<usize>,
    /// For each of the room's `players`: `null` for one who is not in the round.
    racers: Vec<Option<SeenRacer>>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Racer))]
struct SeenRacer {
    restarts: u32,
    /// From the start to the finish, penalties included.
    #[cfg_attr(feature = "schema", schema(required))]
    time: Option<u64>,
    /// Gave up, was skipped or ran out of time.
    out: bool,
    /// In this round, once it is certain.
    #[cfg_attr(feature = "schema", schema(required))]
    place: Option<usize>,
    /// Whether nobody has finished this round sooner.
    won: bool,
    /// The place in the match, after the rounds that have ended.
    standing: usize,
}

/// What one racer sees alone.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RaceSecrets {
    /// `null` unless the viewer is in a race that is being run.
    #[cfg_attr(feature = "schema", schema(required))]
    own: Option<OwnRun>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RaceRun))]
struct OwnRun {
    restarts: u32,
    /// When this try begins: at the start, or at the end of a penalty.
    begins_at: u64,
    /// How many of this try's moves the room has.
    made: usize,
    /// This try, in the puzzle's own terms.
    board: Value,
    /// The try before, until a move is made in this one.
    #[cfg_attr(feature = "schema", schema(required))]
    wreck: Option<Value>,
}

impl<P: Puzzle> Race<P> {
    pub(super) fn view(&self, order: &Order) -> RaceView {
        let (starts_at, closes_at) = match self.phase {
            Phase::Countdown { until } => (Some(until), None),
            Phase::Racing { since, until } => (Some(since), Some(until)),
            Phase::Lobby | Phase::Results | Phase::Over => (None, None),
        };
        let racers = || order.seats().map(|seat| self.racer(seat));
        RaceView {
            game: P::GAME,
            course: to_json(&P::describe(&self.course)),
            best_of: self.best_of,
            wins_needed: self.wins_needed(),
            starts_at,
            closes_at,
            progress: racers().map(|racer| racer.map_or(0, |racer| racer.run.percent)).collect(),
            racers: racers().map(|racer| racer.map(|racer| self.seen_racer(racer))).collect(),
        }
    }

    pub(super) fn secrets(&self, seat: Option<SeatId>) -> RaceSecrets {
        let racer = seat.and_then(|seat| self.racer(seat)).filter(|_| matches!(self.phase, Phase::Racing { .. }));
        let own = racer.and_then(|Racer { run, .. }| {
            Some(OwnRun {
                restarts: run.restarts,
                begins_at: run.begins_at,
                made: run.made,
                board: to_json(&run.attempt.as_ref()?.seen()),
                wreck: run.wreck.as_ref().map(|wreck| to_json(&wreck.seen())),
            })
        });
        RaceSecrets { own }
    }

    fn seen_racer(&self, racer: &Racer<P>) -> SeenRacer {
        let is_placed = racer.run.time().is_some() || matches!(self.phase, Phase::Results | Phase::Over);
        SeenRacer {
            restarts: racer.run.restarts,
            time: racer.run.time(),
            out: racer.run.end == Some(End::Out),
            place: is_placed.then(|| self.place_in_round(racer)),
            won: self.has_won_round(racer),
            standing: self.place_in_match(racer),
        }
    }
}
