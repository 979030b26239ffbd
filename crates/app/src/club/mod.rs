//! The club of a shared server: its members, their offers to play, and their rated games.
//!
//! A member is a player under the same id. That id stays private, and others know them by a handle.

mod meeting;
mod offer;
mod view;

use dvaoka_club::Rating;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::{
    meeting::{Meeting, Pairing},
    offer::{NewOffer, Offer},
    view::{ClubGame, ClubHome, ClubPage, MemberLine, MemberPage, OfferLine},
};
use crate::{Error, ErrorKind, Result, id, json, player::tidy};

const MAX_BLOCKED: usize = 200;
/// Practice is against the computer and unwatched, so it is trusted to no fewer ranks than this.
const LEAST_FIRST_DOUBT: f64 = 3.0;

/// A member of the club. This is stored, so a field may be added but never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    #[serde(skip)]
    id: String,
    handle: String,
    name: String,
    listed: bool,
    banned: bool,
    /// Whether the host has given the name, which the member then cannot change.
    renamed: bool,
    joined: i64,
    /// From practice, when they joined.
    first_rating: Rating,
    rating: Rating,
    rated_games: usize,
    /// The handles and names of those whom they will not meet.
    blocked: Vec<(String, String)>,
}

/// What a member says of themselves.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, rename = "ClubProfile")]
pub struct Profile {
    name: String,
    /// Whether they appear in the table, the open challenges and the games to watch.
    listed: bool,
}

/// What the host does about a member. What is left out stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct Sanction {
    name: Option<String>,
    banned: Option<bool>,
}

fn refused(code: &'static str, message: &str) -> Error {
    Error::refused(code, sentence!(message))
}

fn named(typed: &str) -> Result<String> {
    Some(tidy(typed)?).filter(|it| !it.is_empty()).ok_or_else(|| refused("invalid", "club-no-name"))
}

/// A name as it is searched for and told apart from others.
pub fn plain_name(name: &str) -> String {
    name.trim().to_lowercase().replace(['’', 'ʼ'], "'")
}

/// The refusal of a name that another member has.
pub fn name_taken() -> Error {
    Error::new(ErrorKind::Conflict, "name_taken", sentence!("club-name-taken"))
}

impl Member {
    /// A player who is about to give their [`Profile`]. `random` is a random id.
    pub fn new(id: &str, practice: Rating, random: &str, now: i64) -> Self {
        let rating = Rating::new(practice.stones(), practice.doubt().max(LEAST_FIRST_DOUBT));
        Self {
            id: id.to_owned(),
            handle: id::derive(random),
            name: String::new(),
            listed: false,
            banned: false,
            renamed: false,
            joined: now,
            first_rating: rating,
            rating,
            rated_games: 0,
            blocked: Vec::new(),
        }
    }

    /// Reads what [`to_json`](Self::to_json) gives.
    pub fn load(id: &str, stored: &str) -> Result<Self> {
        Ok(Self { id: id.to_owned(), ..serde_json::from_str(stored).map_err(Error::damaged)? })
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        json(self)
    }

    /// Their id as a player.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Their id in public.
    pub fn handle(&self) -> &str {
        &self.handle
    }

    /// Their [`plain_name`].
    pub fn plain_name(&self) -> String {
        plain_name(&self.name)
    }

    /// Whether others can find them.
    pub fn is_listed(&self) -> bool {
        self.listed && !self.banned
    }

    /// Their strength in hundredths of a rank, to sort by.
    pub fn points(&self) -> i64 {
        (self.rating.stones() * 100.0).round() as i64
    }

    /// `may_list` is false for a pupil whose teacher has not allowed it.
    pub fn describe(&mut self, profile: &Profile, may_list: bool) -> Result<()> {
        let name = named(&profile.name)?;
        if self.renamed && name != self.name {
            return Err(refused("renamed", "club-renamed"));
        }
        if profile.listed && !may_list {
            return Err(refused("pupil", "club-pupil"));
        }
        (self.name, self.listed) = (name, profile.listed);
        Ok(())
    }

    /// Takes them off the lists.
    pub fn unlist(&mut self) {
        self.listed = false;
    }

    /// Does what the host says.
    pub fn sanction(&mut self, sanction: &Sanction) -> Result<()> {
        if let Some(typed) = &sanction.name {
            (self.name, self.renamed) = (named(typed)?, true);
        }
        self.banned = sanction.banned.unwrap_or(self.banned);
        Ok(())
    }

    /// From now on the two are never paired, and see none of each other's offers.
    pub fn block(&mut self, other: &Self) {
        self.unblock(&other.handle);
        if other.id != self.id {
            self.blocked.drain(..self.blocked.len().saturating_sub(MAX_BLOCKED - 1));
            self.blocked.push((other.handle.clone(), other.name.clone()));
        }
    }

    /// Undoes [`block`](Self::block).
    pub fn unblock(&mut self, handle: &str) {
        self.blocked.retain(|(blocked, _)| blocked != handle);
    }

    /// Whether the two could be paired.
    pub fn may_meet(&self, other: &Self) -> bool {
        let is_willing = |one: &Self, with: &Self| !one.banned && !one.blocks(with);
        self.id != other.id && is_willing(self, other) && is_willing(other, self)
    }

    fn blocks(&self, other: &Self) -> bool {
        self.blocked.iter().any(|(handle, _)| *handle == other.handle)
    }
}
