//! A teacher's rounds: pairing, watching every board, and ruling on one.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::{
    class::{Class, ClassRoom, NewPair, NewRound, RoundView, Seated},
    game::{GameSummary, GameView, Ruling, Submission},
    id,
};
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Teacher, records};
use crate::{
    error::ApiError,
    games::{self, Games},
    http::{Body, Path},
    language,
    routes::{
        access::{Admitted, Routes},
        tournaments,
    },
    secret,
    services::Services,
    store,
};

/// The games of the latest round, and who is there.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct ClassBoards {
    games: Vec<GameSummary>,
    /// The pupils whose phones are connected.
    online: Vec<String>,
    /// Milliseconds since 1970, by the clock of the games' `updated`.
    now: i64,
}

#[derive(Deserialize, ToSchema)]
struct Pause {
    paused: bool,
}

#[derive(Deserialize, ToSchema)]
struct Ruled {
    #[serde(flatten)]
    ruling: Ruling,
    /// It is refused if the game has moved on from this version.
    version: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
struct ClassTournament {
    /// The board's lines.
    size: u8,
    /// Any text that the caller has made up. Sending it again makes no second tournament.
    key: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(start_round))
        .routes(routes!(change_pair))
        .routes(routes!(hold_tournament))
        .routes(routes!(boards))
        .routes(routes!(pause))
        .routes(routes!(rule))
}

/// For a teacher: pairs the pupils who have joined and are not absent.
#[utoipa::path(post, path = "/api/classes/{id}/rounds", params(("id" = String, Path)), request_body = NewRound,
    responses((status = 201, body = RoundView)))]
async fn start_round(
    State(services): State<Services>,
    Teacher { class, id }: Teacher,
    _: Admitted,
    Body(new): Body<NewRound>,
) -> Result<(StatusCode, Json<Option<RoundView>>), ApiError> {
    let (parts, terms, random) = (&services.0, new.read()?, secret::random());
    let records = records(&parts.store, &class).await?;
    let seating = class.seating(&records, (&id, &random), store::now(), language::current());
    let start = |class: &mut Class| Ok((class.start_round(&terms, &seating)?, ()));
    let (class, (seated, ())) = parts.classes.seat(class.id(), start).await?;
    begin(&parts.games, &seated).await?;
    Ok((StatusCode::CREATED, Json(class.round())))
}

/// For a teacher: starts a tournament among those present, and pairs its first round.
#[utoipa::path(post, path = "/api/classes/{id}/tournament", params(("id" = String, Path)), request_body = ClassTournament, responses((status = 201, body = ClassRoom)))]
async fn hold_tournament(
    State(services): State<Services>,
    Teacher { class, id: teacher }: Teacher,
    _: Admitted,
    Body(ClassTournament { size, key }): Body<ClassTournament>,
) -> Result<(StatusCode, Json<ClassRoom>), ApiError> {
    let (parts, random) = (&services.0, secret::random());
    let id = key.map_or_else(secret::random, |key| id::derive(&format!("{teacher} {key}")));
    let records = records(&parts.store, &class).await?;
    let seating = class.seating(&records, (&teacher, &random), store::now(), language::current());
    let event = class.new_tournament(size, &seating, secret::random())?;
    tournaments::open(&parts.games, (&id, &teacher), event).await?;
    let hold = |class: &mut Class| {
        class.hold_tournament(&id);
        Ok(())
    };
    let (class, ()) = parts.classes.change(class.id(), hold).await?;
    Ok((StatusCode::CREATED, Json(class.room(None)?)))
}

/// For a teacher: changes a pair. A game that it replaces is deleted unless somebody has moved.
#[utoipa::path(post, path = "/api/classes/{id}/pairs", params(("id" = String, Path)), request_body = NewPair,
    responses((status = 200, body = RoundView)))]
async fn change_pair(
    State(services): State<Services>,
    Teacher { class, id }: Teacher,
    _: Admitted,
    Body(new): Body<NewPair>,
) -> Result<Json<Option<RoundView>>, ApiError> {
    let (parts, random) = (&services.0, secret::random());
    let records = records(&parts.store, &class).await?;
    let seating = class.seating(&records, (&id, &random), store::now(), language::current());
    let (class, (seated, replaced)) =
        parts.classes.seat(class.id(), |it| it.pair(&new, &seating)).await?;
    begin(&parts.games, &seated).await?;
    for (row, game) in games::summaries(&parts.store, parts.store.listed(&replaced).await?).await? {
        if game.is_untouched() {
            parts.games.delete(&row.id).await?;
        }
    }
    if class.is_paused() {
        pause_games(&parts.games, &class).await?;
    }
    Ok(Json(class.round()))
}

async fn begin(games: &Arc<Games>, seated: &[Seated]) -> Result<(), ApiError> {
    for (game, _) in seated {
        games.take_over(game).await?;
    }
    Ok(())
}

/// For a teacher: every board of the latest round.
#[utoipa::path(get, path = "/api/classes/{id}/boards", params(("id" = String, Path)), responses((status = 200, body = ClassBoards)))]
async fn boards(
    State(services): State<Services>,
    Teacher { class, .. }: Teacher,
) -> Result<Json<ClassBoards>, ApiError> {
    let parts = &services.0;
    let games =
        games::summaries(&parts.store, parts.store.listed(&class.current_games()).await?).await?;
    let online =
        class.pupils().map(|(id, _)| id.to_owned()).filter(|id| parts.classes.is_online(id));
    Ok(Json(ClassBoards {
        games: games
            .into_iter()
            .map(|(row, it)| it.listed(row.id, row.seat, row.updated))
            .collect(),
        online: online.collect(),
        now: store::now(),
    }))
}

/// For a teacher: stops the clocks and the play on every board, or lets them go on.
#[utoipa::path(put, path = "/api/classes/{id}/pause", params(("id" = String, Path)), request_body = Pause,
    responses((status = 200, body = RoundView)))]
async fn pause(
    State(services): State<Services>,
    Teacher { class, .. }: Teacher,
    Body(Pause { paused }): Body<Pause>,
) -> Result<Json<Option<RoundView>>, ApiError> {
    let (class, round) = services.0.classes.change(class.id(), |it| Ok(it.pause(paused))).await?;
    pause_games(&services.0.games, &class).await?;
    Ok(Json(round))
}

async fn pause_games(games: &Arc<Games>, class: &Class) -> Result<(), ApiError> {
    let paused = class.is_paused();
    let pause = async |id: String| {
        let Some(cached) = games.open(&id).await? else { return Ok(()) };
        match games.submit(&cached, Submission::pause(paused), None).await {
            Ok(_) => Ok(()),
            // A game that is over, or is so already, refuses.
            Err(error) => error.into_refusal().map(drop),
        }
    };
    join_all(class.current_games().into_iter().map(pause)).await.into_iter().collect()
}

/// For a teacher: takes a move back in a game of the class, marks its dead stones, or settles its count.
#[utoipa::path(post, path = "/api/classes/{id}/games/{game}", params(("id" = String, Path), ("game" = String, Path)),
    request_body = Ruled, responses((status = 200, body = GameView)))]
async fn rule(
    State(games): State<Arc<Games>>,
    Teacher { class, .. }: Teacher,
    Path((_, game)): Path<(String, String)>,
    Body(Ruled { ruling, version }): Body<Ruled>,
) -> Result<Json<GameView>, ApiError> {
    class.all_games().contains(&game).then_some(()).ok_or_else(ApiError::not_found)?;
    let cached = games.open(&game).await?.ok_or_else(ApiError::not_found)?;
    let game = games.submit(&cached, ruling.submission(version), None).await?;
    Ok(Json(cached.view(&games.store, &game).await))
}
