//! A count with every line and point that goes into it.

use dvaoka_rules::{ByColor, Counting, Score};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::wire::{Each, Points};

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Count {
    #[ts(type = r#""area" | "territory""#)]
    method: &'static str,
    lines: Each<Lines>,
    territory: Each<Points>,
    neutral: Points,
    dead: Points,
    /// As in SGF: `B+3.5`, `W+0.5` or `0`.
    result: String,
}

/// A line that the method does not use is 0, so the lines add up to the total.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
struct Lines {
    stones: u32,
    territory: u32,
    prisoners: u32,
    compensation: u32,
    komi: f64,
    total: f64,
}

impl From<&Score> for Count {
    fn from(score: &Score) -> Self {
        let lines = ByColor::from_fn(|color| {
            let tally = score.tally[color];
            Lines {
                stones: tally.stones,
                territory: tally.territory,
                prisoners: tally.prisoners,
                compensation: tally.compensation,
                komi: tally.komi.points(),
                total: tally.total(),
            }
        });
        Self {
            method: if score.counting == Counting::Area { "area" } else { "territory" },
            lines: lines.into(),
            territory: score.territory.map(Points).into(),
            neutral: Points(score.neutral),
            dead: Points(score.dead),
            result: score.outcome().to_string(),
        }
    }
}
