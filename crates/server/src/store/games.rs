//! Reading and creating games.

use std::{fmt::Write, sync::LazyLock};

use dvaoka_app::game::{LiveGame, StoredGame};
use sqlx::AnyConnection;

use super::{Grant, Store, now, promptly};

/// How many games one query asks about.
const POLLED: usize = 200;

impl Store {
    /// Gives `false`, and stores nothing, if the game is there already.
    pub async fn create_game(&self, game: &LiveGame, grants: &[Grant]) -> sqlx::Result<bool> {
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            let is_new = insert_game(&mut transaction, game).await?;
            for grant in grants.iter().filter(|_| is_new) {
                grant.store(&mut transaction, game.id()).await?;
            }
            transaction.commit().await.map(|()| is_new)
        })
        .await
    }

    /// Stores a game from elsewhere, with its log from version `known` on and, if it is new here, its
    /// seat. It gives `false` if the game here is no longer at that version.
    pub async fn import_game(
        &self,
        game: &LiveGame,
        stored: &StoredGame,
        known: u32,
        seat: &Grant,
    ) -> sqlx::Result<bool> {
        let mut transaction = self.pool.begin().await?;
        if insert_game(&mut transaction, game).await? {
            seat.store(&mut transaction, game.id()).await?;
        }
        let advance = sqlx::query(
            "UPDATE games SET version = $3, created = $4, updated = $5, deadline = NULL, computer_since = $6,
                 summary = NULL
             WHERE id = $1 AND version = $2",
        );
        let advance =
            advance.bind(game.id()).bind(i64::from(known)).bind(i64::from(game.version()));
        let advance = advance
            .bind(stored.created)
            .bind(stored.updated)
            .bind(game.is_computer_to_move().then(now));
        if advance.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        for (version, entry) in (1_i64..).zip(&stored.entries).skip(known as usize) {
            let add = sqlx::query("INSERT INTO actions (game, version, entry) VALUES ($1, $2, $3)");
            add.bind(game.id()).bind(version).bind(entry).execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| true)
    }

    /// Creates a game with the players and tokens of another, unless it exists.
    pub async fn create_rematch(&self, game: &LiveGame, of: &LiveGame) -> sqlx::Result<()> {
        let (black, white) =
            if of.rematch_swaps() { ("white", "black") } else { ("black", "white") };
        let seats = "INSERT INTO seats (game, role, owner)
            SELECT $1, CASE role WHEN 'black' THEN $3 ELSE $4 END, owner
            FROM seats WHERE game = $2";
        let players = "INSERT INTO player_games (game, role, player)
            SELECT $1, CASE role WHEN 'black' THEN $3 ELSE $4 END, player
            FROM player_games WHERE game = $2";
        let tokens = "INSERT INTO tokens (game, hash, role, created)
            SELECT $1, hash, CASE role WHEN 'black' THEN $3 ELSE $4 END, created
            FROM tokens WHERE game = $2 AND role <> 'invite'";
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            if insert_game(&mut transaction, game).await? {
                for copy in [seats, players, tokens] {
                    sqlx::query(copy)
                        .bind(game.id())
                        .bind(of.id())
                        .bind(black)
                        .bind(white)
                        .execute(&mut *transaction)
                        .await?;
                }
            }
            transaction.commit().await
        })
        .await
    }

    /// A game, with the entries of its log after version `known`.
    pub async fn game(&self, id: &str, known: u32) -> sqlx::Result<Option<StoredGame>> {
        let query = sqlx::query_as(
            "SELECT settings, created, updated, entry FROM games
             LEFT JOIN actions ON game = id AND actions.version > $2
             WHERE id = $1 ORDER BY actions.version",
        );
        let rows: Vec<(String, i64, i64, Option<String>)> =
            promptly(query.bind(id).bind(i64::from(known)).fetch_all(&self.pool)).await?;
        let Some((settings, created, updated, _)) = rows.first().cloned() else { return Ok(None) };
        let entries = rows.into_iter().filter_map(|(.., entry)| entry).collect();
        Ok(Some(StoredGame { settings, created, updated, entries }))
    }

    /// The stored version of each of these games.
    pub async fn versions(&self, ids: &[&str]) -> sqlx::Result<Vec<(String, i64)>> {
        static QUERY: LazyLock<String> = LazyLock::new(|| {
            let start = "SELECT id, version FROM games WHERE id IN ($1".to_owned();
            (2..=POLLED).fold(start, |mut sql, n| {
                let _ = write!(sql, ", ${n}");
                sql
            }) + ")"
        });
        let mut versions = Vec::new();
        for ids in ids.chunks(POLLED) {
            // Padding keeps it one prepared statement.
            let padded = ids.iter().chain(std::iter::repeat(&"")).take(POLLED);
            let query = padded.fold(sqlx::query_as(QUERY.as_str()), |query, id| query.bind(*id));
            versions.extend(promptly(query.fetch_all(&self.pool)).await?);
        }
        Ok(versions)
    }

    /// The games whose clocks run out soonest, with when.
    pub async fn deadlines(&self) -> sqlx::Result<Vec<(String, i64)>> {
        let query = "SELECT id, deadline FROM games WHERE deadline IS NOT NULL
            ORDER BY deadline LIMIT 100";
        promptly(sqlx::query_as(query).fetch_all(&self.pool)).await
    }

    /// The games in which it has been the computer's turn since `before` or earlier.
    pub async fn awaiting_computer(&self, before: i64) -> sqlx::Result<Vec<String>> {
        let query =
            "SELECT id FROM games WHERE computer_since <= $1 ORDER BY computer_since LIMIT 100";
        promptly(sqlx::query_scalar(query).bind(before).fetch_all(&self.pool)).await
    }
}

pub(super) async fn insert_game(
    connection: &mut AnyConnection,
    game: &LiveGame,
) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "INSERT INTO games (id, settings, version, created, updated, computer_since, summary)
         VALUES ($1, $2, 0, $3, $3, $4, $5) ON CONFLICT DO NOTHING",
    );
    let query = query.bind(game.id()).bind(game.settings_json()).bind(now());
    let query = query.bind(game.is_computer_to_move().then(now)).bind(game.summary().to_json());
    Ok(query.execute(connection).await?.rows_affected() == 1)
}
