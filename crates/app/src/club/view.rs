//! The club as its pages show it.

use dvaoka_rules::ByColor;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Meeting, Member, Offer, offer::Terms};
use crate::{
    game::Summary,
    standing::{RankPoint, RankRange},
    wire::{Each, Side},
};

/// A graph shows so many of the latest results.
const GRAPHED: usize = 200;

/// One page of a list.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ClubPage<T> {
    items: Vec<T>,
    /// The `offset` of the next page, if there is one.
    next: Option<u32>,
}

/// A member in a list.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct MemberLine {
    handle: String,
    name: String,
    rank: RankRange,
    rated_games: usize,
    listed: bool,
    banned: bool,
}

/// A member's own page.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct MemberPage {
    member: MemberLine,
    /// The oldest first.
    history: Vec<RankPoint>,
    /// The latest first.
    games: ClubPage<ClubGame>,
}

/// An offer in a list.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct OfferLine {
    id: String,
    by: MemberLine,
    /// The name of the member who is challenged.
    to: Option<String>,
    terms: Terms,
    quick: bool,
}

/// A game between members.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ClubGame {
    /// Empty if a player is hidden from the viewer.
    id: String,
    terms: Terms,
    handicap: u16,
    /// A player is absent if they have left the server, or are hidden from the viewer.
    players: Each<Option<MemberLine>>,
    /// The viewer's color.
    own: Option<Side>,
    result: Option<String>,
    /// Whether it has moved the ratings.
    counted: bool,
    annulled: bool,
    /// Absent once it is deleted, and if a player is hidden from the viewer.
    board: Option<Summary>,
}

/// All that concerns one player just now.
#[derive(Default, Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ClubHome {
    /// Absent until they join.
    member: Option<MemberLine>,
    /// False for a pupil whose teacher has not allowed it.
    may_list: bool,
    /// Handles and names.
    blocked: Vec<(String, String)>,
    /// Those that they have made.
    offers: Vec<OfferLine>,
    /// Those that are made to them.
    challenges: Vec<OfferLine>,
    /// Their unfinished games.
    games: Vec<ClubGame>,
    /// The id of the one that they should be sitting at.
    playing: Option<String>,
    /// Whether anybody else is waiting for a live game, on any terms.
    others_waiting: bool,
}

impl<T> ClubPage<T> {
    /// The rows on a page.
    pub const ROWS: u32 = 20;

    /// From the rows that start at `offset`, one more than a page if there are so many.
    pub fn new<R>(rows: Vec<R>, offset: u32, show: impl FnMut(R) -> Option<T>) -> Self {
        let next = (rows.len() > Self::ROWS as usize).then(|| offset.saturating_add(Self::ROWS));
        Self { items: rows.into_iter().take(Self::ROWS as usize).filter_map(show).collect(), next }
    }
}

impl Member {
    /// Their line in a list.
    pub fn line(&self) -> MemberLine {
        MemberLine {
            handle: self.handle.clone(),
            name: self.name.clone(),
            rank: self.rating.into(),
            rated_games: self.rated_games,
            listed: self.listed,
            banned: self.banned,
        }
    }

    /// Their page, from all their games and a page of them to show.
    pub fn page(&self, all: &[Meeting], games: ClubPage<ClubGame>) -> MemberPage {
        let history = self.history(all);
        let graphed = history.iter().skip(history.len().saturating_sub(GRAPHED));
        let history = graphed.map(|&(at, rating)| RankPoint::new(at, rating)).collect();
        MemberPage { member: self.line(), history, games }
    }

    /// Their home, from the offers by and to them with their makers, and their unfinished games.
    pub fn home(
        &self,
        offers: &[(Offer, Self)],
        games: Vec<ClubGame>,
        others_waiting: bool,
    ) -> ClubHome {
        let made = offers.iter().filter(|(_, maker)| maker.id == self.id);
        let received = offers.iter().filter(|(offer, maker)| offer.is_open_to(maker, self));
        ClubHome {
            member: Some(self.line()),
            may_list: true,
            blocked: self.blocked.clone(),
            offers: made.map(|(offer, maker)| offer.line(maker)).collect(),
            challenges: received.map(|(offer, maker)| offer.line(maker)).collect(),
            playing: games.iter().find(|it| it.terms.pace.is_live()).map(|it| it.id.clone()),
            games,
            others_waiting,
        }
    }
}

impl ClubHome {
    /// Says whether the player may be listed.
    #[must_use]
    pub fn listable(self, may_list: bool) -> Self {
        Self { may_list, ..self }
    }
}

impl Offer {
    /// Its line in a list.
    pub fn line(&self, maker: &Member) -> OfferLine {
        let to = self.to.as_ref().map(|(_, name)| name.clone());
        OfferLine {
            id: self.id.clone(),
            by: maker.line(),
            to,
            terms: self.terms,
            quick: self.quick,
        }
    }
}

impl Meeting {
    /// Only its players and the host see who an unlisted player is, and the way to their game.
    pub fn view(
        &self,
        (id, board): (String, Option<Summary>),
        players: &ByColor<Option<Member>>,
        viewer: Option<&Member>,
        is_host: bool,
    ) -> ClubGame {
        let own = viewer.and_then(|viewer| self.color_of(viewer));
        let is_shown = |member: &&Member| is_host || own.is_some() || member.is_listed();
        let is_open =
            [&players.black, &players.white].into_iter().flatten().all(|it| is_shown(&it));
        ClubGame {
            id: if is_open { id } else { String::new() },
            terms: self.terms,
            handicap: self.handicap,
            players: ByColor::from_fn(|color| {
                players[color].as_ref().filter(is_shown).map(Member::line)
            })
            .into(),
            own: own.map(Side),
            result: self.ending.as_ref().map(|ending| ending.result.to_string()),
            counted: self.counted().is_some(),
            annulled: self.annulled,
            board: board.filter(|_| is_open),
        }
    }
}
