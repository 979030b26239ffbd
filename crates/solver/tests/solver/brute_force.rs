//! Both searches against plain references that try every move and prune nothing.

use std::collections::HashMap;

use dvaoka_rules::{
    Board,
    Color::{self, Black, White},
    Point, PointSet, Size,
};
use dvaoka_solver::{Fate, Goal, Solver};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{board, point};

/// Every position that can follow from one, with the moves between them.
struct Graph {
    positions: Vec<(Board, Color, u8)>,
    moves: Vec<Vec<usize>>,
}

impl Graph {
    /// Play is on `points` and ends when the target is lost for good. `master` has three ko threats.
    fn explore(board: &Board, turn: Color, points: PointSet, target: Point, master: Color) -> Self {
        let mut graph = Self { positions: vec![(board.clone(), turn, 3)], moves: Vec::new() };
        let mut known = HashMap::from([((board.hash(), turn, None, 3), 0)]);
        while let Some((board, turn, threats)) = graph.positions.get(graph.moves.len()).cloned() {
            let mut next = Vec::new();
            let retake = (turn == master && threats > 0).then(|| board.ko(turn)).flatten();
            let goes_on =
                |mv: &_| !board.is_vacant(target) || retake == Some(target) && *mv == retake;
            for mv in points.iter().map(Some).chain([None]).filter(goes_on) {
                let (mut after, mut threats) = (board.clone(), threats);
                let retakes = mv.is_some() && mv == retake;
                if mv.is_none() || retakes {
                    after.pass();
                    threats -= u8::from(retakes);
                }
                if mv.is_some_and(|at| after.play(turn, at).is_err()) {
                    continue;
                }
                let state = (after.hash(), !turn, after.ko(!turn), threats);
                next.push(*known.entry(state).or_insert_with(|| {
                    graph.positions.push((after, !turn, threats));
                    graph.positions.len() - 1
                }));
            }
            graph.moves.push(next);
        }
        graph
    }

    /// Whether a player can force a position that `goal` accepts, given whether play is over,
    /// working back from all of those.
    fn forces(&self, player: Color, goal: impl Fn(&Board, bool) -> bool) -> bool {
        let mut won: Vec<_> = (self.positions.iter().zip(&self.moves))
            .map(|((board, ..), moves)| goal(board, moves.is_empty()))
            .collect();
        let mut changed = true;
        while changed {
            changed = false;
            for (index, moves) in self.moves.iter().enumerate().rev() {
                let wins = if self.positions[index].1 == player {
                    moves.iter().any(|&next| won[next])
                } else {
                    !moves.is_empty() && moves.iter().all(|&next| won[next])
                };
                changed |= wins && !won[index];
                won[index] |= wins;
            }
        }
        won[0]
    }
}

fn fate_by_brute_force(board: &Board, turn: Color, points: PointSet, target: Point) -> Fate {
    let captured = |_: &Board, over| over;
    let two_eyes = |board: &Board, _| board.pass_alive(White, false).stones.contains(target);
    let black_wins_kos = Graph::explore(board, turn, points, target, Black);
    if black_wins_kos.forces(White, two_eyes) {
        Fate::Alive
    } else if !black_wins_kos.forces(Black, captured) {
        Fate::Seki
    } else if Graph::explore(board, turn, points, target, White).forces(Black, captured) {
        Fate::Captured
    } else {
        Fate::Ko
    }
}

fn scatter(board: &mut Board, points: &[Point], stones: usize, random: &mut StdRng) {
    for _ in 0..stones {
        let color = if random.random() { Black } else { White };
        // A refused move only leaves the position a little emptier.
        board.play(color, points[random.random_range(..points.len())]).ok();
        board.pass();
    }
}

#[test]
fn enclosed_fights_match_brute_force() {
    // Black has two eyes, so the reference can play on the whole board.
    let frames = [
        ". X . X X
         X X X X X
         O O O O X
         . . . O X
         . . . . X",
        ". X . X X X
         X X X X X X
         . O O O O X
         . . . . . .",
        ". X . X X X X
         X X X X X X X
         O O O O O O X
         . . . . . O X",
    ];
    let mut random = StdRng::seed_from_u64(1);
    let mut seen = HashMap::new();
    for round in 0..120 {
        let mut board = board(frames[round % 3]);
        let target = point(["B3", "B2", "B2"][round % 3]);
        let inside = board.flood(target, |at| board.stone(at) != Some(Black));
        let vacant: Vec<_> = inside.iter().filter(|&at| board.is_vacant(at)).collect();
        scatter(&mut board, &vacant, random.random_range(1..5), &mut random);
        let turn = if random.random() { Black } else { White };
        let expected = fate_by_brute_force(&board, turn, inside, target);
        assert_eq!(Solver::new(&board, target).unwrap().fate(&board, turn), expected, "{board:?}");
        *seen.entry(expected).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), 4, "the sample holds life, death, ko and seki: {seen:?}");
}

/// Plays the solver's attack against every defence on the board, and checks that each one loses.
fn every_defence_loses(solver: &mut Solver, board: &Board, target: Point, turns: u32) {
    let defender = board.stone(target).unwrap();
    let mut board = board.clone();
    let attack = solver.best_move(&board, Goal::Capture);
    board.play(!defender, attack.unwrap_or_else(|| panic!("{target} got away{board:?}"))).unwrap();
    if board.is_vacant(target) || turns == 0 {
        return;
    }
    board.pass();
    every_defence_loses(solver, &board, target, turns - 1);
    for at in board.size().points().filter(|&at| board.is_legal(defender, at)) {
        let mut next = board.clone();
        next.play(defender, at).unwrap();
        every_defence_loses(solver, &next, target, turns - 1);
    }
}

#[test]
fn a_capture_in_the_open_holds_against_every_move_on_the_board() {
    let mut random = StdRng::seed_from_u64(2);
    let size = Size::square(6).unwrap();
    let points: Vec<_> = size.points().collect();
    let mut with_quiet_moves = 0;
    for _ in 0..60 {
        let mut board = Board::new(size);
        scatter(&mut board, &points, random.random_range(12..36), &mut random);
        for target in board.groups().filter(|&id| board.liberty_count(id) > 1) {
            let mut solver = Solver::open(&board, target).unwrap().with_slack(1);
            let proof = solver.prove(&board, !board.stone(target).unwrap());
            if proof.fate == Fate::Captured {
                with_quiet_moves += proof.quiet_moves.map_or(0, u32::from);
                every_defence_loses(&mut solver.with_slack(3), &board, target, 2);
            }
        }
    }
    assert!(with_quiet_moves > 20, "only {with_quiet_moves} proofs relied on a zone");
}

#[test]
fn on_a_tiny_board_captures_and_kos_in_the_open_are_real() {
    let mut random = StdRng::seed_from_u64(3);
    let size = Size::new(4, 2).unwrap();
    let points: Vec<_> = size.points().collect();
    let mut seen = HashMap::new();
    for _ in 0..60 {
        let mut board = Board::new(size);
        scatter(&mut board, &points, random.random_range(3..8), &mut random);
        let Some(target) = board.stones(White).first() else { continue };
        let turn = if random.random() { Black } else { White };
        let fate = Solver::open(&board, target).unwrap().with_slack(8).fate(&board, turn);
        let expected = match fate_by_brute_force(&board, turn, size.points().collect(), target) {
            Fate::Alive | Fate::Seki => Fate::Escapes,
            other => other,
        };
        assert_eq!(fate, expected, "{target}, {turn} to move{board:?}");
        *seen.entry(fate).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), 3, "the sample holds captures, escapes and kos: {seen:?}");
}
