//! Reviews and live analysis.

use dvaoka_app::{
    player::SavedReview,
    review::{Analysis, Findings, GameReview, Habits, NewReview},
    study::{first_game, replay},
};
use serde_json::json;

use super::Route;
use crate::{
    Answer,
    call::{Call, News},
    failure::{Failure, Result},
};

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    match route {
        ("POST", ["reviews"]) => {
            let review = NewReview::of_record(&first_game(call.file()?)?, call.now())?;
            add(call, &call.owner().await?, review).await
        }
        (method, ["reviews", id, rest @ ..]) => in_review(call, id, (method, rest)).await,
        ("GET", ["habits"]) => {
            let player = call.player().await?;
            let games = call.kept.mistake_kinds(&player).await?.take(Habits::GAMES as usize);
            Ok(Answer::json(&Habits::new(&games.collect::<Vec<_>>(), call.lang)))
        }
        ("POST", ["analysis"]) => {
            let game = call.device.run(replay(first_game(call.file()?)?)?).await?;
            let news = News::default();
            let sender = news.clone();
            let job =
                Analysis::run(game, &call.network().await?, move |so_far| sender.send(so_far));
            Ok(Answer::json(&call.follow(job, &news).await?))
        }
        _ => Err(Failure::NEEDS_SERVER),
    }
}

pub async fn of_game(call: &Call<'_>, id: &str) -> Result<Answer> {
    let own = call.kept.game(id).await?;
    let review = NewReview::of_game(&own.game, &[own.role])?;
    if let Some(id) = &review.earlier_id
        && call.kept.own_review(&own.player, id).await?.is_some()
    {
        return Ok(Answer::json(&json!({"id": id})));
    }
    add(call, &own.player, review).await
}

async fn add(call: &Call<'_>, player: &str, review: NewReview) -> Result<Answer> {
    let NewReview { record, color, played, .. } = review;
    let review = SavedReview { record, color, played, findings: None, kinds: None };
    Ok(Answer::json(&json!({"id": call.kept.add_review(player, &review).await?})))
}

async fn in_review(call: &Call<'_>, id: &str, route: Route<'_>) -> Result<Answer> {
    let (lang, (owner, saved)) = (call.lang, call.kept.review(call.player().await?, id).await?);
    let review = GameReview::load(&saved.record, saved.color, saved.findings.as_deref())?;
    match route {
        ("GET", []) => {
            let whose = call.query()?;
            if let Some(finished) = review.view(&whose, lang)? {
                return Ok(Answer::json(&finished));
            }
            let news = News::default();
            let sender = news.clone();
            let job =
                review.run(&whose, &call.network().await?, lang, move |view| sender.send(&view))?;
            let (view, Findings { json, kinds, .. }) = call.follow(job, &news).await?;
            // Nothing that was read matters now, but that its owner still has it.
            call.kept.restart();
            if call.kept.own_review(&owner, id).await?.is_some() {
                let finished = SavedReview { findings: Some(json), kinds, ..saved };
                call.kept.save_review(&owner, id, &finished);
            }
            Ok(Answer::json(&view))
        }
        ("POST", ["position"]) => Ok(Answer::json(&review.position(&call.body()?)?)),
        ("POST", ["retry"]) => {
            call.think(review.retry(&call.body()?, &call.network().await?, lang)).await
        }
        ("GET", ["page"]) => {
            let page = review.page(&call.query()?, lang)?;
            Ok(Answer::file("text/html", Some("review.html".into()), page))
        }
        _ => Err(Failure::NEEDS_SERVER),
    }
}
