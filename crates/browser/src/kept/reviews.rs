//! Players' reviews.

use std::cmp::Reverse;

use dvaoka_app::{player::SavedReview, sync::Key};
use serde::{Deserialize, Serialize};

use super::Kept;
use crate::failure::{Failure, Result};

#[derive(Serialize, Deserialize)]
struct Row {
    played: i64,
    kinds: Option<String>,
}

impl Kept<'_> {
    pub async fn own_review(&self, player: &str, id: &str) -> Result<Option<SavedReview>> {
        self.get(&format!("findings/{player}/{id}")).await
    }

    /// A player's review or, failing that, one of anybody else on the device, with whose it is.
    pub async fn review(&self, player: String, id: &str) -> Result<(String, SavedReview)> {
        for owner in [player].into_iter().chain(self.roster().await?.players) {
            if let Some(review) = self.own_review(&owner, id).await? {
                return Ok((owner, review));
            }
        }
        Err(Failure::NOT_FOUND)
    }

    pub async fn reviews_of(&self, player: &str) -> Result<Vec<SavedReview>> {
        let mut reviews = self.list::<SavedReview>(&format!("findings/{player}/")).await?;
        reviews.sort_by_key(|(_, review)| review.played);
        Ok(reviews.into_iter().map(|(_, review)| review).collect())
    }

    pub fn put_review(&self, player: &str, id: &str, review: &SavedReview) {
        let row = Row { played: review.played, kinds: review.kinds.clone() };
        self.put(format!("review/{player}/{id}"), &row);
        self.put(format!("findings/{player}/{id}"), review);
    }

    pub fn save_review(&self, player: &str, id: &str, review: &SavedReview) {
        self.put_review(player, id, review);
        self.mark(&Key::Review(player.into(), id.into()));
    }

    /// Keeps a review unless it is there already, as far along, and gives its id.
    pub async fn add_review(&self, player: &str, review: &SavedReview) -> Result<String> {
        let id = review.parts().0.id;
        let here = self.own_review(player, &id).await?;
        if here.is_none_or(|here| here.findings.is_none() && review.findings.is_some()) {
            self.save_review(player, &id, review);
        }
        Ok(id)
    }

    /// The kinds of a player's mistakes in each of their reviewed games, the latest first.
    pub async fn mistake_kinds(&self, player: &str) -> Result<impl Iterator<Item = String>> {
        let mut rows = self.list::<Row>(&format!("review/{player}/")).await?;
        rows.sort_by_key(|(_, row)| Reverse(row.played));
        Ok(rows.into_iter().filter_map(|(_, row)| row.kinds))
    }
}
