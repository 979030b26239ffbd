//! Stored reviews.

use dvaoka_app::{
    player::SavedReview,
    review::{Findings, NewReview},
};
use dvaoka_rules::Color;

use super::Store;

pub struct StoredReview {
    /// A player or, once they have been deleted, their device.
    pub owner: String,
    pub record: String,
    pub color: Option<Color>,
    pub findings: Option<String>,
}

impl Store {
    /// Keeps a record for review, unless it is there already.
    pub async fn add_review(&self, owner: &str, review: &NewReview) -> sqlx::Result<()> {
        let query =
            "INSERT INTO reviews (owner, id, record, color, played) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT DO NOTHING";
        let query = sqlx::query(query).bind(owner).bind(&review.id).bind(&review.record);
        let query = query.bind(review.color.map(Color::name)).bind(review.played);
        query.execute(&self.pool).await.map(drop)
    }

    /// Keeps a review from elsewhere. One that has finished here stays as it is.
    pub async fn import_review(&self, owner: &str, saved: &SavedReview) -> sqlx::Result<()> {
        let (review, found) = saved.parts();
        self.add_review(owner, &review).await?;
        let Some(found) = found else { return Ok(()) };
        let query = "UPDATE reviews SET findings = $3, kinds = $4
            WHERE owner = $1 AND id = $2 AND findings IS NULL";
        let query = sqlx::query(query).bind(owner).bind(review.id);
        query.bind(found.json).bind(found.kinds).execute(&self.pool).await.map(drop)
    }

    /// A player's review or, failing that, one of anybody else on their device.
    pub async fn review(
        &self,
        device: &str,
        player: &str,
        id: &str,
    ) -> sqlx::Result<Option<StoredReview>> {
        let query = "SELECT owner, record, color, findings FROM reviews WHERE id = $3
            AND owner IN (SELECT player FROM devices WHERE device = $1 UNION SELECT $1)
            ORDER BY owner = $2 DESC LIMIT 1";
        let row: Option<(String, String, Option<String>, Option<String>)> = sqlx::query_as(query)
            .bind(device)
            .bind(player)
            .bind(id)
            .fetch_optional(&self.pool)
            .await?;
        Ok(row.map(|(owner, record, color, findings)| StoredReview {
            owner,
            record,
            color: color.and_then(|color| color.parse().ok()),
            findings,
        }))
    }

    pub async fn finish_review(&self, owner: &str, id: &str, found: Findings) -> sqlx::Result<()> {
        let query = "UPDATE reviews SET findings = $3, kinds = $4 WHERE owner = $1 AND id = $2";
        let query = sqlx::query(query).bind(owner).bind(id).bind(found.json).bind(found.kinds);
        query.execute(&self.pool).await.map(drop)
    }

    /// An owner's reviews; with an `id`, just that one.
    pub async fn reviews_of(
        &self,
        owner: &str,
        id: Option<&str>,
    ) -> sqlx::Result<Vec<SavedReview>> {
        let query = sqlx::query_as(
            "SELECT record, color, played, findings, kinds FROM reviews
             WHERE owner = $1 AND $2 IN ('', id) ORDER BY played, id",
        );
        let rows = query.bind(owner).bind(id.unwrap_or_default()).fetch_all(&self.pool).await?;
        let review = |(record, color, played, findings, kinds): (_, Option<String>, _, _, _)| {
            let color = color.and_then(|color| color.parse().ok());
            SavedReview { record, color, played, findings, kinds }
        };
        Ok(rows.into_iter().map(review).collect())
    }

    pub async fn delete_reviews(&self, owner: &str) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM reviews WHERE owner = $1");
        query.bind(owner).execute(&self.pool).await.map(drop)
    }

    /// The kinds of the owner's mistakes in each of their latest reviewed games, the latest first.
    pub async fn mistake_kinds(&self, owner: &str, games: u32) -> sqlx::Result<Vec<String>> {
        let query = "SELECT kinds FROM reviews WHERE owner = $1 AND kinds IS NOT NULL
            ORDER BY played DESC LIMIT $2";
        sqlx::query_scalar(query).bind(owner).bind(i64::from(games)).fetch_all(&self.pool).await
    }
}
