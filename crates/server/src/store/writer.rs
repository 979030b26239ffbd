//! Appending to the games' logs. Whatever arrives while the disk is busy shares the next commit, so
//! a thousand moves a second need far fewer than a thousand flushes.

use dvaoka_app::game::LiveGame;
use serde_json::json;
use sqlx::{AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};

use super::{Fault, Grant, Store, now, promptly};

const QUEUE: usize = 8192;
const BATCH: usize = 256;

/// The next entry of a game's log, and what follows from it.
pub struct Append {
    pub game: String,
    pub version: u32,
    pub entry: String,
    /// When a flag will fall, on the service clock.
    pub deadline: Option<i64>,
    pub computer_to_move: bool,
    pub summary: String,
    pub finished: Option<i64>,
    /// A seat that is taken by this entry.
    pub grant: Option<Grant>,
}

impl Append {
    /// For the entry that has led to this game.
    pub fn new(after: &LiveGame, entry: String, grant: Option<Grant>) -> Self {
        Self {
            game: after.id().to_owned(),
            version: after.version(),
            entry,
            deadline: after.deadline(),
            computer_to_move: after.is_computer_to_move(),
            summary: after.summary().to_json(),
            finished: after.finished(),
            grant,
        }
    }
}

/// The answer is whether the entry was stored. It is dropped if the database is merely away.
type Job = (Append, oneshot::Sender<Result<bool, Fault>>);

#[derive(Clone)]
pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub(super) fn start(pool: AnyPool, postgres: bool) -> Self {
        let (sender, mut receiver) = mpsc::channel::<Job>(QUEUE);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while receiver.recv_many(&mut jobs, BATCH).await > 0 {
                jobs.retain(|(_, answer)| !answer.is_closed());
                // Nodes that lock games in the same order cannot deadlock.
                jobs.sort_by(|a, b| a.0.game.cmp(&b.0.game));
                let stored = if postgres && jobs.iter().all(|(append, _)| append.grant.is_none()) {
                    promptly(commit_in_one_statement(&pool, &jobs)).await
                } else {
                    promptly(commit(&pool, &jobs)).await
                };
                match stored {
                    Ok(stored) => jobs.drain(..).zip(stored).for_each(|((_, answer), stored)| {
                        let _ = answer.send(Ok(stored));
                    }),
                    Err(error) => {
                        tracing::warn!(%error, actions = jobs.len(), "cannot store");
                        if let Some(fault) = Fault::of(&error) {
                            for (_, answer) in jobs.drain(..) {
                                let _ = answer.send(Err(fault));
                            }
                        }
                    }
                }
                jobs.clear();
            }
        });
        Self(sender)
    }
}

impl Store {
    /// Stores an entry durably, or gives `false` if that version of the game is taken.
    pub async fn append(&self, append: Append) -> sqlx::Result<bool> {
        let (answer, answered) = oneshot::channel();
        self.writer.0.try_send((append, answer)).map_err(|_| sqlx::Error::PoolTimedOut)?;
        promptly(async { Ok(answered.await.map_err(|_| sqlx::Error::PoolClosed)??) }).await
    }
}

/// What [`commit`] does, in one round trip to PostgreSQL instead of two for each action.
async fn commit_in_one_statement(pool: &AnyPool, jobs: &[Job]) -> sqlx::Result<Vec<bool>> {
    // `LATERAL` takes the locks in the batch's order, and `ANY` keeps the update on the index.
    let query = sqlx::query_scalar(
        "WITH fitting AS MATERIALIZED (
             SELECT batch.* FROM json_to_recordset($1::json) AS batch (
                 n BIGINT, game TEXT, version BIGINT, entry TEXT, deadline BIGINT, since BIGINT,
                 summary TEXT, finished BIGINT
             ), LATERAL (
                 SELECT FROM games WHERE id = batch.game AND version = batch.version - 1 FOR UPDATE
             ) AS locked
         ), advanced AS (
             UPDATE games SET version = fitting.version, updated = $2,
                 deadline = fitting.deadline, computer_since = since,
                 summary = fitting.summary, finished = fitting.finished
             FROM fitting WHERE id = game AND id = ANY (ARRAY (SELECT game FROM fitting))
             RETURNING fitting.*
         ), logged AS (
             INSERT INTO actions (game, version, entry) SELECT game, version, entry FROM advanced
         )
         SELECT n FROM advanced",
    );
    let rows = jobs.iter().enumerate().map(|(n, (append, _))| {
        json!({
            "n": n, "game": append.game, "version": append.version, "entry": append.entry,
            "deadline": append.deadline, "since": append.computer_to_move.then(now),
            "summary": append.summary, "finished": append.finished,
        })
    });
    let batch = rows.collect::<serde_json::Value>().to_string();
    let stored: Vec<i64> = query.bind(batch).bind(now()).fetch_all(pool).await?;
    Ok((0..jobs.len() as i64).map(|n| stored.contains(&n)).collect())
}

async fn commit(pool: &AnyPool, jobs: &[Job]) -> sqlx::Result<Vec<bool>> {
    let mut transaction = pool.begin().await?;
    let mut stored = Vec::with_capacity(jobs.len());
    for (append, _) in jobs {
        stored.push(write(&mut transaction, append).await?);
    }
    transaction.commit().await?;
    Ok(stored)
}

pub(super) async fn write(connection: &mut AnyConnection, append: &Append) -> sqlx::Result<bool> {
    let version = i64::from(append.version);
    let advanced = sqlx::query(
        "UPDATE games SET version = $2, updated = $3, deadline = $4, computer_since = $5,
             summary = $6, finished = $7
         WHERE id = $1 AND version = $2 - 1",
    )
    .bind(&append.game)
    .bind(version)
    .bind(now())
    .bind(append.deadline)
    .bind(append.computer_to_move.then(now))
    .bind(&append.summary)
    .bind(append.finished)
    .execute(&mut *connection)
    .await?;
    if advanced.rows_affected() == 0 {
        return Ok(false);
    }
    sqlx::query("INSERT INTO actions (game, version, entry) VALUES ($1, $2, $3)")
        .bind(&append.game)
        .bind(version)
        .bind(&append.entry)
        .execute(&mut *connection)
        .await?;
    if let Some(grant) = &append.grant {
        grant.store(connection, &append.game).await?;
    }
    Ok(true)
}
