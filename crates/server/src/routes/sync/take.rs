//! Checking what a device offers, and merging it in.

use std::collections::HashMap;

use dvaoka_app::{
    Host,
    game::SavedGame,
    id,
    player::{self, SavedReview},
    study::desk::{self, Desk},
    sync::{DraftItem, FIRST_PLAYER, Item, Key, PlayerItem, RecordItem, Reply, unreadable},
};

use super::reply::record_stamp;
use crate::{
    error::ApiError,
    routes::{acting::first_player, desk::OwnDesk, player_games::PlayerGames, players},
    store,
};

struct Taking<'a> {
    own: &'a OwnDesk,
    /// The id here of each of the device's players, by the id that it has for them.
    players: HashMap<String, String>,
    /// The same for the records that are kept beside another.
    records: HashMap<String, String>,
}

/// Takes the items in their order. One that is refused does not stop the others.
pub async fn all(
    own: &OwnDesk,
    items: Vec<Item>,
    current: Option<String>,
    reply: &mut Reply,
) -> Result<(), ApiError> {
    let (store, device) = (own.store(), &own.caller.device);
    if items.iter().any(|item| !item.is_deleted()) {
        own.services.0.limits.admit(own.caller.address)?;
    }
    let players = store.players_on(device).await?.into_iter().map(|id| (id.clone(), id)).collect();
    let mut taking = Taking { own, players, records: HashMap::new() };
    for item in items {
        let key = item.key.clone();
        match taking.take(item).await {
            Ok(id) if id.as_ref().is_none_or(|id| key.ends_with(id)) => {}
            Ok(id) => reply.moved.extend(id.map(|id| (key, id))),
            Err(error) => drop(reply.refused.insert(key, error.into_refusal()?)),
        }
    }
    if let Some(current) = current.and_then(|id| taking.players.get(&id)) {
        store.choose_player(device, current).await?;
    }
    Ok(())
}

impl Taking<'_> {
    /// Gives the id that the thing has here, unless it is deleted.
    async fn take(&mut self, item: Item) -> Result<Option<String>, ApiError> {
        let key = Key::parse(&item.key).ok_or_else(unreadable)?;
        if item.is_deleted() {
            return self.delete(key, &item.stamp).await.map(|()| None);
        }
        Ok(Some(match key {
            Key::Player(id) => self.player(id, item).await?,
            Key::Game(player, _) => self.game(&player, item).await?,
            Key::Review(player, id) => self.review(&player, item).await.map(|()| id)?,
            Key::Record(id) => self.record(id, item).await?,
            Key::Draft(id) => self.draft(id, item).await?,
        }))
    }

    fn owner(&self, player: &str) -> Result<&str, ApiError> {
        let gone = || ApiError::refused("no_player", say!("player-gone"));
        self.players.get(player).map(String::as_str).ok_or_else(gone)
    }

    /// A record or a draft that has been worked on since the device saw it stays.
    async fn delete(&mut self, key: Key, seen: &str) -> Result<(), ApiError> {
        let OwnDesk { services, caller, .. } = self.own;
        let is_as_seen = |stamp: String| seen.is_empty() || stamp == seen;
        match key {
            Key::Player(id) => {
                if let Some(player) = self.players.remove(&id) {
                    players::check_deletable(&services.0.store, &caller.device, &player).await?;
                    players::erase(services, &caller.device, &player).await?;
                }
            }
            Key::Game(player, id) => {
                if let Some(player) = self.players.get(&player) {
                    services.0.games.forget(&id, &caller.device, player).await?;
                }
            }
            Key::Record(id) => {
                if self.record_stamp(&id).await?.is_some_and(is_as_seen) {
                    desk::delete_record(self.own, &id).await?;
                }
            }
            Key::Draft(id) => {
                let row = self.own.store().drafts(&caller.device, Some(&id)).await?.pop();
                if row.is_some_and(|row| is_as_seen(DraftItem::stamp(&row))) {
                    self.own.delete_draft(&id).await?;
                }
            }
            Key::Review(..) => {}
        }
        Ok(())
    }

    /// A player whom the device does not hold here is made anew. It never gets at another's.
    async fn player(&mut self, named: String, item: Item) -> Result<String, ApiError> {
        let (store, device) = (self.own.store(), &self.own.caller.device);
        let read = move || item.read().and_then(|it: PlayerItem| Ok((it.progress()?, it)));
        let (progress, offered) = self.own.work(read).await?;
        let mut id =
            if named == FIRST_PLAYER { first_player(store, device).await? } else { named.clone() };
        loop {
            let held = store.players_on(device).await?;
            if held.contains(&id) {
                break;
            }
            player::check_room(held.len())?;
            store.add_player(device, &id, &progress).await?;
            if !store.players_on(device).await?.contains(&id) {
                id = id::aside(&id, device);
            }
        }
        store.update_player(&id, |kept| offered.merge_into(kept)).await??;
        self.players.insert(named, id.clone());
        Ok(id)
    }

    /// Games between friends are the only ones that could ever be rated, and none comes this way.
    async fn game(&self, player: &str, item: Item) -> Result<String, ApiError> {
        let OwnDesk { services, caller, work } = self.own;
        let game: SavedGame = self.own.work(move || item.read()).await?;
        if game.is_between_friends() {
            return Err(ApiError::refused("between_friends", say!("sync-between-friends")));
        }
        let (games, player) = (&services.0.games, self.owner(player)?);
        game.join(&PlayerGames { games, work, device: &caller.device, player }).await
    }

    async fn review(&self, player: &str, item: Item) -> Result<(), ApiError> {
        let read = move || item.read().ok().filter(SavedReview::is_sound).ok_or_else(unreadable);
        let review = self.own.work(read).await?;
        Ok(self.own.store().import_review(self.owner(player)?, &review).await?)
    }

    async fn record_stamp(&self, id: &str) -> sqlx::Result<Option<String>> {
        let found = self.own.store().record_versions(&self.own.caller.device, Some(id)).await?;
        Ok(found.first().map(|&(_, version, updated)| record_stamp(version, updated)))
    }

    /// One that has changed on both sides is kept twice.
    async fn record(&mut self, named: String, item: Item) -> Result<String, ApiError> {
        let seen = item.stamp.clone();
        let read =
            move || item.read().and_then(|it: RecordItem| Ok((it.contents()?, it.record.version)));
        let (contents, version) = self.own.work(read).await?;
        let mut id = named.clone();
        loop {
            let over = match self.own.record(&id).await? {
                None => Some(0),
                Some(here) if here.sgf == contents.sgf => break,
                Some(here) => {
                    let is_as_seen = self.record_stamp(&id).await?.as_ref() == Some(&seen);
                    is_as_seen.then_some(here.version)
                }
            };
            if let Some(over) = over
                && self
                    .own
                    .put_version(&id, (over, version.max(over + 1)), contents.clone())
                    .await?
            {
                break;
            }
            // The same offer may be arriving twice at once.
            if self.own.record(&id).await?.is_none_or(|here| here.sgf != contents.sgf) {
                id = id::aside(&id, &self.own.caller.device);
            }
        }
        self.records.insert(named, id.clone());
        Ok(id)
    }

    /// The longer of two logs wins, and two that have parted are both kept.
    async fn draft(&self, id: String, item: Item) -> Result<String, ApiError> {
        let (store, device) = (self.own.store(), &self.own.caller.device);
        let DraftItem { mut row, entries } =
            self.own.work(move || item.read::<DraftItem>()?.checked()).await?;
        (row.id, row.updated) = (id, store::now());
        if let Some((record, _)) = &mut row.record {
            *record = self.records.get(record).unwrap_or(record).clone();
        }
        loop {
            if store.drafts(device, Some(&row.id)).await?.is_empty() {
                self.own.add_draft(&row, entries[0].1.clone()).await?;
            }
            if let Some(here) = store.drafts(device, Some(&row.id)).await?.pop() {
                let log = store.draft_entries(&row.id, 0, here.version).await?;
                if log.iter().zip(&entries).all(|(ours, theirs)| ours == theirs) {
                    let new = entries.get(log.len()..).unwrap_or_default();
                    if !store.extend_draft(&row.id, new).await? {
                        continue;
                    }
                    if row.saved >= here.saved {
                        self.own.mark_saved(&row).await?;
                    }
                    self.own.touch_draft(&row).await?;
                    return Ok(row.id);
                }
            }
            row.id = id::aside(&row.id, device);
        }
    }
}
