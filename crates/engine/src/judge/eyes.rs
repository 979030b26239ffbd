//! Why a living group lives.

use dvaoka_rules::{Board, Color, Point, PointSet, Score};

use super::count_without;

/// A living group's eyes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Eyes {
    /// The stones that live together: those joined by touching, by their territory or by a diagonal
    /// that cannot be cut.
    pub stones: PointSet,
    /// Each separate space that they surround, with the dead stones in it, largest first. False eyes
    /// are left out. One space is enough when there is room in it for two eyes.
    pub spaces: Vec<PointSet>,
    /// The liberties shared with the opponent that neither player can fill, as in a seki.
    pub shared: PointSet,
}

impl Eyes {
    /// The eyes of the group on a point, given the dead stones; `None` unless a living stone is there.
    pub fn of(board: &Board, dead: PointSet, at: Point) -> Option<Self> {
        let count = count_without(board, dead);
        let color = board.stone(at).filter(|_| !count.dead.contains(at))?;
        Some(Self::find(board, &count, color, at))
    }

    /// Every living group, with its owner.
    pub(super) fn all(board: &Board, count: &Score) -> impl Iterator<Item = (Color, Self)> {
        let mut waiting = board.groups().collect::<PointSet>() - count.dead;
        std::iter::from_fn(move || {
            let at = waiting.first()?;
            let color = board.stone(at)?;
            let eyes = Self::find(board, count, color, at);
            waiting = waiting - eyes.stones;
            Some((color, eyes))
        })
    }

    fn find(board: &Board, count: &Score, color: Color, at: Point) -> Self {
        let (own, opponent) = (board.stones(color) - count.dead, board.stones(!color) - count.dead);
        let area = own | count.territory[color];
        let mut reached = board.flood(at, |next| area.contains(next));
        while let Some(next) = diagonal_link(board, reached & own, own - reached, opponent) {
            reached |= board.flood(next, |next| area.contains(next));
        }
        let stones = reached & own;
        let mut spaces: Vec<_> = board.regions(reached - own).collect();
        // Stones that cannot be captured at all have no false eyes, whatever the diagonals say.
        let proven = board.pass_alive(color, false).territory;
        spaces.retain(|&space| (space - proven).is_empty() || !is_false(board, space, opponent));
        spaces.sort_by_key(|space| usize::MAX - space.len());

        let is_self_atari = |at: Point, color: Color| {
            let mut after = board.clone();
            after.play_unchecked(color, at).captured.is_empty() && after.liberty_count(at) <= 1
        };
        let shared = (board.border(&stones) & count.neutral).iter();
        let shared = shared.filter(|&at| Color::ALL.into_iter().all(|by| is_self_atari(at, by)));
        Self { stones, spaces, shared: shared.collect() }
    }

    /// Whether the spaces make two eyes, or leave room for two.
    pub(super) fn are_enough(&self, board: &Board) -> bool {
        let is_roomy = |space: &PointSet| {
            space.len() > 6 || space.iter().filter(|&at| board.is_vacant(at)).count() > 2
        };
        self.spaces.len() >= 2 || self.spaces.iter().any(is_roomy)
    }
}

/// One of `others` that is diagonal to one of `stones`, with neither point between them taken.
fn diagonal_link(
    board: &Board,
    stones: PointSet,
    others: PointSet,
    opponent: PointSet,
) -> Option<Point> {
    others.iter().find(|&other| {
        board.diagonals(other).filter(|&stone| stones.contains(stone)).any(|stone| {
            let mut between = board.neighbors(other).filter(|next| next.distance(stone) == 1);
            between.all(|next| !opponent.contains(next))
        })
    })
}

/// Whether a one-point eye will have to be filled, since the opponent holds its corners.
fn is_false(board: &Board, space: PointSet, opponent: PointSet) -> bool {
    space.first().filter(|_| space.len() == 1).is_some_and(|at| {
        let allowed = usize::from(board.diagonals(at).count() == 4);
        board.diagonals(at).filter(|&corner| opponent.contains(corner)).count() > allowed
    })
}

/// The stones that live only because of the liberties that they share.
pub(super) fn seki(board: &Board, count: &Score) -> PointSet {
    let all = Eyes::all(board, count).map(|(_, eyes)| eyes);
    all.filter(|eyes| !eyes.shared.is_empty() && !eyes.are_enough(board))
        .fold(PointSet::new(), |seki, eyes| seki | eyes.stones)
}
