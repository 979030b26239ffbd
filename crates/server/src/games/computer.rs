//! The computer as an opponent, and as the first judge of dead stones.

use std::sync::Arc;

use dvaoka_engine::{Choice, Judge, Level, Manners, Opponent, Options, builtin_network};
use dvaoka_rules::{Game, Move};
use tokio::task::AbortHandle;

use super::{
    Room,
    log::{Action, Marks},
    referee::{self, Submission},
    table::Table,
};
use crate::{app::App, thinking::Priority};

/// The thinking under way for one version of a game. Dropping it cancels the thinking.
pub struct Turn {
    version: u32,
    task: AbortHandle,
}

/// Stops thinking about an older version, and starts on this one if it is the computer's turn.
pub fn attend(app: &App, room: &Arc<Room>, table: &Table) {
    let mut turn = room.computer.lock().unwrap();
    if turn.as_ref().is_some_and(|turn| turn.version == table.version && !turn.task.is_finished()) {
        return;
    }
    *turn = table.is_computer_to_move().then(|| Turn {
        version: table.version,
        task: app.spawn(take_turn(app.clone(), room.clone(), table.clone())),
    });
}

/// If this fails, the game stays marked as the computer's turn, and upkeep comes back to it.
async fn take_turn(app: App, room: Arc<Room>, table: Table) {
    let level =
        table.settings.level.and_then(|level| Level::new(level).ok()).unwrap_or(Level::WEAKEST);
    let (by, version) = (Some(table.game.turn()), Some(table.version));
    let mut options = Options::default();
    options.seed = rand::random();
    let choice = app.thinking.run(Priority::Live, move |control| {
        let mut opponent = Opponent::new(&builtin_network(), level, options);
        let mut manners = Manners::default();
        manners.resign = true;
        // A player who resumes after the count disputes it, so the dead stones must really be taken.
        manners.clean_up = table.disputed;
        opponent.choose(&table.game, manners, control.cancelled())
    });
    let action = match choice.await {
        Ok(Some(Choice::Move(Move::Play(at)))) => Action::Move { at },
        Ok(Some(Choice::Move(Move::Pass))) => Action::Pass { marks: None },
        Ok(Some(Choice::Resign)) => Action::Resign,
        _ => return,
    };
    let _ = referee::submit(&app, &room, Submission { by, action, version, grant: None }).await;
}

/// The dead stones of a finished position. If the engine is too busy, the players mark them.
pub async fn marks(app: &App, game: Box<Game>) -> Option<Box<Marks>> {
    if !game.rules().dead_stones {
        return None;
    }
    let verdict =
        app.thinking.run(Priority::Live, move |_| Judge::new(&builtin_network()).verdict(&game));
    let verdict = verdict.await.ok()?;
    Some(Box::new(Marks { dead: verdict.dead, unsure: verdict.unsure }))
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.task.abort();
    }
}
