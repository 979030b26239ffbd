//! Whose lists a game is in: those of the players who played it, and of the devices that hold its
//! seats.

use dvaoka_app::game::Role;

use super::{Store, promptly};

impl Store {
    /// The games of a device's players, or of one of them, the latest first. With them come the games
    /// whose seats the device holds for somebody else.
    pub async fn games_of(
        &self,
        device: &str,
        player: Option<&str>,
        skip: u32,
        take: u32,
    ) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE id IN (
                 SELECT game FROM player_games JOIN devices USING (player)
                 WHERE device = $1 AND player = COALESCE($2, player)
                 UNION SELECT game FROM seats WHERE owner = $1 AND NOT EXISTS (
                     SELECT 1 FROM player_games JOIN devices USING (player)
                     WHERE device = $1 AND game = seats.game))
             ORDER BY updated DESC, id LIMIT $3 OFFSET $4",
        );
        let query = query.bind(device).bind(player).bind(i64::from(take)).bind(i64::from(skip));
        promptly(query.fetch_all(&self.pool)).await
    }

    /// A player's own games, the latest first.
    pub async fn own_games(&self, player: &str, take: u32) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE id IN (SELECT game FROM player_games WHERE player = $1)
             ORDER BY updated DESC, id LIMIT $2",
        );
        promptly(query.bind(player).bind(i64::from(take)).fetch_all(&self.pool)).await
    }

    /// Every game of a player's, with their seat in it.
    pub async fn roles_of(&self, player: &str) -> sqlx::Result<Vec<(String, Role)>> {
        let query =
            sqlx::query_as("SELECT game, role FROM player_games WHERE player = $1 ORDER BY game");
        promptly(query.bind(player).fetch_all(&self.pool)).await.map(with_roles)
    }

    /// Those of a device's players whose game it is, each with their seat.
    pub async fn players_of(&self, game: &str, device: &str) -> sqlx::Result<Vec<(String, Role)>> {
        let query = sqlx::query_as(
            "SELECT player, role FROM player_games JOIN devices USING (player)
             WHERE game = $1 AND device = $2 ORDER BY chosen DESC",
        );
        promptly(query.bind(game).bind(device).fetch_all(&self.pool)).await.map(with_roles)
    }

    /// Takes a game off a player's list on a device, and deletes it once it is on nobody's. Says
    /// whether it was on that list.
    pub async fn forget_game(&self, game: &str, device: &str, player: &str) -> sqlx::Result<bool> {
        // A seat stays for as long as some other player on its device needs it.
        let seats = "DELETE FROM seats WHERE game = $1
            AND (owner = $2 OR (owner, role) IN (
                SELECT device, role FROM player_games JOIN devices USING (player)
                WHERE game = $1 AND player = $3))
            AND (owner, role) NOT IN (
                SELECT device, role FROM player_games JOIN devices USING (player)
                WHERE game = $1 AND player <> $3)";
        let own = "DELETE FROM player_games WHERE game = $1 AND player = $2";
        let deletions = [
            "DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = $1)
                AND NOT EXISTS (SELECT 1 FROM player_games WHERE game = $1)",
            "DELETE FROM actions WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = $1)",
            "DELETE FROM tokens WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = $1)",
        ];
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            let seats = sqlx::query(seats).bind(game).bind(device).bind(player);
            let seats = seats.execute(&mut *transaction).await?;
            let own = sqlx::query(own).bind(game).bind(player).execute(&mut *transaction).await?;
            for deletion in deletions {
                sqlx::query(deletion).bind(game).execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| seats.rows_affected() + own.rows_affected() > 0)
        })
        .await
    }
}

fn with_roles(rows: Vec<(String, String)>) -> Vec<(String, Role)> {
    rows.into_iter().filter_map(|(id, role)| Some((id, Role::from_name(&role)?))).collect()
}
