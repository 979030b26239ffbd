//! Who sits at which game, and the tokens that prove it.

use dvaoka_app::game::Role;
use sqlx::AnyConnection;

use super::{Store, now, promptly};
use crate::secret;

/// Holds a seat that is open to every device of its player, such as one that a teacher has set.
pub const ANY_DEVICE: &str = "*";

/// How many tokens one seat keeps; a further one replaces the oldest.
const TOKENS_FOR_A_SEAT: i64 = 16;

/// A new token, and with it the seat unless it is an invitation.
#[derive(Clone)]
pub struct Grant {
    role: Role,
    hash: String,
    device: String,
    /// Whose game it becomes. A seat that only moves to another device stays whose it was.
    player: Option<String>,
}

impl Grant {
    /// Also gives the token itself, which is never stored.
    pub fn new(role: Role, device: &str, player: Option<&str>) -> (Self, String) {
        let token = secret::random();
        (Self::of_token(&token, role, device, player), token)
    }

    pub fn of_token(token: &str, role: Role, device: &str, player: Option<&str>) -> Self {
        let (device, player) = (device.to_owned(), player.map(str::to_owned));
        Self { role, hash: secret::hash(token), device, player }
    }

    pub(super) async fn store(
        &self,
        connection: &mut AnyConnection,
        game: &str,
    ) -> sqlx::Result<()> {
        let role = self.role.name();
        sqlx::query("INSERT INTO tokens (game, hash, role, created) VALUES ($1, $2, $3, $4)")
            .bind(game)
            .bind(&self.hash)
            .bind(role)
            .bind(now())
            .execute(&mut *connection)
            .await?;
        if self.role != Role::Invite {
            let query = "INSERT INTO seats (game, role, owner) VALUES ($1, $2, $3)
                ON CONFLICT (game, role) DO UPDATE SET owner = $3";
            sqlx::query(query)
                .bind(game)
                .bind(role)
                .bind(&self.device)
                .execute(&mut *connection)
                .await?;
        }
        if let Some(player) = &self.player {
            let query = "INSERT INTO player_games (player, game, role) VALUES ($1, $2, $3)
                ON CONFLICT DO NOTHING";
            sqlx::query(query).bind(player).bind(game).bind(role).execute(connection).await?;
        }
        Ok(())
    }
}

impl Store {
    /// What a token allows in a game.
    pub async fn role(&self, game: &str, token: &str) -> sqlx::Result<Option<Role>> {
        let query = sqlx::query_scalar("SELECT role FROM tokens WHERE game = $1 AND hash = $2");
        let query = query.bind(game).bind(secret::hash(token)).fetch_optional(&self.pool);
        Ok(promptly(query).await?.and_then(|name: String| Role::from_name(&name)))
    }

    /// The seats that a device may take in a game: those that it holds, and those that one of its
    /// players holds on another of their devices.
    pub async fn seats(&self, game: &str, device: &str) -> sqlx::Result<Vec<Role>> {
        let query = sqlx::query_scalar(
            "SELECT role FROM seats WHERE game = $1 AND (owner = $2 OR EXISTS (
                 SELECT 1 FROM player_games AS own
                 JOIN devices AS here ON here.player = own.player AND here.device = $2
                 JOIN devices AS there ON there.player = own.player AND seats.owner IN (there.device, $3)
                 WHERE own.game = $1 AND own.role = seats.role))",
        );
        let names: Vec<String> =
            promptly(query.bind(game).bind(device).bind(ANY_DEVICE).fetch_all(&self.pool)).await?;
        Ok(names.iter().filter_map(|name| Role::from_name(name)).collect())
    }

    /// One of the devices that hold a seat in a game.
    pub async fn device_at(&self, game: &str) -> sqlx::Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT owner FROM seats WHERE game = $1 ORDER BY role");
        promptly(query.bind(game).fetch_optional(&self.pool)).await
    }

    /// The seats of a game that are still on somebody's list.
    pub async fn kept_seats(&self, game: &str) -> sqlx::Result<Vec<Role>> {
        let query = sqlx::query_scalar(
            "SELECT role FROM seats WHERE game = $1
             UNION SELECT role FROM player_games WHERE game = $1",
        );
        let names: Vec<String> = promptly(query.bind(game).fetch_all(&self.pool)).await?;
        Ok(names.iter().filter_map(|name| Role::from_name(name)).collect())
    }

    /// Adds a token to a seat. With `alone`, every other token of that seat stops working.
    pub async fn grant(&self, game: &str, grant: &Grant, alone: bool) -> sqlx::Result<()> {
        let prune = sqlx::query(
            "DELETE FROM tokens WHERE game = $1 AND role = $2 AND hash NOT IN
             (SELECT hash FROM tokens WHERE game = $1 AND role = $2 ORDER BY created DESC LIMIT $3)",
        );
        let kept = if alone { 0 } else { TOKENS_FOR_A_SEAT - 1 };
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            prune.bind(game).bind(grant.role.name()).bind(kept).execute(&mut *transaction).await?;
            grant.store(&mut transaction, game).await?;
            transaction.commit().await
        })
        .await
    }
}
