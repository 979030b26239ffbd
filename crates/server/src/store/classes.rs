//! Classes, their members, and the homework that is handed in.

use dvaoka_app::{
    class::{Class, Seated},
    game::Role,
    id,
};
use dvaoka_tutor::Progress;
use sqlx::AnyConnection;

use super::{Grant, Store, games::insert_game, now, promptly, seats::ANY_DEVICE};

/// A class, with the number of its changes.
pub type Versioned = (Class, i64);

fn read((id, version, state): (String, i64, String)) -> sqlx::Result<Versioned> {
    let class = Class::load(&id, &state).map_err(|error| sqlx::Error::Decode(error.into()))?;
    Ok((class, version))
}

fn members(class: &Class) -> Vec<&str> {
    class.teachers().iter().map(String::as_str).chain(class.pupils().map(|(id, _)| id)).collect()
}

impl Store {
    /// A class, if it is there at a version later than `known`.
    pub async fn class(&self, id: &str, known: i64) -> sqlx::Result<Option<Versioned>> {
        let query =
            sqlx::query_as("SELECT id, version, state FROM classes WHERE id = $1 AND version > $2");
        promptly(query.bind(id).bind(known).fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    pub async fn class_with_code(&self, code: &str) -> sqlx::Result<Option<Class>> {
        let query =
            sqlx::query_as("SELECT id, version, state FROM classes WHERE code = $1 AND code <> ''");
        let row = promptly(query.bind(code).fetch_optional(&self.pool)).await?;
        Ok(row.map(read).transpose()?.map(|(class, _)| class))
    }

    /// The classes that have to do with any player of a device. One that cannot be read is left out.
    pub async fn classes_on(&self, device: &str) -> sqlx::Result<Vec<Class>> {
        let query = sqlx::query_as(
            "SELECT id, version, state FROM classes WHERE id IN (
                 SELECT class FROM class_members JOIN devices USING (player) WHERE device = $1)
             ORDER BY id",
        );
        let rows = promptly(query.bind(device).fetch_all(&self.pool)).await?;
        Ok(rows.into_iter().flat_map(read).map(|(class, _)| class).collect())
    }

    /// Stores a class over how it was, with its new pupils and these games, all or nothing. Gives
    /// `false` if it has changed since, or if a new one is there already.
    pub async fn put_class(
        &self,
        class: &Class,
        over: Option<&Versioned>,
        games: &[Seated],
    ) -> sqlx::Result<bool> {
        let query = sqlx::query(if over.is_some() {
            "UPDATE classes SET version = $2, code = $3, state = $4 WHERE id = $1 AND version = $2 - 1"
        } else {
            "INSERT INTO classes (id, version, code, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
        });
        let query = query.bind(class.id()).bind(over.map_or(1, |(_, version)| version + 1));
        let query = query.bind(class.code().unwrap_or_default()).bind(class.to_json());
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            if query.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
            let before = over.map(|(class, _)| members(class)).unwrap_or_default();
            enrol(&mut transaction, class, &before).await?;
            for (game, seats) in games {
                insert_game(&mut transaction, game).await?;
                for (color, player) in seats {
                    let (seat, _) = Grant::new(Role::Player(*color), ANY_DEVICE, Some(player));
                    seat.store(&mut transaction, game.id()).await?;
                }
            }
            transaction.commit().await.map(|()| true)
        })
        .await
    }

    pub async fn delete_class(&self, id: &str) -> sqlx::Result<()> {
        let deletions = [
            "DELETE FROM class_work WHERE class = $1",
            "DELETE FROM class_members WHERE class = $1",
            "DELETE FROM classes WHERE id = $1",
        ];
        self.delete_all(&deletions, id).await
    }

    /// Deletes a game from everybody's list.
    pub async fn delete_game(&self, id: &str) -> sqlx::Result<()> {
        let deletions = [
            "DELETE FROM games WHERE id = $1",
            "DELETE FROM actions WHERE game = $1",
            "DELETE FROM tokens WHERE game = $1",
            "DELETE FROM seats WHERE game = $1",
            "DELETE FROM player_games WHERE game = $1",
        ];
        self.delete_all(&deletions, id).await
    }

    async fn delete_all(&self, deletions: &[&'static str], id: &str) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        for &deletion in deletions {
            sqlx::query(deletion).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    pub async fn hand_in(&self, class: &str, pupil: &str, work: &str) -> sqlx::Result<()> {
        let query = "INSERT INTO class_work (class, id, pupil, work) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        let query = sqlx::query(query).bind(class).bind(id::derive(&format!("{pupil} {work}")));
        query.bind(pupil).bind(work).execute(&self.pool).await.map(drop)
    }

    pub async fn handed_in(&self, pupil: &str) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar("SELECT work FROM class_work WHERE pupil = $1");
        query.bind(pupil).fetch_all(&self.pool).await
    }
}

/// Brings the members up to date. A new pupil becomes a player who is on no device yet.
async fn enrol(connection: &mut AnyConnection, class: &Class, before: &[&str]) -> sqlx::Result<()> {
    let after = members(class);
    for gone in before.iter().filter(|id| !after.contains(id)) {
        for deletion in [
            "DELETE FROM class_members WHERE class = $1 AND player = $2",
            "DELETE FROM class_work WHERE class = $1 AND pupil = $2",
        ] {
            sqlx::query(deletion).bind(class.id()).bind(*gone).execute(&mut *connection).await?;
        }
    }
    for new in after.into_iter().filter(|id| !before.contains(id)) {
        let member =
            "INSERT INTO class_members (class, player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sqlx::query(member).bind(class.id()).bind(new).execute(&mut *connection).await?;
        if let Ok(name) = class.name_of(new) {
            let mut progress = Progress::default();
            name.clone_into(&mut progress.name);
            let player = "INSERT INTO learners (id, owner, progress, version, created, chosen)
                VALUES ($1, '', $2, 0, $3, 0) ON CONFLICT DO NOTHING";
            sqlx::query(player)
                .bind(new)
                .bind(progress.to_json())
                .bind(now())
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}
