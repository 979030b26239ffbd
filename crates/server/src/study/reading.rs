//! Reading an upload off the request threads.

use axum::http::StatusCode;
use dvaoka_record::{Record, Tree};

use super::sentences;
use crate::{
    app::App,
    http::{ApiError, Upload},
    language,
    thinking::Priority,
};

/// Each game costs a replay and a summary, however short it is.
const MAX_GAMES: usize = 20_000;

/// The nodes and changed points of one game. A real record of 4 MiB has under two million.
pub const MAX_WEIGHT: usize = 4_000_000;

/// Why a record cannot be studied. It becomes a sentence back on the request's own task.
pub enum Unfit {
    Unreadable(dvaoka_record::Error),
    TooManyGames,
    TooComplex,
    PictureTooLarge,
}

/// Hands the games of an upload, of which there is at least one, to a job on the engine's queue.
pub async fn with_games<T: Send + 'static>(
    app: &App,
    Upload(bytes): Upload,
    job: impl FnOnce(Vec<Record>) -> Result<T, Unfit> + Send + 'static,
) -> Result<T, ApiError> {
    let work = move |_: &_| {
        let records = dvaoka_record::read(&bytes)?;
        if records.len() > MAX_GAMES { Err(Unfit::TooManyGames) } else { job(records) }
    };
    Ok(app.thinking.run(Priority::Live, work).await??)
}

/// Like [`with_games`], for the first game alone.
pub async fn with_game<T: Send + 'static>(
    app: &App,
    upload: Upload,
    job: impl FnOnce(&Tree) -> Result<T, Unfit> + Send + 'static,
) -> Result<T, ApiError> {
    with_games(app, upload, |records| job(&records[0].tree)).await
}

impl From<dvaoka_record::Error> for Unfit {
    fn from(error: dvaoka_record::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl From<Unfit> for ApiError {
    fn from(unfit: Unfit) -> Self {
        let too_large = |message| Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message);
        match unfit {
            Unfit::Unreadable(error) => {
                Self::refused(error.cause.code(), sentences::error(language::current(), &error))
            }
            Unfit::TooManyGames => too_large(say!("study-too-many-games", limit = MAX_GAMES)),
            Unfit::TooComplex => {
                too_large(say!("study-too-complex", limit = MAX_WEIGHT / 1_000_000))
            }
            Unfit::PictureTooLarge => too_large(say!("diagram-too-large")),
        }
    }
}
