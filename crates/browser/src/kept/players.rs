//! The device's players.

use std::collections::BTreeSet;

use dvaoka_app::{
    player::{self, Player},
    sync::{FIRST_PLAYER, Key},
};
use dvaoka_tutor::Progress;
use serde::{Deserialize, Serialize};

use super::Kept;
use crate::failure::{Failure, Result};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// The oldest first.
    pub players: Vec<String>,
    /// While there are no players, the id that the first will have.
    pub current: String,
    /// Whether `current` was chosen here since a server last heard.
    pub chosen: bool,
    /// Those whose names were changed here since then.
    pub renamed: BTreeSet<String>,
}

impl Roster {
    /// The player with this id, or by default the current one.
    pub fn find(&self, named: Option<&str>) -> Option<String> {
        let id = named.unwrap_or(&self.current).to_owned();
        (id == self.current || self.players.contains(&id)).then_some(id)
    }

    pub fn choose(&mut self, player: &str) {
        (self.current, self.chosen) = (player.to_owned(), true);
    }

    pub(super) fn remove(&mut self, player: &str) {
        self.players.retain(|id| id != player);
        self.renamed.remove(player);
        if self.current == player {
            self.chosen = false;
            self.players.first().map_or(FIRST_PLAYER, String::as_str).clone_into(&mut self.current);
        }
    }
}

impl Kept<'_> {
    pub async fn roster(&self) -> Result<Roster> {
        Ok(self.get("roster").await?.unwrap_or_else(|| Roster {
            players: Vec::new(),
            current: FIRST_PLAYER.into(),
            chosen: false,
            renamed: BTreeSet::new(),
        }))
    }

    pub async fn update_roster(&self, change: impl FnOnce(&mut Roster)) -> Result<()> {
        let before = self.roster().await?;
        let mut roster = before.clone();
        change(&mut roster);
        if roster != before {
            self.put("roster".into(), &roster);
        }
        Ok(())
    }

    pub async fn stored_progress(&self, player: &str) -> Result<Option<Progress>> {
        let stored = self.text(&format!("player/{player}")).await?;
        stored.map(|text| Progress::from_json(&text).map_err(|_| Failure::DAMAGED)).transpose()
    }

    pub async fn progress(&self, player: &str) -> Result<Progress> {
        Ok(self.stored_progress(player).await?.unwrap_or_default())
    }

    /// The oldest first. One whose progress is damaged is listed with none, and can be deleted.
    pub async fn players(&self) -> Result<Vec<Player>> {
        let mut players = Vec::new();
        for id in self.roster().await?.players {
            let stored = self.text(&format!("player/{id}")).await?.unwrap_or_default();
            players.push(Player::new(id, Progress::from_json(&stored).unwrap_or_default()));
        }
        Ok(players)
    }

    pub async fn put_player(&self, id: &str, progress: &Progress) -> Result<()> {
        self.put_text(format!("player/{id}"), progress.to_json());
        let add = |roster: &mut Roster| {
            if !roster.players.iter().any(|known| known == id) {
                roster.players.push(id.to_owned());
            }
        };
        self.update_roster(add).await
    }

    /// Stores a new player, and gives their id.
    pub async fn add_player(&self, progress: &Progress) -> Result<String> {
        player::check_room(self.roster().await?.players.len())?;
        let id = self.random_id();
        self.mark(&Key::Player(id.clone()));
        self.put_player(&id, progress).await.map(|()| id)
    }

    /// Changes a player's progress. The first player is stored by their first change.
    pub async fn update_player(
        &self,
        id: &str,
        change: impl FnOnce(&mut Progress) -> dvaoka_app::Result<()>,
    ) -> Result<()> {
        let before = self.stored_progress(id).await?;
        let mut progress = before.clone().unwrap_or_default();
        change(&mut progress)?;
        if before.as_ref() == Some(&progress) {
            return Ok(());
        }
        if before.is_some_and(|before| before.name != progress.name) {
            self.update_roster(|roster| roster.renamed.extend([id.to_owned()])).await?;
        }
        self.mark(&Key::Player(id.to_owned()));
        self.put_player(id, &progress).await
    }
}
