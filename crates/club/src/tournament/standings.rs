//! Scores and tie-breaks. They are summed in half points, so that equal ones compare equal.

use std::cmp::Reverse;

use dvaoka_rules::Color;

use super::{System, Tournament};

/// A line of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// An index in the field.
    pub player: usize,
    /// From 1. Those whom no tie-break parts share it.
    pub place: usize,
    /// A bye and a forfeit count as a win, and a jigo as half.
    pub wins: f64,
    /// The wins. McMahon adds the starting score, and any credit for rounds missed.
    pub score: f64,
    /// The sum of the opponents' scores. In McMahon a handicap given adds to it and one taken
    /// subtracts, and a round with no opponent counts as the player's own starting score.
    pub sos: f64,
    /// The sum of the opponents' SOS.
    pub sosos: f64,
}

impl Tournament {
    /// The whole field from the top: by score, SOS and SOSOS, and within a place by rating.
    pub fn standings(&self) -> Vec<Standing> {
        let (start, wins, scores) = (self.starting_scores(), self.wins(), self.scores());
        let stone = if self.terms.system == System::McMahon { 2 } else { 0 };
        let sos = self.sum_over_opponents(&scores, &start, stone);
        let unopposed: Vec<_> = start.iter().map(|it| it * self.rounds.len() as i32).collect();
        let sosos = self.sum_over_opponents(&sos, &unopposed, 0);

        let key = |player: usize| (scores[player], sos[player], sosos[player]);
        let mut order: Vec<_> = (0..self.entrants.len()).collect();
        order.sort_by_key(|&it| Reverse((key(it), self.entrants[it].rating() as i32)));
        let mut table = Vec::new();
        for tied in order.chunk_by(|&a, &b| key(a) == key(b)) {
            let place = table.len() + 1;
            table.extend(tied.iter().map(|&player| {
                let [wins, score, sos, sosos] =
                    [&wins, &scores, &sos, &sosos].map(|halves| f64::from(halves[player]) / 2.0);
                Standing { player, place, wins, score, sos, sosos }
            }));
        }
        table
    }

    pub(super) fn scores(&self) -> Vec<i32> {
        let mut scores = self.wins();
        if self.terms.system == System::McMahon {
            let mut missed = vec![self.rounds.len() as i32; scores.len()];
            for player in self.rounds.iter().flat_map(super::Round::players) {
                missed[player] -= 1;
            }
            for ((score, start), missed) in
                scores.iter_mut().zip(self.starting_scores()).zip(missed)
            {
                *score += start + if self.terms.credits_absence { missed / 2 * 2 } else { 0 };
            }
        }
        scores
    }

    fn wins(&self) -> Vec<i32> {
        let mut wins = vec![0; self.entrants.len()];
        for game in self.games() {
            for (player, color, _) in game.sides() {
                wins[player] += game.result.map_or(0, |result| result.halves(color));
            }
        }
        for player in self.rounds.iter().filter_map(|round| round.bye) {
            wins[player] += 2;
        }
        wins
    }

    /// `unopposed` stands in for a missing opponent, and `stone` is the worth of a handicap stone.
    fn sum_over_opponents(&self, values: &[i32], unopposed: &[i32], stone: i32) -> Vec<i32> {
        let mut sums: Vec<_> = unopposed.iter().map(|it| it * self.rounds.len() as i32).collect();
        for game in self.games() {
            let given = stone * i32::from(game.handicap);
            for (player, color, opponent) in game.sides() {
                let given = if color == Color::White { given } else { -given };
                sums[player] += values[opponent] + given - unopposed[player];
            }
        }
        sums
    }
}
