//! All the games of the library.

use dvaoka_app::{
    catalogue::{self, MAX_UPLOAD, OwnGames},
    player::SavedReview,
    review::NewReview,
};

use super::Route;
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
};

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    let kept = &call.kept;
    Ok(match route {
        ("GET", []) => Answer::json(&catalogue::list(kept, call.query()?).await?),
        ("POST", []) => {
            let file = call.upload(MAX_UPLOAD)?.into();
            Answer::json(&catalogue::import(kept, call.query()?, file, call.lang).await?)
        }
        ("POST", ["search"]) => {
            Answer::json(&catalogue::explore(kept, call.body()?, call.query()?).await?)
        }
        ("POST", ["mine"]) => {
            let reviews = catalogue::own_games(kept, call.query()?).await?;
            let (answer, owner) = (Answer::json(&OwnGames::new(&reviews)), call.owner().await?);
            for NewReview { record, color, played, .. } in reviews {
                let review = SavedReview { record, color, played, findings: None, kinds: None };
                kept.add_review(&owner, &review).await?;
            }
            answer
        }
        _ => return Err(Failure::NEEDS_SERVER),
    })
}
