//! Every move that lost points, by size and by phase of the game.

use dvaoka_rules::{Color, Size};
use dvaoka_text::{Lang, tr};

use crate::{Review, Reviewed, Subject, coach::LEAST_LOSS};

/// A part of a game, told by how full the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Up to a seventh of the points have been played.
    Opening,
    /// Up to nearly half.
    Middle,
    /// The rest.
    Endgame,
}

/// A move that lost points, whether or not it is one of the moments.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slip {
    /// The move, and what it lost.
    pub mv: Reviewed,
    /// When it was made.
    pub phase: Phase,
}

impl Phase {
    /// In the order of a game.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::Endgame];

    pub(crate) fn at(moves: usize, size: Size) -> Self {
        match 100 * moves / size.area() {
            ..15 => Self::Opening,
            15..45 => Self::Middle,
            _ => Self::Endgame,
        }
    }

    /// The name in JSON: `opening`, `middle` or `endgame`.
    pub const fn name(self) -> &'static str {
        ["opening", "middle", "endgame"][self as usize]
    }
}

impl Slip {
    /// `small` under 5 points, `medium` under 10, and otherwise `large`.
    pub fn size(&self) -> &'static str {
        match self.mv.loss {
            ..5.0 => "small",
            ..10.0 => "medium",
            _ => "large",
        }
    }
}

impl Review {
    /// All the moves with which a player, or both, lost points, in order.
    pub fn slips(&self, subject: &Subject, color: Option<Color>) -> Vec<Slip> {
        let is_slip =
            |mv: &&Reviewed| mv.loss >= LEAST_LOSS && color.is_none_or(|it| it == mv.color);
        let slip = |&mv: &Reviewed| Slip { mv, phase: Phase::at(mv.number - 1, subject.size()) };
        self.moves.iter().filter(is_slip).map(slip).collect()
    }

    /// The same as a line for each phase that has any, such as "Opening: 3 (−4), 7 (−12)".
    pub fn slips_in_words(
        &self,
        subject: &Subject,
        color: Option<Color>,
        lang: Lang,
    ) -> Vec<String> {
        let slips = self.slips(subject, color);
        let line = |slips: &[Slip]| {
            let entry = |Slip { mv, .. }: &Slip| format!("{} (−{:.0})", mv.number, mv.loss);
            let moves = slips.iter().map(entry).collect::<Vec<_>>().join(", ");
            tr!(lang, "coach-slips-in", phase = slips[0].phase.name(), moves = moves)
        };
        slips.chunk_by(|a, b| a.phase == b.phase).map(line).collect()
    }
}
