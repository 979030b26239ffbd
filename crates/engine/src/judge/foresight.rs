//! What would become of a board if play went on.

use dvaoka_rules::{Board, ByColor, Color, Game, Komi, RuleSet, Setup, Symmetry};

use crate::{Evaluator, Ownership, Position, pause};

/// The expected ownership if each player in turn were the first to move.
pub(super) async fn futures(evaluator: &mut Evaluator, board: &Board) -> ByColor<Ownership> {
    let black = future(evaluator, board, Color::Black).await;
    ByColor { black, white: future(evaluator, board, Color::White).await }
}

async fn future(evaluator: &mut Evaluator, board: &Board, first: Color) -> Ownership {
    let position = even_game(evaluator, board, first);
    let mut looks = Vec::new();
    for symmetry in Symmetry::ALL {
        pause().await;
        looks.push(evaluator.evaluate(&position, symmetry).ownership);
    }
    let mean = |at| looks.iter().map(|look| look[at]).sum::<f32>() / looks.len() as f32;
    Ownership::from_fn(board.size(), mean)
}

/// A game from this board with the komi that makes it close. A network far ahead or behind stops
/// caring about single groups.
pub(super) fn even_game(evaluator: &mut Evaluator, board: &Board, first: Color) -> Box<Position> {
    let mut setup = Setup::from_position(board.clone(), first, RuleSet::Basic);
    let start = |setup: &Setup| Position::from(&Game::from(setup.clone()));
    for symmetry in &Symmetry::ALL[..2] {
        let ownership = evaluator.evaluate(&start(&setup), *symmetry).ownership;
        let margin: f32 = ownership.values().iter().sum();
        setup.komi = Komi::from_halves(2 * margin.floor() as i16 + 1);
    }
    Box::new(start(&setup))
}
