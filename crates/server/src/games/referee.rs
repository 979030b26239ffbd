//! The one way that a game changes: check an action, store it, and only then tell anyone.

use std::sync::Arc;

use axum::http::StatusCode;
use dvaoka_rules::{Color, Phase};

use super::{
    Room, computer,
    contest::Contest,
    log::{Action, Entry},
    table::{MAX_ACTIONS, Refusal, Table},
};
use crate::{
    app::App,
    http::ApiError,
    store::{self, Append, Grant, Notice},
};

/// How often an action is tried against a game that other nodes keep changing.
const ATTEMPTS: usize = 8;

pub struct Submission {
    /// `None` for whoever is to move.
    pub by: Option<Color>,
    pub action: Action,
    /// The version that the action was decided on, if it should count for no other.
    pub version: Option<u32>,
    /// A seat that is taken by it.
    pub grant: Option<Grant>,
}

#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    Database(sqlx::Error),
    Deleted,
}

/// Makes an action part of the game, durably, and gives the game after it.
pub async fn submit(app: &App, room: &Arc<Room>, submission: Submission) -> Result<Table, Failure> {
    let (app, room) = (app.clone(), room.clone());
    // In a task of its own, so that a caller who hangs up cannot stop it between storing and telling.
    let task = app.tasks.clone().spawn(async move {
        let mut table = room.table.lock().await;
        for attempt in 0..ATTEMPTS {
            match try_once(&app, &room, &mut table, &submission).await {
                Ok(true) => return Ok(table.clone()),
                // The first refusal may rest on a cached game that another node has moved on from.
                Err(Failure::Refused(_)) if attempt == 0 => {}
                Err(failure) => return Err(failure),
                Ok(false) => {}
            }
            if !room.catch_up(&app.store, &mut table).await? {
                return Err(Failure::Deleted);
            }
        }
        Err(Refusal::Stale.into())
    });
    task.await.unwrap_or(Err(Failure::Database(sqlx::Error::WorkerCrashed)))
}

/// Gives `false` if another node stored this version first.
async fn try_once(
    app: &App,
    room: &Arc<Room>,
    table: &mut Table,
    submission: &Submission,
) -> Result<bool, Failure> {
    let time = if table.clocks.is_some() { Some(app.store.clock.now().await?) } else { None };
    let out_of_time = table.deadline().zip(time).is_some_and(|(deadline, now)| now >= deadline);
    let wants_flag = matches!(submission.action, Action::Flag);
    if out_of_time {
        let flag = Entry { by: table.game.turn(), action: Action::Flag, time };
        return Ok(record(app, room, table, flag, None).await? && wants_flag);
    }
    if wants_flag || submission.version.is_some_and(|version| version != table.version) {
        return Err(Refusal::Stale.into());
    }
    let by = submission.by.unwrap_or(table.game.turn());
    let entry = Entry { by, action: submission.action.clone(), time };
    record(app, room, table, entry, submission.grant.clone()).await
}

async fn record(
    app: &App,
    room: &Arc<Room>,
    table: &mut Table,
    mut entry: Entry,
    grant: Option<Grant>,
) -> Result<bool, Failure> {
    let mut next = table.clone();
    next.apply(&entry)?;
    if let (Action::Pass { marks }, Contest::Go(game)) = (&mut entry.action, &next.game)
        && game.phase() == Phase::Counting
    {
        *marks = computer::marks(app, game.clone()).await;
        next = table.clone();
        next.apply(&entry)?;
    }
    if let (Action::Rematch, Some(id)) = (&entry.action, next.rematch_id()) {
        app.store.create_rematch(&id, &json(&next.rematch_settings()), &next.id).await?;
    }
    let entry = json(&entry);
    let append = Append {
        game: next.id.clone(),
        version: next.version,
        entry: entry.clone(),
        deadline: next.deadline(),
        computer_to_move: next.is_computer_to_move(),
        grant,
    };
    if !app.store.append(append).await? {
        return Ok(false);
    }
    next.updated = store::now();
    *table = next;
    app.metrics.actions.inc();
    app.store.bus.send(&room.id, Notice::changed(table.version, entry));
    room.announce(&app.store, table).await;
    computer::attend(app, room, table);
    Ok(true)
}

/// The stored form of settings and entries.
pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys")
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl From<Failure> for ApiError {
    fn from(failure: Failure) -> Self {
        let conflict = |code, message| Self::new(StatusCode::CONFLICT, code, message);
        let refusal = match failure {
            Failure::Refused(refusal) => refusal,
            Failure::Database(error) => return error.into(),
            Failure::Deleted => return Self::not_found(),
        };
        match refusal {
            Refusal::Illegal(refusal) => refusal.into(),
            Refusal::IllegalDot(refusal) => refusal.into(),
            Refusal::Counting(error) => error.into(),
            Refusal::NotYourTurn => Self::refused("not_your_turn", say!("illegal-not-your-turn")),
            Refusal::Waiting => Self::refused("waiting", say!("api-waiting")),
            Refusal::Over => Self::refused("finished", say!("api-finished")),
            Refusal::NothingToUndo => Self::refused("nothing_to_undo", say!("undo-nothing")),
            Refusal::OutOfPlace => Self::refused("out_of_place", say!("api-out-of-place")),
            Refusal::TooManyPhrases => {
                Self::refused("too_many_phrases", say!("api-too-many-phrases"))
            }
            Refusal::TooLong => {
                Self::refused("too_long", say!("api-too-long", limit = MAX_ACTIONS))
            }
            Refusal::SeatTaken => conflict("seat_taken", say!("api-seat-taken")),
            Refusal::Stale => conflict("stale", say!("api-stale")),
        }
    }
}
