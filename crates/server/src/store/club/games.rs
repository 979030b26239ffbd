//! The club's games. Seating two members, and rating them, are each one transaction.

use dvaoka_app::{
    club::{Meeting, Member, Offer, Pairing},
    game::{Role, Summary},
};
use dvaoka_rules::{ByColor, Color};
use sqlx::{Any, any::AnyArguments, query::QueryAs};

use super::{FETCHED, Versioned, put_all};
use crate::store::{ANY_DEVICE, Append, Grant, Store, games::insert_game, now, promptly, writer};

/// A game of the club.
pub struct ClubRow {
    pub id: String,
    /// 0 until its result has been taken.
    pub version: i64,
    pub meeting: Meeting,
    pub players: ByColor<Option<Member>>,
    pub board: Option<Summary>,
}

type Row = (String, i64, String, String, String, String, String, String, i64);

macro_rules! games {
    ($rest:literal) => {
        sqlx::query_as(concat!(
            "SELECT club.id, club.version, club.state, black, COALESCE(one.state, ''),
                 white, COALESCE(other.state, ''), COALESCE(summary, ''), COALESCE(games.version, 0)
             FROM club_games AS club LEFT JOIN games ON games.id = club.id
             LEFT JOIN club_members AS one ON one.id = black
             LEFT JOIN club_members AS other ON other.id = white WHERE ",
            $rest
        ))
    };
}

fn read((id, version, state, black, one, white, other, summary, played): Row) -> Option<ClubRow> {
    let players = ByColor {
        black: Member::load(&black, &one).ok(),
        white: Member::load(&white, &other).ok(),
    };
    let board = Summary::load(&summary, played as u32);
    Some(ClubRow { id, version, meeting: Meeting::load(&state).ok()?, players, board })
}

impl Store {
    async fn club_rows(
        &self,
        query: QueryAs<'_, Any, Row, AnyArguments>,
    ) -> sqlx::Result<Vec<ClubRow>> {
        Ok(promptly(query.fetch_all(&self.pool)).await?.into_iter().filter_map(read).collect())
    }

    pub async fn club_game(&self, id: &str) -> sqlx::Result<Option<ClubRow>> {
        Ok(self.club_rows(games!("club.id = $1").bind(id)).await?.pop())
    }

    /// The latest first.
    pub async fn club_games_of(&self, member: &str, offset: u32) -> sqlx::Result<Vec<ClubRow>> {
        let query = games!(
            "(black = $1 OR white = $1) ORDER BY club.created DESC, club.id LIMIT $2 OFFSET $3"
        );
        self.club_rows(query.bind(member).bind(FETCHED).bind(i64::from(offset))).await
    }

    /// The one that has waited longest first.
    pub async fn unfinished_club_games(&self, member: &str) -> sqlx::Result<Vec<ClubRow>> {
        // The sum keeps the query off the index of all open games.
        let query = games!(
            "(black = $1 OR white = $1) AND club.version + 0 = 0 AND games.id IS NOT NULL AND finished IS NULL
             ORDER BY updated"
        );
        self.club_rows(query.bind(member)).await
    }

    /// The unfinished games between listed members, the latest first.
    pub async fn games_to_watch(&self, offset: u32) -> sqlx::Result<Vec<ClubRow>> {
        let query = games!(
            "club.version = 0 AND finished IS NULL AND one.listed + other.listed = 2
             ORDER BY club.created DESC LIMIT $1 OFFSET $2"
        );
        self.club_rows(query.bind(FETCHED).bind(i64::from(offset))).await
    }

    /// The ids of some games that have ended, or are gone, and whose results have not been taken.
    pub async fn club_games_to_close(&self) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT club.id FROM club_games AS club LEFT JOIN games ON games.id = club.id
             WHERE club.version = 0 AND (games.id IS NULL OR finished IS NOT NULL) ORDER BY finished LIMIT 500",
        );
        promptly(query.fetch_all(&self.pool)).await
    }

    /// All of a member's games whose results have been taken, by id.
    pub async fn meetings_of(&self, member: &str) -> sqlx::Result<Vec<(String, Meeting)>> {
        let query = sqlx::query_as(
            "SELECT id, state FROM club_games WHERE (black = $1 OR white = $1) AND version + 0 > 0",
        );
        let rows: Vec<(String, String)> =
            promptly(query.bind(member).fetch_all(&self.pool)).await?;
        Ok(rows
            .into_iter()
            .filter_map(|(id, state)| Some((id, Meeting::load(&state).ok()?)))
            .collect())
    }

    /// Uses these offers up and starts the game. Gives `false`, and changes nothing, if an offer is
    /// gone or a member has changed since they were read.
    pub async fn seat_members(
        &self,
        pairing: &Pairing<'_>,
        members: [&Versioned; 2],
        offers: &[&Offer],
    ) -> sqlx::Result<bool> {
        let Pairing { meeting, players, game, entry } = pairing;
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            if !put_all(&mut transaction, members.into()).await? {
                return Ok(false);
            }
            for offer in offers {
                let query = sqlx::query("DELETE FROM club_offers WHERE id = $1").bind(offer.id());
                if query.execute(&mut *transaction).await?.rows_affected() == 0 {
                    return Ok(false);
                }
            }
            let [black, white] = [players.black.id(), players.white.id()];
            if meeting.is_live() {
                let query = sqlx::query("DELETE FROM club_offers WHERE live = 1 AND maker IN ($1, $2)");
                query.bind(black).bind(white).execute(&mut *transaction).await?;
            }
            insert_game(&mut transaction, game).await?;
            writer::write(&mut transaction, &Append::new(game, entry.clone(), None)).await?;
            for color in Color::ALL {
                let (seat, _) = Grant::new(Role::Player(color), ANY_DEVICE, Some(players[color].id()));
                seat.store(&mut transaction, game.id()).await?;
            }
            let query = sqlx::query(
                "INSERT INTO club_games (id, version, black, white, created, state) VALUES ($1, 0, $2, $3, $4, $5)",
            );
            let query = query.bind(game.id()).bind(black).bind(white).bind(now());
            query.bind(meeting.to_json()).execute(&mut *transaction).await?;
            transaction.commit().await.map(|()| true)
        })
        .await
    }

    /// Stores a game's changed record with its players' new ratings. Gives `false`, and changes
    /// nothing, if any of them has changed since it was read.
    pub async fn put_meeting(&self, row: &ClubRow, members: &[Versioned]) -> sqlx::Result<bool> {
        let query = sqlx::query(
            "UPDATE club_games SET version = $2 + 1, state = $3 WHERE id = $1 AND version = $2",
        );
        let query = query.bind(&row.id).bind(row.version).bind(row.meeting.to_json());
        promptly(async {
            let mut transaction = self.pool.begin().await?;
            if !put_all(&mut transaction, members.iter().collect()).await?
                || query.execute(&mut *transaction).await?.rows_affected() == 0
            {
                return Ok(false);
            }
            transaction.commit().await.map(|()| true)
        })
        .await
    }
}
