//! The device's own books of problems.

use dvaoka_app::{
    learning::{
        problems::ProblemResult,
        sets::{self, Set},
    },
    study::library::Listing,
};

use super::Route;
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
};

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    let (kept, lang, player) = (&call.kept, call.lang, call.player().await?);
    let seconds = call.now().unsigned_abs() / 1000;
    let (set, rest) = match route {
        ("GET", []) => {
            let mut listing = Listing::of_sets();
            kept.records().await?.all(|row| listing.offer(row));
            return Ok(Answer::json(&listing.finish()));
        }
        ("POST", []) => {
            return Ok(Answer::json(
                &sets::add(kept, call.query()?, call.file()?.into(), lang).await?,
            ));
        }
        (_, [id, rest @ ..]) => (Set::open(kept, id).await?, rest),
        _ => return Err(Failure::NEEDS_SERVER),
    };
    Ok(match (route.0, rest) {
        ("GET", []) => Answer::json(&set.view(&kept.progress(&player).await?.practice)),
        ("GET", ["worksheet"]) => Answer::json(&set.worksheet(&call.query()?, lang)?),
        ("GET", ["problems", id]) => Answer::json(&set.problem(
            id,
            &kept.progress(&player).await?.practice,
            seconds,
            lang,
        )?),
        ("POST", ["problems", id, "answer"]) => {
            let network = call.network().await?;
            let judge = sets::answer(set.into_problem(id)?, call.body()?, &network, lang)?;
            let reply = call.device.run(judge).await??;
            super::learning::note_try(call, &player, id, &reply).await?;
            Answer::json(&reply)
        }
        ("POST", ["problems", id, "hint"]) => {
            let network = call.network().await?;
            call.try_thinking(sets::hint(set.into_problem(id)?, call.body()?, &network, lang))
                .await?
        }
        ("POST", ["problems", id, "result"]) => {
            let result: ProblemResult = call.body()?;
            kept.update_player(&player, |it| set.note(id, &result, &mut it.practice, seconds))
                .await?;
            Answer::done()
        }
        _ => return Err(Failure::NEEDS_SERVER),
    })
}
