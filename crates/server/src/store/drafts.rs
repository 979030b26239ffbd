//! The tables of drafts and their logs.

use dvaoka_app::study::draft::{DraftRow, UNCHANGED_DAYS, UNCHANGED_KEPT};

use super::{Store, now};

type Columns = (String, String, String, String, i64, i64, i64, String, i64);

impl Store {
    /// An owner's drafts, the latest first; with an `id`, just that one.
    pub async fn drafts(&self, owner: &str, id: Option<&str>) -> sqlx::Result<Vec<DraftRow>> {
        let query = sqlx::query(
            "SELECT id, source, name, record, record_version, saved, updated, preview,
                    (SELECT COALESCE(MAX(version), 0) FROM draft_entries WHERE draft = drafts.id)
             FROM drafts WHERE owner = $1 AND $2 IN ('', id) ORDER BY updated DESC, id",
        );
        let rows = query.bind(owner).bind(id.unwrap_or_default()).fetch_all(&self.pool).await?;
        let row = |columns: Columns| {
            let (id, source, name, record, record_version, saved, updated, preview, version) =
                columns;
            let record = (!record.is_empty()).then_some((record, record_version));
            DraftRow { id, source, name, record, saved, version, updated, preview }
        };
        Ok(rows.iter().filter_map(super::readable).map(row).collect())
    }

    /// Stores a new draft with the first entry of its log, unless one with its id is there. Drafts
    /// with nothing unsaved are dropped once they are old, or no longer among their owner's latest.
    pub async fn add_draft(&self, owner: &str, row: &DraftRow, base: String) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        let (record, record_version) = row.record.clone().unwrap_or_default();
        let query = sqlx::query(
            "INSERT INTO drafts (id, owner, source, name, record, record_version, saved, updated, preview)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
        );
        let query = query.bind(&row.id).bind(owner).bind(&row.source).bind(&row.name).bind(record);
        let query = query.bind(record_version).bind(row.saved).bind(row.updated).bind(&row.preview);
        query.execute(&mut *transaction).await?;
        sqlx::query(ADD_ENTRY)
            .bind(&row.id)
            .bind(0_i64)
            .bind(base)
            .execute(&mut *transaction)
            .await?;
        let query = sqlx::query_scalar(
            "DELETE FROM drafts
             WHERE (updated < $2 OR id IN (SELECT id FROM drafts WHERE owner = $1
                                           ORDER BY updated DESC LIMIT 1000 OFFSET $3))
               AND NOT EXISTS (SELECT 1 FROM draft_entries WHERE draft = drafts.id AND version > saved)
             RETURNING id",
        );
        let query =
            query.bind(owner).bind(now() - UNCHANGED_DAYS * 86_400_000).bind(UNCHANGED_KEPT);
        let dropped: Vec<String> = query.fetch_all(&mut *transaction).await?;
        for id in dropped {
            sqlx::query(DELETE_LOG).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    /// The entries of a log from one version to another, each with its version.
    pub async fn draft_entries(
        &self,
        id: &str,
        from: i64,
        to: i64,
    ) -> sqlx::Result<Vec<(i64, String)>> {
        let query = sqlx::query(
            "SELECT version, entry FROM draft_entries
             WHERE draft = $1 AND version BETWEEN $2 AND $3 ORDER BY version",
        );
        let rows = query.bind(id).bind(from).bind(to).fetch_all(&self.pool).await?;
        Ok(rows.iter().filter_map(super::readable).collect())
    }

    /// Says whether the version was free, which it is for only one node.
    pub async fn add_draft_entry(&self, id: &str, version: i64, entry: &str) -> sqlx::Result<bool> {
        let query = sqlx::query(ADD_ENTRY).bind(id).bind(version).bind(entry);
        Ok(query.execute(&self.pool).await?.rows_affected() > 0)
    }

    /// Adds entries, each with its version, unless one of those is taken.
    pub async fn extend_draft(&self, id: &str, entries: &[(i64, String)]) -> sqlx::Result<bool> {
        let mut transaction = self.pool.begin().await?;
        for (version, entry) in entries {
            let query = sqlx::query(ADD_ENTRY).bind(id).bind(version).bind(entry);
            if query.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
        }
        transaction.commit().await.map(|()| true)
    }

    /// Notes that a draft was used just now.
    pub async fn touch_draft(&self, id: &str, preview: &str) -> sqlx::Result<()> {
        let query = sqlx::query("UPDATE drafts SET updated = $2, preview = $3 WHERE id = $1");
        query.bind(id).bind(now()).bind(preview).execute(&self.pool).await.map(drop)
    }

    /// Stores which record the draft is saved as, and up to which version.
    pub async fn mark_draft_saved(&self, row: &DraftRow) -> sqlx::Result<()> {
        let (record, record_version) = row.record.clone().unwrap_or_default();
        let query = sqlx::query(
            "UPDATE drafts SET record = $2, record_version = $3, saved = $4 WHERE id = $1",
        );
        let query = query.bind(&row.id).bind(record).bind(record_version).bind(row.saved);
        query.execute(&self.pool).await.map(drop)
    }

    pub async fn delete_draft(&self, id: &str) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        for query in ["DELETE FROM drafts WHERE id = $1", DELETE_LOG] {
            sqlx::query(query).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }
}

const ADD_ENTRY: &str = "INSERT INTO draft_entries (draft, version, entry)
     SELECT id, $2, $3 FROM drafts WHERE id = $1 ON CONFLICT DO NOTHING";

const DELETE_LOG: &str = "DELETE FROM draft_entries WHERE draft = $1";
