//! The table of saved records. Every query is limited to one owner.

use dvaoka_app::study::library::Contents;

use super::{Store, now};

impl Store {
    /// The id, time, name and preview of the records whose words include `text`, the latest first.
    pub async fn records(
        &self,
        owner: &str,
        text: &str,
        skip: u32,
        take: u32,
    ) -> sqlx::Result<Vec<(String, i64, String, String)>> {
        let literal = text.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let query = sqlx::query_as(
            "SELECT id, updated, name, preview FROM records WHERE owner = $1 AND words LIKE $2 ESCAPE '!'
             ORDER BY updated DESC, id LIMIT $3 OFFSET $4",
        );
        let query = query.bind(owner).bind(format!("%{literal}%"));
        query.bind(i64::from(take)).bind(i64::from(skip)).fetch_all(&self.pool).await
    }

    pub async fn record_count(&self, owner: &str) -> sqlx::Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM records WHERE owner = $1");
        query.bind(owner).fetch_one(&self.pool).await
    }

    /// A record's version, name and SGF.
    pub async fn record(
        &self,
        owner: &str,
        id: &str,
    ) -> sqlx::Result<Option<(i64, String, String)>> {
        let query =
            sqlx::query_as("SELECT version, name, sgf FROM records WHERE owner = $1 AND id = $2");
        query.bind(owner).bind(id).fetch_optional(&self.pool).await
    }

    /// Stores version 1 of a new record, or a later version over the one before it. It says whether
    /// that one was there.
    pub async fn put_record(
        &self,
        owner: &str,
        id: &str,
        version: i64,
        contents: Contents,
    ) -> sqlx::Result<bool> {
        let query = sqlx::query(if version == 1 {
            "INSERT INTO records (owner, id, version, updated, name, words, preview, sgf)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)"
        } else {
            "UPDATE records SET version = $3, updated = $4, name = $5, words = $6, preview = $7, sgf = $8
             WHERE owner = $1 AND id = $2 AND version = $3 - 1"
        });
        let query = query.bind(owner).bind(id).bind(version).bind(now());
        let query = query.bind(contents.name).bind(contents.words).bind(contents.preview);
        Ok(query.bind(contents.sgf).execute(&self.pool).await?.rows_affected() > 0)
    }

    /// Says whether the record was there.
    pub async fn delete_record(&self, owner: &str, id: &str) -> sqlx::Result<bool> {
        let query = sqlx::query("DELETE FROM records WHERE owner = $1 AND id = $2");
        Ok(query.bind(owner).bind(id).execute(&self.pool).await?.rows_affected() > 0)
    }
}
