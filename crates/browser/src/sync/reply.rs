//! Making the device's copy what the server has, but for what has changed here meanwhile.

use dvaoka_app::{
    Host,
    game::SavedGame,
    sync::{Item, Key, PlayerItem, RecordItem, Reply, unreadable},
};

use super::offer::Made;
use crate::{
    failure::{Failure, Result},
    kept::{Kept, OwnGame},
};

/// Says whether anything was fetched.
pub async fn take(kept: &Kept<'_>, made: &Made, reply: &Reply) -> Result<bool> {
    for (key, note) in made.notes.iter().filter(|(key, _)| !reply.refused.contains_key(*key)) {
        if kept.text(&format!("unsent/{key}")).await?.as_ref() == Some(note) {
            kept.delete(format!("unsent/{key}"));
            kept.put_text(format!("seen/{key}"), String::new());
            let player = key.strip_prefix("player/").unwrap_or_default();
            kept.update_roster(|roster| roster.renamed.retain(|id| id != player)).await?;
        }
    }

    let mut fetched = false;
    let (gone, new): (Vec<_>, Vec<_>) = reply.items.iter().partition(|item| item.is_deleted());
    for item in gone.into_iter().chain(new) {
        let Some(key) = Key::parse(&item.key) else { continue };
        if is_changed(kept, &key, item).await? {
            // A record that is saved again goes over the version that has just been taken.
            if made.notes.contains_key(&item.key) && !reply.moved.contains_key(&item.key) {
                kept.put_text(format!("seen/{key}"), item.stamp.clone());
            }
        } else if item.is_deleted() {
            kept.drop_thing(&key).await?;
            kept.delete(format!("seen/{key}"));
        } else {
            match store(kept, &key, item).await {
                // It may be from a newer Dvaoka, and is asked for again each time.
                Err(Failure::App(_)) => continue,
                stored => stored?,
            }
            kept.put_text(format!("seen/{key}"), item.stamp.clone());
            fetched = true;
        }
    }

    if made.offer.have.is_some() {
        let order = kept.update_roster(|roster| {
            roster
                .players
                .sort_by_key(|id| reply.players.iter().take_while(|&it| it != id).count());
            roster.chosen &= made.offer.current.as_ref() != Some(&roster.current);
            if !roster.chosen
                && (roster.players.is_empty() || roster.players.contains(&reply.current))
            {
                roster.current.clone_from(&reply.current);
            }
        });
        order.await?;
    }
    Ok(fetched)
}

/// Whether taking an item would undo something that the server has yet to hear of.
async fn is_changed(kept: &Kept<'_>, key: &Key, item: &Item) -> Result<bool> {
    let mut keys = vec![key.clone()];
    match key {
        // The same game may be in the list of a player whom the server knows by another id.
        Key::Game(_, id) => {
            let players = kept.roster().await?.players.into_iter();
            keys.extend(players.map(|player| Key::Game(player, id.clone())));
        }
        Key::Player(id) if item.is_deleted() => {
            let notes = kept.texts("unsent/").await?;
            let changed = notes.iter().filter_map(|(key, _)| Key::parse(key));
            keys.extend(changed.filter(|key| key.player() == Some(id)));
            // Reading each of their games makes the commit fail if one is being played just now.
            let games = kept.texts(&format!("game/{id}/")).await?.into_iter();
            keys.extend(games.map(|(game, _)| Key::Game(id.clone(), game)));
        }
        _ => {}
    }
    for key in keys {
        if kept.text(&format!("unsent/{key}")).await?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn store(kept: &Kept<'_>, key: &Key, item: &Item) -> Result<()> {
    match key {
        Key::Player(id) => kept.put_player(id, &item.read::<PlayerItem>()?.progress()?).await?,
        Key::Game(player, _) => {
            let saved: SavedGame = item.read()?;
            let stored = saved.stored();
            let (game, role) = kept.work(move || saved.replay().ok_or_else(unreadable)).await?;
            kept.put_game(&OwnGame { game, stored, player: player.clone(), role });
        }
        Key::Review(player, id) => kept.put_review(player, id, &item.read()?),
        Key::Record(id) => {
            let record: RecordItem = item.read()?;
            let (version, updated) = (record.record.version, record.updated);
            kept.put_contents(id, version, updated, kept.work(move || record.contents()).await?);
        }
        Key::Draft(_) => kept.put_draft(item.read()?).await?,
    }
    Ok(())
}
