//! A network's outputs, turned into chances and points.

use dvaoka_net::{Network, Outputs};
use dvaoka_rules::{Color, Counting, Game, Move, Repetition};

use crate::{Ownership, position::sign};

/// A network's opinion of one position, with no search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// Each legal move with its probability: points in reading order, then the pass.
    pub policy: Vec<(Move, f32)>,
    /// How the game should end.
    pub value: Value,
    /// Whose each point should be.
    pub ownership: Ownership,
}

/// How a game should end, from Black's view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Value {
    /// The chance that Black wins.
    pub win: f32,
    /// The chance that Black loses.
    pub loss: f32,
    /// The chance of a long cycle that leaves no result.
    pub no_result: f32,
    /// The points that Black could give up and still have an even game. This is the one to show.
    pub lead: f32,
    /// The mean final margin if the network played both sides.
    pub score: f32,
    /// The mean square of that margin.
    pub score_square: f32,
    /// A guess at how long the game will stay undecided. Networks before version 9 make none.
    pub variance_time: Option<f32>,
    /// The expected error of `win - loss`, from version 9.
    pub value_error: Option<f32>,
    /// The expected error of `score`, from version 9.
    pub score_error: Option<f32>,
}

impl Value {
    /// A player's chance of winning, with no result counted as half a win.
    pub fn win_chance(&self, color: Color) -> f32 {
        0.5 + 0.5 * sign(color) * (self.win - self.loss)
    }

    pub(crate) fn read(outputs: &Outputs, network: &Network, game: &Game) -> Self {
        let rules = game.rules();
        let mut chances = outputs.value;
        if rules.repetition != Repetition::SimpleKo && rules.counting == Counting::Area {
            chances[2] = f32::NEG_INFINITY;
        }
        softmax(&mut chances);
        let [win, loss, no_result] = chances;
        let (win, loss) = if game.turn() == Color::Black { (win, loss) } else { (loss, win) };

        let factors = network.multipliers();
        let [score, deviation, lead, variance_time, value_error, score_error] = outputs.score;
        let score = score * factors.score_mean;
        let deviation = softplus(deviation) * factors.score_stdev;
        // The network's scores assume that there is a result; no result counts as a score of 0.
        let decided = 1.0 - no_result;
        let error = |raw: f32, factor: f32, in_version_9: f32| match network.version() {
            ..9 => None,
            9 => Some(softplus(raw) * in_version_9),
            10..14 => Some((softplus(raw) * factor).sqrt()),
            14.. => Some(softplus(raw / 2.0) * factor.sqrt()),
        };
        Self {
            win,
            loss,
            no_result,
            lead: sign(game.turn()) * lead * factors.lead * decided,
            score: sign(game.turn()) * score * decided,
            score_square: (score * score + deviation * deviation) * decided,
            variance_time: (network.version() >= 9)
                .then(|| softplus(variance_time) * factors.variance_time),
            value_error: error(value_error, factors.shortterm_value_error, 1.0),
            score_error: error(score_error, factors.shortterm_score_error, 10.0),
        }
    }
}

pub(crate) fn softmax(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    for logit in logits.iter_mut() {
        *logit = (*logit - top).exp();
    }
    let sum: f32 = logits.iter().sum();
    for share in logits {
        *share /= sum;
    }
}

fn softplus(x: f32) -> f32 {
    x.max(0.0) + (-x.abs()).exp().ln_1p()
}
