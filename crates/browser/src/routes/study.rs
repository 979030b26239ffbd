//! The library, and the questions about a record that keep no state.

use dvaoka_app::study::{
    GroupLife, GuessView, Look, OpenedFile, StudyCount, StudyPosition, StudyTree, desk, first_game,
    library::{Listing, Saving},
};

use super::Route;
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
};

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    let (kept, lang, file) = (&call.kept, call.lang, call.file()?);
    Ok(match route {
        ("POST", ["study", "open"]) => Answer::json(&OpenedFile::new(file, lang)?),
        ("POST", ["study", "tree"]) => Answer::json(&StudyTree::new(&first_game(file)?)?),
        ("POST", ["study", "position"]) => {
            Answer::json(&StudyPosition::new(&first_game(file)?, lang)?)
        }
        ("POST", ["study", "count"]) => {
            call.think(StudyCount::new(first_game(file)?, call.query()?, &call.network().await?))
                .await?
        }
        ("POST", ["study", "life"]) => {
            let network = call.network().await?;
            call.try_thinking(GroupLife::new(first_game(file)?, call.query()?, &network, lang))
                .await?
        }
        ("POST", ["study", "guess"]) => {
            let network = call.network().await?;
            call.think(GuessView::new(&first_game(file)?, call.query()?, &network)).await?
        }
        ("POST", ["study", "diagram"]) => {
            let look: Look = call.query()?;
            Answer::file(look.media_type(), None, look.draw(&first_game(file)?, lang)?)
        }
        ("GET", ["records"]) => {
            let mut listing = Listing::new(&call.query()?);
            kept.records().await?.all(|row| listing.offer(row));
            Answer::json(&listing.finish())
        }
        ("POST", ["records"]) => {
            Answer::created(&desk::add_record(kept, call.query::<Saving>()?.contents(file)?).await?)
        }
        ("GET", ["records", id]) => Answer::json(&desk::record(kept, id).await?),
        ("PUT", ["records", id]) => {
            let saving: Saving = call.query()?;
            let opened = saving.version.ok_or(Failure::MALFORMED)?.get().into();
            let contents = saving.contents(file)?;
            Answer::json(&desk::replace_record(kept, (*id).into(), opened, contents).await?)
        }
        ("DELETE", ["records", id]) => {
            desk::delete_record(kept, id).await.map(|()| Answer::done())?
        }
        _ => return Err(Failure::NEEDS_SERVER),
    })
}
