//! Reviews, the coach's warnings during a game, and live analysis.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use dvaoka_app::{
    Position, id,
    review::{
        Analysis, AnotherTry, Branch, GameReview, Habits, NewReview, Retried, ReviewView, Warning,
        Whose,
    },
    study::{first_game, replay},
};
use dvaoka_engine::Network;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    access::{Admitted, Current, Routes, Work},
    acting::Acting,
    fair_play::Playing,
};
use crate::{
    error::ApiError,
    http::{Body, Caller, Path, Query, Upload, stream},
    language,
    networks::Networks,
    queue::Priority,
    services::Services,
    store::{self, Store, StoredReview},
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct ReviewId {
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Using {
    /// An installed network; by default the chosen one.
    network: Option<String>,
}

/// A guest may review a game that they played, and every review is its owner's alone.
pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(of_game))
        .routes(routes!(run))
        .routes(routes!(position))
        .routes(routes!(retry))
        .routes(routes!(page))
}

pub fn private_routes() -> Routes {
    Routes::new()
        .routes(routes!(of_record))
        .routes(routes!(warning))
        .routes(routes!(habits))
        .routes(routes!(analysis))
}

/// The review that the `{id}` of a path names.
struct Stored {
    id: String,
    owner: String,
    review: GameReview,
}

impl FromRequestParts<Services> for Stored {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let Path::<String>(id) = Path::from_request_parts(parts, services).await?;
        id::is_well_formed(&id).then_some(()).ok_or_else(ApiError::not_found)?;
        let caller = Caller::from_request_parts(parts, services).await?;
        let player = Acting::from_request_parts(parts, services).await?;
        let stored = services.0.store.review(&caller.device, &player.id, &id).await?;
        let StoredReview { owner, record, color, findings } =
            stored.ok_or_else(ApiError::not_found)?;
        let read = move || GameReview::load(&record, color, findings.as_deref());
        let review = tokio::task::spawn_blocking(read).await.map_err(ApiError::internal)??;
        Ok(Self { id, owner, review })
    }
}

/// Makes a live game ready for review. It goes to the player on this device who played it.
#[utoipa::path(post, path = "/api/games/{id}/review", params(("id" = String, Path)),
    responses((status = 200, body = ReviewId)))]
async fn of_game(
    State(store): State<Store>,
    caller: Caller,
    _: Admitted,
    player: Acting,
    Current(game): Current,
) -> Result<Json<ReviewId>, ApiError> {
    let players = store.players_of(game.id(), &caller.device).await?;
    let sat = players.iter().find(|(id, _)| *id == player.id).or(players.first());
    let (owner, seats) = match sat {
        Some((owner, _)) => {
            (owner.as_str(), players.iter().filter(|(id, _)| id == owner).map(|it| it.1).collect())
        }
        None => (player.owner().await?, store.seats(game.id(), &caller.device).await?),
    };
    let review = NewReview::of_game(&game, &seats)?;
    if let Some(id) = &review.earlier_id
        && store.review(&caller.device, owner, id).await?.is_some_and(|it| it.owner == owner)
    {
        return Ok(Json(ReviewId { id: id.clone() }));
    }
    store.add_review(owner, &review).await?;
    Ok(Json(ReviewId { id: review.id }))
}

/// Makes the first game of a record ready for review.
#[utoipa::path(post, path = "/api/reviews", request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = ReviewId)))]
async fn of_record(
    State(store): State<Store>,
    player: Acting,
    work: Work,
    _: Admitted,
    playing: Playing,
    Upload(file): Upload,
) -> Result<Json<ReviewId>, ApiError> {
    playing.check(&work, &file).await?;
    let review =
        work.live(move |_| NewReview::of_record(&first_game(&file)?, store::now())).await?;
    store.add_review(player.owner().await?, &review).await?;
    Ok(Json(ReviewId { id: review.id }))
}

/// The review, as lines of JSON: its `place` while it waits, then moves that fill in until one has
/// `findings`. A finished one is stored.
#[utoipa::path(get, path = "/api/reviews/{id}", params(("id" = String, Path), Whose),
    responses((status = 200, body = ReviewView, content_type = "application/x-ndjson")))]
async fn run(
    State(store): State<Store>,
    work: Work,
    Stored { id, owner, review }: Stored,
    Query(whose): Query<Whose>,
) -> Result<Response, ApiError> {
    let lang = language::current();
    let finished = review.view(&whose, lang)?;
    Ok(stream::lines(async move |news| {
        if let Some(view) = finished {
            return Ok(view);
        }
        let ticket = work.line_up()?;
        ticket.wait(|place| news.send(&review.waiting(place))).await;
        let tell = move |so_far: ReviewView| news.send(&so_far);
        let run = move |network: &_| review.run(&whose, network, lang, tell);
        let (view, found) = work.engine(Priority::Background, run).await?;
        store.finish_review(&owner, &id, found).await?;
        Ok(view)
    }))
}

/// A position of the game, or of a line that branches from it.
#[utoipa::path(post, path = "/api/reviews/{id}/position", params(("id" = String, Path)),
    request_body = Branch, responses((status = 200, body = Position)))]
async fn position(
    Stored { review, .. }: Stored,
    Body(branch): Body<Branch>,
) -> Result<Json<Position>, ApiError> {
    Ok(Json(review.position(&branch)?))
}

/// Judges another move in place of a mistake.
#[utoipa::path(post, path = "/api/reviews/{id}/retry", params(("id" = String, Path)),
    request_body = AnotherTry, responses((status = 200, body = Retried)))]
async fn retry(
    work: Work,
    Stored { review, .. }: Stored,
    Body(tried): Body<AnotherTry>,
) -> Result<Json<Retried>, ApiError> {
    let lang = language::current();
    work.engine(Priority::Live, move |network| review.retry(&tried, network, lang)).await.map(Json)
}

/// A finished review as one page to keep or send.
#[utoipa::path(get, path = "/api/reviews/{id}/page", params(("id" = String, Path), Whose),
    responses((status = 200, body = String, content_type = "text/html")))]
async fn page(
    Stored { review, .. }: Stored,
    Query(whose): Query<Whose>,
) -> Result<impl IntoResponse, ApiError> {
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"review.html\""),
    ];
    Ok((headers, review.page(&whose, language::current())?))
}

/// Whether the player's last move was a blunder with a proved reason.
#[utoipa::path(get, path = "/api/games/{id}/warning", params(("id" = String, Path)),
    responses((status = 200, body = Warning)))]
async fn warning(work: Work, Current(game): Current) -> Result<Json<Warning>, ApiError> {
    let lang = language::current();
    work.engine(Priority::Live, move |network| Warning::new(&game, network, lang)).await.map(Json)
}

/// What the player's reviewed games have in common.
#[utoipa::path(get, path = "/api/habits", responses((status = 200, body = Habits)))]
async fn habits(State(store): State<Store>, player: Acting) -> Result<Json<Habits>, ApiError> {
    let games = store.mistake_kinds(&player.id, Habits::GAMES).await?;
    Ok(Json(Habits::new(&games, language::current())))
}

/// Analyses the end of a record's main line, as lines of JSON that get deeper for some seconds.
#[utoipa::path(post, path = "/api/analysis", params(Using),
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = Analysis, content_type = "application/x-ndjson")))]
async fn analysis(
    State(networks): State<Arc<Networks>>,
    work: Work,
    Query(Using { network: name }): Query<Using>,
    playing: Playing,
    Upload(file): Upload,
) -> Result<Response, ApiError> {
    playing.check(&work, &file).await?;
    let game = work.engine(Priority::Live, move |_| replay(first_game(&file)?)).await?;
    Ok(stream::lines(async move |news| {
        let start = move |chosen: &Network| {
            let network = match name {
                Some(name) => networks.named(&name)?,
                None => chosen.clone(),
            };
            Ok(Analysis::run(game, &network, move |so_far| news.send(so_far)))
        };
        work.engine(Priority::Background, start).await
    }))
}
