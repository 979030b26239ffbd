//! The common sense that every level has: where there is still something to play for.

use dvaoka_rules::{Board, ByColor, Color, Game, Point, PointSet, Score, Symmetry};
use rand::RngExt;

use super::{Random, habits::liberties_after};
use crate::{Evaluator, Ownership, Position, judge::count_without, position::sign};

/// A point is as good as a player's when its ownership is beyond this whoever moves first.
const FIRM: f32 = 0.6;
/// A group is taken as dead when its ownership is below this whoever moves first.
const DEAD: f32 = -0.3;
/// A change in a point's ownership below this is taken as noise.
const NOISE: f32 = 0.5;
/// The probability from which the network is believed about a move that looks foolish.
const CONVINCING: f32 = 0.25;
/// The same for a move inside a territory that is still in doubt.
const PLAUSIBLE: f32 = 0.02;
/// With fewer sound moves than this left, a self-atari is no longer a slip among others.
const ENDGAME_MOVES: usize = 6;

/// The moves that a person might consider, each with the network's probability. There are none when
/// it is time to pass.
pub(super) fn sensible_moves(
    game: &Game,
    evaluator: &mut Evaluator,
    random: &mut Random,
) -> Vec<(Point, f32)> {
    let (board, mover) = (game.board(), game.turn());
    let symmetry = Symmetry::ALL[random.random_range(..Symmetry::ALL.len())];
    let mut position = Position::from(game);
    position.hide_harmless_passes();
    let now = evaluator.evaluate(&position, symmetry);
    let later = evaluator.evaluate(&with_turn_given_away(game), symmetry);
    let outlook = Outlook::new(game, &[now.ownership, later.ownership]);

    let stones = now.policy.iter().filter_map(|&(mv, prior)| Some((mv.point()?, prior)));
    let mut choices: Vec<_> = stones.filter(|&(at, prior)| outlook.is_open(at, prior)).collect();
    choices.retain(|&(at, prior)| !fills_eye(board, mover, at, prior));
    let is_sound = |&(at, prior): &(Point, f32)| match liberties_after(board, mover, at) {
        0 => false,
        1 => prior > CONVINCING || !board.victims(mover, at).is_empty(),
        _ => true,
    };
    if choices.iter().filter(|it| is_sound(it)).nth(ENDGAME_MOVES - 1).is_none() {
        choices.retain(is_sound);
    }
    choices.retain(|&(at, _)| !board.is_suicide(mover, at));
    choices
}

/// Which parts of the board are settled.
struct Outlook {
    /// Points where nothing is left to gain.
    settled: PointSet,
    /// Walled-in points around which the owner of something still depends on the next move.
    shaky: PointSet,
}

impl Outlook {
    /// `futures` is the ownership if the player to move plays, and if they pass.
    fn new(game: &Game, futures: &[Ownership; 2]) -> Self {
        let (board, mover, size) = (game.board(), game.turn(), game.size());
        let count = count_without(board, dead_stones(game, futures));
        let firm = ByColor::from_fn(|color| {
            let is_firm = |&at: &Point| futures.iter().all(|owned| sign(color) * owned[at] > FIRM);
            size.points().filter(is_firm).collect::<PointSet>()
        });

        let (mut settled, mut shaky) = (PointSet::new(), PointSet::new());
        for color in Color::ALL {
            let proven = board.pass_alive(color, game.rules().suicide).territory;
            settled |= proven;
            if is_early(game) && color != mover {
                continue;
            }
            let is_deep = |&at: &Point| board.neighbors(at).all(|next| firm[color].contains(next));
            settled.extend((firm[color] & count.neutral).iter().filter(is_deep));
            for region in board.regions(count.territory[color]) {
                if (region & firm[color]).len() * 2 < region.len() && region.len() > size.area() / 3
                {
                    continue;
                }
                if at_stake(board, region, mover, futures) < 1.0 {
                    settled |= region;
                } else {
                    shaky |= region;
                }
            }
        }
        if game.setup().capture_goal.is_some() {
            settled = settled - prey_liberties(board, &count, mover);
        }
        Self { settled, shaky }
    }

    fn is_open(&self, at: Point, prior: f32) -> bool {
        !self.settled.contains(at) && (prior > PLAUSIBLE || !self.shaky.contains(at))
    }
}

/// Whether it is too soon to believe that the opponent has everything. Against a large handicap, or
/// after a bad start, the network gives the whole board away at once.
pub(super) fn is_early(game: &Game) -> bool {
    let placed = game.board().stones(Color::Black) | game.board().stones(Color::White);
    placed.len().max(game.moves().len()) < game.size().area() / 3 && game.passes() == 0
}

/// The same board with the other player to move. A real pass could end the game.
fn with_turn_given_away(game: &Game) -> Position {
    let mut setup = game.setup().clone();
    (setup.turn, setup.captures, setup.free_stones) = (!game.turn(), game.captures(), 0);
    setup.board.clone_from(game.board());
    setup.board.pass();
    Position::from(&Game::from(setup))
}

fn dead_stones(game: &Game, futures: &[Ownership; 2]) -> PointSet {
    let board = game.board();
    let is_dead = |&id: &Point| {
        let (color, group) = (board.stone(id), board.group(id).collect());
        color.is_some_and(|color| futures.iter().all(|owned| owned.share(color, group) < DEAD))
    };
    board.groups().filter(is_dead).flat_map(|id| board.group(id)).collect()
}

/// What the mover would lose by passing, in a region and the groups around it.
fn at_stake(board: &Board, region: PointSet, mover: Color, futures: &[Ownership; 2]) -> f32 {
    let walls = board.border(&region).iter().filter(|&at| !board.is_vacant(at));
    let points = region | walls.flat_map(|at| board.group(at)).collect();
    let losses = points.iter().map(|at| sign(mover) * (futures[0][at] - futures[1][at]));
    losses.filter(|&loss| loss > NOISE).sum()
}

/// The liberties of the opponent's dead stones.
fn prey_liberties(board: &Board, count: &Score, mover: Color) -> PointSet {
    board.border(&(count.dead & board.stones(!mover)))
}

/// Whether a point has only the mover's stones around it, and they do not need joining there.
fn fills_eye(board: &Board, mover: Color, at: Point, prior: f32) -> bool {
    let mut around = board.neighbors(at);
    if !around.clone().all(|next| board.stone(next) == Some(mover)) {
        return false;
    }
    let cuts = board.diagonals(at).filter(|&next| board.stone(next) == Some(!mover)).count();
    let is_false = cuts >= if around.clone().count() == 4 { 2 } else { 1 };
    let groups: PointSet = around.clone().filter_map(|next| board.group_id(next)).collect();
    let is_urgent = prior > CONVINCING || around.any(|next| board.liberty_count(next) == 1);
    !(is_false && groups.len() > 1 && is_urgent)
}
