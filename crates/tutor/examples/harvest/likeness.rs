//! Tells a new problem from a near-duplicate.

use std::collections::HashSet;

use dvaoka_rules::{Point, Symmetry};
use dvaoka_tutor::{Goal, Problem, ProblemError};

/// Two problems are compared within so many points of their answers.
const REACH: i16 = 3;
/// They are alike if they differ on fewer points than this.
const DIFFERENT: u32 = 4;

/// The player's stones, the opponent's, and what is off the board.
type Picture = [u64; 3];

#[derive(Default)]
pub struct Seen {
    pictures: Vec<(Goal, Picture)>,
    /// The same stones with the other player to move would give the answer away.
    boards: HashSet<Option<Vec<String>>>,
}

impl Seen {
    /// Whether no earlier problem with this goal looks the same round the answer, however it is
    /// turned. The named shapes differ by a single stone on purpose, so only a repeat is dropped.
    pub fn is_new(&mut self, problem: &Problem) -> Result<bool, ProblemError> {
        let mut pictures = Vec::new();
        for number in 0..Symmetry::ALL.len() as u8 {
            pictures.push(picture(&problem.variant(number.into())?)?);
        }
        let least = if problem.shape.is_some() { 1 } else { DIFFERENT };
        let is_like = |known: &Picture, new: &Picture| {
            known.iter().zip(new).fold(0, |all, (known, new)| all | known ^ new).count_ones()
                < least
        };
        let mut earlier = self.pictures.iter().filter(|(goal, _)| *goal == problem.goal);
        let is_new = !earlier.any(|(_, known)| pictures.iter().any(|new| is_like(known, new)))
            && self.boards.insert(
                (0..16).filter_map(|number| Some(problem.variant(number.into()).ok()?.rows)).min(),
            );
        self.pictures.extend(is_new.then_some((problem.goal, pictures[0])));
        Ok(is_new)
    }
}

fn picture(problem: &Problem) -> Result<Picture, ProblemError> {
    let (board, centre) =
        (problem.board()?, problem.answers.first().ok_or(ProblemError::NoAnswer)?);
    let moved = |from: u8, by: i16| u8::try_from(i16::from(from) + by).ok();
    let mut picture = [0; 3];
    let offsets = (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y)));
    for (bit, (x, y)) in offsets.enumerate() {
        let at = moved(centre.column(), x)
            .zip(moved(centre.row(), y))
            .and_then(|(x, y)| Point::new(x, y));
        match at.filter(|&at| board.size().contains(at)).map(|at| board.stone(at)) {
            Some(Some(color)) => picture[usize::from(color != problem.turn)] |= 1 << bit,
            Some(None) => {}
            None => picture[2] |= 1 << bit,
        }
    }
    Ok(picture)
}
