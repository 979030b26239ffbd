//! What the search maximises: winning first, and then the score.

use std::f32::consts::FRAC_2_PI;

use dvaoka_rules::Size;

use crate::Value;

/// The worth of the margin itself, beside 1 for winning.
const FIXED_SCORE: f32 = 0.1;
/// The worth of doing better than the margin expected now. It keeps play purposeful when the
/// winner is long decided.
const MOVING_SCORE: f32 = 0.3;

/// No utility is further from zero.
pub(super) const RANGE: f32 = 1.0 + FIXED_SCORE + MOVING_SCORE;

/// The utility function of one search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Utility {
    /// The side of a square board of the same area; margins grow roughly with it.
    side: f32,
    centre: f32,
}

/// Weighted means over evaluated positions, from Black's view.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stats {
    pub(super) weight: f32,
    /// The chance of winning less that of losing.
    pub(super) margin: f32,
    pub(super) lead: f32,
    pub(super) score: f32,
    pub(super) score_square: f32,
    pub(super) utility: f32,
    pub(super) utility_square: f32,
}

impl Utility {
    pub(super) fn new(board: Size, expected_score: f32) -> Self {
        let side = (board.area() as f32).sqrt();
        let toward_even = (0.2 * expected_score).clamp(-0.75 * side, 0.75 * side);
        Self { side, centre: expected_score - toward_even }
    }

    /// One evaluation as statistics. One that the network is unsure of weighs less.
    pub(super) fn weigh(self, value: &Value) -> Stats {
        let weight = value.value_error.zip(value.score_error).map_or(1.0, |(result, score)| {
            0.25 / (0.03 + result + score * MOVING_SCORE / self.side)
        });
        let Value { win, loss, lead, score, score_square, .. } = *value;
        let margin = win - loss;
        self.revalue(Stats { weight, margin, lead, score, score_square, ..Stats::default() })
    }

    /// The same statistics under this function, with their spread kept.
    pub(super) fn revalue(self, stats: Stats) -> Stats {
        let variance = stats.score_deviation().powi(2);
        // Blurring an arctangent with a normal distribution is close to widening it.
        let squash = |points: f32, scale: f32| {
            FRAC_2_PI * (points / (scale * scale + 0.6 * variance).sqrt()).atan()
        };
        let utility = stats.margin
            + FIXED_SCORE * squash(stats.score, 2.0 * self.side)
            + MOVING_SCORE * squash(stats.score - self.centre, 0.75 * self.side);
        Stats { utility, utility_square: utility * utility + stats.utility_variance(), ..stats }
    }
}

impl Stats {
    /// Takes `other` into the means as if it had this weight.
    pub(super) fn blend(&mut self, other: &Self, weight: f32) {
        self.weight += weight;
        let share = weight / self.weight;
        self.margin += share * (other.margin - self.margin);
        self.lead += share * (other.lead - self.lead);
        self.score += share * (other.score - self.score);
        self.score_square += share * (other.score_square - self.score_square);
        self.utility += share * (other.utility - self.utility);
        self.utility_square += share * (other.utility_square - self.utility_square);
    }

    pub(super) fn utility_variance(&self) -> f32 {
        (self.utility_square - self.utility * self.utility).max(0.0)
    }

    pub(super) fn score_deviation(&self) -> f32 {
        (self.score_square - self.score * self.score).max(0.0).sqrt()
    }
}
