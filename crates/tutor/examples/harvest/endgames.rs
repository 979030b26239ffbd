//! The last moves of games on small boards, where one move is proved better than every other.

use std::{error::Error, sync::atomic::AtomicBool};

use dvaoka_engine::{Evaluator, Judge, Limits, Network, Options, Position, Search};
use dvaoka_rules::{
    Board, Color, Counting, Game, Komi, Move, PointSet, RuleSet, Setup, Size, Symmetry,
};
use dvaoka_solver::Endgame;
use dvaoka_tutor::{Goal, Problem, Theme};
use rand::{RngExt, seq::IndexedRandom};

use crate::{after, setting::Setter, stones};

const BUDGET: u64 = 40_000;
const MOST_EMPTY: usize = 13;

/// Plays one game, and sets at most one problem from it.
pub fn play(setter: &mut Setter, network: &Network) -> Result<(), Box<dyn Error>> {
    let size = Size::square(6)?;
    let mut setup = Setup::new(size, RuleSet::Basic);
    setup.komi = Komi::from_halves(2 * setter.random.random_range(0..6) + 1);
    let (mut game, mut evaluator) = (Game::from(setup), Evaluator::new(network));
    let mut search = Search::new(network, Options::default());
    let mut late = Vec::new();
    while game.passes() < 2 && game.moves().len() < 2 * size.area() {
        let mv = if size.area() - stones(game.board()).len() > MOST_EMPTY {
            let policy = evaluator.evaluate(&Position::from(&game), Symmetry::default()).policy;
            policy
                .choose_weighted(
                    &mut setter.random,
                    |&(mv, share)| if mv == Move::Pass { 0.0 } else { share },
                )?
                .0
        } else {
            late.push((game.board().clone(), game.turn()));
            search.run(&game, &Limits::visits(16), &AtomicBool::new(false)).best().mv
        };
        game.play(mv)?;
    }

    let count = game.score_by(Counting::Area, Judge::new(network).verdict(&game).dead);
    for (board, turn) in late.into_iter().take(3) {
        let points = (count.territory[turn] | (game.board().stones(turn) - count.dead)).len();
        let is_shared = (10..=size.area() - 10).contains(&points);
        if let Some(answers) = is_shared.then(|| only_best(&board, turn, points)).flatten()
            && setter.set(&Problem::new(
                Theme::Endgame,
                &board,
                turn,
                Goal::Endgame,
                None,
                answers,
            )?)?
        {
            break;
        }
    }
    Ok(())
}

/// The one move that is proved to get so many points, if every other is proved to get fewer.
fn only_best(board: &Board, turn: Color, points: usize) -> Option<PointSet> {
    let open = board.size().points().filter(|&at| board.is_vacant(at));
    let borders = |at| {
        Color::ALL.iter().all(|&color| {
            board
                .neighbors(at)
                .chain(board.diagonals(at))
                .any(|next| board.stone(next) == Some(color))
        })
    };
    (board.ko(turn).is_none() && open.filter(|&at| borders(at)).count() >= 4).then_some(())?;

    let prover = |player, points| Endgame::new(player, points, BUDGET);
    let rest = board.size().area() - points + 1;
    (prover(turn, points).secures(board, turn) && prover(!turn, rest).secures(board, !turn))
        .then_some(())?;
    let mut answers = PointSet::new();
    for at in board.size().points().filter(|&at| board.is_legal(turn, at)) {
        let next = after(board, turn, Some(at));
        if !prover(!turn, rest).secures(&next, !turn) {
            answers.insert(at);
            let is_plain = board.neighbors(at).any(|next| board.liberty_count(next) == 1);
            (answers.len() == 1 && !is_plain && prover(turn, points).secures(&next, !turn))
                .then_some(())?;
        }
    }
    Some(answers).filter(|it| !it.is_empty())
}
