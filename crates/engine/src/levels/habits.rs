//! What a beginner wants to play, whether or not it works.

use dvaoka_rules::{Board, Color, Game, Point, PointSet};

use super::attention;

/// Each habit's pull, as the logarithm of the factor by which it makes a move likelier.
mod pull {
    /// For each step away from the last stone played.
    pub const DISTANCE: f32 = -0.9;
    pub const CAPTURE: f32 = 4.0;
    /// Running from an atari, even into a ladder.
    pub const ESCAPE: f32 = 4.0;
    /// Giving atari, even where the ladder fails.
    pub const ATARI: f32 = 1.5;
    /// Adding a stone to a group that has been touched, needed or not.
    pub const DEFEND: f32 = 1.0;
    /// Staying near one's own stones.
    pub const COMPANY: f32 = 0.7;
    pub const SELF_ATARI: f32 = -4.0;
    /// Even beginners are told to keep off the first two lines while there is room higher up.
    pub const EARLY_EDGE: [f32; 2] = [-7.0, -3.0];
    /// Later they keep off them until stones are there.
    pub const LONELY_EDGE: [f32; 2] = [-4.0, -1.5];
    pub const EDGE: f32 = -1.2;
    /// Taking a wide open place, for a player who has looked up from the last stone.
    pub const OPEN_PLACE: f32 = 7.0;
}

/// Beyond this many steps, one place is as far away as another.
const HORIZON: u8 = 7;
/// The share of the board that holds stones when play comes down to the edge.
const FULL: f32 = 0.45;

/// One turn, as a beginner sees it.
pub(super) struct Habits<'a> {
    board: &'a Board,
    mover: Color,
    /// The last stone played, if it is the opponent's and holds the player's attention.
    focus: Option<Point>,
    /// The open places, if the player is looking for one.
    beckoning: PointSet,
    /// From 1 on an empty board to 0 on one with no room left but near the edge.
    emptiness: f32,
    careless: bool,
    captures: PointSet,
    escapes: PointSet,
}

impl<'a> Habits<'a> {
    /// A `careless` player does not count liberties this turn, and so sees no atari. `whim`,
    /// from 0 to 1, decides whether they look up from the last stone.
    pub(super) fn new(game: &'a Game, careless: bool, whim: f64) -> Self {
        let (board, mover) = (game.board(), game.turn());
        let last = game.moves().last().filter(|&&(color, _)| color != mover);
        let last = last.and_then(|(_, mv)| mv.point());
        let (captures, escapes) = (last_liberties(board, !mover), last_liberties(board, mover));
        let sees_atari = !careless
            && last.is_some_and(|last| {
                (captures | escapes).iter().any(|at| at.distance(last) <= HORIZON / 2)
            });
        let looks_up =
            !sees_atari && last.is_none_or(|last| whim < attention::restlessness(board, last));
        let beckoning = if looks_up { attention::open_places(board) } else { PointSet::new() };
        let stones = board.stones(Color::Black).len() + board.stones(Color::White).len();
        let emptiness = (1.0 - stones as f32 / (FULL * board.size().area() as f32)).max(0.0);
        let focus = last.filter(|_| beckoning.is_empty());
        Self { board, mover, focus, beckoning, emptiness, careless, captures, escapes }
    }

    pub(super) const fn is_careless(&self) -> bool {
        self.careless
    }

    /// Whether this move answers an atari that has gone unseen.
    pub(super) fn overlooks(&self, at: Point) -> bool {
        self.careless && (self.captures.contains(at) || self.escapes.contains(at))
    }

    /// The sum of the pulls towards a legal move.
    pub(super) fn urge(&self, at: Point) -> f32 {
        let steps = self.focus.map_or(0, |focus| focus.distance(at).clamp(2, HORIZON));
        pull::DISTANCE * f32::from(steps)
            + when(self.beckoning.contains(at), pull::OPEN_PLACE)
            + self.lowness(at)
            + self.shape(at)
            + self.fight(at)
    }

    fn lowness(&self, at: Point) -> f32 {
        let line = usize::from(self.board.size().line(at)) - 1;
        let is_forced = self.captures.contains(at) || self.escapes.contains(at);
        when(!is_forced, self.emptiness * pull::EARLY_EDGE.get(line).copied().unwrap_or(0.0))
    }

    fn shape(&self, at: Point) -> f32 {
        let board = self.board;
        let mut around = board.neighbors(at).chain(board.diagonals(at));
        let line = board.size().line(at) - 1;
        if around.clone().all(|next| board.is_vacant(next)) {
            return pull::LONELY_EDGE.get(usize::from(line)).copied().unwrap_or(0.0);
        }
        let is_own = |next: Point| board.stone(next) == Some(self.mover);
        let touched = self.focus.into_iter().flat_map(|focus| board.neighbors(focus));
        let defends =
            touched.filter(|&next| is_own(next)).any(|own| board.liberties(own).contains(at));
        when(line == 0, pull::EDGE)
            + when(around.any(is_own), pull::COMPANY)
            + when(defends, pull::DEFEND)
    }

    fn fight(&self, at: Point) -> f32 {
        let board = self.board;
        let liberties = liberties_after(board, self.mover, at);
        let captures = self.captures.contains(at);
        let self_atari = when(liberties < 2 && !captures, pull::SELF_ATARI);
        if self.careless {
            return self_atari / 2.0;
        }
        let is_prey =
            |next| board.stone(next) == Some(!self.mover) && board.liberty_count(next) == 2;
        self_atari
            + when(captures, pull::CAPTURE)
            + when(liberties >= 2 && self.escapes.contains(at), pull::ESCAPE)
            + when(board.neighbors(at).any(is_prey), pull::ATARI)
    }
}

fn when(condition: bool, pull: f32) -> f32 {
    if condition { pull } else { 0.0 }
}

/// The last liberty of each of a player's groups in atari.
pub(super) fn last_liberties(board: &Board, color: Color) -> PointSet {
    let in_atari = |&id: &Point| board.stone(id) == Some(color) && board.liberty_count(id) == 1;
    board.groups().filter(in_atari).filter_map(|id| board.liberties(id).first()).collect()
}

/// The liberties of a stone played here; 0 for a suicide.
pub(super) fn liberties_after(board: &Board, color: Color, at: Point) -> usize {
    let mut after = board.clone();
    if after.play_unchecked(color, at).suicide { 0 } else { after.liberty_count(at) }
}
