//! An opponent for every player.
//!
//! The lower levels do not search. Each of their moves comes from one blend of the network's
//! knowledge with a beginner's habits, so they are evenly weak, not perfect with lapses into noise.

mod attention;
mod capture_go;
mod habits;
mod level;
mod sense;
mod strength;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use dvaoka_rules::{Game, Move, Point, PointSet};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

pub use level::{Level, LevelError};
pub use strength::Strength;

use self::habits::Habits;
use crate::{
    Ban, Choice, Decision, Evaluator, Limits, Manners, Network, Options, Report, Search, finish,
    search::NEVER,
};

/// The visits with which a level that does not search captures dead stones, when it has to.
const CLEAN_UP_VISITS: u32 = 16;

/// The points that a level that searches gives up, at most, to vary its opening.
const OPENING_LATITUDE: f32 = 0.7;

/// Plays any game, Capture Go included, at one level or rank.
///
/// It needs no memory of the game, so a new one may take over at any move.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use dvaoka_engine::{Choice, Level, Manners, Opponent, Options, builtin_network};
/// use dvaoka_rules::{Game, RuleSet, Size};
///
/// let mut opponent = Opponent::new(&builtin_network(), Level::new(3)?, Options::default());
/// let mut game = Game::new(Size::SMALL, RuleSet::Basic);
/// let choice = opponent.choose(&game, Manners::default(), &AtomicBool::new(false));
/// if let Some(Choice::Move(mv)) = choice {
///     game.play(mv)?;
/// }
/// assert_eq!(game.moves().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Opponent {
    strength: Strength,
    level: Level,
    seed: u64,
    evaluator: Evaluator,
    search: Search,
}

impl Opponent {
    /// Makes an opponent, cheaply. The levels are calibrated for the built-in network. Give each
    /// game a seed of its own, or the same moves will get the same answers.
    pub fn new(network: &Network, level: Level, options: Options) -> Self {
        Self::at(network, level.into(), options)
    }

    /// The same at any strength, such as a rank's.
    pub fn at(network: &Network, strength: Strength, options: Options) -> Self {
        let (evaluator, search) = (Evaluator::new(network), Search::new(network, options));
        Self { strength, level: strength.level(), seed: options.seed, evaluator, search }
    }

    /// The level at which it plays, or the nearest.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// Decides what the player to move does; `None` if `cancel` was set before it had finished.
    /// Levels up to 7 never resign, so that a learner gets to the count. A game that has stopped is
    /// taken as resumed.
    pub fn choose(&mut self, game: &Game, manners: Manners, cancel: &AtomicBool) -> Option<Choice> {
        let choice = finish(self.think(game, manners, cancel));
        (!cancel.load(Ordering::Relaxed)).then_some(choice)
    }

    /// [`choose`](Self::choose) for a [`Job`](crate::Job).
    pub async fn choose_in_steps(&mut self, game: &Game, manners: Manners) -> Choice {
        self.think(game, manners, &NEVER).await
    }

    /// The stone that it would play if it had to choose one of these points.
    pub(crate) fn choose_among(
        &mut self,
        game: &Game,
        points: PointSet,
        seed: u64,
    ) -> Option<Point> {
        if !self.level.searches() {
            let moves = self.glance(game, &mut Random::seed_from_u64(seed)).0;
            return moves.into_iter().find(|&at| points.contains(at));
        }
        let visits = self.strength.limits().visits;
        let others = game.size().points().filter(|&at| !points.contains(at)).map(Move::Play);
        let bans = vec![Ban::new(game.turn(), others.chain([Move::Pass]), 1)];
        self.search
            .run(game, &Limits { visits, bans, ..Limits::default() }, &NEVER)
            .best()
            .mv
            .point()
    }

    async fn think(&mut self, game: &Game, manners: Manners, cancel: &AtomicBool) -> Choice {
        let manners = Manners { resign: manners.resign && self.strength.resigns(), ..manners };
        let turn = (game.moves().len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut random = Random::seed_from_u64(self.seed ^ game.board().hash() ^ turn);
        let searches = match self.strength.searching() {
            0.0 => false,
            share => random.random_bool(share) && game.setup().capture_goal.is_none(),
        };
        match searches.then(|| self.strength.limits()) {
            Some(limits) => {
                let decision = self.decide(game, &limits, manners, cancel).await;
                let varied = varied_opening(game, &decision.report, &mut random);
                match (decision.choice, varied) {
                    (Choice::Move(Move::Play(_)), Some(mv)) => Choice::Move(mv),
                    (Choice::Move(Move::Pass), _) if sense::is_early(game) => {
                        self.at_a_glance(game, manners, &mut random, cancel).await
                    }
                    (choice, _) => choice,
                }
            }
            None => self.at_a_glance(game, manners, &mut random, cancel).await,
        }
    }

    async fn decide(
        &mut self,
        game: &Game,
        limits: &Limits,
        manners: Manners,
        cancel: &AtomicBool,
    ) -> Decision {
        self.search.deliberate(game, limits, manners, cancel, Duration::MAX, |_| {}).await
    }

    /// The moves that it considers with no search, its favourite first, and whether it has forgotten
    /// to count liberties.
    fn glance(&mut self, game: &Game, random: &mut Random) -> (Vec<Point>, bool) {
        let temperament = self.strength.temperament();
        let goal = game.setup().capture_goal;
        let oversight = goal.map_or(temperament.oversight, |_| self.strength.capture_oversight());
        let habits = Habits::new(game, random.random_bool(oversight), random.random());
        let sensible = sense::sensible_moves(game, &mut self.evaluator, random);
        let appeal = |&(at, prior): &(Point, f32)| {
            let liking = temperament.knowledge * prior.max(1e-6).ln();
            (at, liking + temperament.habit * habits.urge(at))
        };
        let mut moves = drawn_in_order(sensible.iter().map(appeal), random);
        // The sort is stable: what was overlooked is played only when nothing else is left.
        moves.sort_by_key(|&at| habits.overlooks(at));
        (moves, habits.is_careless())
    }

    async fn at_a_glance(
        &mut self,
        game: &Game,
        manners: Manners,
        random: &mut Random,
        cancel: &AtomicBool,
    ) -> Choice {
        let (moves, is_careless) = self.glance(game, random);
        if let Some(goal) = game.setup().capture_goal {
            let depth = if is_careless { 0 } else { self.strength.capture_reading() };
            return Choice::Move(capture_go::choose(game, goal, &moves, depth, cancel));
        }
        if let Some(&at) = moves.first() {
            return Choice::Move(at.into());
        }
        if manners.clean_up || !game.rules().dead_stones || game.stones_to_place() > 0 {
            let limits = Limits::visits(CLEAN_UP_VISITS);
            return self.decide(game, &limits, manners, cancel).await.choice;
        }
        Choice::Move(Move::Pass)
    }
}

/// One of the good first moves of a game, each as likely as it was searched.
fn varied_opening(game: &Game, report: &Report, random: &mut Random) -> Option<Move> {
    if game.moves().len() >= game.size().area() / 16 {
        return None;
    }
    let best = report.best().prospects.seen_by(game.turn());
    let good = report.candidates.iter().filter_map(|candidate| {
        let this = candidate.prospects.seen_by(game.turn());
        let is_good =
            this.lead > best.lead - OPENING_LATITUDE && this.win_chance > best.win_chance - 0.05;
        let at = candidate.mv.point().filter(|_| is_good && candidate.visits > 0)?;
        Some((at, (candidate.visits as f32).ln()))
    });
    drawn_in_order(good, random).first().map(|&at| at.into())
}

/// Draws all the points one by one, each with a chance in proportion to `exp` of its number.
fn drawn_in_order(points: impl Iterator<Item = (Point, f32)>, random: &mut Random) -> Vec<Point> {
    let mut gumbel = || -(-random.random::<f32>().ln()).ln();
    let mut drawn: Vec<_> = points.map(|(at, logit)| (at, logit + gumbel())).collect();
    drawn.sort_by(|a, b| b.1.total_cmp(&a.1));
    drawn.into_iter().map(|(at, _)| at).collect()
}
