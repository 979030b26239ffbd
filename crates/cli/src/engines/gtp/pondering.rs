//! Thinking on the opponent's time.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use dvaoka_engine::Limits;
use dvaoka_rules::{Color, Move, Phase};

use super::{Session, protocol::Request};

/// A game that is left open does not keep a processor busy for longer.
const LONGEST: Duration = Duration::from_mins(1);

/// The moves of the game when the engine had just made its own.
pub struct Wait {
    moves: Vec<(Color, Move)>,
    since: Instant,
}

impl Session {
    pub(super) fn begin_waiting(&mut self) {
        let wait = || Wait { moves: self.game.moves().to_vec(), since: Instant::now() };
        self.wait = self.ponders.then(wait);
    }

    /// Searches until the command after `request` arrives, if the opponent has yet to answer. The
    /// next search keeps the part of the tree that follows their move.
    pub(super) fn ponder(&mut self, request: &Request) {
        self.wait.take_if(|wait| wait.moves != self.game.moves());
        let left = self.wait.as_ref().and_then(|wait| LONGEST.checked_sub(wait.since.elapsed()));
        let Some(left) = left.filter(|_| self.game.phase() == Phase::Playing) else { return };
        let (game, cancel) = (self.game_to_choose_in(self.game.turn()), AtomicBool::new(false));
        thread::scope(|scope| {
            scope.spawn(|| self.player.search.run(&game, &Limits::time(left), &cancel));
            request.wait_for_next();
            cancel.store(true, Ordering::Relaxed);
        });
    }
}
