use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ops::RangeInclusive,
};

use dvaoka_rules::{Board, Color, ParseBoardError, Point, PointSet, Symmetry};
use serde::{Deserialize, Serialize};

use crate::{Goal, Theme, stock};

/// A position with a goal, and every first move that reaches it.
///
/// Its JSON, with the goal's [`outcome`](Goal::outcome), is one line of `dvaoka problems --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// Made from the position, so it is the same however that is turned or colored.
    pub id: String,
    /// What it teaches.
    pub theme: Theme,
    /// One of [`DIFFICULTIES`](Self::DIFFICULTIES).
    pub difficulty: u8,
    /// The position from the top, with `X` black, `O` white and `.` empty.
    pub rows: Vec<String>,
    /// The player who solves it.
    pub turn: Color,
    /// What that player has to do.
    pub goal: Goal,
    /// The stone that the goal is about. [`Goal::Best`] and [`Goal::Endgame`] need none.
    pub target: Option<Point>,
    /// The right first moves.
    pub answers: PointSet,
    /// Whether the walls have gaps, so that the solver takes the outside as the attacker's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fenced: bool,
    /// The named shape that it comes from, such as `l-group`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<String>,
}

/// Why a position cannot be a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// The rows are not a board.
    #[error(transparent)]
    Rows(#[from] ParseBoardError),
    /// A group has no liberty.
    #[error("the group at {0} has no liberty")]
    NoLiberty(Point),
    /// The target is missing, or is the wrong player's stone for the goal.
    #[error("the goal does not fit the target")]
    Target,
    /// The solver cannot read the position out.
    #[error("the position is too large to read out")]
    Unreadable,
    /// There is no right move.
    #[error("there is no answer")]
    NoAnswer,
    /// An answer cannot be played.
    #[error("the answer {0} is not a legal move")]
    IllegalAnswer(Point),
}

/// One of the sixteen ways to show a problem: turned or mirrored, and with the colors swapped or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Variant(u8);

impl From<u8> for Variant {
    /// 0 is the problem as stored. Bits 0 to 2 pick the [`Symmetry`], and bit 3 swaps the colors.
    fn from(number: u8) -> Self {
        Self(number % 16)
    }
}

impl Variant {
    /// The number that `from` reads.
    pub const fn number(self) -> u8 {
        self.0
    }

    fn symmetry(self) -> Symmetry {
        Symmetry::ALL[usize::from(self.0 % 8)]
    }

    fn color(self, color: Color) -> Color {
        if self.0 < 8 { color } else { !color }
    }

    fn board(self, board: &Board) -> Board {
        let (size, symmetry) = (board.size(), self.symmetry());
        let mut shown = Board::new(symmetry.size(size));
        shown.edit(
            size.points()
                .map(|at| (symmetry.point(at, size), board.stone(at).map(|c| self.color(c)))),
        );
        shown
    }
}

impl Problem {
    /// From a capture in one to life and death that no level but the strongest solves.
    pub const DIFFICULTIES: RangeInclusive<u8> = 1..=10;

    /// The problems that come with the program, by theme. Within one the 9×9 boards come first, and
    /// then the large ones, each by difficulty.
    pub fn built_in() -> &'static [Self] {
        &stock::ALL
    }

    /// A problem of a run, which gets one harder every three steps. Within a difficulty, each seed
    /// has an order of its own, and a problem comes again only when all have come.
    pub fn in_run(seed: u32, step: u16) -> (&'static Self, Variant) {
        let difficulty = (1 + step / 3).min((*Self::DIFFICULTIES.end()).into()) as u8;
        Self::drawn(difficulty, seed, step.into())
    }

    /// The problem with this number among those of a difficulty, in a seed's own order.
    pub fn drawn(difficulty: u8, seed: u32, number: usize) -> (&'static Self, Variant) {
        let difficulty = difficulty.clamp(*Self::DIFFICULTIES.start(), *Self::DIFFICULTIES.end());
        let fits = |it: &&Self| it.difficulty == difficulty;
        let mut pool: Vec<_> =
            Self::built_in().iter().filter(fits).map(|it| (it.shuffled(seed), it)).collect();
        pool.sort_by_key(|&(order, _)| order);
        let (order, problem) = pool[number % pool.len()];
        (problem, (order as u8).into())
    }

    /// A number that puts the problems in another order for each seed.
    pub(crate) fn shuffled(&self, seed: u32) -> u64 {
        let mut shuffle = DefaultHasher::new();
        (&self.id, seed).hash(&mut shuffle);
        shuffle.finish()
    }

    /// A problem of middling difficulty. The answers are taken on trust.
    pub fn new(
        theme: Theme,
        board: &Board,
        turn: Color,
        goal: Goal,
        target: Option<Point>,
        answers: PointSet,
    ) -> Result<Self, ProblemError> {
        let (id, rows) = (format!("{theme}-{:08x}", fingerprint(board, turn) >> 32), board.rows());
        let (fenced, shape) = (false, None);
        let problem =
            Self { id, theme, difficulty: 4, rows, turn, goal, target, answers, fenced, shape };
        problem.board().map(|_| problem)
    }

    /// A problem whose answers the solver works out. The goal has to be one that it reads:
    /// `Capture`, `Save`, `Kill`, `Live` or `Seki`.
    pub fn solved(
        theme: Theme,
        board: &Board,
        turn: Color,
        goal: Goal,
        target: Point,
    ) -> Result<Self, ProblemError> {
        let (mut solver, read) = goal.solver(board, target, false).ok_or(ProblemError::Target)?;
        let answers = solver.answers(board, read).ok_or(ProblemError::Unreadable)?;
        Self::new(theme, board, turn, goal, Some(target), answers)
    }

    /// The position, once it is checked against the goal and the answers.
    pub fn board(&self) -> Result<Board, ProblemError> {
        let board = Board::from_rows(&self.rows)?;
        let owner = if self.goal.defends() { self.turn } else { !self.turn };
        let has_target = self.target.is_some_and(|at| board.stone(at) == Some(owner));
        if let Some(group) = board.groups().find(|&group| board.liberty_count(group) == 0) {
            Err(ProblemError::NoLiberty(group))
        } else if !matches!(self.goal, Goal::Best | Goal::Endgame) && !has_target {
            Err(ProblemError::Target)
        } else if self.answers.is_empty() {
            Err(ProblemError::NoAnswer)
        } else if let Some(at) = self.answers.iter().find(|&at| !board.is_legal(self.turn, at)) {
            Err(ProblemError::IllegalAnswer(at))
        } else {
            Ok(board)
        }
    }

    /// About the rank, in kyu, of a player for whom it is neither easy nor hopeless.
    pub fn kyu(&self) -> u8 {
        Self::kyu_at(self.difficulty)
    }

    /// The same for a difficulty.
    pub fn kyu_at(difficulty: u8) -> u8 {
        [30, 25, 20, 17, 14, 12, 10, 8, 6, 4][usize::from(difficulty.clamp(1, 10)) - 1]
    }

    /// The same problem, shown another way.
    pub fn variant(&self, variant: Variant) -> Result<Self, ProblemError> {
        let board = self.board()?;
        let moved = |at| variant.symmetry().point(at, board.size());
        Ok(Self {
            rows: variant.board(&board).rows(),
            turn: variant.color(self.turn),
            target: self.target.map(moved),
            answers: self.answers.iter().map(moved).collect(),
            ..self.clone()
        })
    }
}

/// A hash that all sixteen variants of a position share.
fn fingerprint(board: &Board, turn: Color) -> u64 {
    let black_to_play = (0..16).map(Variant).filter(|variant| variant.color(turn) == Color::Black);
    black_to_play.fold(0, |sum: u64, variant| sum.wrapping_add(variant.board(board).hash()))
}
