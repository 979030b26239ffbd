//! Offers to play, and who may take one.

use dvaoka_rules::Size;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Member, refused};
use crate::{Error, ErrorKind, Result, game::Timing, id, json};

const DAY: u32 = 24 * 60 * 60;
/// How long an offer outlasts its maker's last sign of life, in milliseconds.
const LIVE_LIFE: i64 = 15_000;
const SLOW_LIFE: i64 = 14 * 1000 * DAY as i64;
/// A quick match starts with opponents within so many ranks, and takes one more every two seconds.
const NEAR: f64 = 4.0;

/// The time that a game allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Pace {
    /// 5 minutes, and 10 seconds a move.
    #[default]
    Fast,
    /// 20 minutes, and 30 seconds a move.
    Steady,
    Day,
    ThreeDays,
}

/// What two members agree on. The handicap follows from their ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "ClubTerms")]
#[schema(as = ClubTerms)]
pub(super) struct Terms {
    /// 9, 13 or 19.
    pub size: u8,
    pub pace: Pace,
    pub rated: bool,
}

/// An offer that a member makes.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewOffer {
    #[serde(flatten)]
    terms: Terms,
    /// The handle of the one member who may take it.
    to: Option<String>,
    /// It also takes any open offer on the same terms from somebody of a near rank.
    quick: Option<bool>,
}

/// An offer that is waiting. This is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub(super) id: String,
    pub(super) terms: Terms,
    /// The id and the name of the member who is challenged.
    pub(super) to: Option<(String, String)>,
    pub(super) quick: bool,
    made: i64,
}

impl Pace {
    pub fn timing(self) -> Timing {
        match self {
            Self::Fast => Timing::Fischer { main: 5 * 60, increment: 10 },
            Self::Steady => Timing::Fischer { main: 20 * 60, increment: 30 },
            Self::Day => Timing::Byoyomi { main: 0, period: DAY, periods: 1 },
            Self::ThreeDays => Timing::Byoyomi { main: 0, period: 3 * DAY, periods: 1 },
        }
    }

    /// Whether both players sit through the game.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Fast | Self::Steady)
    }
}

impl Terms {
    pub fn board(self) -> Result<Size> {
        let size = Size::square(self.size).ok().filter(|_| [9, 13, 19].contains(&self.size));
        size.ok_or_else(|| refused("invalid", "club-bad-size"))
    }
}

impl NewOffer {
    /// The handle of the member who is challenged.
    pub fn to(&self) -> Option<&str> {
        self.to.as_deref()
    }

    /// The offer, beside those that its maker has `waiting`. Making it again gives the same id.
    pub fn make(
        &self,
        by: &Member,
        to: Option<&Member>,
        waiting: &[Offer],
        now: i64,
    ) -> Result<Offer> {
        const MOST: usize = 8;
        self.terms.board()?;
        let quick = self.quick == Some(true) && to.is_none();
        if by.banned {
            return Err(refused("banned", "club-banned"));
        }
        // Somebody who is blocked is not told so.
        if to.is_some_and(|to| !to.is_listed() || !by.may_meet(to)) {
            return Err(refused("unavailable", "club-unavailable"));
        }
        if !quick && to.is_none() && !by.listed {
            return Err(refused("unlisted", "club-unlisted"));
        }
        let id = id::derive(&json(&(&by.id, self.terms, &self.to)));
        if waiting.iter().filter(|offer| offer.id != id).count() >= MOST {
            return Err(Error::refused(
                "too_many_offers",
                sentence!("club-many-offers", limit = MOST),
            ));
        }
        let to = to.map(|to| (to.id.clone(), to.name.clone()));
        Ok(Offer { id, terms: self.terms, to, quick, made: now })
    }
}

impl Offer {
    /// Reads what [`to_json`](Self::to_json) gives.
    pub fn load(stored: &str) -> Result<Self> {
        serde_json::from_str(stored).map_err(Error::damaged)
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        json(self)
    }

    /// Its id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The id of the member who is challenged.
    pub fn target(&self) -> Option<&str> {
        self.to.as_ref().map(|(id, _)| id.as_str())
    }

    /// A text that is the same for all open offers on the same terms.
    pub fn pool(&self) -> String {
        json(&(self.terms, self.target()))
    }

    /// Whether it looks for an opponent by itself.
    pub fn is_quick(&self) -> bool {
        self.quick
    }

    /// Whether it is for a game that both sit through. A member has only one such at a time.
    pub fn is_live(&self) -> bool {
        self.terms.pace.is_live()
    }

    /// When it lapses, if its maker is last heard of `now`.
    pub fn expiry(&self, now: i64) -> i64 {
        now + if self.is_live() { LIVE_LIFE } else { SLOW_LIFE }
    }

    /// Whether `taker` may accept it from its `maker`.
    pub fn is_open_to(&self, maker: &Member, taker: &Member) -> bool {
        maker.may_meet(taker) && self.target().is_none_or(|target| target == taker.id)
    }

    /// Whether a quick match by `seeker` should take another offer of its pool.
    pub fn settles_for(&self, seeker: &Member, (offer, maker): (&Self, &Member), now: i64) -> bool {
        let waited = (now - self.made.min(offer.made)) as f64 / 1000.0;
        let gap = (seeker.rating.stones() - maker.rating.stones()).abs();
        offer.is_open_to(maker, seeker) && gap <= NEAR + waited / 2.0
    }

    /// The refusal of an offer that has lapsed or been taken.
    pub fn gone() -> Error {
        Error::new(ErrorKind::Conflict, "offer_gone", sentence!("club-offer-gone"))
    }
}
