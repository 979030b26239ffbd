//! Tournaments. Each is one row, so a round is stored whole or not at all.

use std::collections::HashMap;

use sqlx::AssertSqlSafe;

use super::{Store, now, promptly};

impl Store {
    /// Does nothing if the id is taken.
    pub async fn create_tournament(
        &self,
        id: &str,
        organiser: &str,
        state: &str,
    ) -> sqlx::Result<()> {
        let query = "INSERT INTO tournaments (id, organiser, version, created, state)
                     VALUES ($1, $2, 0, $3, $4) ON CONFLICT DO NOTHING";
        let query = sqlx::query(query).bind(id).bind(organiser).bind(now()).bind(state);
        promptly(query.execute(&self.pool)).await.map(drop)
    }

    /// Its organiser, version and state.
    pub async fn tournament(&self, id: &str) -> sqlx::Result<Option<(String, i64, String)>> {
        let query =
            sqlx::query_as("SELECT organiser, version, state FROM tournaments WHERE id = $1");
        promptly(query.bind(id).fetch_optional(&self.pool)).await
    }

    /// Gives `false`, and stores nothing, if the tournament is no longer at this version.
    pub async fn replace_tournament(
        &self,
        id: &str,
        version: i64,
        state: &str,
    ) -> sqlx::Result<bool> {
        let query = "UPDATE tournaments SET state = $1, version = version + 1
                     WHERE id = $2 AND version = $3";
        let query = sqlx::query(query).bind(state).bind(id).bind(version);
        Ok(promptly(query.execute(&self.pool)).await?.rows_affected() == 1)
    }

    pub async fn delete_tournament(&self, id: &str) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM tournaments WHERE id = $1").bind(id);
        promptly(query.execute(&self.pool)).await.map(drop)
    }

    /// The ids and states of an organiser's tournaments, the latest first.
    pub async fn tournaments_of(
        &self,
        organiser: &str,
        skip: u32,
        take: u32,
    ) -> sqlx::Result<Vec<(String, String)>> {
        let query = sqlx::query_as(
            "SELECT id, state FROM tournaments WHERE organiser = $1
             ORDER BY created DESC, id LIMIT $2 OFFSET $3",
        );
        let query = query.bind(organiser).bind(i64::from(take)).bind(i64::from(skip));
        promptly(query.fetch_all(&self.pool)).await
    }

    /// For those of a round's games that exist, whether they may have ended. One with no summary may.
    pub async fn endings(&self, games: &[&str]) -> sqlx::Result<HashMap<String, bool>> {
        if games.is_empty() {
            return Ok(HashMap::new());
        }
        let holes: Vec<_> = (1..=games.len()).map(|number| format!("${number}")).collect();
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT id, CAST(CASE WHEN finished IS NOT NULL OR summary IS NULL THEN 1 ELSE 0 END AS BIGINT)
             FROM games WHERE id IN ({})",
            holes.join(", ")
        )));
        let query = games.iter().fold(query, |query, &id| query.bind(id));
        let rows: Vec<(String, i64)> = promptly(query.fetch_all(&self.pool)).await?;
        Ok(rows.into_iter().map(|(id, ended)| (id, ended == 1)).collect())
    }
}
