//! Glicko-2, on the scale of ranks.

use std::f64::consts::PI;

use dvaoka_rules::Rank;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

/// Glicko's points for one unit of the logarithm of the odds.
const SCALE: f64 = 173.7178;
/// The logarithm of the odds that a player one rank stronger wins an even game on 19×19.
const LOG_ODDS: f64 = 0.5;
const POINTS_PER_RANK: f64 = LOG_ODDS * SCALE;
/// Learners change much faster than the chess players whom Glicko's usual 0.06 is for.
const VOLATILITY: f64 = 0.14;
/// So many deviations each way hold the true rank nine times in ten.
const SPREAD: f64 = 1.645;
/// Somebody who loses even to 30 kyu can fall this far below it, and so be given a handicap.
const BELOW_WEAKEST: f64 = 12.0;

/// What is known of a player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    stones: f64,
    doubt: f64,
    volatility: f64,
}

/// Whom a result was against, with the odds allowed for, and how much it tells.
#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    /// The opponent, as strong as they were in effect.
    pub opponent: Rating,
    /// From 1 for a game on 19×19, down toward 0 for a toss of a coin.
    pub weight: f64,
}

impl Rating {
    /// Around a strength in [stones](Rank::stones), with a standard deviation in ranks.
    pub fn new(stones: f64, doubt: f64) -> Self {
        Self { stones, doubt, volatility: VOLATILITY }
    }

    /// Of a player whose rank is only somebody's word, or a short test's.
    pub fn guessed(rank: Rank) -> Self {
        Self::new(rank.stones(), 4.0)
    }

    /// Of a player whose rank has been measured, such as the computer.
    pub fn exact(rank: Rank) -> Self {
        Self::new(rank.stones(), 1.0)
    }

    /// The likeliest strength, in [stones](Rank::stones).
    pub const fn stones(self) -> f64 {
        self.stones
    }

    /// The standard deviation, in ranks.
    pub const fn doubt(self) -> f64 {
        self.doubt
    }

    /// The likeliest rank.
    pub fn rank(self) -> Rank {
        Rank::nearest(self.stones)
    }

    /// The weakest and the strongest rank that are at all likely.
    pub fn range(self) -> [Rank; 2] {
        [-SPREAD, SPREAD].map(|side| Rank::nearest(self.stones + side * self.doubt))
    }

    /// After one result: 1 for a win, 0 for a loss and a half for a draw.
    #[must_use]
    pub fn after(self, challenge: &Challenge, score: f64) -> Self {
        // Glicko trusts a result less, the less it knows of the opponent. A weight is that same doubt.
        let blur = SCALE * PI * ((challenge.weight.powi(-2) - 1.0) / 3.0).sqrt();
        let mut opponent = Glicko2Rating::from(challenge.opponent);
        opponent.deviation = opponent.deviation.hypot(blur);
        let outcome = match score {
            0.75.. => Outcomes::WIN,
            ..0.25 => Outcomes::LOSS,
            _ => Outcomes::DRAW,
        };
        glicko2(&self.into(), &opponent, &outcome, &Glicko2Config::new()).0.into()
    }

    /// After so many weeks without a game.
    #[must_use]
    pub fn rested(self, weeks: u32) -> Self {
        let rested = (0..weeks.min(200)).fold(self.into(), |rating, _| decay_deviation(&rating));
        Self { doubt: Self::from(rested).doubt.max(self.doubt), ..self }
    }

    pub(crate) fn shifted(self, stones: f64) -> Self {
        Self { stones: self.stones + stones, ..self }
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(Rating { stones, doubt, volatility }: Rating) -> Self {
        Self { rating: stones * POINTS_PER_RANK, deviation: doubt * POINTS_PER_RANK, volatility }
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        let stones = (rating / POINTS_PER_RANK).max(Rank::WEAKEST.stones() - BELOW_WEAKEST);
        Self { stones, doubt: deviation / POINTS_PER_RANK, volatility }
    }
}
