//! The state of all that a device keeps a copy of, with none of its bulk.

use dvaoka_app::game::{LiveGame, Role};

use super::{Store, promptly, readable};

impl Store {
    /// Differs between two databases, even if one was restored from the other.
    pub async fn identity(&self) -> sqlx::Result<String> {
        let query = "SELECT CAST(installed_on AS TEXT) || ' ' || CAST(execution_time AS TEXT)
            FROM _sqlx_migrations WHERE version = 1";
        promptly(sqlx::query_scalar(query).fetch_one(&self.pool)).await
    }

    /// The player, id, seat and version of each game of a device's players, or of just this game.
    /// Those that friends are still playing are left out, since they cannot go on anywhere else.
    pub async fn game_versions(
        &self,
        device: &str,
        game: Option<&str>,
    ) -> sqlx::Result<Vec<(String, String, Role, i64)>> {
        let query = sqlx::query(
            "SELECT player, id, role, version, CASE WHEN finished IS NULL THEN settings ELSE '' END
             FROM devices JOIN player_games USING (player) JOIN games ON id = game
             WHERE device = $1 AND $2 IN ('', game)",
        );
        let query = query.bind(device).bind(game.unwrap_or_default());
        let rows = promptly(query.fetch_all(&self.pool)).await?;
        let game = |(player, id, role, version, unfinished): (_, _, String, _, String)| {
            let game = LiveGame::load(String::new(), &unfinished, 0);
            let role = Role::from_name(&role)?;
            (!game.is_ok_and(|game| game.is_between_friends()))
                .then_some((player, id, role, version))
        };
        Ok(rows.iter().filter_map(readable).filter_map(game).collect())
    }

    /// The player and id of each review of a device's players, and the length of what it found.
    pub async fn review_lengths(&self, device: &str) -> sqlx::Result<Vec<(String, String, i64)>> {
        let query = sqlx::query(
            "SELECT player, id, CAST(COALESCE(LENGTH(findings), 0) AS BIGINT)
             FROM devices JOIN reviews ON owner = player WHERE device = $1",
        );
        let rows = promptly(query.bind(device).fetch_all(&self.pool)).await?;
        Ok(rows.iter().filter_map(readable).collect())
    }

    /// The id, version and time of each record of a device, or of just this one.
    pub async fn record_versions(
        &self,
        device: &str,
        id: Option<&str>,
    ) -> sqlx::Result<Vec<(String, i64, i64)>> {
        let query = "SELECT id, version, updated FROM records WHERE owner = $1 AND $2 IN ('', id)";
        let query = sqlx::query(query).bind(device).bind(id.unwrap_or_default());
        Ok(promptly(query.fetch_all(&self.pool)).await?.iter().filter_map(readable).collect())
    }
}
