//! Writes the opening book.
//!
//! `cargo run --release -p dvaoka-explorer --example book -- NETWORK > book.sgf`
//!
//! In each position the network's likeliest moves are searched one by one, and those within half a point
//! of the best are kept. The lines that it finds likeliest are followed first.

use std::{collections::HashSet, error::Error, sync::atomic::AtomicBool};

use dvaoka_engine::{Evaluator, Limits, Network, Options, Search};
use dvaoka_explorer::book::CORNER;
use dvaoka_record::point_name;
use dvaoka_rules::{Board, Color, Game, Komi, Move, Point, RuleSet, Setup, Size, Symmetry};

/// For 9×9 and for a corner: the positions to look at, and the visits for each move tried.
const BUDGETS: [(Size, usize, u32); 2] = [(Size::SMALL, 130, 16), (Size::STANDARD, 170, 10)];
/// The points that a move may lose.
const TOLERANCE: f32 = 0.5;
/// A corner is settled once its likeliest move is so much less likely than one elsewhere.
const SETTLED: f32 = 0.25;

#[derive(Clone)]
struct Branch {
    game: Game,
    moves: Vec<(Color, Point)>,
    /// The lowest is followed first.
    cost: f32,
}

/// An empty board, or one whose other three corners are taken, with a komi that keeps it even.
fn start(size: Size, komi: i16) -> Result<Game, Box<dyn Error>> {
    let mut board = Board::new(size);
    if size == Size::STANDARD {
        for (color, at) in [(Color::Black, "C3"), (Color::White, "C17"), (Color::White, "R3")] {
            board.play(color, at.parse()?)?;
        }
    }
    let mut setup = Setup::from_position(board, Color::Black, RuleSet::Chinese);
    setup.komi = Komi::from_halves(2 * komi);
    Ok(setup.into())
}

fn is_inside(size: Size, at: Point) -> bool {
    size == Size::SMALL || at.column().min(at.row()) >= size.width() - CORNER
}

/// The same for all orientations.
fn key(board: &Board) -> Option<u64> {
    Symmetry::ALL.iter().map(|turn| turn.board(board).hash()).min()
}

fn grow(network: &Network, branch: &Branch, visits: u32) -> Vec<Branch> {
    let Branch { game, moves, cost } = branch;
    let (size, color, is_early) = (game.size(), game.turn(), moves.len() < 2);
    let mut policy = Evaluator::new(network).evaluate(&game.into(), Symmetry::ALL[0]).policy;
    policy.sort_by(|a, b| b.1.total_cmp(&a.1));
    let likeliest = policy[0].1;
    policy.retain(|(mv, _)| mv.point().is_some_and(|at| is_inside(size, at)));
    if !is_early && policy[0].1 < likeliest * SETTLED {
        return Vec::new();
    }
    let likely =
        policy.iter().filter(|it| it.1 > policy[0].1 / if is_early { 150.0 } else { 15.0 });
    let mut seen = HashSet::new();
    let children = likely.filter_map(|&(mv, chance): &(Move, f32)| {
        let mut next = game.clone();
        next.play(mv).ok()?;
        seen.insert(key(next.board())).then_some((next, mv.point()?, (likeliest / chance).ln()))
    });
    let judge = |(next, at, rarity): (Game, Point, f32)| {
        let report = Search::new(network, Options::default()).run(
            &next,
            &Limits::visits(visits),
            &AtomicBool::new(false),
        );
        (report.prospects.seen_by(color).lead, next, at, rarity)
    };
    let judged: Vec<_> = children.take(if is_early { 5 } else { 4 }).map(judge).collect();
    let best = judged.iter().map(|it| it.0).fold(f32::MIN, f32::max);
    let good = judged.into_iter().filter(|it| best - it.0 <= TOLERANCE);
    let branch = |(_, game, at, rarity): (f32, Game, Point, f32)| Branch {
        game,
        moves: [moves.as_slice(), &[(color, at)]].concat(),
        cost: cost + 0.2 + if is_early { rarity / 2.0 } else { rarity },
    };
    good.map(branch).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let network = Network::load(std::env::args().nth(1).ok_or("name a network's file")?)?;
    for (size, positions, visits) in BUDGETS {
        let game = start(size, if size == Size::SMALL { 7 } else { -6 })?;
        let mut open = grow(&network, &Branch { game, moves: Vec::new(), cost: 0.0 }, visits);
        let (mut lines, mut seen) = (Vec::new(), HashSet::new());
        for first in open.iter().filter(|_| size == Size::STANDARD).take(3) {
            // An enclosure follows if the opponent has played elsewhere.
            let mut game = start(size, 7)?;
            game.play(first.moves[0].1.into())?;
            game.play(Move::Pass)?;
            lines.extend(
                grow(&network, &Branch { game, ..first.clone() }, visits).into_iter().take(4),
            );
        }
        while seen.len() < positions {
            open.sort_by(|a, b| b.cost.total_cmp(&a.cost));
            let Some(branch) = open.pop() else { break };
            let is_new = seen.insert(key(branch.game.board()));
            let children = if is_new { grow(&network, &branch, visits) } else { Vec::new() };
            if children.is_empty() {
                lines.push(branch);
            }
            open.extend(children);
        }
        let node = |&(color, at): &(Color, Point)| {
            format!(";{}[{}]", color.letter(), point_name(size, at))
        };
        let mut lines: Vec<String> =
            lines.iter().chain(&open).map(|it| it.moves.iter().map(node).collect()).collect();
        lines.sort();
        for line in lines {
            println!("(;SZ[{}]{line})", size.width());
        }
    }
    Ok(())
}
