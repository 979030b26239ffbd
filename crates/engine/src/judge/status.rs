//! From expected ownership to the life or death of each group.
//!
//! Proof comes first, and then the network. Where the network hesitates, as a small one does over
//! long groups, the marking must also make sense as a finished game: living groups have eyes or a
//! seki, and dead ones lie inside the opponent's territory.

use std::cell::Cell;

use dvaoka_rules::{Board, ByColor, Color, Point, PointSet, Score};
use dvaoka_solver::{Fate, Solver};

use super::{Eyes, count_without};
use crate::{Ownership, pause};

/// Stones are taken as dead below this share of their own points, where 1 is all and −1 is none.
/// The benefit of the doubt goes to life.
const DEAD: f32 = -0.2;

/// Beyond this share, either way, the network is not second-guessed where it could be right.
const SURE: f32 = 0.7;

/// Beyond this, no reading is spent on checking it.
const CERTAIN: f32 = 0.9;

/// The most stones that can be given up inside an eye space to kill it.
const SACRIFICE: usize = 6;

/// The positions that the solver may read for one group, and for one board.
const GROUP_BUDGET: u64 = 10_000;
const BOARD_BUDGET: u64 = 80_000;

/// The dead stones, and those whose status is in doubt.
pub(super) async fn dead_and_unsure(
    board: &Board,
    futures: &ByColor<Ownership>,
) -> (PointSet, PointSet) {
    let proven = ByColor::from_fn(|color| board.pass_alive(color, false));
    let (dead, open, budget) = (PointSet::new(), PointSet::new(), Cell::new(BOARD_BUDGET));
    let mut marking = Marking { board, futures, dead, open, budget };
    let mut unsure = PointSet::new();
    for id in board.groups() {
        let Some(color) = board.stone(id) else { continue };
        let group: PointSet = board.group(id).collect();
        if proven[!color].territory.contains(id) {
            marking.dead |= group;
        } else if !proven[color].stones.contains(id) {
            marking.open |= group;
            if marking.share(color, group) < DEAD {
                marking.dead |= group;
            }
            let [a, b] = Color::ALL.map(|first| futures[first].share(color, group));
            if a.min(b) < 0.2 && a.max(b) > -0.3 {
                unsure |= group;
            }
        }
    }
    let believed = marking.dead;
    marking.spare_the_living().await;
    marking.make_consistent().await;
    let changed = (believed - marking.dead) | (marking.dead - believed);
    (marking.dead, unsure | changed)
}

struct Suspect {
    id: Point,
    color: Color,
    stones: PointSet,
    share: f32,
}

struct Marking<'a> {
    board: &'a Board,
    futures: &'a ByColor<Ownership>,
    dead: PointSet,
    /// The stones whose mark may still change: neither proven nor changed once already.
    open: PointSet,
    budget: Cell<u64>,
}

impl Marking<'_> {
    fn share(&self, color: Color, stones: PointSet) -> f32 {
        Color::ALL.map(|first| self.futures[first].share(color, stones)).iter().sum::<f32>() / 2.0
    }

    /// What exact reading makes of the stone on a point, within what is left of the budget.
    fn fate(&self, at: Point, first: Color) -> Fate {
        let budget = self.budget.get().min(GROUP_BUDGET);
        let Some(solver) = Solver::new(self.board, at).filter(|_| budget > 0) else {
            return Fate::Unknown;
        };
        let mut solver = solver.with_budget(budget);
        let fate = solver.fate(self.board, first);
        self.budget.set(self.budget.get().saturating_sub(solver.spent()));
        fate
    }

    /// Unmarks the groups that are proven to live even if attacked first, or that look like a seki
    /// and cannot be shown to be anything else.
    /// The budget goes first to those that the network is least sure are dead.
    async fn spare_the_living(&mut self) {
        let mut suspects: Vec<_> = self.groups_in(self.dead & self.open).collect();
        suspects.retain(|suspect| suspect.share > -CERTAIN);
        suspects.sort_by(|a, b| b.share.total_cmp(&a.share));
        for Suspect { id, color, stones, share } in suspects {
            pause().await;
            let lives = match self.fate(id, !color) {
                Fate::Alive | Fate::Seki => true,
                Fate::Captured | Fate::Ko => false,
                _ => share > -SURE && self.is_in_standoff(id, stones),
            };
            if lives {
                (self.dead, self.open) = (self.dead - stones, self.open - stones);
            }
        }
    }

    /// Whether the opponent could take none of a group's liberties without being put in atari.
    fn is_in_standoff(&self, id: Point, stones: PointSet) -> bool {
        Eyes::of(self.board, self.dead - stones, id).is_some_and(|eyes| {
            let safe = eyes.spaces.iter().fold(eyes.shared, |safe, &space| safe | space);
            let liberties = self.board.liberties(id);
            !eyes.shared.is_empty() && liberties.len() >= 2 && (liberties - safe).is_empty()
        })
    }

    fn groups_in(&self, points: PointSet) -> impl Iterator<Item = Suspect> {
        self.board.groups().filter(move |&id| points.contains(id)).filter_map(|id| {
            let (color, stones) = (self.board.stone(id)?, self.board.group(id).collect());
            Some(Suspect { id, color, stones, share: self.share(color, stones) })
        })
    }

    /// Changes one group at a time, since each change makes or breaks the eyes of its neighbours.
    async fn make_consistent(&mut self) {
        loop {
            pause().await;
            let count = count_without(self.board, self.dead);
            let doomed = self.weakest_without_life(&count);
            let Some(changed) = doomed.or_else(|| self.strongest_outside_territory(&count)) else {
                return;
            };
            self.dead = if doomed.is_some() { self.dead | changed } else { self.dead - changed };
            self.open = self.open - changed;
        }
    }

    /// Of the groups marked alive that are shut in with neither two eyes nor a seki, the one that
    /// the network likes least.
    fn weakest_without_life(&self, count: &Score) -> Option<PointSet> {
        let needy: Vec<_> =
            Eyes::all(self.board, count).filter(|(_, eyes)| !eyes.are_enough(self.board)).collect();
        let is_doomed = |color: Color, eyes: &Eyes| {
            let reach = self.reach(count, eyes);
            let mut rivals = needy.iter().filter(|(other, rival)| {
                *other != color
                    && !(self.board.border(&rival.stones) & (reach | eyes.stones)).is_empty()
            });
            let share = self.share(color, eyes.stones);
            // Dead stones on an open border make no eye yet, but capturing them may.
            let prey = self.board.border(&eyes.stones) & self.dead & count.neutral;
            let may_grow_eye = share > 0.0 && !eyes.spaces.is_empty() && !prey.is_empty();
            let looks_dead = share < SURE
                && !may_grow_eye
                && !rivals.any(|(_, rival)| self.may_be_seki(count, eyes, rival));
            // Stones that can be captured may yet be a sacrifice that kills their captor.
            let is_proven_dead = || {
                let largest = eyes.stones.iter().max_by_key(|&at| self.board.group_size(at));
                let matters = |&at: &Point| self.board.group_size(at) > SACRIFICE || share < 0.0;
                largest.filter(matters).is_some_and(|at| self.fate(at, color) == Fate::Captured)
            };
            (eyes.stones - self.open).is_empty()
                && self.is_shut_in(color, eyes.stones)
                && (looks_dead || is_proven_dead())
        };
        let doomed = needy.iter().filter(|(color, eyes)| is_doomed(*color, eyes));
        let shares = doomed.map(|(color, eyes)| (eyes.stones, self.share(*color, eyes.stones)));
        shares.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(stones, _)| stones)
    }

    /// The points without living stones that a group's liberties lead to.
    fn reach(&self, count: &Score, eyes: &Eyes) -> PointSet {
        let free = count.neutral | count.territory.black | count.territory.white;
        let liberties = self.board.border(&eyes.stones) & free;
        let regions = self.board.regions(free).filter(|&region| !(region & liberties).is_empty());
        regions.fold(PointSet::new(), |all, region| all | region)
    }

    /// Whether two groups share enough liberties for neither to dare fill one.
    fn may_be_seki(&self, count: &Score, one: &Eyes, other: &Eyes) -> bool {
        let [a, b] = [one, other].map(|eyes| self.board.border(&eyes.stones) & count.neutral);
        !one.shared.is_empty() || (a & b).len() + one.spaces.len().min(other.spaces.len()) >= 2
    }

    /// Whether lifting these stones would leave their points to the opponent.
    fn is_shut_in(&self, color: Color, stones: PointSet) -> bool {
        (stones - count_without(self.board, self.dead | stones).territory[!color]).is_empty()
    }

    /// Of the groups marked dead that lie in nobody's territory and are not proven lost, the one that
    /// the network likes best.
    fn strongest_outside_territory(&self, count: &Score) -> Option<PointSet> {
        let stranded = self.groups_in(self.dead & self.open & count.neutral);
        let doubtful = stranded.filter(|suspect| suspect.share > -SURE);
        let doubtful = doubtful.filter(|it| self.fate(it.id, it.color) != Fate::Captured);
        doubtful.max_by(|a, b| a.share.total_cmp(&b.share)).map(|suspect| suspect.stones)
    }
}
