//! Finds captures and escapes in games, trims them, and proves them.

use std::cmp::Reverse;

use dvaoka_rules::{Board, Color, Move, Point, PointSet};
use dvaoka_solver::{Fate, Goal as Read, Solver, double_atari, liberties_after};
use dvaoka_tutor::{Goal, Problem, Theme};
use rand::rngs::StdRng;

use crate::{Collection, after, cuts, games};

/// A capture must need no more quiet moves than this after the first move…
const PLAIN: u8 = 1;
/// …and an escape must hold against this many, so that no result sits at the edge of the reading.
const THOROUGH: u8 = 4;
/// An escaped group must be able to reach so many empty points.
const ROOM: usize = 24;

/// Plays one game, and keeps the first new problem in it.
pub fn search(collection: &mut Collection, random: &mut StdRng) {
    let theme = collection.theme;
    if theme == Theme::Net {
        // Nothing is trimmed, since the runner's friends are what makes looser nets fail.
        if let Some((board, target)) = cuts::draw(random)
            && let Some(line) = solution(theme, &board, target)
        {
            offer(collection, &board, target, &line, random);
        }
        return;
    }
    for (board, last) in games::play(random).into_iter().skip(8) {
        let changed: PointSet =
            board.neighbors(last).chain([last]).filter_map(|at| board.group_id(at)).collect();
        for target in changed {
            if let Some(line) = solution(theme, &board, target)
                && offer(collection, &trim(theme, &board, target, line[0]), target, &line, random)
            {
                return;
            }
        }
    }
}

/// Keeps a position if it is new and every move in it has a clear result, and says whether it did.
fn offer(
    collection: &mut Collection,
    board: &Board,
    target: Point,
    line: &[Point],
    random: &mut StdRng,
) -> bool {
    let theme = collection.theme;
    let Some(owner) = board.stone(target) else { return false };
    let (goal, turn) = match theme {
        Theme::Escape | Theme::CounterCapture => (Goal::Save, owner),
        Theme::DoubleAtari => (Goal::DoubleAtari, !owner),
        _ => (Goal::Capture, !owner),
    };
    if is_tidy(theme, board, target)
        && collection.is_new(board, turn, line[0], 3)
        && let Some(answers) = answers(theme, goal, board, target, turn)
        && let Ok(problem) = Problem::new(theme, board, turn, goal, Some(target), answers)
    {
        collection.add(&problem, difficulty(theme, board, target, line.len()), random);
        return true;
    }
    false
}

fn difficulty(theme: Theme, board: &Board, target: Point, moves: usize) -> usize {
    let busy = usize::from(board.groups().count() > 6);
    busy + match theme {
        Theme::Capture | Theme::Escape => 1,
        Theme::CounterCapture | Theme::DoubleAtari => 2,
        Theme::Edge => 2 + usize::from(moves > 3),
        Theme::Ladder => 3 + usize::from(moves > 11),
        Theme::Net | Theme::Snapback => 4 + usize::from(board.group_size(target) > 2),
        Theme::Shortage => 3 + moves / 3,
        _ => 2 + board.liberty_count(target),
    }
}

fn quick(board: &Board, target: Point, slack: u8) -> Option<Solver> {
    Some(Solver::open(board, target)?.with_slack(slack).with_budget(5000))
}

/// The main line, if the fight over a stone is undecided and shows the theme.
fn solution(theme: Theme, board: &Board, target: Point) -> Option<Vec<Point>> {
    let (defender, liberties) = (board.stone(target)?, board.liberties(target));
    let (attacker, first, size) = (!defender, liberties.first()?, board.group_size(target));
    let fits = match theme {
        Theme::Capture | Theme::Escape | Theme::CounterCapture => liberties.len() == 1,
        Theme::Race => (2..=3).contains(&liberties.len()) && size > 1,
        Theme::Snapback => liberties.len() <= 2 && size > 1,
        _ => liberties.len() == 2,
    };
    if !fits || size > 7 {
        return None;
    }
    if theme == Theme::DoubleAtari {
        let works = |&at: &Point| double_atari(board, attacker, at).contains(target);
        return liberties.iter().find(works).map(|at| vec![at]);
    }

    if theme == Theme::Net {
        let at = net(board, target)?;
        let ladder_works = quick(board, target, 0)?.reaches(board, attacker, Read::Capture)?;
        let can_run =
            !ladder_works && quick(board, target, 1)?.reaches(board, defender, Read::Save)?;
        return can_run.then(|| vec![at]);
    }

    let mut solver = quick(board, target, u8::from(theme == Theme::Race))?;
    if !solver.reaches(board, attacker, Read::Capture)? {
        return None;
    }
    let mut wary = quick(board, target, 1)?;
    if !wary.reaches(board, defender, Read::Save)? {
        return None;
    }
    if matches!(theme, Theme::Escape | Theme::CounterCapture) {
        let at = wary.best_move(board, Read::Save)?;
        let captures = !board.victims(defender, at).is_empty();
        let fits = if theme == Theme::Escape { !captures } else { captures && at != first };
        return fits.then(|| vec![at]);
    }

    let proof = solver.prove(board, attacker);
    let line: Vec<_> = proof.line.iter().copied().map_while(Move::point).collect();
    let (mut end, mut turn) = (board.clone(), attacker);
    let mut other_captures = 0;
    for &at in &line {
        let captured = end.play(turn, at).ok()?.captured;
        other_captures += usize::from(!captured.is_empty() && !captured.contains(target));
        turn = !turn;
    }
    let clean = end.is_vacant(target) && end.liberty_count(*line.last()?) > 1;
    let chase = Chase { board, target, attacker, line: &line, other_captures };
    (clean && chase.shows(theme)).then_some(line)
}

/// The point that guards both of an inland group's liberties, if only ataris are needed after it.
fn net(board: &Board, target: Point) -> Option<Point> {
    let (defender, liberties) = (board.stone(target)?, board.liberties(target));
    let at = (board.border(&liberties).iter())
        .find(|&at| board.is_vacant(at) && liberties.iter().all(|exit| exit.distance(at) == 1))?;
    let inland = liberties.len() == 2 && liberties.iter().all(|exit| board.size().line(exit) > 1);
    let netted = after(board, !defender, at);
    (inland && quick(&netted, target, 0)?.reaches(&netted, defender, Read::Capture)?).then_some(at)
}

/// A proved capture.
struct Chase<'a> {
    board: &'a Board,
    target: Point,
    attacker: Color,
    line: &'a [Point],
    other_captures: usize,
}

impl Chase<'_> {
    fn shows(&self, theme: Theme) -> bool {
        let &Self { board, target, attacker, line, other_captures } = self;
        let own: PointSet = board.group(target).collect();
        let runs: Vec<_> = line.iter().copied().skip(1).step_by(2).collect();
        let joins = |&at: &Point| {
            board
                .neighbors(at)
                .any(|next| board.stone(next) == Some(!attacker) && !own.contains(next))
        };
        let plain_run = other_captures == 0 && !runs.iter().any(joins);
        let inland = own.iter().all(|at| board.size().line(at) > 1);
        match theme {
            Theme::Capture => line.len() == 1,
            Theme::Snapback => line.len() == 3 && line[0] == line[2],
            Theme::Shortage => line.len() <= 5 && runs.iter().any(joins) && line[0] != line[2],
            Theme::Edge => {
                let to_edge = runs.first().is_some_and(|&at| board.size().line(at) == 1);
                plain_run && inland && to_edge && line.len() <= 7
            }
            Theme::Ladder => {
                let zigzags = runs.windows(3).filter(|three| {
                    three[0].column() != three[2].column() && three[0].row() != three[2].row()
                });
                plain_run && inland && zigzags.count() >= 2
            }
            _ => line.len() <= 7 && board.liberties(target).contains(line[0]) && self.is_race(),
        }
    }

    /// Whether the defender, moving first, would capture a neighbour that is as short of liberties.
    fn is_race(&self) -> bool {
        let &Self { board, target, attacker, .. } = self;
        let cannot_run = |group| {
            let (count, owner) =
                (board.liberty_count(group), board.stone(group).unwrap_or(attacker));
            board.liberties(group).iter().all(|at| liberties_after(board, owner, at) <= count)
        };
        cannot_run(target)
            && board.border(&board.group(target).collect()).iter().any(|rival| {
                board.stone(rival) == Some(attacker)
                    && board.group_size(rival) > 1
                    && board.liberty_count(rival) == board.liberty_count(target)
                    && cannot_run(rival)
                    && quick(board, rival, 1)
                        .is_some_and(|mut solver| solver.fate(board, !attacker) == Fate::Captured)
            })
    }
}

/// Takes away, from the outside in, each group and then each outlying stone that the solution does
/// not need. What touches the fight stays, so that the position still looks like a game.
fn trim(theme: Theme, board: &Board, target: Point, key: Point) -> Board {
    let heart: PointSet = board.group(target).chain([key]).collect();
    let apart = |at: Point| {
        let steps = |to: Point| at.column().abs_diff(to.column()).max(at.row().abs_diff(to.row()));
        heart.iter().map(steps).min().unwrap_or(0)
    };
    let mut stones: Vec<_> =
        (board.stones(Color::Black) | board.stones(Color::White)).iter().collect();
    stones.sort_by_key(|&at| Reverse(apart(at)));

    let mut board = board.clone();
    for whole_groups in [true, false, true] {
        for &stone in &stones {
            let gone: Vec<_> = board.group(stone).take(if whole_groups { 99 } else { 1 }).collect();
            if gone.is_empty() || gone.iter().any(|&at| apart(at) <= 1) {
                continue;
            }
            let mut lighter = board.clone();
            lighter.edit(gone.into_iter().map(|at| (at, None)));
            if lighter.groups().count() <= board.groups().count()
                && solution(theme, &lighter, target).is_some_and(|line| line[0] == key)
            {
                board = lighter;
            }
        }
    }
    board
}

/// Whether the position is small, and has no atari that would distract from the theme.
fn is_tidy(theme: Theme, board: &Board, target: Point) -> bool {
    let stones = |color| board.stones(color).len();
    let ataris = board.groups().filter(|&group| board.liberty_count(group) == 1).count();
    let expected =
        usize::from(board.liberty_count(target) == 1) + usize::from(theme == Theme::CounterCapture);
    ataris == expected && stones(Color::Black) + stones(Color::White) <= 22
}

/// Every right first move on the board, unless some move's result is a ko or is open to doubt.
fn answers(
    theme: Theme,
    goal: Goal,
    board: &Board,
    target: Point,
    turn: Color,
) -> Option<PointSet> {
    let mut moves: Vec<_> = board.size().points().filter(|&at| board.is_legal(turn, at)).collect();
    if goal == Goal::DoubleAtari {
        moves.retain(|&at| !double_atari(board, turn, at).is_empty());
        return (moves.len() == 1).then(|| moves.into_iter().collect());
    }
    // Doubts are likeliest near the fight, and finding one ends the work.
    moves.sort_by_key(|at| at.distance(target));
    let mut plain = Solver::open(board, target)?.with_slack(PLAIN);
    let mut thorough = Solver::open(board, target)?.with_slack(THOROUGH).with_budget(40_000);
    let mut answers = PointSet::new();
    for at in moves {
        let next = after(board, turn, at);
        let captured = plain.reaches(&next, !turn, Read::Capture)?;
        if !captured && !escapes(&mut thorough, &next, target, !turn)? {
            return None;
        }
        if captured == (goal == Goal::Capture) {
            answers.insert(at);
            let in_theme = match theme {
                Theme::Net => !board.liberties(target).contains(at),
                Theme::CounterCapture => !board.victims(turn, at).is_empty(),
                Theme::Escape => board.liberties(target).contains(at) && faces_open(&next, target),
                _ => board.liberties(target).contains(at),
            };
            let most = match theme {
                Theme::Net | Theme::Race => 2,
                _ => 1,
            };
            if !in_theme || answers.len() > most {
                return None;
            }
        }
    }
    Some(answers)
}

/// Whether the target gets away with no ko, and into open space.
fn escapes(solver: &mut Solver, board: &Board, target: Point, turn: Color) -> Option<bool> {
    let defender = board.stone(target)?;
    if !solver.reaches(board, turn, Read::Save)? {
        return Some(false);
    }
    let mut board = board.clone();
    if turn == defender {
        board.play_unchecked(turn, solver.best_move(&board, Read::Save)?);
    }
    // Stones that are about to fall are no obstacle.
    let passable = |at| board.stone(at) != Some(!defender) || board.liberty_count(at) == 1;
    let room = board.flood(target, passable).iter().filter(|&at| board.is_vacant(at)).count();
    Some(room >= ROOM)
}

/// Whether a group has a liberty that is clear of the edge and of its pursuers. Without one it can
/// only crawl, and may be caught by more quiet moves than are read here.
fn faces_open(board: &Board, group: Point) -> bool {
    let pursuer = board.stone(group).map(|owner| !owner);
    board.liberties(group).iter().any(|exit| {
        board.size().line(exit) > 2
            && board.neighbors(exit).all(|next| board.stone(next) != pursuer)
    })
}
