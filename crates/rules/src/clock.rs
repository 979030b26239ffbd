//! One player's clock. It never reads the time: the caller says how much has passed.

use std::time::Duration;

/// How much time each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeControl {
    /// One allowance for the whole game.
    Absolute {
        /// The allowance.
        main: Duration,
    },
    /// An allowance that grows with each move.
    Fischer {
        /// The time at the start.
        main: Duration,
        /// The time added after each move.
        increment: Duration,
    },
    /// After the main time come periods; one is used up only by thinking through all of it.
    ByoYomi {
        /// The time before the periods begin.
        main: Duration,
        /// The length of a period.
        period: Duration,
        /// How many there are.
        periods: u32,
    },
    /// After the main time, each period must hold so many moves.
    Canadian {
        /// The time before the periods begin.
        main: Duration,
        /// The length of a period.
        period: Duration,
        /// The moves to make in each.
        stones: u32,
    },
}

/// The time that one player has left.
///
/// ```
/// use std::time::Duration;
/// use dvaoka_rules::{Clock, TimeControl};
///
/// let seconds = Duration::from_secs;
/// let clock = Clock::new(TimeControl::Fischer { main: seconds(60), increment: seconds(5) });
/// assert_eq!(clock.after(seconds(20)).unwrap().moved().showing(), seconds(45));
/// assert_eq!(clock.after(seconds(60)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    main: Duration,
    /// What is left of the current period.
    period: Duration,
    /// Byo-yomi periods, or Canadian stones, still to go.
    count: u32,
}

impl Clock {
    /// A clock with all of its time.
    pub fn new(control: TimeControl) -> Self {
        let (main, period, count) = match control {
            TimeControl::Absolute { main } | TimeControl::Fischer { main, .. } => {
                (main, Duration::ZERO, 0)
            }
            TimeControl::ByoYomi { main, period, periods: count }
            | TimeControl::Canadian { main, period, stones: count } => (main, period, count),
        };
        Self { control, main, period: if count == 0 { Duration::ZERO } else { period }, count }
    }

    /// The time on the face: the main time, and after it the current period.
    pub const fn showing(&self) -> Duration {
        if self.main.is_zero() { self.period } else { self.main }
    }

    /// Whether the main time is used up.
    pub const fn in_overtime(&self) -> bool {
        self.main.is_zero()
    }

    /// The byo-yomi periods left, this one included, or the moves due in this Canadian period.
    pub const fn count(&self) -> u32 {
        self.count
    }

    /// How long the player can think before the flag falls.
    pub fn time_to_flag(&self) -> Duration {
        let spare = match self.control {
            TimeControl::ByoYomi { period, .. } => {
                period.saturating_mul(self.count.saturating_sub(1))
            }
            _ => Duration::ZERO,
        };
        self.main.saturating_add(self.period).saturating_add(spare)
    }

    /// The clock after running for a while with no move, or `None` if the flag has fallen.
    #[must_use]
    pub fn after(mut self, elapsed: Duration) -> Option<Self> {
        let left = self.time_to_flag().checked_sub(elapsed).filter(|left| !left.is_zero())?;
        let overtime = elapsed.saturating_sub(self.main);
        self.main = self.main.saturating_sub(elapsed);
        match self.control {
            TimeControl::ByoYomi { period, .. } if !overtime.is_zero() => {
                self.count = left.as_nanos().div_ceil(period.as_nanos()) as u32;
                self.period = left.saturating_sub(period.saturating_mul(self.count - 1));
            }
            _ => self.period = self.period.saturating_sub(overtime),
        }
        Some(self)
    }

    /// The clock after its player has made a move.
    #[must_use]
    pub fn moved(mut self) -> Self {
        match self.control {
            TimeControl::Fischer { increment, .. } => {
                self.main = self.main.saturating_add(increment);
            }
            _ if !self.in_overtime() || self.count == 0 => {}
            TimeControl::Canadian { .. } if self.count > 1 => self.count -= 1,
            TimeControl::Canadian { period, stones, .. } => {
                (self.period, self.count) = (period, stones);
            }
            TimeControl::ByoYomi { period, .. } => self.period = period,
            TimeControl::Absolute { .. } => {}
        }
        self
    }
}
