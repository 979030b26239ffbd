//! The computer as an opponent, and as the first judge of dead stones.

use std::sync::{Arc, atomic::AtomicBool};

use dvaoka_dots as dots;
use dvaoka_engine::{Choice, Judge, Level, Manners, Opponent, Options, builtin_network};
use dvaoka_rules::{Game, Move};
use tokio::task::AbortHandle;

use super::{
    Room,
    contest::Contest,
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
    let (by, version) = (Some(table.game.turn()), Some(table.version));
    let (level, disputed) = (table.settings.level.unwrap_or(1), table.disputed);
    let choice = app.thinking.run(Priority::Live, move |control| match &table.game {
        Contest::Go(game) => choose_stone(game, level, disputed, control.cancelled()),
        Contest::Dots(game) => choose_dot(game, level),
    });
    if let Ok(Some(action)) = choice.await {
        let _ = referee::submit(&app, &room, Submission { by, action, version, grant: None }).await;
    }
}

fn choose_stone(game: &Game, level: u8, disputed: bool, cancelled: &AtomicBool) -> Option<Action> {
    let mut options = Options::default();
    options.seed = rand::random();
    let mut opponent = Opponent::new(&builtin_network(), Level::new(level).ok()?, options);
    let mut manners = Manners::default();
    manners.resign = true;
    // A player who resumes after the count disputes it, so the dead stones must really be taken.
    manners.clean_up = disputed;
    match opponent.choose(game, manners, cancelled)? {
        Choice::Move(Move::Play(at)) => Some(Action::Move { at }),
        Choice::Move(Move::Pass) => Some(Action::Pass { marks: None }),
        _ => Some(Action::Resign),
    }
}

fn choose_dot(game: &dots::Game, level: u8) -> Option<Action> {
    match dots::Level::new(level)?.choose(game, rand::random()) {
        dots::Choice::Play(at) => Some(Action::Dot { at }),
        _ => Some(Action::Ground),
    }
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
