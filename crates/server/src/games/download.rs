//! A live game as a record.

use std::time::{Duration, SystemTime};

use axum::{extract::State, http::header, response::IntoResponse};
use dvaoka_record::{NodeId, Tree};
use dvaoka_rules::Color;

use super::{contest::Contest, rooms::Named, table::Table};
use crate::{app::App, http::ApiError};

/// The game as SGF.
#[utoipa::path(get, path = "/api/games/{id}/sgf", params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "application/x-go-sgf")))]
pub async fn sgf(
    State(app): State<App>,
    Named(room): Named,
) -> Result<impl IntoResponse, ApiError> {
    let table = room.current(&app.store).await?;
    let disposition =
        format!("attachment; filename=\"dvaoka-{}-{}.sgf\"", date(&table), &table.id[..4]);
    let headers = [
        (header::CONTENT_TYPE, "application/x-go-sgf; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, disposition),
    ];
    Ok((headers, record(&table).to_string()))
}

pub fn record(table: &Table) -> Tree {
    let mut tree = match &table.game {
        Contest::Go(game) => Tree::from_game(game),
        Contest::Dots(game) => Tree::from_dots(game),
    };
    for (color, property) in [(Color::Black, "PB"), (Color::White, "PW")] {
        let level = table.settings.level.filter(|_| table.settings.computer() == Some(color));
        let computer = level.map(|level| say!("computer-name", level = level));
        if let Some(name) = computer.as_deref().or(table.name(color)) {
            tree.set(NodeId::ROOT, property, name);
        }
    }
    tree.set(NodeId::ROOT, "DT", &date(table));
    if let Some(timing) = table.settings.clock {
        let (main, overtime) = timing.sgf();
        tree.set(NodeId::ROOT, "TM", &main.to_string());
        if let Some(overtime) = overtime {
            tree.set(NodeId::ROOT, "OT", &overtime);
        }
    }
    tree
}

/// The day that the game began, in UTC.
fn date(table: &Table) -> String {
    let created = SystemTime::UNIX_EPOCH + Duration::from_millis(table.created.unsigned_abs());
    humantime::format_rfc3339_seconds(created).to_string().chars().take(10).collect()
}
