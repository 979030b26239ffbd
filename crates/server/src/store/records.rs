//! The table of saved records. Every query is limited to one owner.

use dvaoka_app::study::{
    library::{Contents, Listing, SavedRecord},
    search::WORDS_START,
};
use futures_util::TryStreamExt;

use super::{Store, now};

impl Store {
    /// Offers records to a listing, the latest first, until it has enough.
    pub async fn list_records(&self, owner: &str, listing: &mut Listing) -> sqlx::Result<()> {
        let query = sqlx::query(
            "SELECT id, updated, name, words, preview FROM records
             WHERE owner = $1 AND words LIKE $2 ESCAPE '!' ORDER BY updated DESC, id",
        );
        let mut rows =
            query.bind(owner).bind(super::containing(listing.needle())).fetch(&self.pool);
        while let Some(row) = rows.try_next().await? {
            if super::readable(&row).is_some_and(|row| !listing.offer(row)) {
                break;
            }
        }
        Ok(())
    }

    /// The ids of the records whose words an earlier release made.
    pub async fn records_with_old_words(&self, owner: &str) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query("SELECT id FROM records WHERE owner = $1 AND words NOT LIKE $2");
        let rows = query.bind(owner).bind(format!("{WORDS_START}%")).fetch_all(&self.pool).await?;
        Ok(rows.iter().filter_map(super::readable).map(|(id,)| id).collect())
    }

    /// Stores the words of records, each with its id and the version that they were made from.
    pub async fn put_words(&self, records: Vec<(String, i64, String)>) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        for (id, version, words) in records {
            let query = sqlx::query("UPDATE records SET words = $3 WHERE id = $1 AND version = $2");
            query.bind(id).bind(version).bind(words).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    pub async fn record_count(&self, owner: &str) -> sqlx::Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM records WHERE owner = $1");
        query.bind(owner).fetch_one(&self.pool).await
    }

    pub async fn record(&self, owner: &str, id: &str) -> sqlx::Result<Option<SavedRecord>> {
        let query =
            sqlx::query_as("SELECT version, name, sgf FROM records WHERE owner = $1 AND id = $2");
        let row = query.bind(owner).bind(id).fetch_optional(&self.pool).await?;
        Ok(row.map(|(version, name, sgf)| SavedRecord { version, name, sgf }))
    }

    /// Stores a later `version` of a record `over` an earlier one, which is 0 for a new record. Gives
    /// `false` if that is not the version that it has, or if a new one's id is taken.
    pub async fn put_record(
        &self,
        owner: &str,
        id: &str,
        (over, version): (i64, i64),
        contents: Contents,
    ) -> sqlx::Result<bool> {
        let query = if over == 0 {
            "INSERT INTO records (owner, id, version, updated, name, words, preview, sgf)
             SELECT $1, $2, $3, $4, $5, $6, $7, $8 WHERE $9 = 0 ON CONFLICT DO NOTHING"
        } else {
            "UPDATE records SET version = $3, updated = $4, name = $5, words = $6, preview = $7, sgf = $8
             WHERE owner = $1 AND id = $2 AND version = $9"
        };
        let query = sqlx::query(query).bind(owner).bind(id).bind(version).bind(now());
        let query = query.bind(contents.name).bind(contents.words).bind(contents.preview);
        Ok(query.bind(contents.sgf).bind(over).execute(&self.pool).await?.rows_affected() > 0)
    }

    /// Says whether the record was there.
    pub async fn delete_record(&self, owner: &str, id: &str) -> sqlx::Result<bool> {
        let query = sqlx::query("DELETE FROM records WHERE owner = $1 AND id = $2");
        Ok(query.bind(owner).bind(id).execute(&self.pool).await?.rows_affected() > 0)
    }
}
