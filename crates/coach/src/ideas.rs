//! The ideas of the course, for mistakes that nothing proves. What each says of the stones is a fact
//! of the board. That it mattered is the network's judgment, and the sentences say so.

use dvaoka_engine::Ownership;
use dvaoka_rules::{Board, Color, Point, PointSet};
use dvaoka_solver::makes_empty_triangle;

use crate::{Kind, Phase, Reason, Turn};

/// A move further than this from another is in a different part of the board.
const NEAR: u8 = 3;
/// The change in a group's ownership, out of 2, from which its fate was at stake.
const AT_STAKE: f32 = 0.25;
/// The ownership from which a group or a point is as good as settled.
const SETTLED: f32 = 0.7;

/// A move beside a better one.
pub(crate) struct Comparison<'a> {
    pub turn: &'a Turn,
    pub played: Point,
    pub better: Point,
    /// Whose each point becomes after the move played, and after the better one.
    pub futures: [&'a Ownership; 2],
}

/// From what is plainest to see.
const IDEAS: [fn(&Comparison) -> Option<Reason>; 12] = [
    too_low,
    empty_triangle,
    connection,
    missed_cut,
    contact,
    weak_group,
    attack,
    empty_corner,
    entry,
    extension,
    slow,
    larger_border,
];

pub(crate) fn name(comparison: &Comparison) -> Option<Reason> {
    IDEAS.iter().find_map(|idea| idea(comparison))
}

impl Comparison<'_> {
    fn board(&self) -> &Board {
        self.turn.before.board()
    }

    fn me(&self) -> Color {
        self.turn.color()
    }

    fn phase(&self) -> Phase {
        let board = self.board();
        Phase::at(board.stones(Color::Black).len() + board.stones(Color::White).len(), board.size())
    }

    fn with(&self, at: Point) -> Board {
        let mut board = self.board().clone();
        board.play_unchecked(self.me(), at);
        board
    }

    fn is_elsewhere(&self) -> bool {
        self.played.distance(self.better) > NEAR
    }

    /// How much more of some points the better move would have made the mover's.
    fn gain(&self, points: PointSet) -> f32 {
        self.futures[1].share(self.me(), points) - self.futures[0].share(self.me(), points)
    }

    fn stones_near(&self, at: Point, color: Color, steps: u8) -> PointSet {
        self.board().stones(color).iter().filter(|stone| stone.distance(at) <= steps).collect()
    }

    fn groups_of(&self, stones: PointSet) -> Vec<PointSet> {
        let ids: PointSet =
            stones.iter().filter_map(|stone| self.board().group_id(stone)).collect();
        ids.iter().map(|id| self.board().group(id).collect()).collect()
    }

    /// A player's stones near the better move whose fate it would have changed.
    fn at_stake(&self, color: Color) -> Option<PointSet> {
        let groups = self.groups_of(self.stones_near(self.better, color, NEAR)).into_iter();
        groups.filter(|&group| self.gain(group) >= AT_STAKE).reduce(|all, group| all | group)
    }

    fn about_played(&self, kind: Kind, stones: PointSet) -> Reason {
        Reason::new(kind, stones, Some(self.played))
    }

    fn about_better(&self, kind: Kind, stones: PointSet) -> Reason {
        Reason::new(kind, stones, Some(self.better))
    }
}

fn only(at: Point) -> PointSet {
    [at].into_iter().collect()
}

fn too_low(it: &Comparison) -> Option<Reason> {
    let size = it.board().size();
    let kind = match (size.line(it.played), it.phase()) {
        (1, Phase::Opening | Phase::Middle) => Kind::FirstLine,
        (2, Phase::Opening) => Kind::SecondLine,
        _ => return None,
    };
    let is_free = it.stones_near(it.played, !it.me(), 1).is_empty();
    (is_free && size.line(it.better) > 2).then(|| it.about_played(kind, only(it.played)))
}

fn empty_triangle(it: &Comparison) -> Option<Reason> {
    let makes_one = |at| makes_empty_triangle(&it.with(at), at);
    (makes_one(it.played) && !makes_one(it.better) && it.phase() != Phase::Endgame)
        .then(|| it.about_played(Kind::EmptyTriangle, only(it.played)))
}

fn connection(it: &Comparison) -> Option<Reason> {
    let joined = it.stones_near(it.better, it.me(), 1);
    let after = it.with(it.played);
    let apart: PointSet = joined.iter().filter_map(|stone| after.group_id(stone)).collect();
    (apart.len() > 1).then(|| it.about_better(Kind::Connection, joined))
}

fn missed_cut(it: &Comparison) -> Option<Reason> {
    let parted = it.stones_near(it.better, !it.me(), 1);
    let groups = it.groups_of(parted);
    let after = it.with(it.better);
    let shared = parted.iter().map(|stone| after.liberties(stone)).reduce(|all, own| all & own)?;
    let stand = parted.iter().all(|stone| !after.is_vacant(stone));
    (groups.len() == 2 && stand && shared.is_empty() && after.liberty_count(it.better) > 1)
        .then(|| it.about_better(Kind::MissedCut, parted))
}

fn contact(it: &Comparison) -> Option<Reason> {
    let last = it.turn.before.moves().last().filter(|&&(color, _)| color != it.me())?.1.point()?;
    let touches = !it.stones_near(last, it.me(), 1).is_empty() && !it.board().is_vacant(last);
    (touches && it.better.distance(last) <= 2 && it.played.distance(last) > NEAR)
        .then(|| it.about_better(Kind::Contact, only(last)))
}

fn weak_group(it: &Comparison) -> Option<Reason> {
    Some(it.about_better(Kind::WeakGroup, it.at_stake(it.me())?))
}

fn attack(it: &Comparison) -> Option<Reason> {
    Some(it.about_better(Kind::Attack, it.at_stake(!it.me())?))
}

fn empty_corner(it: &Comparison) -> Option<Reason> {
    let takes_one = |at: Point| {
        let is_empty = Color::ALL.iter().all(|&color| it.stones_near(at, color, NEAR).is_empty());
        is_empty && it.board().size().lines(at).iter().all(|line| (3..=4).contains(line))
    };
    (takes_one(it.better) && it.is_elsewhere() && !takes_one(it.played))
        .then(|| it.about_better(Kind::EmptyCorner, only(it.better)))
}

/// The better move stands alone, where the opponent otherwise gets the points.
fn entry(it: &Comparison) -> Option<Reason> {
    let is_theirs = it.futures[0].share(it.me(), only(it.better)) <= -0.4;
    let kind =
        if it.board().size().line(it.better) <= 3 { Kind::Invasion } else { Kind::Reduction };
    (is_theirs && it.is_elsewhere() && it.stones_near(it.better, it.me(), 2).is_empty())
        .then(|| it.about_better(kind, only(it.better)))
}

fn extension(it: &Comparison) -> Option<Reason> {
    let size = it.board().size();
    let is_free = Color::ALL.iter().all(|&color| it.stones_near(it.better, color, 2).is_empty());
    let is_along = |&stone: &Point| {
        let offsets =
            [stone.column().abs_diff(it.better.column()), stone.row().abs_diff(it.better.row())];
        matches!(size.line(stone), 3 | 4) && offsets.iter().any(|&offset| offset <= 1)
    };
    let from = it.stones_near(it.better, it.me(), 5).iter().find(is_along)?;
    (is_free && it.is_elsewhere() && matches!(size.line(it.better), 3 | 4))
        .then(|| it.about_better(Kind::Extension, only(from)))
}

/// The move touches only its own stones, which did not need it.
fn slow(it: &Comparison) -> Option<Reason> {
    let own = it.stones_near(it.played, it.me(), 1);
    let is_alone = it.stones_near(it.played, !it.me(), 1).is_empty();
    (!own.is_empty() && is_alone && it.futures[1].share(it.me(), own) >= SETTLED)
        .then(|| it.about_played(Kind::Slow, own))
}

fn larger_border(it: &Comparison) -> Option<Reason> {
    let around = it.board().size().points().filter(|at| at.distance(it.better) <= NEAR);
    let gained =
        around.filter(|&at| it.board().is_vacant(at) && it.gain(only(at)) >= 2.0 * AT_STAKE);
    let gained: PointSet = gained.collect();
    (it.phase() != Phase::Opening && it.is_elsewhere() && gained.len() > 1)
        .then(|| it.about_better(Kind::LargerBorder, gained))
}
