//! Stored reviews.

use dvaoka_coach::{Kind, Review, Subject, SubjectError};
use dvaoka_record::Tree;
use dvaoka_rules::Color;

use crate::{app::App, http::ApiError, language, secret, study::sentences};

pub struct Stored {
    pub tree: Tree,
    pub subject: Subject,
    pub color: Option<Color>,
    pub review: Option<Review>,
}

/// Keeps a record for review, unless it is there already, and gives its id.
pub async fn add(
    app: &App,
    owner: &str,
    record: &str,
    color: Option<Color>,
    played: i64,
) -> sqlx::Result<String> {
    let id = secret::derive(record);
    let query = "INSERT INTO reviews (owner, id, record, color, played) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT DO NOTHING";
    let query = sqlx::query(query).bind(owner).bind(&id).bind(record).bind(color.map(Color::name));
    query.bind(played).execute(app.store.pool()).await?;
    Ok(id)
}

pub async fn get(app: &App, owner: &str, id: &str) -> Result<Stored, ApiError> {
    secret::is_well_formed(id).then_some(()).ok_or_else(ApiError::not_found)?;
    let query =
        sqlx::query_as("SELECT record, color, findings FROM reviews WHERE owner = $1 AND id = $2");
    let row: Option<(String, Option<String>, Option<String>)> =
        query.bind(owner).bind(id).fetch_optional(app.store.pool()).await?;
    let (record, color, findings) = row.ok_or_else(ApiError::not_found)?;
    let read = tokio::task::spawn_blocking(move || {
        let tree = dvaoka_record::read_text(&record)?.swap_remove(0).tree;
        Ok::<_, SubjectError>((Subject::try_from(&tree)?, tree))
    });
    let (subject, tree) = read.await.map_err(ApiError::internal)??;
    let review =
        findings.map(|json| serde_json::from_str(&json)).transpose().map_err(ApiError::internal)?;
    Ok(Stored { tree, subject, color: color.and_then(|color| color.parse().ok()), review })
}

pub async fn finish(
    app: &App,
    owner: &str,
    id: &str,
    review: &Review,
    color: Option<Color>,
) -> Result<(), ApiError> {
    let kinds = color.map(|color| {
        review
            .fights(Some(color))
            .iter()
            .map(|mistake| mistake.kind().name())
            .collect::<Vec<_>>()
            .join(" ")
    });
    let findings = serde_json::to_string(review).map_err(ApiError::internal)?;
    let query =
        sqlx::query("UPDATE reviews SET findings = $3, kinds = $4 WHERE owner = $1 AND id = $2");
    query.bind(owner).bind(id).bind(findings).bind(kinds).execute(app.store.pool()).await?;
    Ok(())
}

/// The kinds of the owner's mistakes in each of their latest reviewed games, the latest first.
pub async fn kinds(app: &App, owner: &str, games: u32) -> sqlx::Result<Vec<Vec<Kind>>> {
    let query = "SELECT kinds FROM reviews WHERE owner = $1 AND kinds IS NOT NULL ORDER BY played DESC LIMIT $2";
    let query = sqlx::query_scalar(query).bind(owner).bind(i64::from(games));
    let rows: Vec<String> = query.fetch_all(app.store.pool()).await?;
    let kind = |name: &str| serde_json::from_value(name.into()).ok();
    Ok(rows.iter().map(|row| row.split(' ').filter_map(kind).collect()).collect())
}

impl From<SubjectError> for ApiError {
    fn from(error: SubjectError) -> Self {
        let lang = language::current();
        Self::refused("no_review", error.text(lang, |error| sentences::error(lang, error)))
    }
}
