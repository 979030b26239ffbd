//! How a game ends: dead stones, the count, resigning and the flag.

use super::{Game, Phase};
use crate::{Color, Counting, IllegalMove, Outcome, Point, PointSet, Score, Victory, counting};

/// Why a step of the count was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountingError {
    /// The game is still being played, or is over.
    #[error("the game is not being counted")]
    NotCounting,
    /// There is no stone on this point.
    #[error("there is no stone on {0}")]
    NoStone(Point),
    /// Under these rules a stone is dead only once it is captured.
    #[error("under these rules every stone left is alive")]
    AllAlive,
}

impl Game {
    /// The result, once the game is over.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Finished(outcome) => Some(outcome),
            Phase::Playing | Phase::Counting => None,
        }
    }

    /// The stones marked dead.
    pub const fn dead(&self) -> PointSet {
        self.dead
    }

    /// Marks the group on a point dead, or alive again.
    pub fn toggle_dead(&mut self, at: Point) -> Result<(), CountingError> {
        let group = self.markable_group(at)?;
        self.dead = if self.dead.contains(at) { self.dead - group } else { self.dead | group };
        Ok(())
    }

    /// Marks exactly the groups on these points dead.
    pub fn set_dead(&mut self, stones: PointSet) -> Result<(), CountingError> {
        self.require_counting()?;
        let add = |dead, at| Ok(dead | self.markable_group(at)?);
        self.dead = stones.iter().try_fold(PointSet::new(), add)?;
        Ok(())
    }

    /// The count as things stand, with the stones marked dead lifted.
    pub fn score(&self) -> Score {
        self.score_by(self.rules().counting, self.dead)
    }

    /// The count by any method, in any phase, with the groups on the `dead` points lifted if the
    /// rules allow dead stones.
    pub fn score_by(&self, counting: Counting, dead: PointSet) -> Score {
        counting::count(self, counting, dead)
    }

    /// Ends the game with the count as it stands.
    pub fn accept(&mut self) -> Result<Outcome, CountingError> {
        self.require_counting()?;
        let outcome = self.score().outcome();
        self.phase = Phase::Finished(outcome);
        Ok(outcome)
    }

    /// Says which surrounded points a count by territory leaves out, until play goes on. With
    /// [`end_with`](Self::end_with), it gives a stored game the count that it had when it ended.
    pub fn fix_uncounted(&mut self, points: PointSet) {
        self.uncounted = Some(points);
    }

    pub(crate) const fn fixed_uncounted(&self) -> Option<PointSet> {
        self.uncounted
    }

    /// Ends the game, in any phase, with a result that was reached elsewhere.
    pub fn end_with(&mut self, outcome: Outcome) {
        self.phase = Phase::Finished(outcome);
    }

    /// Goes back from counting to play, with the marks cleared. It takes two new passes to stop.
    pub fn resume(&mut self) -> Result<(), CountingError> {
        self.require_counting()?;
        self.reopen();
        Ok(())
    }

    /// Ends the game by this player's resignation, on either's turn or during the count.
    pub fn resign(&mut self, color: Color) -> Result<Outcome, IllegalMove> {
        self.lose(color, Victory::Resignation)
    }

    /// Ends the game because this player's time has run out.
    pub fn lose_on_time(&mut self, color: Color) -> Result<Outcome, IllegalMove> {
        self.lose(color, Victory::Time)
    }

    fn lose(&mut self, loser: Color, by: Victory) -> Result<Outcome, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::NotPlaying);
        }
        let outcome = Outcome::Win(!loser, by);
        self.dead = PointSet::new();
        self.phase = Phase::Finished(outcome);
        Ok(outcome)
    }

    fn markable_group(&self, at: Point) -> Result<PointSet, CountingError> {
        self.require_counting()?;
        if !self.rules().dead_stones {
            return Err(CountingError::AllAlive);
        }
        self.board.stone(at).ok_or(CountingError::NoStone(at))?;
        Ok(self.board.group(at).collect())
    }

    fn require_counting(&self) -> Result<(), CountingError> {
        (self.phase == Phase::Counting).then_some(()).ok_or(CountingError::NotCounting)
    }
}
