/// A network's raw answer, from the view of the player to move.
///
/// Points are in the order of the input: row after row.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outputs {
    /// A logit for each point, and last for the pass.
    pub policy: Vec<f32>,
    /// The same for the optimistic policy. Before version 12 it equals `policy`.
    pub optimistic_policy: Vec<f32>,
    /// The logits of a win, a loss and no result.
    pub value: [f32; 3],
    /// The score's mean and deviation, the lead, the variance time, and the short-term errors of
    /// value and score (zero in version 8), all before softplus and the [`Multipliers`].
    pub score: [f32; 6],
    /// Each point's ownership, before `tanh`.
    pub ownership: Vec<f32>,
}

impl Outputs {
    pub(crate) fn new(points: usize) -> Self {
        Self {
            policy: vec![0.0; points + 1],
            optimistic_policy: vec![0.0; points + 1],
            value: [0.0; 3],
            score: [0.0; 6],
            ownership: vec![0.0; points],
        }
    }
}

/// The factors that turn [`Outputs::score`] into points and the other units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Multipliers {
    /// For the score's mean.
    pub score_mean: f32,
    /// For the score's standard deviation.
    pub score_stdev: f32,
    /// For the lead.
    pub lead: f32,
    /// For the variance time.
    pub variance_time: f32,
    /// For the short-term error of the value.
    pub shortterm_value_error: f32,
    /// For the short-term error of the score.
    pub shortterm_score_error: f32,
}

impl Default for Multipliers {
    /// What files before version 13 imply.
    fn default() -> Self {
        Self {
            score_mean: 20.0,
            score_stdev: 20.0,
            lead: 20.0,
            variance_time: 40.0,
            shortterm_value_error: 0.25,
            shortterm_score_error: 30.0,
        }
    }
}
