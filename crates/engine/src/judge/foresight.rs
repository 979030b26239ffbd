//! What would become of a board if play went on.

use dvaoka_rules::{Board, ByColor, Color, Game, Komi, RuleSet, Setup, Symmetry};

use crate::{Evaluator, Ownership, Position};

/// The expected ownership if each player in turn were the first to move.
pub(super) fn futures(evaluator: &mut Evaluator, board: &Board) -> ByColor<Ownership> {
    ByColor::from_fn(|first| {
        let position = even_game(evaluator, board, first);
        let looks = Symmetry::ALL.map(|symmetry| evaluator.evaluate(&position, symmetry).ownership);
        let mean = |at| looks.iter().map(|look| look[at]).sum::<f32>() / looks.len() as f32;
        Ownership::from_fn(board.size(), mean)
    })
}

/// A game from this board with the komi that makes it close. A network far ahead or behind stops
/// caring about single groups.
pub(super) fn even_game(evaluator: &mut Evaluator, board: &Board, first: Color) -> Position {
    let mut setup = Setup::from_position(board.clone(), first, RuleSet::Basic);
    let start = |setup: &Setup| Position::from(&Game::from(setup.clone()));
    for symmetry in &Symmetry::ALL[..2] {
        let ownership = evaluator.evaluate(&start(&setup), *symmetry).ownership;
        let margin: f32 = ownership.values().iter().sum();
        setup.komi = Komi::from_halves(2 * margin.floor() as i16 + 1);
    }
    start(&setup)
}
