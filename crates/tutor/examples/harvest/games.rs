//! Games in which the network invades often, and sometimes leaves a fight too soon.

use std::error::Error;

use dvaoka_engine::{Evaluation, Evaluator, Network, Position};
use dvaoka_rules::{Board, Game, Move, Point, PointSet, RuleSet, Size, Symmetry};
use dvaoka_solver::hemmed_in;
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use crate::{setting::Setter, strip, variations, widened};

/// The moves after which a part of the board is worth another look.
const AGAIN: usize = 12;
/// The moves for which the players stay with an invasion.
const FIGHT: usize = 24;

/// Plays one game, and sets what problems it finds: of life and death, or with `links` of groups
/// that have friends outside.
pub fn play(setter: &mut Setter, network: &Network, links: bool) -> Result<(), Box<dyn Error>> {
    let size = Size::square(*[13, 13, 15, 15, 19].choose(&mut setter.random).ok_or("no size")?)?;
    let mut position = Position::from(&Game::new(size, RuleSet::Basic));
    let (mut evaluator, mut explored) = (Evaluator::new(network), Vec::new());
    let mut fight: Option<(PointSet, usize)> = None;
    for number in 0..size.area() * 4 / 5 {
        let symmetry = Symmetry::ALL[setter.random.random_range(..8_usize)];
        let seen = evaluator.evaluate(&position, symmetry);
        let board = position.game().board();
        fight = fight.filter(|&(_, until)| number < until);
        let invades =
            fight.is_none() && number > size.area() / 12 && setter.random.random_bool(0.15);
        let chosen = if let Some(at) =
            invades.then(|| invasion(position.game(), &seen, &mut setter.random)).flatten()
        {
            let around = (0..3).fold([at].into_iter().collect(), |all, _| widened(board, all));
            fight = Some((around, number + FIGHT));
            Some(at)
        } else {
            let stays = fight.filter(|_| setter.random.random_bool(0.9));
            drawn(&seen, stays.map(|(around, _)| around), &mut setter.random)
        };
        let Some(at) = chosen else { break };
        position.play(Move::Play(at))?;

        let board = position.game().board();
        let is_fresh =
            |&(place, when): &(Point, usize)| place.distance(at) > 5 || when + AGAIN < number;
        if board.size().line(at) > 3 || !explored.iter().all(is_fresh) {
            continue;
        }
        for target in targets(board, at) {
            let Some((lifted, target)) = strip::lifted(board, target, links) else { continue };
            let is_done = if links {
                setter.offer(&lifted, target, true, None)?
            } else {
                variations::explore(setter, &mut evaluator, lifted, target)?
            };
            explored.extend(is_done.then_some((at, number)));
        }
    }
    Ok(())
}

/// Each player's largest hemmed-in chain near a move.
fn targets(board: &Board, last: Point) -> Vec<Point> {
    let mut near = hemmed_in(board);
    near.retain(|&id| {
        board.group_size(id) >= 3 && board.group(id).any(|at| at.distance(last) <= 3)
    });
    let largest = |color| near.iter().copied().find(|&id| board.stone(id) == Some(color));
    dvaoka_rules::Color::ALL.into_iter().filter_map(largest).collect()
}

fn drawn(seen: &Evaluation, within: Option<PointSet>, random: &mut StdRng) -> Option<Point> {
    let stones = seen.policy.iter().filter_map(|&(mv, share)| Some((mv.point()?, share)));
    let moves: Vec<_> = stones.filter(|(at, _)| within.is_none_or(|it| it.contains(*at))).collect();
    moves.choose_weighted(random, |(_, share)| share.powf(1.5)).ok().map(|&(at, _)| at)
}

/// A low point in what the opponent has staked out.
fn invasion(game: &Game, seen: &Evaluation, random: &mut StdRng) -> Option<Point> {
    let board = game.board();
    let is_tempting = |&at: &Point| {
        let only: PointSet = [at].into_iter().collect();
        let room =
            widened(board, widened(board, only)).iter().filter(|&at| board.is_vacant(at)).count();
        board.is_vacant(at)
            && (2..=3).contains(&board.size().line(at))
            && room >= 15
            && board.neighbors(at).filter(|&next| board.is_vacant(next)).count() >= 3
            && seen.ownership.share(!game.turn(), only) > 0.3
    };
    board.size().points().filter(is_tempting).collect::<Vec<_>>().choose(random).copied()
}
