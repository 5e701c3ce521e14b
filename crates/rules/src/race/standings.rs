//! Who is ahead, in a round and in the match. Equals share a place.

use std::cmp::Reverse;

use super::{Puzzle, Race, Racer};
use crate::room::Millis;

/// Finishers by their time, and then the rest by how far they got.
fn in_round<P: Puzzle>(racer: &Racer<P>) -> (Millis, Reverse<usize>) {
    (racer.run.time().unwrap_or(Millis::MAX), Reverse(racer.run.percent))
}

fn in_match<P: Puzzle>(racer: &Racer<P>) -> Reverse<(u32, usize)> {
    Reverse((racer.wins, racer.outrun))
}

impl<P: Puzzle> Race<P> {
    pub(super) fn place_in_round(&self, racer: &Racer<P>) -> usize {
        1 + self.racers.iter().filter(|rival| in_round(rival) < in_round(racer)).count()
    }

    pub(super) fn place_in_match(&self, racer: &Racer<P>) -> usize {
        1 + self.racers.iter().filter(|rival| in_match(rival) < in_match(racer)).count()
    }

    /// A round that nobody finishes has no winner.
    pub(super) fn has_won_round(&self, racer: &Racer<P>) -> bool {
        racer.run.time().is_some() && self.place_in_round(racer) == 1
    }

    pub(super) fn award(&mut self) {
        let outrun_by = |racer| self.racers.iter().filter(|rival| in_round(racer) < in_round(rival)).count();
        let gains: Vec<_> = self.racers.iter().map(|racer| (self.has_won_round(racer), outrun_by(racer))).collect();
        for (racer, (won, outrun)) in self.racers.iter_mut().zip(gains) {
            racer.wins += u32::from(won);
            racer.outrun += outrun;
        }
    }

    /// Most of the rounds, which nobody could equal.
    pub(super) fn wins_needed(&self) -> u32 {
        self.best_of / 2 + 1
    }

    /// Whether the rounds that are left could not bring anyone level with the leader.
    pub(super) fn is_settled(&self) -> bool {
        let mut wins: Vec<u32> = self.racers.iter().map(|racer| racer.wins).collect();
        wins.sort_unstable();
        let (leader, second) = (wins.pop().unwrap_or(0), wins.pop().unwrap_or(0));
        let left = self.best_of.saturating_sub(self.round);
        left == 0 || leader > second + left
    }
}
