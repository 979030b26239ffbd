//! The surrounded points that a count by territory leaves out.
//!
//! Players stop before the neutral points are filled, so the count finishes the game in thought.
//! The opponent takes every outside liberty and throws a stone in wherever that hurts, and each
//! point that the owner must fill in answer is lost. A group that then has no room for two eyes,
//! and that was not marked dead, can only be alive in seki, where nothing counts.

use crate::{Board, ByColor, Color, Point, PointSet, eye_space::makes_two_eyes};

/// The points of `surrounded` that earn nothing, given the stones that stay on the board.
pub(crate) fn uncounted(
    board: &Board,
    living: &ByColor<PointSet>,
    surrounded: &ByColor<PointSet>,
) -> PointSet {
    let owned = living.black | living.white | surrounded.black | surrounded.white;
    let neutral = board.size().points().collect::<PointSet>() - owned;
    let sheltered = ByColor::from_fn(|color| sheltered(board, living, color, neutral));
    let contested = neutral - sheltered.black - sheltered.white;
    let mut lost = PointSet::new();
    for color in Color::ALL.into_iter().filter(|&color| !surrounded[color].is_empty()) {
        let is_passable = |&at: &Point| {
            let beside =
                |color: Color| board.neighbors(at).filter(move |&it| living[color].contains(it));
            beside(color).count() > 0 || beside(!color).count() < 2
        };
        let mut side = Side {
            board,
            stones: living[color],
            space: surrounded[color] | sheltered[color],
            dead: board.stones(!color) - living[!color],
            links: contested.iter().filter(is_passable).collect(),
            spoilt: PointSet::new(),
        };
        while side.answer_a_threat() {}
        lost |= surrounded[color] - side.held_with_two_eyes();
    }
    lost
}

/// The neutral points that a player reaches at least two steps before the opponent, and so could
/// wall off. In an unfinished position they are room for eyes, though not yet territory.
fn sheltered(
    board: &Board,
    living: &ByColor<PointSet>,
    color: Color,
    neutral: PointSet,
) -> PointSet {
    let step = |reached: &PointSet| board.border(reached) & neutral;
    let (mut own, mut other) = (living[color], living[!color] | step(&living[!color]));
    let mut found = PointSet::new();
    loop {
        let next = step(&own);
        if next.is_empty() {
            return found;
        }
        own |= next;
        other |= step(&other);
        found |= next - other;
    }
}

/// One player's part of the board, as the game is finished in thought.
struct Side<'a> {
    board: &'a Board,
    /// The living stones, and those added.
    stones: PointSet,
    /// Where they have their liberties once the outside is filled, dead stones' points included.
    space: PointSet,
    /// The opponent's dead stones that have not had to be captured.
    dead: PointSet,
    /// The neutral points through which groups might yet be joined. The owner has the benefit of
    /// that doubt.
    links: PointSet,
    /// Points filled to capture a throw-in. The prisoner pays for each, but it is no eye.
    spoilt: PointSet,
}

impl Side<'_> {
    /// Makes the moves that one group needs to stay on the board, and says whether any did.
    fn answer_a_threat(&mut self) -> bool {
        let board = self.board;
        board.regions(self.stones | self.links).any(|joined| self.defend(joined & self.stones))
    }

    fn defend(&mut self, group: PointSet) -> bool {
        let board = self.board;
        let liberties = board.border(&group) & self.space;
        let vacant = liberties - self.dead;
        let meets_another = |points| !(board.border(&points) & (self.stones - group)).is_empty();

        // With its liberties gone, it has to take the dead stones beside it off the board after all.
        let must_go = |&dead: &PointSet| {
            let shares_its_last = vacant.len() == 1 && board.border(&dead) & self.space == vacant;
            !(dead & liberties).is_empty()
                && (liberties.len() == 1 || (shares_its_last && meets_another(dead)))
        };
        if vacant.len() <= 1
            && let Some(dead) = board.regions(self.dead).find(must_go)
        {
            self.dead = self.dead - dead;
            self.fill(board.border(&dead) & self.space);
            return true;
        }

        // Two points in a row, open to another group at one end: a throw-in there leaves no eye.
        let is_inner = |&at: &Point| {
            board.neighbors(at).all(|next| (group | liberties).contains(next))
                && board.neighbors(at).any(|next| liberties.contains(next))
        };
        if liberties.len() == 2 && vacant == liberties && meets_another(liberties) {
            let Some(inner) = liberties.iter().find(is_inner) else { return false };
            self.spoilt.insert(inner);
        } else if liberties.len() != 1 {
            return false;
        }
        self.fill(liberties);
        true
    }

    fn fill(&mut self, points: PointSet) {
        self.space = self.space - points;
        self.stones |= points;
    }

    /// The points that still score, in the parts of the board that have room for two eyes.
    fn held_with_two_eyes(&self) -> PointSet {
        let board = self.board;
        let mut parts: Vec<PointSet> = Vec::new();
        for mut part in board.regions(self.stones | self.space) {
            // Parts that one stone would join share their eyes.
            let joints = board.border(&part) & self.links;
            let beyond = board.border(&joints);
            for other in parts.extract_if(.., |other| !(*other & beyond).is_empty()) {
                part |= other;
            }
            parts.push(part);
        }
        let lives = |part: &PointSet| makes_two_eyes(board, *part & self.space, self.dead);
        let held = parts.into_iter().filter(lives).fold(PointSet::new(), |all, part| all | part);
        held & (self.space | self.spoilt)
    }
}
