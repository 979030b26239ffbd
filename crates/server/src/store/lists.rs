//! Whose lists a game is in: those of the players who played it, and of the devices that hold its
//! seats.

use dvaoka_app::game::{LiveGame, Role};
use sqlx::{Row, any::AnyRow};

use super::{Store, promptly};

/// A game's row in a list.
pub struct Listed {
    pub id: String,
    pub version: u32,
    pub updated: i64,
    /// Empty if it has none yet.
    pub summary: String,
    /// That of whoever's list it is.
    pub seat: Role,
}

impl Store {
    /// The games of a device's players, or of one of them, the latest first. With them come the games
    /// whose seats the device holds for somebody else. A row that cannot be read is `None`.
    pub async fn games_of(
        &self,
        device: &str,
        player: Option<&str>,
        skip: u32,
        take: u32,
    ) -> sqlx::Result<Vec<Option<Listed>>> {
        let query = sqlx::query(
            "SELECT id, version, updated, summary, COALESCE(
                 (SELECT role FROM player_games JOIN devices USING (player)
                  WHERE game = id AND device = $1 AND player = COALESCE($2, player)
                  ORDER BY chosen DESC LIMIT 1),
                 (SELECT MIN(role) FROM seats WHERE game = id AND owner = $1))
             FROM games WHERE id IN (
                 SELECT game FROM player_games JOIN devices USING (player)
                 WHERE device = $1 AND player = COALESCE($2, player)
                 UNION SELECT game FROM seats WHERE owner = $1 AND NOT EXISTS (
                     SELECT 1 FROM player_games JOIN devices USING (player)
                     WHERE device = $1 AND game = seats.game))
             ORDER BY updated DESC, id LIMIT $3 OFFSET $4",
        );
        let query = query.bind(device).bind(player).bind(i64::from(take)).bind(i64::from(skip));
        Ok(promptly(query.fetch_all(&self.pool)).await?.iter().map(listed).collect())
    }

    /// A player's own finished games, the latest first, and those that may turn out to be such.
    pub async fn finished_games(&self, player: &str, take: u32) -> sqlx::Result<Vec<Listed>> {
        let query = sqlx::query(
            "SELECT id, version, updated, summary, role FROM games JOIN player_games ON game = id
             WHERE player = $1 AND (finished IS NOT NULL OR summary IS NULL)
             ORDER BY COALESCE(finished, updated) DESC, id LIMIT $2",
        );
        let rows = promptly(query.bind(player).bind(i64::from(take)).fetch_all(&self.pool)).await?;
        Ok(rows.iter().filter_map(listed).collect())
    }

    /// Those of these games that are there, as somebody who watches sees them.
    pub async fn listed(&self, ids: &[String]) -> sqlx::Result<Vec<Listed>> {
        let mut rows = Vec::new();
        for id in ids {
            let query =
                sqlx::query("SELECT id, version, updated, summary, $2 FROM games WHERE id = $1");
            rows.extend(
                promptly(query.bind(id).bind(Role::Both.name()).fetch_optional(&self.pool)).await?,
            );
        }
        Ok(rows.iter().filter_map(listed).collect())
    }

    /// The latest unfinished games of a device's players.
    pub async fn unfinished_games(&self, device: &str) -> sqlx::Result<Vec<Listed>> {
        let query = sqlx::query(
            "SELECT id, version, updated, summary, role FROM games
             JOIN player_games ON game = id JOIN devices USING (player)
             WHERE device = $1 AND finished IS NULL ORDER BY updated DESC LIMIT 50",
        );
        Ok(promptly(query.bind(device).fetch_all(&self.pool))
            .await?
            .iter()
            .filter_map(listed)
            .collect())
    }

    /// Some of the games that have no summary.
    pub async fn unsummarised(&self) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar("SELECT id FROM games WHERE summary IS NULL LIMIT 100");
        promptly(query.fetch_all(&self.pool)).await
    }

    /// Stores a game's summary, unless a later action has. `None` is a game that cannot be read.
    pub async fn keep_summary(&self, id: &str, game: Option<&LiveGame>) -> sqlx::Result<()> {
        let query = sqlx::query(
            "UPDATE games SET summary = $2, finished = $3
             WHERE id = $1 AND (version = $4 OR summary IS NULL)",
        );
        let summary = game.map(|game| game.summary().to_json()).unwrap_or_default();
        let query = query.bind(id).bind(summary).bind(game.and_then(LiveGame::finished));
        let query = query.bind(game.map_or(-1, |game| i64::from(game.version())));
        promptly(query.execute(&self.pool)).await.map(drop)
    }

    /// Every game of a player's, with their seat in it.
    pub async fn roles_of(&self, player: &str) -> sqlx::Result<Vec<(String, Role)>> {
        let query =
            sqlx::query_as("SELECT game, role FROM player_games WHERE player = $1 ORDER BY game");
        promptly(query.bind(player).fetch_all(&self.pool)).await.map(with_roles)
    }

    /// Those of a device's players whose game it is, each with their seat.
    pub async fn players_of(&self, game: &str, device: &str) -> sqlx::Result<Vec<(String, Role)>> {
        let query = sqlx::query_as(
            "SELECT player, role FROM player_games JOIN devices USING (player)
             WHERE game = $1 AND device = $2 ORDER BY chosen DESC",
        );
        promptly(query.bind(game).bind(device).fetch_all(&self.pool)).await.map(with_roles)
    }

    /// Takes a game off a player's list on a device, and deletes it once it is on nobody's. Says
    /// whether it was on that list.
    pub async fn forget_game(&self, game: &str, device: &str, player: &str) -> sqlx::Result<bool> {
        // A seat stays for as long as some other player on its device needs it.
        let seats = "DELETE FROM seats WHERE game = $1
            AND (owner = $2 OR (owner, role) IN (
                SELECT device, role FROM player_games JOIN devices USING (player)
                WHERE game = $1 AND player = $3))
            AND (owner, role) NOT IN (
                SELECT device, role FROM player_games JOIN devices USING (player)
                WHERE game = $1 AND player <> $3)";
        let own = "DELETE FROM player_games WHERE game = $1 AND player = $2";
        let deletions = [
            "DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = $1)
                AND NOT EXISTS (SELECT 1 FROM player_games WHERE game = $1)",
            "DELETE FROM actions WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = $1)",
            "DELETE FROM tokens WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = $1)",
        ];
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            let seats = sqlx::query(seats).bind(game).bind(device).bind(player);
            let seats = seats.execute(&mut *transaction).await?;
            let own = sqlx::query(own).bind(game).bind(player).execute(&mut *transaction).await?;
            for deletion in deletions {
                sqlx::query(deletion).bind(game).execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| seats.rows_affected() + own.rows_affected() > 0)
        })
        .await
    }
}

fn with_roles(rows: Vec<(String, String)>) -> Vec<(String, Role)> {
    rows.into_iter().filter_map(|(id, role)| Some((id, Role::from_name(&role)?))).collect()
}

fn listed(row: &AnyRow) -> Option<Listed> {
    Some(Listed {
        id: row.try_get(0).ok()?,
        version: row.try_get::<i64, _>(1).ok()?.try_into().ok()?,
        updated: row.try_get(2).ok()?,
        summary: row.try_get(3).unwrap_or_default(),
        seat: Role::from_name(&row.try_get::<String, _>(4).ok()?)?,
    })
}
