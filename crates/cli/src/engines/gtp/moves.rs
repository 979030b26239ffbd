//! Commands that make and take back moves.

use std::time::Instant;

use dvaoka_engine::{Choice, Report};
use dvaoka_rules::{Color, Move};

use super::{
    Session,
    player::Turn,
    protocol::{Answer, Request},
};
use crate::engines::tolerance::katago_tolerates;

impl Session {
    /// Thinks on this player's clock, and makes the move chosen. It gives the move's name, and the
    /// search's last report if there was a search.
    pub(super) fn take_turn(
        &mut self,
        color: Color,
        mut turn: Turn<'_>,
    ) -> (String, Option<Report>) {
        let started = Instant::now();
        let game = self.game_to_choose_in(color);
        turn.allowance = self.clocks.allowance(color, game.board());
        let (choice, report) = self.player.choose(&game, turn);
        if let Choice::Move(mv) = choice {
            self.game.force(color, mv);
            self.begin_waiting();
        }
        self.clocks.charge(color, started.elapsed());
        (name(choice), report)
    }
}

fn name(choice: Choice) -> String {
    match choice {
        Choice::Move(mv) => mv.to_string(),
        Choice::Resign => "resign".into(),
    }
}

pub fn play(session: &mut Session, request: &mut Request) -> Answer {
    let (color, mv): (Color, Move) = (request.take()?, request.take_last()?);
    match session.game.check_as(color, mv) {
        Err(refusal) if !(session.like_katago && katago_tolerates(&refusal)) => Err("illegal move"),
        _ => {
            session.game.force(color, mv);
            Ok(String::new())
        }
    }
}

pub fn undo(session: &mut Session, request: &mut Request) -> Answer {
    request.end()?;
    session.game.undo().map(|_| String::new()).ok_or("cannot undo")
}

pub fn genmove(session: &mut Session, request: &mut Request) -> Answer {
    Ok(session.take_turn(request.take_last()?, Turn::default()).0)
}

pub fn genmove_cleanup(session: &mut Session, request: &mut Request) -> Answer {
    Ok(session.take_turn(request.take_last()?, Turn { clean_up: true, ..Turn::default() }).0)
}

/// For regression tests, so the answer must not depend on earlier searches.
pub fn reg_genmove(session: &mut Session, request: &mut Request) -> Answer {
    let game = session.game_to_choose_in(request.take_last()?);
    session.player.search.clear();
    Ok(name(session.player.choose(&game, Turn::default()).0))
}
