//! Gathering what has changed on the device.

use std::collections::BTreeMap;

use dvaoka_app::sync::{BATCH, DraftItem, Item, Key, Offer, PlayerItem};

use crate::{failure::Result, kept::Kept};

pub struct Made {
    pub offer: Offer,
    /// The notes of change that it deals with, by key.
    pub notes: BTreeMap<String, String>,
}

/// The things that have changed and were not refused, with their notes. Players come first.
pub async fn unsent(
    kept: &Kept<'_>,
    refused: &BTreeMap<String, String>,
) -> Result<BTreeMap<Key, String>> {
    let notes =
        kept.texts("unsent/").await?.into_iter().filter(|(key, _)| !refused.contains_key(key));
    Ok(notes.filter_map(|(key, note)| Some((Key::parse(&key)?, note))).collect())
}

pub async fn make(
    kept: &Kept<'_>,
    about: Option<&str>,
    refused: &BTreeMap<String, String>,
) -> Result<Made> {
    let (roster, bond) = (kept.roster().await?, kept.text("bond").await?);
    let mut offer = Offer { bond, about: about.map(str::to_owned), ..Offer::default() };
    let (mut notes, mut weight) = (BTreeMap::new(), 0);
    let changed = if about.is_none() { unsent(kept, refused).await? } else { BTreeMap::new() };
    for (key, note) in changed {
        if weight >= BATCH {
            return Ok(Made { offer, notes });
        }
        // The server may no longer know whose it is.
        let owner = key.player().map(|player| Key::Player(player.into()));
        for key in owner.iter().chain([&key]) {
            if !offer.items.iter().any(|item| item.key == key.to_string()) {
                let item = item(kept, key).await?;
                weight += item.weight();
                offer.items.push(item);
            }
        }
        notes.insert(key.to_string(), note);
    }

    offer.current = (about.is_none() && roster.chosen).then_some(roster.current);
    let seen = kept.texts("seen/").await?.into_iter().map(|(key, stamp)| (key, Some(stamp)));
    let held_back = kept.texts("unsent/").await?.into_iter().map(|(key, _)| (key, None));
    // The server's version of what is offered comes back whole.
    let offered = offer.items.iter().map(|item| (item.key.clone(), Some(String::new())));
    let have = seen.chain(held_back).chain(offered);
    offer.have = Some(
        have.filter(|(key, _)| Key::parse(key).is_some_and(|key| key.is_within(about))).collect(),
    );
    Ok(Made { offer, notes })
}

/// A damaged thing is offered as nothing readable, so that it is refused and holds up no other.
async fn item(kept: &Kept<'_>, key: &Key) -> Result<Item> {
    let stamp = kept.text(&format!("seen/{key}")).await?.unwrap_or_default();
    match read(kept, key, stamp).await {
        Err(failure) if failure.is_damage() => Ok(Item::new(key, String::new(), Some("damaged"))),
        item => item,
    }
}

async fn read(kept: &Kept<'_>, key: &Key, stamp: String) -> Result<Item> {
    if kept.text(&key.to_string()).await?.is_none() {
        return Ok(Item::new(key, stamp, None::<()>));
    }
    Ok(match key {
        Key::Player(id) => {
            let renamed = kept.roster().await?.renamed.contains(id);
            Item::new(key, stamp, Some(PlayerItem::new(&kept.progress(id).await?, renamed)))
        }
        Key::Game(player, id) => Item::new(key, stamp, kept.saved_game(player, id).await?),
        Key::Review(player, id) => Item::new(key, stamp, kept.own_review(player, id).await?),
        Key::Record(id) => Item::new(key, stamp, kept.record_item(id).await?),
        Key::Draft(id) => {
            let row = kept.draft(id).await?.row;
            Item::new(key, stamp, Some(DraftItem { entries: kept.edits(&row, 0).await?, row }))
        }
    })
}

/// Notes everything as changed, for a server that may know none of it.
pub async fn everything(kept: &Kept<'_>) -> Result<()> {
    kept.delete_all("seen/").await?;
    for kind in ["player/", "game/", "review/", "record/", "draft/"] {
        for (ids, _) in kept.texts(kind).await? {
            let Some(key) = Key::parse(&format!("{kind}{ids}")) else { continue };
            // A server takes no game between friends from a device.
            if let Key::Game(player, id) = &key
                && let Ok(Some(game)) = kept.saved_game(player, id).await
                && game.is_between_friends()
            {
                continue;
            }
            kept.mark(&key);
        }
    }
    Ok(())
}
