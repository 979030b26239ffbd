//! Records on the study board.

use dvaoka_app::study::{
    desk::{self, Desk},
    draft::{Draft, DraftRow, DraftSummary, EditRequest},
};
use serde::Deserialize;

use super::{Route, number};
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
    kept::KeptDraft,
};

#[derive(Deserialize)]
struct Part {
    since: Option<usize>,
    game: Option<usize>,
}

fn summary(row: DraftRow) -> Answer {
    Answer::json(&DraftSummary::from(row))
}

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    let kept = &call.kept;
    Ok(match route {
        ("GET", []) => {
            let unsaved = desk::unsaved(kept).await?.into_iter();
            Answer::json(&unsaved.map(DraftSummary::from).collect::<Vec<_>>())
        }
        ("POST", []) => summary(desk::start(kept, call.query()?, call.file()?.into()).await?),
        ("POST", ["open"]) => summary(desk::open(kept, call.body()?).await?),
        ("POST", ["import"]) => return Err(Failure::NEEDS_SERVER),
        ("GET", [id]) => summary(kept.draft(id).await?.row),
        ("DELETE", [id]) => {
            kept.delete_draft(&kept.draft(id).await?.row.id).await.map(|()| Answer::done())?
        }
        (method, [id, rest @ ..]) => in_draft(call, id, (method, rest)).await?,
        _ => return Err(Failure::NEEDS_SERVER),
    })
}

async fn in_draft(call: &Call<'_>, id: &str, route: Route<'_>) -> Result<Answer> {
    let mut folded = call.device.draft.lock().await;
    let (lang, KeptDraft { row, log }) = (call.lang, call.kept.draft(id).await?);
    let known = folded.take().filter(|(known, _)| *known == log).map(|(_, draft)| draft);
    let from = known.as_ref().map_or(0, |draft| draft.version() as i64 + 1);
    let draft = Draft::fold(known, &call.kept.edits(&row, from).await?)?;
    let (_, draft) = folded.insert((log.clone(), draft));
    let Part { since, game } = call.query()?;
    Ok(match route {
        ("GET", ["games"]) => Answer::json(&draft.games(&row.name, &call.query()?)),
        ("GET", ["games", game]) => Answer::json(&draft.view(number(game)?, since, lang)?),
        ("GET", ["games", game, "nodes", node]) => {
            Answer::json(&draft.position(number(game)?, number(node)?, lang)?)
        }
        ("GET", ["sgf"]) => Answer::file("application/x-go-sgf", None, draft.sgf(game)?),
        ("POST", ["save"]) => {
            let contents = draft.contents(&row.name)?;
            summary(desk::save(&call.kept, row, contents, call.query()?).await?)
        }
        ("PATCH", ["games", game]) => {
            let (game, request) = (number(game)?, call.body::<EditRequest>()?);
            let prepared = draft.prepare(game, &request)?;
            let version = draft.version() as i64 + 1;
            let entries = Vec::from_iter(prepared.entry.clone().map(|entry| (version, entry)));
            // It goes back only once the edit is stored, so it never has one that the store lacks.
            let draft = Draft::fold(folded.take().map(|(_, draft)| draft), &entries)?;
            if !entries.is_empty() {
                let row =
                    DraftRow { version, updated: call.now(), preview: draft.preview(), ..row };
                call.kept.save_draft(row, entries).await?;
                call.commit().await?;
            }
            let (_, draft) = folded.insert((log, draft));
            Answer::json(&draft.answer(game, &request, &prepared, lang)?)
        }
        _ => return Err(Failure::NEEDS_SERVER),
    })
}
