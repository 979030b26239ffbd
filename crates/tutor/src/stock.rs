//! The built-in problems, as their files hold them.

use std::sync::LazyLock;

use dvaoka_rules::Size;
use serde::Deserialize;

use crate::{Problem, Theme};

const FILES: [&str; 2] =
    [include_str!("../problems/problems.jsonl"), include_str!("../problems/games.jsonl")];

/// A problem whose rows may leave out the empty parts of a large board.
#[derive(Deserialize)]
struct Line {
    #[serde(flatten)]
    problem: Problem,
    /// The board's lines, and the empty columns and rows to the left of the rows and above them.
    within: Option<[u8; 3]>,
}

pub(crate) static ALL: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let lines = FILES.iter().flat_map(|file| file.lines());
    let mut all: Vec<_> = lines
        .map(|line| serde_json::from_str::<Line>(line).expect("a valid problem").whole())
        .collect();
    all.sort_by_key(|it| {
        (Theme::BUILT_IN.iter().position(|&theme| theme == it.theme), it.fenced, it.difficulty)
    });
    all
});

impl Line {
    fn whole(self) -> Problem {
        let Some([lines, left, top]) = self.within.map(|all| all.map(usize::from)) else {
            return self.problem;
        };
        let lines = lines.min(Size::MAX.into());
        let row = |y: usize| {
            let stones = y.checked_sub(top).and_then(|y| self.problem.rows.get(y));
            format!("{:.<lines$}", ".".repeat(left) + stones.map_or("", String::as_str))
        };
        Problem { rows: (0..lines).map(row).collect(), ..self.problem }
    }
}
