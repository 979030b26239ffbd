//! The device's players, and the file that takes one elsewhere.

use dvaoka_app::{
    player::{LearnerChange, LearnerList, Me, NewLearner, PlayerFile},
    sync::Key,
};
use dvaoka_tutor::Course;
use serde::Deserialize;

use super::Route;
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
    kept::PlayerGames,
};

#[derive(Deserialize)]
struct Importing {
    into: Option<String>,
}

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    let kept = &call.kept;
    match route {
        ("GET", ["me"]) => {
            let id = call.player().await?;
            let (progress, games) = (kept.progress(&id).await?, kept.results(&id).await?);
            Ok(Answer::json(&Me::new(id, progress, &games)))
        }
        ("GET", ["learners"]) => Ok(Answer::json(&list(call, None).await?)),
        ("POST", ["learners"]) => {
            let id = kept.add_player(&call.body::<NewLearner>()?.progress()?).await?;
            Ok(Answer::created(&list(call, Some(&id)).await?))
        }
        ("POST", ["learners", "import"]) => import(call).await,
        ("PATCH", ["learners", id]) => {
            let (id, change) = (named(call, id).await?, call.body::<LearnerChange>()?);
            kept.update_player(&id, |progress| change.apply(progress)).await?;
            Ok(Answer::json(&list(call, change.current.then_some(&id)).await?))
        }
        ("DELETE", ["learners", id]) => {
            kept.remove(&Key::Player(named(call, id).await?)).await.map(|()| Answer::done())
        }
        ("GET", ["learners", id, "export"]) => export(call, &named(call, id).await?).await,
        _ => Err(Failure::NEEDS_SERVER),
    }
}

/// The id itself, if it is one of the device's players.
pub async fn named(call: &Call<'_>, id: &str) -> Result<String> {
    let found = call.kept.roster().await?.find(Some(id));
    found.ok_or(Failure::Plain(404, "not_found", "player-missing"))
}

/// The players, after making one the current one.
async fn list(call: &Call<'_>, chosen: Option<&str>) -> Result<LearnerList> {
    if let Some(chosen) = chosen {
        call.kept.update_roster(|roster| roster.choose(chosen)).await?;
    }
    let (players, roster) = (call.kept.players().await?, call.kept.roster().await?);
    Ok(LearnerList::new(players, &roster.current, Course::built_in()))
}

async fn export(call: &Call<'_>, id: &str) -> Result<Answer> {
    let (kept, mut games) = (&call.kept, Vec::new());
    for game in kept.games_of(id).await? {
        match kept.saved_game(id, &game.id).await {
            Err(failure) if failure.is_damage() => {}
            saved => games.extend(saved?),
        }
    }
    let file = PlayerFile::new(kept.progress(id).await?, games, kept.reviews_of(id).await?);
    Ok(Answer::file("application/json", Some(format!("{}.json", file.stem())), file.to_json()))
}

async fn import(call: &Call<'_>) -> Result<Answer> {
    let (kept, Importing { into }) = (&call.kept, call.query()?);
    let file = PlayerFile::read(call.upload(PlayerFile::MAX_SIZE)?)?;
    let id = match file.recipient(into.as_deref(), &kept.players().await?) {
        None => kept.add_player(&file.progress).await?,
        Some(id) => {
            let id = named(call, id).await?;
            kept.update_player(&id, |progress| file.merge_into(progress)).await.map(|()| id)?
        }
    };
    for game in file.games {
        game.join(&PlayerGames(kept, &id)).await?;
    }
    for review in &file.reviews {
        kept.add_review(&id, review).await?;
    }
    Ok(Answer::json(&list(call, Some(&id)).await?))
}
