//! The device's side of [`dvaoka_app::sync`]: rounds of an offer and a reply, until the two agree.

mod offer;
mod reply;

use std::collections::BTreeMap;

use dvaoka_app::sync::{Key, Reply};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
    message::json,
};

#[derive(Deserialize)]
struct Asked {
    /// Only fetches the players, and the game or draft with this id.
    about: Option<String>,
}

/// What the page is told.
#[derive(Default, Serialize)]
struct Outcome {
    /// How many things the server has taken.
    sent: usize,
    /// The new id of each thing that the server keeps beside its own version, by the old one.
    moved: BTreeMap<String, String>,
    /// The keys of the things that stay on this device, each with the server's reason.
    refused: BTreeMap<String, String>,
}

pub async fn run(call: &Call<'_>) -> Result<Answer> {
    let (kept, Asked { mut about }) = (&call.kept, call.query()?);
    let mut outcome = Outcome::default();
    loop {
        kept.restart();
        let made = offer::make(kept, about.as_deref(), &outcome.refused).await?;
        let reply = exchange(call, json(&made.offer)).await?;
        let is_new_bond = made.offer.bond.as_ref().is_some_and(|bond| *bond != reply.bond);
        let fetched = loop {
            kept.restart();
            if made.offer.bond.as_ref() != Some(&reply.bond) {
                kept.put_text("bond".into(), reply.bond.clone());
            }
            let fetched = if is_new_bond {
                offer::everything(kept).await.map(|()| false)?
            } else {
                reply::take(kept, &made, &reply).await?
            };
            match call.commit().await {
                Err(Failure::Overtaken) => {}
                stored => break stored.map(|()| fetched)?,
            }
        };
        if is_new_bond {
            about = None;
            continue;
        }

        outcome.sent += made.notes.keys().filter(|key| !reply.refused.contains_key(*key)).count();
        let moved = reply.moved.into_iter();
        outcome
            .moved
            .extend(moved.filter_map(|(key, id)| Some((Key::parse(&key)?.id().to_owned(), id))));
        outcome.refused.extend(reply.refused);
        let has_more = about.is_none() && !offer::unsent(kept, &outcome.refused).await?.is_empty();
        if made.offer.have.is_some() && !has_more && !(reply.more && fetched) {
            return Ok(Answer::json(&outcome));
        }
    }
}

async fn exchange(call: &Call<'_>, offer: String) -> Result<Reply> {
    let answer = call.device.platform.exchange(offer, call.lang.code()).await?;
    let reply = serde_json::from_str::<Reply>(&answer).ok().filter(|reply| !reply.bond.is_empty());
    // Anything else comes from a proxy, or from a hotspot's page for signing in.
    reply.ok_or_else(|| {
        let answer: Value = serde_json::from_str(&answer).unwrap_or_default();
        let refusal = answer["error"]["message"].as_str();
        refusal.map_or(Failure::NEEDS_SERVER, |message| Failure::Server(message.into()))
    })
}
