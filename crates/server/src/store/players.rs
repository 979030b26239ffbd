//! Players and their progress. The table keeps its first name, `learners`.

use dvaoka_app::player::Player;
use dvaoka_tutor::Progress;

use super::{Store, now};

fn read(progress: &str) -> sqlx::Result<Progress> {
    Progress::from_json(progress).map_err(|error| sqlx::Error::Decode(error.into()))
}

impl Store {
    /// A device's players, the oldest first. One that cannot be read does not hide the others.
    pub async fn players(&self, device: &str) -> sqlx::Result<Vec<Player>> {
        let query = "SELECT id, progress FROM learners JOIN devices ON player = id
                     WHERE device = $1 ORDER BY added, id";
        let rows: Vec<(String, String)> =
            sqlx::query_as(query).bind(device).fetch_all(&self.pool).await?;
        let left_out = |error| tracing::error!(%error, "a player is left off a list");
        let player = |(id, progress): (String, String)| {
            Some(Player::new(id, read(&progress).map_err(left_out).ok()?))
        };
        Ok(rows.into_iter().filter_map(player).collect())
    }

    /// Progress that cannot be read counts as none, so that lists still open. It is never overwritten.
    pub async fn progress(&self, player: &str) -> sqlx::Result<Option<Progress>> {
        let query = sqlx::query_scalar("SELECT progress FROM learners WHERE id = $1").bind(player);
        let stored: Option<String> = query.fetch_optional(&self.pool).await?;
        let damaged = |error| tracing::error!(%error, "a player's progress is damaged");
        Ok(stored.and_then(|stored| read(&stored).map_err(damaged).ok()))
    }

    /// Puts a new player on a device, and does nothing if the id is taken.
    pub async fn add_player(
        &self,
        device: &str,
        id: &str,
        progress: &Progress,
    ) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        let player = "INSERT INTO learners (id, owner, progress, version, created, chosen)
                      VALUES ($1, '', $2, 0, $3, 0) ON CONFLICT DO NOTHING";
        let player = sqlx::query(player).bind(id).bind(progress.to_json()).bind(now());
        if player.execute(&mut *transaction).await?.rows_affected() == 1 {
            let held = "INSERT INTO devices (device, player, chosen, added, linked)
                        VALUES ($1, $2, 0, $3, 0)";
            sqlx::query(held).bind(device).bind(id).bind(now()).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    /// Deletes a player from every device. The games and reviews that they still have stay with
    /// `device`.
    pub async fn remove_player(&self, device: &str, id: &str) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        let keep = "UPDATE reviews SET owner = $1
                    WHERE owner = $2 AND id NOT IN (SELECT id FROM reviews WHERE owner = $1)";
        sqlx::query(keep).bind(device).bind(id).execute(&mut *transaction).await?;
        for deletion in [
            "DELETE FROM reviews WHERE owner = $1",
            "DELETE FROM player_games WHERE player = $1",
            "DELETE FROM club_offers WHERE $1 IN (maker, target)",
            "DELETE FROM club_members WHERE id = $1",
            "DELETE FROM player_links WHERE player = $1",
            "DELETE FROM devices WHERE player = $1",
            "DELETE FROM learners WHERE id = $1",
        ] {
            sqlx::query(deletion).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    /// Changes a player's progress. If another request changes it first, `change` is applied again
    /// to what that one left.
    pub async fn update_player<E>(
        &self,
        id: &str,
        change: impl Fn(&mut Progress) -> Result<(), E>,
    ) -> sqlx::Result<Result<(), E>> {
        loop {
            let query = sqlx::query_as("SELECT progress, version FROM learners WHERE id = $1");
            let (stored, version): (String, i64) = query.bind(id).fetch_one(&self.pool).await?;
            let mut progress = read(&stored)?;
            if let Err(refusal) = change(&mut progress) {
                return Ok(Err(refusal));
            }
            let changed = progress.to_json();
            let query = "UPDATE learners SET progress = $1, version = version + 1
                         WHERE id = $2 AND version = $3";
            let query = sqlx::query(query).bind(&changed).bind(id).bind(version);
            if changed == stored || query.execute(&self.pool).await?.rows_affected() == 1 {
                return Ok(Ok(()));
            }
        }
    }
}
