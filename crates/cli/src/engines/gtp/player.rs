//! How the engine chooses its moves, as the flags ask.

use std::{sync::atomic::AtomicBool, time::Duration};

use dvaoka_engine::{
    Ban, Choice, Level, Limits, Manners, Network, Opponent, Options, Progress, Report, Search,
    Strength,
};
use dvaoka_rules::Game;

use super::Arguments;

/// The time for a move when neither a flag nor a clock sets a limit.
const USUAL_TIME: Duration = Duration::from_secs(2);

/// The most that a move takes of a long clock, such as a correspondence game's.
const LONGEST_TIME: Duration = Duration::from_secs(30);

/// The first level that takes a noticeable time, and the time within which those below the strongest answer.
const FIRST_SLOW_LEVEL: u8 = 8;
const LEVEL_TIME: Duration = Duration::from_millis(500);

pub struct Player {
    pub search: Search,
    strength: Option<Strength>,
    /// The player at that strength, from its first move in this game.
    opponent: Option<Opponent>,
    network: Network,
    options: Options,
    visits: Option<u32>,
    time: Option<Duration>,
    may_resign: bool,
}

/// What a command asks of one move.
#[derive(Default)]
pub struct Turn<'a> {
    /// The most time that the clock can spare.
    pub allowance: Option<Duration>,
    pub clean_up: bool,
    pub bans: Vec<Ban>,
    pub progress: Option<Progress<'a>>,
}

impl Player {
    pub fn new(network: &Network, options: Options, arguments: &Arguments) -> Self {
        Self {
            search: Search::new(network, options),
            strength: arguments.level.map(Strength::from).or(arguments.rank.map(Strength::from)),
            opponent: None,
            network: network.clone(),
            options,
            visits: arguments.visits,
            time: arguments.seconds.map(Duration::from_secs_f64),
            may_resign: arguments.resign,
        }
    }

    /// Gives a level new whims, or it would play the same game again.
    pub fn begin_game(&mut self) {
        self.options.seed = self.options.seed.wrapping_add(1 << 32);
        self.opponent = None;
    }

    /// Chooses for the player to move. A level gives no report.
    pub fn choose(&mut self, game: &Game, turn: Turn<'_>) -> (Choice, Option<Report>) {
        let never = AtomicBool::new(false);
        let mut manners = Manners::default();
        (manners.resign, manners.clean_up) = (self.may_resign && !turn.clean_up, turn.clean_up);
        let time = time_limit(self.time, turn.allowance);

        // A level keeps its own pace, so it gives way to the search wherever that pace will not do.
        let suits = |level: Level| match level.number() {
            ..FIRST_SLOW_LEVEL => true,
            _ if level == Level::STRONGEST => time.is_none() && self.visits.is_none(),
            _ => time.is_none_or(|time| time >= LEVEL_TIME),
        };
        let strength = self.strength.filter(|it| suits(it.level()) && turn.bans.is_empty());
        let opponent = strength.map(|strength| {
            self.opponent.get_or_insert_with(|| Opponent::at(&self.network, strength, self.options))
        });
        if let Some(choice) = opponent.and_then(|it| it.choose(game, manners, &never)) {
            return (choice, None);
        }

        let mut limits = Limits::default();
        limits.visits = self.visits;
        limits.time = time.or(self.visits.is_none().then_some(USUAL_TIME));
        limits.bans = turn.bans;
        let progress = turn.progress.unwrap_or_else(Progress::none);
        let decision = self.search.decide_with(game, &limits, manners, &never, progress);
        (decision.choice, Some(decision.report))
    }
}

/// The time for a move, from `--seconds` and from what the clock can spare.
fn time_limit(flag: Option<Duration>, allowance: Option<Duration>) -> Option<Duration> {
    allowance.map(|allowance| allowance.min(flag.unwrap_or(LONGEST_TIME))).or(flag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_flag_lets_a_move_take_more_than_half_a_minute() {
        let limit = |flag: Option<u64>, allowance: Option<u64>| {
            let [flag, allowance] = [flag, allowance].map(|it| it.map(Duration::from_secs));
            time_limit(flag, allowance).map(|time| time.as_secs())
        };
        assert_eq!(limit(None, Some(86_400)), Some(30));
        assert_eq!(limit(None, Some(5)), Some(5));
        assert_eq!(limit(Some(120), Some(86_400)), Some(120));
        assert_eq!(limit(Some(120), Some(5)), Some(5));
        assert_eq!([limit(Some(120), None), limit(None, None)], [Some(120), None]);
    }
}
