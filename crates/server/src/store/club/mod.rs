//! The club's members. Whatever changes two of them takes them in the order of their ids, so that
//! nodes cannot deadlock.

mod games;
mod offers;

use dvaoka_app::club::{ClubPage, Member};
pub use games::ClubRow;
use sqlx::AnyConnection;

use super::{Store, promptly};

/// A page, and one more row to tell whether another follows.
const FETCHED: i64 = ClubPage::<()>::ROWS as i64 + 1;

/// A member, with the number of their changes.
pub type Versioned = (Member, i64);

fn damaged(error: dvaoka_app::Error) -> sqlx::Error {
    sqlx::Error::Decode(error.into())
}

fn read((id, version, state): (String, i64, String)) -> sqlx::Result<Versioned> {
    Ok((Member::load(&id, &state).map_err(damaged)?, version))
}

impl Store {
    pub async fn member(&self, id: &str) -> sqlx::Result<Option<Versioned>> {
        let query = sqlx::query_as("SELECT id, version, state FROM club_members WHERE id = $1");
        promptly(query.bind(id).fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    pub async fn member_by_handle(&self, handle: &str) -> sqlx::Result<Option<Member>> {
        let query = sqlx::query_as("SELECT id, version, state FROM club_members WHERE handle = $1");
        let row = promptly(query.bind(handle).fetch_optional(&self.pool)).await?;
        Ok(row.map(read).transpose()?.map(|(member, _)| member))
    }

    pub async fn has_namesake(&self, member: &Member) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT id FROM club_members WHERE name = $1 AND id <> $2");
        let query = query.bind(member.plain_name()).bind(member.id());
        Ok(promptly(query.fetch_optional(&self.pool)).await?.is_some())
    }

    /// The members with this in their plain name, the strongest first. `all` adds the unlisted.
    pub async fn members(&self, needle: &str, all: bool, offset: u32) -> sqlx::Result<Vec<Member>> {
        let query = sqlx::query_as(
            "SELECT id, version, state FROM club_members WHERE listed >= $1 AND name LIKE $2 ESCAPE '!'
             ORDER BY points DESC, id LIMIT $3 OFFSET $4",
        );
        let query = query.bind(i64::from(!all)).bind(super::containing(needle));
        let rows =
            promptly(query.bind(FETCHED).bind(i64::from(offset)).fetch_all(&self.pool)).await?;
        Ok(rows.into_iter().flat_map(read).map(|(member, _)| member).collect())
    }

    /// Gives `false` if the member has changed since that version, or if a new one is there already.
    pub async fn put_member(&self, member: &Member, over: Option<i64>) -> sqlx::Result<bool> {
        promptly(async { put(&mut *self.pool.acquire().await?, member, over).await }).await
    }
}

async fn put(
    connection: &mut AnyConnection,
    member: &Member,
    over: Option<i64>,
) -> sqlx::Result<bool> {
    let query = sqlx::query(if over.is_some() {
        "UPDATE club_members SET version = $2, handle = $3, name = $4, listed = $5, points = $6, state = $7
         WHERE id = $1 AND version = $2 - 1"
    } else {
        "INSERT INTO club_members (id, version, handle, name, listed, points, state)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
    });
    let query = query.bind(member.id()).bind(over.unwrap_or(0) + 1).bind(member.handle());
    let query = query.bind(member.plain_name()).bind(i64::from(member.is_listed()));
    let query = query.bind(member.points()).bind(member.to_json());
    Ok(query.execute(connection).await?.rows_affected() == 1)
}

async fn put_all(
    connection: &mut AnyConnection,
    mut members: Vec<&Versioned>,
) -> sqlx::Result<bool> {
    members.sort_by(|a, b| a.0.id().cmp(b.0.id()));
    for (member, version) in members {
        if !put(connection, member, Some(*version)).await? {
            return Ok(false);
        }
    }
    Ok(true)
}
