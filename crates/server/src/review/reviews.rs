//! Asking for a review, following it, and exploring it.

use std::time::{Duration, Instant};

use axum::{
    Json,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use dvaoka_coach::{Coach, Subject};
use dvaoka_engine::builtin_network;
use dvaoka_record::Tree;
use dvaoka_rules::{Color, Game, Move};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{
    shelf::{self, Stored},
    stream,
    view::{Moment, ReviewView},
};
use crate::{
    app::App,
    games::Named,
    http::{Admitted, ApiError, Body, Caller, Path, Query, Upload},
    language,
    position::Position,
    store::{self, Role},
    study::reading,
    thinking::Priority,
};

const NEWS_EVERY: Duration = Duration::from_millis(120);

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ReviewId {
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Whose {
    /// `black`, `white` or `both`. By default the caller's own, if that is known.
    color: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct Branch {
    /// How many moves of the game to play first.
    after: usize,
    /// Points and passes to play then.
    #[serde(default)]
    line: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct AnotherTry {
    /// The number of a mistake.
    number: usize,
    /// A point, or `pass`.
    at: String,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Retried {
    /// What is wrong with the move; absent if it is good enough.
    mistake: Option<Moment>,
}

/// Makes a live game ready for review.
#[utoipa::path(post, path = "/api/games/{id}/review", params(("id" = String, Path)),
    responses((status = 200, body = ReviewId)))]
pub async fn of_game(
    State(app): State<App>,
    caller: Caller,
    _: Admitted,
    Named(room): Named,
) -> Result<Json<ReviewId>, ApiError> {
    let table = room.current(&app.store).await?;
    if table.is_between_friends() && table.game.outcome().is_none() {
        return Err(ApiError::refused("no_review", say!("coach-not-finished")));
    }
    let tree = Tree::from_game(table.go()?);
    if table.settings.capture_goal.is_some() {
        return Err(ApiError::refused("no_review", say!("coach-capture-go")));
    }
    Subject::try_from(&tree)?;
    let color = match app.store.seats(&room.id, &caller.owner).await?[..] {
        [Role::Player(color)] => Some(color),
        _ => None,
    };
    Ok(Json(ReviewId {
        id: shelf::add(&app, &caller.owner, &tree.to_string(), color, table.created).await?,
    }))
}

/// Makes the first game of a record ready for review.
#[utoipa::path(post, path = "/api/reviews", request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = ReviewId)))]
pub async fn of_record(
    State(app): State<App>,
    caller: Caller,
    _: Admitted,
    upload: Upload,
) -> Result<Json<ReviewId>, ApiError> {
    let record = reading::with_game(&app, upload, |tree| {
        Ok(Subject::try_from(tree).map(|_| tree.to_string()))
    });
    Ok(Json(ReviewId {
        id: shelf::add(&app, &caller.owner, &record.await??, None, store::now()).await?,
    }))
}

/// The review, as lines of JSON that fill in until one has `findings`. A finished one is stored.
#[utoipa::path(get, path = "/api/reviews/{id}", params(("id" = String, Path), Whose),
    responses((status = 200, body = ReviewView, content_type = "application/x-ndjson")))]
pub async fn run(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(whose): Query<Whose>,
) -> Result<Response, ApiError> {
    let Stored { subject, color: own, review, .. } = shelf::get(&app, &caller.owner, &id).await?;
    let color = whose.color(own)?;
    Ok(stream::lines(async move |news| {
        if let Some(review) = review {
            return Ok(ReviewView::finished(&subject, &review, own, color));
        }
        let work = app.thinking.run(Priority::Background, move |control| {
            let mut told = Instant::now();
            let review = Coach::new(&builtin_network()).review(&subject, |moves| {
                if told.elapsed() > NEWS_EVERY {
                    news.send(&ReviewView::so_far(subject.turns().len(), moves));
                    told = Instant::now();
                }
                control.proceed()
            });
            review.map(|review| (subject, review))
        });
        let (subject, review) =
            work.await?.ok_or_else(|| ApiError::internal("a review stopped by itself"))?;
        shelf::finish(&app, &caller.owner, &id, &review, own).await?;
        Ok(ReviewView::finished(&subject, &review, own, color))
    }))
}

/// A position of the game, or of a line that branches from it.
#[utoipa::path(post, path = "/api/reviews/{id}/position", params(("id" = String, Path)),
    request_body = Branch, responses((status = 200, body = Position)))]
pub async fn position(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Body(branch): Body<Branch>,
) -> Result<Json<Position>, ApiError> {
    let subject = shelf::get(&app, &caller.owner, &id).await?.subject;
    let game: Option<Game> = match subject.turns().get(branch.after) {
        Some(next) => Some(next.before.clone()),
        None => subject.turn(branch.after).map(dvaoka_coach::Turn::after),
    };
    let mut game = game.ok_or_else(|| ApiError::invalid_field("after"))?;
    for mv in &branch.line {
        game.play_as(game.turn(), parse(mv, "line")?)?;
    }
    Ok(Json((&game).into()))
}

/// Judges another move in place of a mistake.
#[utoipa::path(post, path = "/api/reviews/{id}/retry", params(("id" = String, Path)),
    request_body = AnotherTry, responses((status = 200, body = Retried)))]
pub async fn retry(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Body(AnotherTry { number, at }): Body<AnotherTry>,
) -> Result<Json<Retried>, ApiError> {
    let Stored { subject, review, .. } = shelf::get(&app, &caller.owner, &id).await?;
    let first = review.and_then(|review| review.mistakes.into_iter().find(|m| m.number == number));
    let (first, turn) =
        first.zip(subject.turn(number)).ok_or_else(|| ApiError::invalid_field("number"))?;
    let (mv, asked) = (parse(&at, "at")?, turn.clone());
    turn.before.check_as(turn.color(), mv)?;
    let work = move |_: &_| Coach::new(&builtin_network()).retry(&asked, &first, mv);
    let mistake = app.thinking.run(Priority::Live, work).await?;
    Ok(Json(Retried { mistake: mistake.map(|mistake| Moment::new(turn, &mistake)) }))
}

/// A finished review as one page to keep or send.
#[utoipa::path(get, path = "/api/reviews/{id}/page", params(("id" = String, Path), Whose),
    responses((status = 200, body = String, content_type = "text/html")))]
pub async fn page(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(whose): Query<Whose>,
) -> Result<impl IntoResponse, ApiError> {
    let Stored { tree, subject, color: own, review } = shelf::get(&app, &caller.owner, &id).await?;
    let (review, lang) = (review.ok_or_else(ApiError::not_found)?, language::current());
    let page = review.html(&subject, &dvaoka_coach::heading(&tree, lang), whose.color(own)?, lang);
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"review.html\""),
    ];
    Ok((headers, page))
}

impl Whose {
    fn color(&self, own: Option<Color>) -> Result<Option<Color>, ApiError> {
        match self.color.as_deref() {
            None => Ok(own),
            Some("both") => Ok(None),
            Some(name) => name.parse().map(Some).map_err(|_| ApiError::invalid_field("color")),
        }
    }
}

fn parse(mv: &str, field: &str) -> Result<Move, ApiError> {
    mv.parse().map_err(|_| ApiError::invalid_field(field))
}
