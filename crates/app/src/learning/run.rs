//! A run against the clock, in which the problems get harder. It keeps no state but the best score.

use dvaoka_text::Lang;
use dvaoka_tutor::{Practice, Problem};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::problems::{ProblemView, Showing};
use crate::{Error, Result};

/// Which problem of which run.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RunStep {
    /// Any number. The same one gives the same run.
    seed: u32,
    /// How many problems have come before.
    step: u16,
}

/// How a run ended.
#[derive(Deserialize, ToSchema)]
pub struct RunResult {
    solved: u16,
}

impl RunStep {
    /// The problem, turned and colored by the seed.
    pub fn view(&self, lang: Lang) -> Result<ProblemView> {
        let (problem, variant) = Problem::in_run(self.seed, self.step);
        Showing::from(variant).view(problem, lang)
    }
}

impl RunResult {
    /// Keeps the score if it is the learner's best.
    pub fn note(&self, practice: &mut Practice) -> Result<()> {
        if usize::from(self.solved) > Problem::built_in().len() {
            return Err(Error::invalid_field("solved"));
        }
        practice.record_run(self.solved);
        Ok(())
    }
}
