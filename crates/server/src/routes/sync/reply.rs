//! Telling a device what it lacks, and what it should no longer have.

use std::collections::BTreeMap;

use dvaoka_app::{
    game::{Role, SavedGame},
    id,
    study::draft::DraftRow,
    sync::{BATCH, DraftItem, Item, Key, PlayerItem, RecordItem, Reply},
};

use crate::{
    error::ApiError,
    routes::{acting::Acting, desk::OwnDesk},
};

/// What is known of a thing before the rest of it is read.
enum Listed {
    Player(PlayerItem),
    Game(Role),
    Review,
    Record { updated: i64 },
    Draft(DraftRow),
}

pub fn record_stamp(version: i64, updated: i64) -> String {
    format!("{version} {updated}")
}

pub async fn fill(
    own: &OwnDesk,
    mut have: BTreeMap<String, Option<String>>,
    about: Option<&str>,
    reply: &mut Reply,
) -> Result<(), ApiError> {
    if about.is_some_and(|about| !id::is_well_formed(about)) {
        return Err(ApiError::invalid_field("about"));
    }
    have.extend(reply.refused.keys().map(|key| (key.clone(), None)));
    reply.current = Acting::find(&own.services, &own.caller, None).await?.id;
    let mut weight = 0;
    for (key, stamp, listed) in list(own, about).await? {
        if let Key::Player(id) = &key {
            reply.players.push(id.clone());
        }
        let known = have.remove(&key.to_string()).unwrap_or_else(|| Some(String::new()));
        let Some(known) = known.filter(|known| *known != stamp) else { continue };
        reply.more = weight >= BATCH;
        if !reply.more {
            let item = read(own, &key, stamp, listed, &known).await;
            // One thing that is damaged here must not keep the rest from the device.
            let item = item.unwrap_or_else(|error| {
                tracing::error!(%error, "a device was not sent a thing");
                None
            });
            weight += item.as_ref().map_or(0, Item::weight);
            reply.items.extend(item);
        }
    }
    let gone =
        have.iter().filter(|(_, stamp)| stamp.is_some()).filter_map(|(key, _)| Key::parse(key));
    let gone = gone.filter(|key| key.is_within(about));
    reply.items.extend(gone.map(|key| Item::new(&key, String::new(), None::<()>)));
    Ok(())
}

/// All that the device should have, with its stamps. Players come first, the oldest first.
async fn list(own: &OwnDesk, about: Option<&str>) -> sqlx::Result<Vec<(Key, String, Listed)>> {
    let (store, device) = (own.store(), &own.caller.device);
    let mut all = Vec::new();
    for player in store.players(device).await? {
        let stamp = id::derive(&player.progress().to_json());
        let item = PlayerItem::new(player.progress(), false);
        all.push((Key::Player(player.id().into()), stamp, Listed::Player(item)));
    }
    for (player, id, role, version) in store.game_versions(device, about).await? {
        all.push((Key::Game(player, id), version.to_string(), Listed::Game(role)));
    }
    if about.is_none() {
        for (player, id, length) in store.review_lengths(device).await? {
            all.push((Key::Review(player, id), length.to_string(), Listed::Review));
        }
        for (id, version, updated) in store.record_versions(device, None).await? {
            all.push((Key::Record(id), record_stamp(version, updated), Listed::Record { updated }));
        }
    }
    for row in store.drafts(device, about).await? {
        all.push((Key::Draft(row.id.clone()), DraftItem::stamp(&row), Listed::Draft(row)));
    }
    Ok(all)
}

/// `None` if it has just been deleted. `known` is the device's stamp of it.
async fn read(
    own: &OwnDesk,
    key: &Key,
    stamp: String,
    listed: Listed,
    known: &str,
) -> sqlx::Result<Option<Item>> {
    let store = own.store();
    Ok(match listed {
        Listed::Player(player) => Some(Item::new(key, stamp, Some(player))),
        Listed::Game(role) => {
            let stored = store.game(key.id(), 0).await?;
            let game = stored.map(|stored| SavedGame::new(key.id().into(), role, &stored));
            let game = game.transpose().map_err(|error| sqlx::Error::Decode(error.into()))?;
            game.map(|game| Item::new(key, stamp, Some(game)))
        }
        Listed::Review => {
            let mut found =
                store.reviews_of(key.player().unwrap_or_default(), Some(key.id())).await?;
            found.pop().map(|review| Item::new(key, stamp, Some(review)))
        }
        Listed::Record { updated } => {
            let record = store.record(&own.caller.device, key.id()).await?;
            record.map(|record| Item::new(key, stamp, Some(RecordItem { record, updated })))
        }
        Listed::Draft(row) => {
            let from =
                Some(DraftItem::first_unknown(known)).filter(|&from| from <= row.version + 1);
            let entries = store.draft_entries(&row.id, from.unwrap_or(0), row.version).await?;
            Some(Item::new(key, stamp, Some(DraftItem { row, entries })))
        }
    })
}
