//! What the computer can tell a player about their game: a hint, the score, whether it is over, and
//! why a group is dead.

use axum::{Json, extract::State};
use dvaoka_engine::{Choice, Eyes, Judge, Limits, Manners, Options, Search, builtin_network};
use dvaoka_rules::{Game, Move, Phase, Point, PointSet, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Room, rooms::Named};
use crate::{
    app::App,
    http::{ApiError, Body},
    position::Position,
    thinking::Priority,
    wire::{At, Points},
};

const HINT_VISITS: u32 = 200;

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Hint {
    /// A point, or `pass`.
    at: String,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Estimate {
    /// In points, from Black's view, komi included.
    lead: f32,
    /// For each point in reading order, from 1 (Black's) to -1 (White's).
    ownership: Vec<f32>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Loose {
    /// The empty points where a border has yet to be closed.
    open: Points,
    /// The stones whose fate depends on who moves next.
    unsettled: Points,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct PassAdvice {
    /// The player to move has nothing useful left to do.
    time_to_pass: bool,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct GroupEyes {
    /// The stones that live together.
    stones: Points,
    /// Each separate space that they surround. One is enough if there is room in it for two eyes.
    eyes: Vec<Points>,
    /// The liberties shared with the opponent that neither can fill, as in a seki.
    shared: Points,
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(export)]
pub struct Rescue {
    /// A stone of the group to save. Its owner moves first.
    at: At,
    /// Both sides' moves on the side board so far. If the owner's is the last, the computer answers.
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct SideBoard {
    position: Position,
    /// The moves so far, with the computer's answer.
    moves: Vec<String>,
    /// The stones that the last move took.
    captured: Points,
    /// What is left of the group.
    target: Points,
    /// `captured` once the group has left the board, and `saved` if the computer has given up.
    #[ts(type = r#""trying" | "captured" | "saved""#)]
    state: &'static str,
}

#[derive(Deserialize, ToSchema)]
pub struct Stone {
    at: At,
}

/// A good move for the player whose turn it is.
#[utoipa::path(get, path = "/api/games/{id}/hint", params(("id" = String, Path)),
    responses((status = 200, body = Hint)))]
pub async fn hint(State(app): State<App>, Named(room): Named) -> Result<Json<Hint>, ApiError> {
    let game = open_to_advice(&app, &room).await?;
    let choice = app.thinking.run(Priority::Live, move |control| {
        let mut search = Search::new(&builtin_network(), Options::default());
        search
            .decide(&game, &Limits::visits(HINT_VISITS), Manners::default(), control.cancelled())
            .choice
    });
    let mv = if let Choice::Move(mv) = choice.await? { mv } else { Move::Pass };
    Ok(Json(Hint { at: mv.to_string() }))
}

/// Who is ahead, and whose each point looks like becoming.
#[utoipa::path(get, path = "/api/games/{id}/estimate", params(("id" = String, Path)),
    responses((status = 200, body = Estimate)))]
pub async fn estimate(
    State(app): State<App>,
    Named(room): Named,
) -> Result<Json<Estimate>, ApiError> {
    judge(&app, open_to_advice(&app, &room).await?, |judge, game| {
        let report = judge.estimate(game);
        let ownership =
            game.size().points().map(|at| (report.ownership[at] * 100.0).round() / 100.0);
        Estimate { lead: report.prospects.lead, ownership: ownership.collect() }
    })
    .await
}

/// Whether it is time to pass. It is cheap enough to ask after every move.
#[utoipa::path(get, path = "/api/games/{id}/advice", params(("id" = String, Path)),
    responses((status = 200, body = PassAdvice)))]
pub async fn pass_advice(
    State(app): State<App>,
    Named(room): Named,
) -> Result<Json<PassAdvice>, ApiError> {
    judge(&app, open_to_advice(&app, &room).await?, |judge, game| {
        let counted = game.setup().capture_goal.is_none() && game.phase() == Phase::Playing;
        PassAdvice { time_to_pass: counted && judge.is_time_to_pass(game) }
    })
    .await
}

/// What would be left unfinished if play stopped now.
#[utoipa::path(get, path = "/api/games/{id}/loose-ends", params(("id" = String, Path)),
    responses((status = 200, body = Loose)))]
pub async fn loose_ends(
    State(app): State<App>,
    Named(room): Named,
) -> Result<Json<Loose>, ApiError> {
    judge(&app, open_to_advice(&app, &room).await?, |judge, game| {
        let verdict = judge.verdict(game);
        Loose { open: Points(verdict.open), unsettled: Points(verdict.unsure) }
    })
    .await
}

/// The eyes of a group that is not marked dead.
#[utoipa::path(post, path = "/api/games/{id}/eyes", params(("id" = String, Path)),
    request_body = Stone, responses((status = 200, body = GroupEyes)))]
pub async fn eyes(
    State(app): State<App>,
    Named(room): Named,
    Body(Stone { at: At(at) }): Body<Stone>,
) -> Result<Json<GroupEyes>, ApiError> {
    let game = open_to_advice(&app, &room).await?;
    let eyes =
        Eyes::of(game.board(), game.dead(), at).ok_or_else(|| ApiError::invalid_field("at"))?;
    let spaces = eyes.spaces.into_iter().map(Points).collect();
    Ok(Json(GroupEyes { stones: Points(eyes.stones), eyes: spaces, shared: Points(eyes.shared) }))
}

/// "Why is this dead?": a side board on which the player tries to save a group and the computer
/// goes on to capture it. Nothing is stored.
#[utoipa::path(post, path = "/api/games/{id}/why", params(("id" = String, Path)),
    request_body = Rescue, responses((status = 200, body = SideBoard)))]
pub async fn why(
    State(app): State<App>,
    Named(room): Named,
    Body(Rescue { at: At(at), moves }): Body<Rescue>,
) -> Result<Json<SideBoard>, ApiError> {
    let game = open_to_advice(&app, &room).await?;
    let owner = game.board().stone(at).ok_or_else(|| ApiError::invalid_field("at"))?;
    let setup = Setup::from_position(game.board().clone(), owner, game.rules());
    let mut attempt = Attempt {
        game: Box::new(setup.into()),
        target: at,
        captured: PointSet::new(),
        lost: false,
    };
    for mv in moves {
        attempt.play(mv.parse().map_err(|_| ApiError::invalid_field("moves"))?)?;
    }
    let mut state = "trying";
    if attempt.game.turn() != owner && !attempt.lost {
        let reply =
            judge(&app, attempt.game.clone(), move |judge, game| judge.refute(game, at)).await?.0;
        attempt.play(reply)?;
        if reply == Move::Pass {
            state = "saved";
        }
    }
    let Attempt { game, captured, lost, .. } = attempt;
    Ok(Json(SideBoard {
        position: Position::from(&*game),
        moves: game.moves().iter().map(|(_, mv)| mv.to_string()).collect(),
        captured: Points(captured),
        target: Points(game.board().group(at).filter(|_| !lost).collect()),
        state: if lost { "captured" } else { state },
    }))
}

struct Attempt {
    game: Box<Game>,
    target: Point,
    captured: PointSet,
    lost: bool,
}

impl Attempt {
    fn play(&mut self, mv: Move) -> Result<(), ApiError> {
        self.captured = self.game.play_as(self.game.turn(), mv)?.captured;
        self.lost |= self.captured.contains(self.target);
        Ok(())
    }
}

/// Between friends, the computer says nothing while they play.
async fn open_to_advice(app: &App, room: &Room) -> Result<Box<Game>, ApiError> {
    let table = room.current(&app.store).await?;
    if table.is_between_friends() && table.game.phase() == Phase::Playing {
        return Err(ApiError::refused("no_advice", say!("api-no-advice")));
    }
    Ok(Box::new(table.go()?.clone()))
}

async fn judge<T: Send + 'static>(
    app: &App,
    game: Box<Game>,
    ask: impl FnOnce(&mut Judge, &Game) -> T + Send + 'static,
) -> Result<Json<T>, ApiError> {
    let work = move |_: &_| ask(&mut Judge::new(&builtin_network()), &game);
    Ok(Json(app.thinking.run(Priority::Live, work).await?))
}
