//! The computer as an opponent.

mod danger;
mod reading;

use std::{
    future::ready,
    pin::pin,
    task::{Context, Poll, Waker},
};

use dvaoka_rules::{ByColor, Color};
use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use self::reading::{Reader, fighting_moves};
use crate::{
    Game, Point,
    grid::{Grid, Index},
};

/// The positions that the top level looks at for a move.
const READING: u32 = 6000;
/// The moves away from any fight that are weighed.
const QUIET_MOVES: usize = 12;

/// How well the computer plays.
///
/// Level 1 plays beside the last dot, and overlooks every other capture and threat. Level 2 sees them
/// all, and weighs most moves by how near they leave each chain to capture. Level 3 reads ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What the computer does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// Puts down a dot.
    Play(Point),
    /// Ends the game by grounding.
    Ground,
}

impl Level {
    /// Level 1, for a child.
    pub const WEAKEST: Self = Self(1);
    /// Level 3.
    pub const STRONGEST: Self = Self(3);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Chooses for the player to move. The same game and seed give the same choice.
    pub fn choose(self, game: &Game, seed: u64) -> Choice {
        let mut work = pin!(self.choose_in_steps(game, seed, || ready(())));
        loop {
            if let Poll::Ready(choice) = work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                return choice;
            }
        }
    }

    /// The same, awaiting `pause` before each move that it reads out, so that a host can stop there.
    pub async fn choose_in_steps<P: Future>(
        self,
        game: &Game,
        seed: u64,
        pause: impl Fn() -> P,
    ) -> Choice {
        let (grid, color) = (&game.field().grid, game.turn());
        let lead = |score: ByColor<u32>| i64::from(score[color]) - i64::from(score[!color]);
        let grounded = lead(grid.after_grounding(color));
        if grounded > 0 {
            return Choice::Ground;
        }
        let mut rng = StdRng::seed_from_u64(seed);
        let last = game.moves().next_back().map(|(_, at)| grid.index(at));
        let quiet = quiet_moves(grid, color, last, &mut rng);
        let budget = if self == Self::STRONGEST { READING } else { 0 };
        let mut reader = Reader::new(grid, game.setup().target, budget);
        let dangers = reader.dangers(grid);
        let (weighs, notices) = match self.0 {
            1 => (0.0, 0.5),
            2 => (0.65, 1.0),
            _ => (1.0, 1.0),
        };
        let at = if rng.random_bool(1.0 - weighs) {
            let threat = dangers.iter().find(|it| it.gaps.len() == 1 && rng.random_bool(notices));
            let urgent = threat.map(|danger| danger.gaps[0]).filter(|&at| is_safe(grid, color, at));
            urgent.or_else(|| quiet[..quiet.len().min(4)].choose(&mut rng).copied())
        } else {
            let mut moves = fighting_moves(grid, &dangers);
            moves.retain(|&at| !quiet.contains(&at) && is_safe(grid, color, at));
            moves.extend(quiet);
            moves.shuffle(&mut rng);
            reader.best(grid, color, moves, pause).await
        };
        // With only the enemy's houses left, each move gives a dot away.
        let house = || grid.indices().find(|&at| grid.cell(at).is_playable());
        let at = at.or_else(|| house().filter(|_| lead(grid.captured) - 1 > grounded));
        at.map_or(Choice::Ground, |at| Choice::Play(grid.point(at)))
    }
}

/// Whether a dot would outlive its own move.
fn is_safe(grid: &Grid, color: Color, at: Index) -> bool {
    let mut after = grid.clone();
    after.play(color, at);
    after.owns(color, at)
}

/// Points beside the last dot, then beside other dots, and in an empty field near its middle.
fn quiet_moves(grid: &Grid, color: Color, last: Option<Index>, rng: &mut StdRng) -> Vec<Index> {
    let remoteness = |at: Index| {
        let touches = |color| grid.around(at).iter().any(|&it| grid.owns(color, it));
        let (x, y) = grid.size.xy(grid.point(at));
        let off_centre = x.abs_diff(grid.size.width() / 2).max(y.abs_diff(grid.size.height() / 2));
        match (touches(color), touches(!color)) {
            _ if last.is_some_and(|last| grid.around(last).contains(&at)) => 0,
            (true, true) => 1,
            (false, true) => 2,
            (true, false) => 3,
            (false, false) => 4 + off_centre / 2,
        }
    };
    let mut moves: Vec<_> = grid.indices().filter(|&at| grid.cell(at).is_playable()).collect();
    moves.shuffle(rng);
    moves.sort_by_cached_key(|&at| remoteness(at));
    let limit = moves.first().map_or(0, |&at| remoteness(at)).max(3);
    let is_near = |&(place, at): &(usize, Index)| place == 0 || remoteness(at) <= limit;
    let safe = moves.into_iter().filter(|&at| is_safe(grid, color, at)).enumerate();
    safe.take(QUIET_MOVES).take_while(is_near).map(|(_, at)| at).collect()
}
