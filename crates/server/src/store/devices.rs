//! Which devices hold which players, and the links that add a player to one more.

use super::{Store, now};
use crate::secret;

/// How long a link works, in milliseconds.
const LINK_LIFE: i64 = 24 * 60 * 60 * 1000;

impl Store {
    /// The ids of a device's players, the current one first.
    pub async fn players_on(&self, device: &str) -> sqlx::Result<Vec<String>> {
        let query =
            "SELECT player FROM devices WHERE device = $1 ORDER BY chosen DESC, added, player";
        sqlx::query_scalar(query).bind(device).fetch_all(&self.pool).await
    }

    /// Makes one of a device's players its current one.
    pub async fn choose_player(&self, device: &str, player: &str) -> sqlx::Result<()> {
        let query =
            "UPDATE devices SET chosen = 1 + (SELECT MAX(chosen) FROM devices WHERE device = $1)
                     WHERE device = $1 AND player = $2";
        sqlx::query(query).bind(device).bind(player).execute(&self.pool).await.map(drop)
    }

    /// A player's devices, each with the time that it was added, the oldest first.
    pub async fn devices_of(&self, player: &str) -> sqlx::Result<Vec<(String, i64)>> {
        let query = "SELECT device, added FROM devices WHERE player = $1 ORDER BY added, device";
        sqlx::query_as(query).bind(player).fetch_all(&self.pool).await
    }

    /// Whether a link has brought some player to this device.
    pub async fn is_linked(&self, device: &str) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT player FROM devices WHERE device = $1 AND linked = 1");
        Ok(query.bind(device).fetch_optional(&self.pool).await?.is_some())
    }

    /// Puts a player on a device with a teacher's consent, which counts as a link.
    pub async fn admit(&self, device: &str, player: &str) -> sqlx::Result<()> {
        let query =
            "INSERT INTO devices (device, player, chosen, added, linked) VALUES ($1, $2, 0, $3, 1)
            ON CONFLICT (device, player) DO UPDATE SET linked = 1";
        sqlx::query(query).bind(device).bind(player).bind(now()).execute(&self.pool).await.map(drop)
    }

    /// Makes a link, and gives its secret. The player's earlier links stop working.
    pub async fn new_link(&self, player: &str) -> sqlx::Result<String> {
        let (link, mut transaction) = (secret::random(), self.pool.begin().await?);
        let earlier = sqlx::query("DELETE FROM player_links WHERE player = $1");
        earlier.bind(player).execute(&mut *transaction).await?;
        let query =
            sqlx::query("INSERT INTO player_links (hash, player, created) VALUES ($1, $2, $3)");
        query.bind(secret::hash(&link)).bind(player).bind(now()).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| link)
    }

    /// Adds a link's player to a device, and gives their id. A link serves one device, which may
    /// ask again if the answer was lost.
    pub async fn follow_link(&self, device: &str, link: &str) -> sqlx::Result<Option<String>> {
        let mut transaction = self.pool.begin().await?;
        let take = "UPDATE player_links SET used_by = $1
                    WHERE hash = $2 AND created > $3 AND COALESCE(used_by, $1) = $1 RETURNING player";
        let take = sqlx::query_scalar(take).bind(device).bind(secret::hash(link));
        let mut taken: Vec<String> =
            take.bind(now() - LINK_LIFE).fetch_all(&mut *transaction).await?;
        let Some(player) = taken.pop() else { return Ok(None) };
        let add = "INSERT INTO devices (device, player, chosen, added, linked)
                   VALUES ($1, $2, 0, $3, 1) ON CONFLICT DO NOTHING";
        let add = sqlx::query(add).bind(device).bind(&player).bind(now());
        // Trying one's own link on the same device does not use it up.
        if add.execute(&mut *transaction).await?.rows_affected() == 1 {
            transaction.commit().await?;
        }
        Ok(Some(player))
    }

    /// Takes a player off a device, and gives the seats that it held for them to `heir`. It may have
    /// kept a token or a link, so those all stop working; the other devices ask for new ones.
    pub async fn remove_device(&self, player: &str, device: &str, heir: &str) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        let tokens = "DELETE FROM tokens WHERE (game, role) IN (
            SELECT game, role FROM player_games JOIN seats USING (game, role)
            WHERE player = $1 AND owner IN (SELECT device FROM devices WHERE player = $1))";
        for deletion in [tokens, "DELETE FROM player_links WHERE player = $1"] {
            sqlx::query(deletion).bind(player).execute(&mut *transaction).await?;
        }
        let seats = "UPDATE seats SET owner = $3 WHERE owner = $2
            AND (game, role) IN (SELECT game, role FROM player_games WHERE player = $1)";
        sqlx::query(seats).bind(player).bind(device).bind(heir).execute(&mut *transaction).await?;
        let held = sqlx::query("DELETE FROM devices WHERE player = $1 AND device = $2");
        held.bind(player).bind(device).execute(&mut *transaction).await?;
        transaction.commit().await
    }
}
