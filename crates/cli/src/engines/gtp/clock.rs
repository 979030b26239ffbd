//! The time commands, and how much of its clock a move may use.
//!
//! The engine keeps time itself, since a controller need not send `time_left`. When one does, it
//! is believed.

use std::time::Duration;

use dvaoka_engine::Position;
use dvaoka_rules::{Board, ByColor, Color, Symmetry};

use super::{
    Session,
    protocol::{Answer, Request, SYNTAX_ERROR},
};

/// Seconds that each move is expected to lose between the controller's clock and ours.
const LAG: f64 = 0.04;

/// Longer times than this, about thirty years, are as good as endless.
const LONGEST: f64 = 1e9;

/// Both players' clocks, if the game is timed.
#[derive(Default)]
pub struct Clocks {
    start: Option<Clock>,
    now: ByColor<Option<Clock>>,
}

/// Japanese byo-yomi is kept as periods of one stone: a spare period is never spent on purpose.
#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    main: f64,
    overtime: Option<Period>,
    /// What is left of the period, once it has begun.
    current: Option<Period>,
    /// Whether the count in `time_left` is of periods rather than stones.
    counts_periods: bool,
}

#[derive(Clone, Copy, Debug)]
struct Period {
    seconds: f64,
    stones: u32,
}

impl Clocks {
    pub fn restart(&mut self) {
        self.now = ByColor::from_fn(|_| self.start);
    }

    /// The time that this player's next move may take.
    pub fn allowance(&self, color: Color, board: &Board) -> Option<Duration> {
        let vacant = board.size().points().filter(|&at| board.is_vacant(at)).count();
        // A game goes on for as long as there is room, and cleaning up can make more.
        let moves_left = 12.0 + 0.4 * vacant as f64;
        self.now[color].map(|clock| Duration::from_secs_f64(clock.allowance(moves_left)))
    }

    pub fn charge(&mut self, color: Color, spent: Duration) {
        if let Some(clock) = &mut self.now[color] {
            clock.charge(spent.as_secs_f64() + LAG);
        }
    }
}

impl Clock {
    fn allowance(&self, moves_left: f64) -> f64 {
        let share = |seconds: f64, moves: f64| {
            let reserve = (0.1 * seconds).clamp(0.25, 1.0).min(0.5 * seconds);
            ((seconds - reserve) / moves - LAG).max(0.0)
        };
        let period = self.current.or(self.overtime);
        share(self.main, moves_left) + period.map_or(0.0, |it| share(it.seconds, it.stones.into()))
    }

    fn charge(&mut self, seconds: f64) {
        let over = seconds - self.main;
        self.main = (-over).max(0.0);
        if over > 0.0 {
            self.current = self
                .current
                .or(self.overtime)
                .filter(|it| it.stones > 1)
                .map(|it| Period { seconds: (it.seconds - over).max(0.0), stones: it.stones - 1 });
        }
    }

    fn correct(&mut self, seconds: f64, count: u32) {
        let stones = if self.counts_periods { 1 } else { count };
        (self.main, self.current) =
            if count == 0 { (seconds, None) } else { (0.0, Some(Period { seconds, stones })) };
    }
}

impl Session {
    /// Prepares the network for this size of board now, so that no clock pays for it.
    pub(super) fn warm_up(&mut self) {
        if self.clocks.start.is_some() {
            self.evaluator.evaluate(&Position::from(&self.game), Symmetry::default());
        }
    }

    fn set_clocks(&mut self, start: Option<Clock>) -> String {
        self.clocks.start = start;
        self.clocks.restart();
        self.warm_up();
        String::new()
    }
}

fn seconds(request: &mut Request) -> Result<f64, &'static str> {
    let seconds: f64 = request.take()?;
    // Some controllers count on below zero.
    seconds.is_finite().then(|| seconds.clamp(0.0, LONGEST)).ok_or(SYNTAX_ERROR)
}

pub fn time_settings(session: &mut Session, request: &mut Request) -> Answer {
    let (main, seconds, stones) = (seconds(request)?, seconds(request)?, request.take_last()?);
    let overtime = (seconds > 0.0).then_some(Period { seconds, stones });
    let is_endless = if seconds > 0.0 { stones == 0 } else { main == 0.0 };
    Ok(session.set_clocks((!is_endless).then_some(Clock { main, overtime, ..Clock::default() })))
}

pub fn kgs_time_settings(session: &mut Session, request: &mut Request) -> Answer {
    let start = match request.take::<String>()?.to_ascii_lowercase().as_str() {
        "canadian" => return time_settings(session, request),
        "none" => None,
        "absolute" => Some(Clock { main: seconds(request)?, ..Clock::default() }),
        "byoyomi" => {
            let (main, seconds) = (seconds(request)?, seconds(request)?);
            let overtime = (request.take::<u32>()? > 0).then_some(Period { seconds, stones: 1 });
            Some(Clock { main, overtime, current: None, counts_periods: true })
        }
        _ => return Err(SYNTAX_ERROR),
    };
    request.end()?;
    Ok(session.set_clocks(start))
}

pub fn time_left(session: &mut Session, request: &mut Request) -> Answer {
    let (color, seconds, count): (Color, _, _) =
        (request.take()?, seconds(request)?, request.take_last()?);
    let clock = &mut session.clocks.now[color];
    // Controllers report an untimed game as no time at all.
    if clock.is_some() || seconds > 0.0 {
        clock.get_or_insert_default().correct(seconds, count);
    }
    Ok(String::new())
}

#[cfg(test)]
mod tests {
    use dvaoka_rules::TimeControl;

    use super::*;

    #[test]
    fn the_count_in_byo_yomi_is_of_periods() {
        let overtime = Some(Period { seconds: 20.0, stones: 1 });
        let mut clock = Clock { overtime, counts_periods: true, ..Clock::default() };
        clock.correct(20.0, 3);
        assert!((18.0..19.5).contains(&clock.allowance(100.0)));
    }

    #[test]
    fn a_long_game_is_never_lost_on_the_referees_clock() {
        let secs = Duration::from_secs;
        let ours = |main, overtime: Option<(f64, u32)>| Clock {
            main,
            overtime: overtime.map(|(seconds, stones)| Period { seconds, stones }),
            ..Clock::default()
        };
        for (control, mut clock) in [
            (TimeControl::Absolute { main: secs(60) }, ours(60.0, None)),
            (
                TimeControl::ByoYomi { main: secs(10), period: secs(1), periods: 1 },
                ours(10.0, Some((1.0, 1))),
            ),
            (
                TimeControl::Canadian { main: secs(30), period: secs(20), stones: 25 },
                ours(30.0, Some((20.0, 25))),
            ),
        ] {
            let mut referee = dvaoka_rules::Clock::new(control);
            let mut thought = 0.0;
            for number in 0..250 {
                let vacant = (361.0 - 1.6 * f64::from(number)).max(40.0);
                let allowance = clock.allowance(12.0 + 0.4 * vacant);
                thought += allowance;
                clock.charge(allowance + LAG);
                let after = referee.after(Duration::from_secs_f64(allowance + LAG / 2.0));
                referee = after.unwrap_or_else(|| panic!("{control:?}, move {number}")).moved();
            }
            assert!(thought > 40.0, "{control:?} used only {thought} s");
        }
    }
}
