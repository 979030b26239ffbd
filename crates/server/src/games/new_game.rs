//! Starting a game.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_rules::{ByColor, Color, Komi, RuleSet, Size};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    clocks::Timing,
    computer, referee,
    seats::Seat,
    settings::{Opponent, Settings},
    table::Table,
    view::GameView,
};
use crate::{
    app::App,
    http::{Admitted, ApiError, Body, Caller},
    secret,
    store::{self, Grant, Role},
};

const MAX_NAME: usize = 60;

#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewGame {
    /// `9` by default, or such as `"9x13"` with the width first.
    size: Option<Typed>,
    /// By default the rule set's own, or 0.5 with a handicap.
    komi: Option<Typed>,
    /// `basic` by default.
    rules: Option<String>,
    handicap: Option<u16>,
    /// Black places the handicap stones by hand.
    free_handicap: Option<bool>,
    /// For Capture Go: 1, 3 or 5.
    capture_goal: Option<u32>,
    opponent: Option<Opponent>,
    /// The computer's, from 1 (the default) to 10.
    level: Option<u8>,
    /// The caller's: `black` (the default), `white` or `random`.
    color: Option<String>,
    /// The caller's.
    name: Option<String>,
    /// None by default. Not against the computer.
    clock: Option<Timing>,
}

/// A number, or the text that a person would type for it.
#[derive(Deserialize, TS, ToSchema)]
#[serde(untagged, expecting = "expected a number or a string")]
enum Typed {
    Number(f64),
    Text(String),
}

/// Starts a game.
#[utoipa::path(post, path = "/api/games", request_body = NewGame,
    responses((status = 201, body = Seat)))]
pub async fn create(
    State(app): State<App>,
    caller: Caller,
    _: Admitted,
    Body(request): Body<NewGame>,
) -> Result<(StatusCode, Json<Seat>), ApiError> {
    let table = request.table(secret::random())?;
    let settings = &*table.settings;
    let at_one_screen = settings.opponent == Opponent::Local;
    let role = if at_one_screen { Role::Both } else { Role::Player(settings.color) };
    let (seat, token) = Grant::new(role, &caller.owner);
    let (offer, invite) = table.is_waiting().then(|| Grant::new(Role::Invite, "")).unzip();
    let grants: Vec<_> = [seat].into_iter().chain(offer).collect();
    let computer_to_move = table.is_computer_to_move();
    app.store.create_game(&table.id, &referee::json(settings), computer_to_move, &grants).await?;
    if computer_to_move && let Some(room) = app.rooms.open(&app.store, &table.id).await? {
        computer::attend(&app, &room, &table);
    }
    let game = GameView::new(&table, ByColor::default(), 0);
    let seat = Seat { id: table.id, token, seat: role.name(), invite, game };
    Ok((StatusCode::CREATED, Json(seat)))
}

/// The game that a request would start, with an empty id. Nothing is stored.
#[utoipa::path(post, path = "/api/games/preview", request_body = NewGame,
    responses((status = 200, body = GameView)))]
pub async fn preview(Body(request): Body<NewGame>) -> Result<Json<GameView>, ApiError> {
    Ok(Json(GameView::new(&request.table(String::new())?, ByColor::default(), 0)))
}

impl NewGame {
    fn table(self, id: String) -> Result<Table, ApiError> {
        Table::new(id, self.settings()?, store::now())
            .map_err(|error| ApiError::invalid(say!("value-handicap", max = error.max)))
    }

    fn settings(self) -> Result<Settings, ApiError> {
        let invalid = |id| ApiError::invalid(say!(id));
        let size = self.size.map_or(Ok(Size::SMALL), |size| size.text().parse());
        let size = size.map_err(|_| invalid("value-size"))?;
        let rules = self.rules.map_or(Ok(RuleSet::Basic), |name| name.parse()).map_err(|_| {
            let names: Vec<_> = RuleSet::ALL.iter().map(|set| set.name()).collect();
            ApiError::invalid(say!("api-rules", choices = names.join(", ")))
        })?;
        let handicap = self.handicap.unwrap_or(0);
        let usual_komi = if handicap == 0 { rules.komi() } else { Komi::HANDICAP };
        let komi = self.komi.map_or(Ok(usual_komi), |komi| komi.text().parse());
        let color = match self.color.as_deref() {
            None => Color::Black,
            Some("random") => Color::ALL[rand::random_range(0..2)],
            Some(name) => name.parse().map_err(|_| invalid("api-color"))?,
        };
        let opponent = self.opponent.unwrap_or_default();
        let level = self.level.unwrap_or(1);
        if dvaoka_engine::Level::new(level).is_err() {
            return Err(invalid("value-level"));
        }
        if self.capture_goal.is_some_and(|goal| ![1, 3, 5].contains(&goal)) {
            return Err(invalid("api-capture-goal"));
        }
        if self.clock.is_some_and(|clock| !clock.is_playable() || opponent == Opponent::Computer) {
            return Err(invalid("api-clock"));
        }
        Ok(Settings {
            size,
            rules,
            komi: komi.map_err(|_| invalid("value-komi"))?,
            handicap,
            free_handicap: self.free_handicap.unwrap_or(false),
            capture_goal: self.capture_goal,
            opponent,
            level: (opponent == Opponent::Computer).then_some(level),
            color,
            name: name(self.name)?,
            clock: self.clock,
            friend: None,
        })
    }
}

impl Typed {
    fn text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text,
        }
    }
}

/// A player's name as one line, or `None` if it is blank.
pub fn name(typed: Option<String>) -> Result<Option<String>, ApiError> {
    let name = typed.unwrap_or_default().replace(char::is_control, " ").trim().to_owned();
    if name.chars().count() > MAX_NAME {
        return Err(ApiError::invalid(say!("api-name", limit = MAX_NAME)));
    }
    Ok((!name.is_empty()).then_some(name))
}
