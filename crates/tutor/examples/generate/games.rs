//! Quick games between two scrappy beginners, who fight at close quarters and miss things.

use dvaoka_rules::{Board, Color, Point, Size};
use dvaoka_solver::liberties_after;
use rand::{rngs::StdRng, seq::IndexedRandom};

const MOVES: usize = 56;

/// The positions of one 9×9 game, each with the move that made it.
pub fn play(random: &mut StdRng) -> Vec<(Board, Point)> {
    let (mut board, mut turn) = (Board::new(Size::SMALL), Color::Black);
    let mut positions: Vec<(Board, Point)> = Vec::new();
    for number in 0..MOVES {
        let last = positions.last().map(|&(_, at)| at).filter(|_| number > 3);
        let moves: Vec<_> = (board.size().points().filter(|&at| board.is_legal(turn, at)))
            .map(|at| (at, appeal(&board, turn, at, last)))
            .collect();
        let Ok(&(at, _)) = moves.choose_weighted(random, |&(_, weight)| weight) else { break };
        board.play_unchecked(turn, at);
        positions.push((board.clone(), at));
        turn = !turn;
    }
    positions
}

/// How likely a player is to choose a move, against the others.
fn appeal(board: &Board, turn: Color, at: Point, last: Option<Point>) -> f32 {
    let line = board.size().line(at);
    let Some(last) = last else {
        let crowded = board.neighbors(at).any(|next| !board.is_vacant(next));
        return if line >= 3 && !crowded { 1.0 } else { 0.0 };
    };
    let is = |color: Color| move |at: &Point| board.stone(*at) == Some(color);
    let friends = board.neighbors(at).filter(is(turn)).count();
    let enemies = board.neighbors(at).filter(is(!turn)).count();
    let shoulders = board.diagonals(at).filter(is(turn)).count();

    let mut weight = match at.distance(last) {
        1 => 12.0,
        2 => 8.0,
        3 => 2.0,
        _ => 1.0,
    };
    weight *= match line {
        1 if friends + shoulders == 0 => 0.01,
        1 => 0.15,
        2 => 0.6,
        _ => 1.0,
    };
    if enemies > 0 && friends + shoulders > 0 {
        weight *= 4.0;
    }
    for diagonal in board.diagonals(at) {
        let sides = || board.neighbors(at).filter(|next| next.distance(diagonal) == 1);
        let (own, theirs) = (sides().filter(is(turn)).count(), sides().filter(is(!turn)).count());
        weight *= match (board.stone(diagonal).map(|color| color == turn), own, theirs) {
            // A cut, and the connection that prevents one.
            (Some(true), 0, 2) | (Some(false), 2, 0) => 3.0,
            // An empty triangle, or a clump.
            (None | Some(true), 2, 0) => 0.1,
            (Some(true), 1, 0) => 0.3,
            _ => 1.0,
        };
    }
    let in_atari = board.neighbors(at).any(|next| board.liberty_count(next) == 1);
    match liberties_after(board, turn, at) {
        0 | 1 if !in_atari => weight * 0.01,
        2.. if in_atari => weight * 8.0,
        _ => weight,
    }
}
