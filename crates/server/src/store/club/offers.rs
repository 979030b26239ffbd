//! Offers to play. Each comes with its maker, and one that has lapsed is never read.

use dvaoka_app::club::{Member, Offer};
use sqlx::{Any, any::AnyArguments, query::QueryAs};

use super::FETCHED;
use crate::store::{Store, now, promptly};

type Row = (String, String, String);

/// A query of the offers that are alive, with `$1` bound.
macro_rules! offers {
    ($rest:literal) => {
        sqlx::query_as(concat!(
            "SELECT offer.state, member.id, member.state
             FROM club_offers AS offer JOIN club_members AS member ON member.id = maker
             WHERE expires > $1 AND ",
            $rest
        ))
        .bind(now())
    };
}

impl Store {
    async fn offers(
        &self,
        query: QueryAs<'_, Any, Row, AnyArguments>,
    ) -> sqlx::Result<Vec<(Offer, Member)>> {
        let read =
            |(offer, id, maker): Row| Offer::load(&offer).ok().zip(Member::load(&id, &maker).ok());
        Ok(promptly(query.fetch_all(&self.pool)).await?.into_iter().filter_map(read).collect())
    }

    pub async fn offer(&self, id: &str) -> sqlx::Result<Option<(Offer, Member)>> {
        Ok(self.offers(offers!("offer.id = $2").bind(id)).await?.pop())
    }

    /// Those that a member has made, and then those made to them.
    pub async fn offers_of(&self, member: &str) -> sqlx::Result<Vec<(Offer, Member)>> {
        let query = offers!("(maker = $2 OR target = $2) ORDER BY target = $2, offer.id LIMIT 50");
        self.offers(query.bind(member)).await
    }

    /// The open offers of listed members, those for live games first.
    pub async fn open_offers(&self, offset: u32) -> sqlx::Result<Vec<(Offer, Member)>> {
        let query =
            offers!("target = '' AND listed = 1 ORDER BY live DESC, offer.id LIMIT $2 OFFSET $3");
        self.offers(query.bind(FETCHED).bind(i64::from(offset))).await
    }

    /// The offers of others in the same pool, from those nearest in strength.
    pub async fn rival_offers(
        &self,
        offer: &Offer,
        seeker: &Member,
    ) -> sqlx::Result<Vec<(Offer, Member)>> {
        let query = offers!(
            "target = '' AND pool = $2 AND maker <> $3 ORDER BY ABS(points - $4), expires LIMIT 50"
        );
        self.offers(query.bind(offer.pool()).bind(seeker.id()).bind(seeker.points())).await
    }

    pub async fn is_anybody_else_waiting(&self, member: &str) -> sqlx::Result<bool> {
        let query = offers!("target = '' AND live = 1 AND maker <> $2 LIMIT 1");
        Ok(!self.offers(query.bind(member)).await?.is_empty())
    }

    pub async fn put_offer(&self, offer: &Offer, maker: &str) -> sqlx::Result<()> {
        let query = sqlx::query(
            "INSERT INTO club_offers (id, maker, target, pool, live, expires, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET expires = $6, state = $7",
        );
        let query = query.bind(offer.id()).bind(maker).bind(offer.target().unwrap_or_default());
        let query = query.bind(offer.pool()).bind(i64::from(offer.is_live()));
        promptly(query.bind(offer.expiry(now())).bind(offer.to_json()).execute(&self.pool))
            .await
            .map(drop)
    }

    /// Keeps an offer alive, unless it has been taken meanwhile.
    pub async fn renew_offer(&self, offer: &Offer) -> sqlx::Result<()> {
        let query = sqlx::query("UPDATE club_offers SET expires = $2 WHERE id = $1");
        promptly(query.bind(offer.id()).bind(offer.expiry(now())).execute(&self.pool))
            .await
            .map(drop)
    }

    /// For its maker, or the member who is challenged.
    pub async fn drop_offer(&self, id: &str, by: &str) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM club_offers WHERE id = $1 AND $2 IN (maker, target)");
        promptly(query.bind(id).bind(by).execute(&self.pool)).await.map(drop)
    }

    pub async fn drop_lapsed_offers(&self) -> sqlx::Result<()> {
        // Looking first spares an idle server a write.
        let any = sqlx::query("SELECT id FROM club_offers WHERE expires <= $1 LIMIT 1").bind(now());
        if promptly(any.fetch_optional(&self.pool)).await?.is_some() {
            let query = sqlx::query("DELETE FROM club_offers WHERE expires <= $1").bind(now());
            promptly(query.execute(&self.pool)).await?;
        }
        Ok(())
    }
}
