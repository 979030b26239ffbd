//! The end of a line as a picture to keep.

use axum::{extract::State, http::header, response::IntoResponse};
use dvaoka_diagram::{Crop, Diagram, Style};
use serde::Deserialize;
use utoipa::IntoParams;

use super::reading::{Unfit, with_game};
use crate::{
    app::App,
    http::{ApiError, Query, Upload},
};

/// No page has room for the notes of more moves, and each costs time to draw.
const MAX_NUMBERED: usize = 1000;

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
#[expect(clippy::struct_excessive_bools, reason = "a query's switches are independent")]
pub struct Look {
    /// A PNG, not an SVG.
    png: bool,
    /// Black and white.
    print: bool,
    /// Only the part of the board that is in use.
    crop: bool,
    /// Letters and numbers beside the board.
    coordinates: bool,
    /// Number the moves from this one on.
    from: Option<usize>,
    /// A text under the board.
    caption: String,
}

/// A diagram of the last node of the main line.
#[utoipa::path(post, path = "/api/study/diagram", params(Look),
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, description = "The picture", content(("image/svg+xml"), ("image/png")))))]
pub async fn diagram(
    State(app): State<App>,
    Query(look): Query<Look>,
    upload: Upload,
) -> Result<impl IntoResponse, ApiError> {
    let words = [say!("diagram-at"), say!("pass"), say!("diagram-elsewhere")];
    let kind = if look.png { "image/png" } else { "image/svg+xml" };
    let picture = with_game(&app, upload, move |tree| {
        let moves = tree.main_line().filter(|node| node.played().is_some()).count();
        if look.from.is_some_and(|from| moves.saturating_sub(from) >= MAX_NUMBERED) {
            return Err(Unfit::PictureTooLarge);
        }
        let mut diagram = Diagram::of_record(tree, moves, look.from)?;
        [diagram.words.at, diagram.words.pass, diagram.words.elsewhere] = words;
        diagram.style = if look.print { Style::Print } else { Style::Wood };
        diagram.crop = if look.crop { Crop::Auto } else { diagram.crop };
        diagram.coordinates = look.coordinates;
        diagram.caption = look.caption.chars().take(500).collect();
        if look.png {
            diagram.png(None).map_err(|_| Unfit::PictureTooLarge)
        } else {
            Ok(diagram.svg().into_bytes())
        }
    });
    Ok((
        [(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, "attachment")],
        picture.await?,
    ))
}
