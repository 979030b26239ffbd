//! Who sits at which game, and the tokens that prove it.

use dvaoka_rules::Color;
use sqlx::AnyConnection;

use super::{Store, now, promptly};
use crate::secret;

/// How many tokens one seat keeps; a further one replaces the oldest.
const TOKENS_FOR_A_SEAT: i64 = 16;

/// What a token allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(Color),
    /// Both colors, at one screen.
    Both,
    /// Taking the free seat.
    Invite,
}

/// A new token, and with it the seat unless it is an invitation.
#[derive(Clone)]
pub struct Grant {
    role: Role,
    hash: String,
    owner: String,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Player(color) => color.name(),
            Self::Both => "both",
            Self::Invite => "invite",
        }
    }

    fn from_name(name: &str) -> Option<Self> {
        let all =
            [Self::Player(Color::Black), Self::Player(Color::White), Self::Both, Self::Invite];
        all.into_iter().find(|role| role.name() == name)
    }
}

impl Grant {
    /// Also gives the token itself, which is never stored.
    pub fn new(role: Role, owner: &str) -> (Self, String) {
        let token = secret::random();
        (Self { role, hash: secret::hash(&token), owner: owner.to_owned() }, token)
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
            sqlx::query(query).bind(game).bind(role).bind(&self.owner).execute(connection).await?;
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

    /// The seats that an owner has in a game.
    pub async fn seats(&self, game: &str, owner: &str) -> sqlx::Result<Vec<Role>> {
        let query = sqlx::query_scalar("SELECT role FROM seats WHERE game = $1 AND owner = $2");
        let names: Vec<String> =
            promptly(query.bind(game).bind(owner).fetch_all(&self.pool)).await?;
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

    /// An owner's games, the latest first.
    pub async fn games_of(&self, owner: &str, skip: u32, take: u32) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE id IN (SELECT game FROM seats WHERE owner = $1)
             ORDER BY updated DESC, id LIMIT $2 OFFSET $3",
        );
        let query = query.bind(owner).bind(i64::from(take)).bind(i64::from(skip));
        promptly(query.fetch_all(&self.pool)).await
    }

    /// Takes a game off an owner's list, and deletes it once it is on nobody's. Says whether it was
    /// on theirs.
    pub async fn forget_game(&self, game: &str, owner: &str) -> sqlx::Result<bool> {
        let deletions = [
            "DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = $1)",
            "DELETE FROM actions WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = $1)",
            "DELETE FROM tokens WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = $1)",
        ];
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            let leave = sqlx::query("DELETE FROM seats WHERE game = $1 AND owner = $2");
            if leave.bind(game).bind(owner).execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
            for deletion in deletions {
                sqlx::query(deletion).bind(game).execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| true)
        })
        .await
    }
}
