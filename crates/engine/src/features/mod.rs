//! What a network is told about a position: the inputs of KataGo's file versions 8 to 17.

mod area;
mod ladder;

use dvaoka_net::{GLOBALS, PLANES};
use dvaoka_rules::{Counting, Move, Point, PointSet, Repetition};

pub(crate) use ladder::LadderMemo;

use crate::{Position, ownership::reading_index, position::sign};

/// The first index of each run of planes. Those left out belong to KataGo's own clean-up phases.
mod plane {
    pub const ON_BOARD: usize = 0;
    /// The mover's, then the opponent's.
    pub const STONES: usize = 1;
    /// Groups with one, two and three.
    pub const LIBERTIES: usize = 3;
    pub const KO_BAN: usize = 6;
    /// The last five, latest first.
    pub const MOVES: usize = 9;
    /// Now, and one and two moves ago.
    pub const IN_LADDER: usize = 14;
    pub const STARTS_LADDER: usize = 17;
    /// The mover's, then the opponent's.
    pub const AREA: usize = 18;
}

/// The same for the inputs of the whole position.
mod global {
    /// Which of the last five moves were passes.
    pub const PASSES: usize = 0;
    pub const KOMI: usize = 5;
    pub const SUPERKO: usize = 6;
    pub const SUPERKO_KIND: usize = 7;
    pub const SUICIDE: usize = 8;
    pub const BY_TERRITORY: usize = 9;
    pub const NOTHING_IN_SEKI: usize = 10;
    pub const PASS_IS_FINAL: usize = 14;
    pub const KOMI_PARITY: usize = 18;
}

/// A network's inputs for one position, from the view of the player to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Features {
    /// Each point's inputs, all 0 or 1, row by row from the top left.
    pub planes: Vec<[f32; PLANES]>,
    /// The inputs of the whole position.
    pub globals: [f32; GLOBALS],
}

impl Features {
    /// The inputs for a position.
    pub fn of(position: &Position) -> Self {
        Self::with_memo(position, &mut LadderMemo::default(), false)
    }

    /// `as_if_suicide` finds the safe areas as if suicide were legal, as some networks expect.
    pub(crate) fn with_memo(
        position: &Position,
        ladders: &mut LadderMemo,
        as_if_suicide: bool,
    ) -> Self {
        Self { planes: planes(position, ladders, as_if_suicide), globals: globals(position) }
    }
}

fn planes(
    position: &Position,
    ladders: &mut LadderMemo,
    as_if_suicide: bool,
) -> Vec<[f32; PLANES]> {
    let game = position.game();
    let (board, size, mover) = (game.board(), game.size(), game.turn());
    let mut planes = vec![[0.0; PLANES]; size.area()];
    let mut set = |plane: usize, at: Point| planes[reading_index(size, at)][plane] = 1.0;

    for at in size.points() {
        set(plane::ON_BOARD, at);
        if let Some(color) = board.stone(at) {
            set(plane::STONES + usize::from(color != mover), at);
            if let liberties @ 1..=3 = board.liberty_count(at) {
                set(plane::LIBERTIES + liberties - 1, at);
            }
        }
    }
    for (age, mv) in position.recent_moves().enumerate() {
        if let Some(at) = mv.point().filter(|&at| size.contains(at)) {
            set(plane::MOVES + age, at);
        }
    }

    let mut fill = |plane, points: PointSet| points.iter().for_each(|at| set(plane, at));
    fill(plane::KO_BAN, position.ko_bans());
    for age in 0..3 {
        fill(plane::IN_LADDER + age, ladders.read(position.board_before(age)).caught);
    }
    fill(plane::STARTS_LADDER, ladders.read(board).ataris[mover]);
    if game.rules().counting == Counting::Area {
        let area = area::as_it_stands(board, as_if_suicide || game.rules().suicide);
        fill(plane::AREA, area[mover]);
        fill(plane::AREA + 1, area[!mover]);
    }
    planes
}

fn globals(position: &Position) -> [f32; GLOBALS] {
    let game = position.game();
    let (rules, points) = (game.rules(), game.size().area() as f32);
    let mut globals = [0.0; GLOBALS];
    for (age, mv) in position.recent_moves().enumerate() {
        globals[global::PASSES + age] = (mv == Move::Pass).into();
    }
    let komi = (-sign(game.turn()) * position.white_bonus()).clamp(-points - 20.0, points + 20.0);
    globals[global::KOMI] = komi / 20.0;
    (globals[global::SUPERKO], globals[global::SUPERKO_KIND]) = match rules.repetition {
        Repetition::PositionalSuperko => (1.0, 0.5),
        Repetition::SituationalSuperko => (1.0, -0.5),
        _ => (0.0, 0.0),
    };
    globals[global::SUICIDE] = rules.suicide.into();
    globals[global::PASS_IS_FINAL] = position.pass_is_final().into();
    if rules.counting == Counting::Area {
        globals[global::KOMI_PARITY] = parity_wave(komi - points);
    } else {
        globals[global::BY_TERRITORY] = 1.0;
        globals[global::NOTHING_IN_SEKI] = 1.0;
    }
    globals
}

/// Margins by area move in steps of two, so komi matters only near the values that allow a draw.
/// This triangular wave rises through 0 at those, where `offset` is even.
fn parity_wave(offset: f32) -> f32 {
    0.5 - ((offset + 0.5).rem_euclid(2.0) - 1.0).abs()
}
