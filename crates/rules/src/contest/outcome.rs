//! How an attempt ended, and where that puts it in the table.

use std::cmp::Ordering;

use serde::Serialize;

/// A standing is one number that D1 can index and hold exactly: the class, then the score, then the time.
const CLASS_SHIFT: u32 = 48;
const SCORE_SHIFT: u32 = 32;

/// Which way a game's score is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Lower,
    Higher,
}

/// How an attempt stands against the result to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ContestComparison))]
pub enum Comparison {
    Ahead,
    Level,
    Behind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    /// What the game counts: moves, points, or the share cleared.
    pub score: u16,
    /// Unknown when nothing timed the game.
    pub millis: Option<u32>,
    /// With a hint, an undo or a pause, where the game frowns on them.
    pub assisted: bool,
}

impl Outcome {
    /// The standing of an attempt that has not ended, which is behind all that have.
    pub const UNFINISHED: i64 = 3 << CLASS_SHIFT;

    /// Lower is better: wins, assisted wins, then losses; within each the better score, then the shorter time.
    pub fn standing(self, better: Better) -> i64 {
        let class = if self.won { i64::from(self.assisted) } else { 2 };
        let score = if better == Better::Lower { self.score } else { u16::MAX - self.score };
        class << CLASS_SHIFT | i64::from(score) << SCORE_SHIFT | i64::from(self.millis.unwrap_or(u32::MAX))
    }

    /// The standing of a result to beat. If it was not timed, matching its score is not enough.
    pub fn standing_to_beat(self, better: Better) -> i64 {
        Self { millis: self.millis.or(Some(0)), ..self }.standing(better)
    }

    /// Time counts only if the result to beat was timed.
    pub fn against(self, to_beat: Self, better: Better) -> Comparison {
        let own = Self { millis: to_beat.millis.and(self.millis), ..self };
        match own.standing(better).cmp(&to_beat.standing(better)) {
            Ordering::Less => Comparison::Ahead,
            Ordering::Equal => Comparison::Level,
            Ordering::Greater => Comparison::Behind,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(score: u16, millis: Option<u32>) -> Outcome {
        Outcome { won: true, score, millis, assisted: false }
    }

    #[test]
    fn wins_come_before_assisted_wins_before_losses_before_the_unfinished() {
        let best_first = [
            win(u16::MAX, Some(0)),
            win(20, Some(5)),
            win(20, Some(6)),
            win(20, None),
            win(0, None),
            Outcome { assisted: true, ..win(u16::MAX, Some(0)) },
            Outcome { won: false, ..win(u16::MAX, Some(0)) },
            Outcome { won: false, assisted: true, ..win(0, None) },
        ];
        let standings = best_first.map(|outcome| outcome.standing(Better::Higher));
        assert!(standings.is_sorted_by(|one, next| one < next));
        assert!(standings[7] < Outcome::UNFINISHED);
    }

    #[test]
    fn time_settles_a_comparison_only_if_the_result_to_beat_has_one() {
        let against = |own: Outcome, to_beat| own.against(to_beat, Better::Lower);
        assert_eq!(against(win(12, Some(1)), win(12, None)), Comparison::Level);
        assert_eq!(against(win(11, Some(9)), win(12, None)), Comparison::Ahead);
        assert_eq!(against(win(12, Some(4)), win(12, Some(5))), Comparison::Ahead);
        assert_eq!(against(win(12, None), win(12, Some(5))), Comparison::Behind);
        assert_eq!(against(Outcome { assisted: true, ..win(3, None) }, win(12, None)), Comparison::Behind);
    }

    #[test]
    fn an_untimed_result_to_beat_wins_ties_and_no_more() {
        let to_beat = win(12, None).standing_to_beat(Better::Lower);
        assert!(to_beat < win(12, Some(1)).standing(Better::Lower));
        assert!(to_beat > win(11, None).standing(Better::Lower));
    }
}
