//! Brings a group from a game to the brink between life and death.
//!
//! Most groups in games are plainly alive or plainly dead. So, as a composer would, this gives the
//! side that is losing a move of the network's, or takes back one of the winner's, and looks again.

use std::error::Error;

use dvaoka_engine::{Evaluator, Position};
use dvaoka_rules::{Board, Color, Game, Point, PointSet, RuleSet, Setup, Symmetry};
use dvaoka_solver::{Goal, Leeway, Solver, liberties_after};
use rand::{RngExt, seq::IndexedRandom};

use crate::{after, setting::Setter, widened};

const STEPS: usize = 18;
/// The most problems from one group. More would be the same fight over again.
const EACH: usize = 3;
/// The positions for telling who is winning.
const BUDGET: u64 = 8_000;

/// Sets the problems that it finds, and says whether the group was shut in well enough to try.
pub fn explore(
    setter: &mut Setter,
    evaluator: &mut Evaluator,
    mut board: Board,
    mut target: Point,
) -> Result<bool, Box<dyn Error>> {
    let defender = board.stone(target).ok_or("no target")?;
    let mut count = 0;
    for step in 0..STEPS {
        let fenced = Solver::fenced(&board, target, Leeway::new(2, true));
        let Some(solver) = fenced.filter(|solver| solver.exits().len() <= 1) else {
            return Ok(step > 0);
        };
        let mut solver = solver.with_budget(BUDGET);
        let loser = match solver.reaches(&board, !defender, Goal::LiveOrEscape) {
            Some(false) => match solver.reaches(&board, defender, Goal::Kill) {
                Some(false) => {
                    count += usize::from(setter.offer(&board, target, false, None)?);
                    Color::ALL[setter.random.random_range(..2_usize)]
                }
                _ => defender,
            },
            // What takes long to read has too much room.
            _ => !defender,
        };
        let group = solver.region() & board.stones(defender);
        let Some(next) = helped(setter, evaluator, &board, loser, group).filter(|_| count < EACH)
        else {
            break;
        };
        let largest = (group & next.stones(defender)).iter().max_by_key(|&at| next.group_size(at));
        let Some(largest) = largest.filter(|&at| next.group_size(at) >= 3) else { break };
        (board, target) = (next, largest);
    }
    Ok(true)
}

/// The board with one more stone of a player's near the group, or one fewer of the opponent's.
fn helped(
    setter: &mut Setter,
    evaluator: &mut Evaluator,
    board: &Board,
    player: Color,
    group: PointSet,
) -> Option<Board> {
    let near = widened(board, group);
    let is_low = |&at: &Point| board.size().line(at) <= 2;
    let removable: Vec<_> = (near & board.stones(!player)).iter().filter(is_low).collect();
    if let Some(&at) =
        removable.choose(&mut setter.random).filter(|_| setter.random.random_bool(0.5))
    {
        let mut next = board.clone();
        next.edit([(at, None)]);
        return Some(next);
    }
    let game = Game::from(Setup::from_position(board.clone(), player, RuleSet::Basic));
    let policy = evaluator.evaluate(&Position::from(&game), Symmetry::default()).policy;
    let is_sound = |at| {
        near.contains(at)
            && liberties_after(board, player, at) > 1
            && board.victims(player, at).is_empty()
    };
    let moves: Vec<_> = policy
        .iter()
        .filter_map(|&(mv, share)| Some((mv.point().filter(|&at| is_sound(at))?, share)))
        .collect();
    let &(at, _) = moves.choose_weighted(&mut setter.random, |(_, share)| share.powf(0.7)).ok()?;
    Some(after(board, player, Some(at)))
}
