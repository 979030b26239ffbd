//! Games, and whose lists they are in.

use std::cmp::Reverse;

use dvaoka_app::{
    Host,
    game::{GameStore, LiveGame, Role, SavedGame, StoredGame, Summary},
    standing::Standing,
    sync::Key,
};
use futures_util::future::join;
use serde::{Deserialize, Serialize};

use super::Kept;
use crate::failure::{Failure, Result};

/// A game in a player's list.
#[derive(Serialize, Deserialize)]
struct Row {
    role: String,
    version: u32,
    updated: i64,
    summary: String,
}

/// A game, with the player on this device whose it is.
pub struct OwnGame {
    pub game: LiveGame,
    pub stored: StoredGame,
    pub player: String,
    pub role: Role,
}

pub struct Listed {
    pub id: String,
    pub role: Role,
    pub updated: i64,
    pub summary: Summary,
}

/// One player's games, as `dvaoka_app` adds to them.
pub struct PlayerGames<'a>(pub &'a Kept<'a>, pub &'a str);

impl Kept<'_> {
    async fn role(&self, player: &str, game: &str) -> Result<Option<Role>> {
        let row: Option<Row> = self.get(&format!("game/{player}/{game}")).await?;
        Ok(row.and_then(|row| Role::from_name(&row.role)))
    }

    /// The players whose game it is, the current one first.
    pub async fn players_of(&self, game: &str) -> Result<Vec<(String, Role)>> {
        let (roster, mut found) = (self.roster().await?, Vec::new());
        for player in roster.players {
            found.extend(self.role(&player, game).await?.map(|role| (player, role)));
        }
        found.sort_by_key(|(player, _)| *player != roster.current);
        Ok(found)
    }

    pub async fn game(&self, id: &str) -> Result<OwnGame> {
        // Each read waits its turn on a page that is busy drawing.
        let (players, stored) = join(self.players_of(id), self.get(&format!("log/{id}"))).await;
        let (player, role) = players?.into_iter().next().ok_or(Failure::NOT_FOUND)?;
        let stored: StoredGame = stored?.ok_or(Failure::DAMAGED)?;
        Ok(OwnGame { game: stored.open(id)?, stored, player, role })
    }

    /// A player's game as it travels.
    pub async fn saved_game(&self, player: &str, id: &str) -> Result<Option<SavedGame>> {
        let Some(role) = self.role(player, id).await? else { return Ok(None) };
        let stored = self.get(&format!("log/{id}")).await?.ok_or(Failure::DAMAGED)?;
        Ok(Some(SavedGame::new(id.to_owned(), role, &stored)?))
    }

    /// A player's games. One that is damaged does not hide the others.
    pub async fn games_of(&self, player: &str) -> Result<Vec<Listed>> {
        let mut games = Vec::new();
        for (id, row) in self.list::<Row>(&format!("game/{player}/")).await? {
            let summary = match Summary::load(&row.summary, row.version) {
                Some(stored) => Some(stored),
                None => self.game(&id).await.ok().map(|own| own.game.summary()),
            };
            let found = summary.zip(Role::from_name(&row.role));
            games.extend(found.map(|(summary, role)| Listed {
                id,
                role,
                updated: row.updated,
                summary,
            }));
        }
        Ok(games)
    }

    /// The finished games that a player's [`Standing`] goes by, the latest first.
    pub async fn results(&self, player: &str) -> Result<Vec<(String, Summary)>> {
        let games = self.games_of(player).await?.into_iter().map(|game| (game.id, game.summary));
        let mut latest: Vec<_> = games.filter(|(_, game)| game.finished().is_some()).collect();
        latest.sort_by_key(|(_, game)| Reverse(game.finished()));
        latest.truncate(Standing::GAMES as usize);
        Ok(latest)
    }

    pub async fn standing(&self, player: &str) -> Result<Standing> {
        Ok(Standing::new(&self.progress(player).await?, &self.results(player).await?))
    }

    pub fn put_game(&self, OwnGame { game, stored, player, role }: &OwnGame) {
        let row = Row {
            role: role.name().into(),
            version: game.version(),
            updated: stored.updated,
            summary: game.summary().to_json(),
        };
        self.put(format!("game/{player}/{}", game.id()), &row);
        self.put(format!("log/{}", game.id()), stored);
    }

    pub fn save_game(&self, own: &OwnGame) {
        self.put_game(own);
        self.mark(&Key::Game(own.player.clone(), own.game.id().into()));
    }

    /// Takes a game off a player's list, and deletes it once it is on nobody's.
    pub(super) async fn drop_game(&self, player: &str, id: &str) -> Result<()> {
        self.delete(format!("game/{player}/{id}"));
        if self.players_of(id).await?.is_empty() {
            self.delete(format!("log/{id}"));
            self.delete(format!("clock/{id}"));
        }
        Ok(())
    }
}

impl Host for PlayerGames<'_> {
    type Error = Failure;

    async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> dvaoka_app::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.0.work(job).await
    }
}

impl GameStore for PlayerGames<'_> {
    fn player(&self) -> &str {
        self.1
    }

    async fn game(&self, id: &str) -> Result<Option<(StoredGame, bool)>> {
        let Some(stored) = self.0.get(&format!("log/{id}")).await? else { return Ok(None) };
        Ok(Some((stored, self.0.role(self.1, id).await?.is_some())))
    }

    /// The commit finds out whether the game has changed since it was read.
    async fn extend(
        &self,
        game: &LiveGame,
        role: Role,
        stored: &StoredGame,
        _: u32,
    ) -> Result<bool> {
        let (game, stored) = (game.clone(), stored.clone());
        self.0.save_game(&OwnGame { game, stored, player: self.1.into(), role });
        Ok(true)
    }
}
