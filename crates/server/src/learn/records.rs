//! Learners in the database.

use axum::http::StatusCode;
use dvaoka_tutor::Progress;

use crate::{
    app::App,
    http::{ApiError, Caller},
    secret, store,
};

/// Enough for a class that shares one computer.
const MAX_LEARNERS: usize = 60;

pub struct Learner {
    pub id: String,
    pub progress: Progress,
    pub created: i64,
    version: i64,
}

type Row = (String, String, i64, i64);

impl TryFrom<Row> for Learner {
    type Error = ApiError;

    fn try_from((id, progress, version, created): Row) -> Result<Self, ApiError> {
        let progress = Progress::from_json(&progress).map_err(ApiError::internal)?;
        Ok(Self { id, progress, created, version })
    }
}

pub fn no_learner() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "not_found", say!("learn-no-learner"))
}

/// Seconds since 1970, as the schedule of problems counts.
pub fn seconds() -> u64 {
    store::now().unsigned_abs() / 1000
}

async fn latest(app: &App, caller: &Caller, limit: usize) -> Result<Vec<Learner>, ApiError> {
    let query = "SELECT id, progress, version, created FROM learners WHERE owner = $1
                 ORDER BY chosen DESC, id LIMIT $2";
    let query = sqlx::query_as::<_, Row>(query).bind(&caller.owner).bind(limit as i64);
    query.fetch_all(app.store.pool()).await?.into_iter().map(Learner::try_from).collect()
}

/// The caller's learners, the current one first.
pub async fn all(app: &App, caller: &Caller) -> Result<Vec<Learner>, ApiError> {
    latest(app, caller, 2 * MAX_LEARNERS).await
}

/// The current learner's progress, which is empty until there is one.
pub async fn current(app: &App, caller: &Caller) -> Result<Progress, ApiError> {
    Ok(latest(app, caller, 1).await?.pop().map(|learner| learner.progress).unwrap_or_default())
}

pub async fn named(app: &App, caller: &Caller, id: &str) -> Result<Learner, ApiError> {
    if !secret::is_well_formed(id) {
        return Err(no_learner());
    }
    let query = "SELECT id, progress, version, created FROM learners WHERE owner = $1 AND id = $2";
    let query = sqlx::query_as::<_, Row>(query).bind(&caller.owner).bind(id);
    query.fetch_optional(app.store.pool()).await?.ok_or_else(no_learner)?.try_into()
}

/// Stores a new learner, and makes them the current one.
pub async fn create(app: &App, caller: &Caller, progress: &Progress) -> Result<(), ApiError> {
    if all(app, caller).await?.len() >= MAX_LEARNERS {
        let message = say!("learn-many-learners", limit = MAX_LEARNERS);
        return Err(ApiError::refused("too_many_learners", message));
    }
    let id = secret::random();
    insert(app, caller, &id, progress).await?;
    choose(app, caller, &id).await
}

async fn insert(
    app: &App,
    caller: &Caller,
    id: &str,
    progress: &Progress,
) -> Result<bool, ApiError> {
    app.limits.admit(caller.address)?;
    let query = "INSERT INTO learners (id, owner, progress, version, created, chosen)
                 VALUES ($1, $2, $3, 0, $4, 0) ON CONFLICT DO NOTHING";
    let query = sqlx::query(query).bind(id).bind(&caller.owner).bind(progress.to_json());
    Ok(query.bind(store::now()).execute(app.store.pool()).await?.rows_affected() == 1)
}

pub async fn choose(app: &App, caller: &Caller, id: &str) -> Result<(), ApiError> {
    let query =
        "UPDATE learners SET chosen = 1 + (SELECT MAX(chosen) FROM learners WHERE owner = $1)
                 WHERE owner = $1 AND id = $2";
    sqlx::query(query).bind(&caller.owner).bind(id).execute(app.store.pool()).await?;
    Ok(())
}

pub async fn remove(app: &App, caller: &Caller, id: &str) -> Result<(), ApiError> {
    let query = sqlx::query("DELETE FROM learners WHERE owner = $1 AND id = $2");
    query.bind(&caller.owner).bind(id).execute(app.store.pool()).await?;
    Ok(())
}

/// Changes the progress of the learner with this id, or of the current one. If another request
/// changes it first, `change` is applied again to what that one left.
pub async fn update(
    app: &App,
    caller: &Caller,
    id: Option<&str>,
    change: impl Fn(&mut Progress) -> Result<(), ApiError>,
) -> Result<(), ApiError> {
    loop {
        let learner = match id {
            Some(id) => Some(named(app, caller, id).await?),
            None => latest(app, caller, 1).await?.pop(),
        };
        let mut progress = learner.as_ref().map(|it| it.progress.clone()).unwrap_or_default();
        change(&mut progress)?;
        let stored = match learner {
            Some(learner) if learner.progress == progress => true,
            Some(Learner { id, version, .. }) => {
                let query = "UPDATE learners SET progress = $1, version = version + 1
                             WHERE id = $2 AND version = $3";
                let query = sqlx::query(query).bind(progress.to_json()).bind(id).bind(version);
                query.execute(app.store.pool()).await?.rows_affected() == 1
            }
            // Two first requests at once agree on the id, so they make one learner.
            None => {
                let id = secret::derive(&format!("first learner of {}", caller.owner));
                insert(app, caller, &id, &progress).await?
            }
        };
        if stored {
            return Ok(());
        }
    }
}
