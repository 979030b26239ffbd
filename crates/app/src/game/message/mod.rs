//! Playing by message, with no server between the players.
//!
//! Each has a copy of the game, and each link carries all of it, so it opens in any browser. A copy
//! takes a link only if that goes on from it with nothing but the friend's actions.

mod link;

use dvaoka_rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use self::link::Link;
use super::{
    log::{Action, Entry},
    request::Role,
    settings::Settings,
    state::LiveGame,
    store::{GameStore, StoredGame},
};
use crate::{Error, Result, id, json, wire::Side};

/// Where a game by message stands.
#[derive(Serialize, TS, ToSchema)]
pub struct ByMessage {
    /// Who may act, until the game is over.
    holder: Option<Side>,
    /// The end of the link to send, while this player's is the last word.
    code: Option<String>,
}

/// What a friend has sent.
#[derive(Deserialize, ToSchema)]
pub struct Message {
    /// The link, or any text that holds it, or just its code.
    text: String,
}

/// The game that a link belongs to.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Received {
    id: String,
    news: MessageNews,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
enum MessageNews {
    /// The game now stands as the link says.
    Current,
    /// The game has gone on since the link was made.
    Old,
    /// This player made the link, for the friend.
    Own,
}

/// A player's copy of a game, or else the id that it would take.
enum Copy {
    Kept(Box<LiveGame>, StoredGame),
    Missing(String),
}

impl ByMessage {
    pub(super) fn of(live: &LiveGame) -> Option<Self> {
        live.settings.message?;
        let code = is_handed_over(live, live.settings.color).then(|| Link::write(live));
        Some(Self { holder: live.holder().map(Side), code })
    }
}

/// Whether this player has done all that they can, and the other has yet to hear of it.
fn is_handed_over(live: &LiveGame, by: Color) -> bool {
    match live.holder() {
        Some(holder) => holder != by,
        None => live.history.last().is_some_and(|&(last, _)| last == by),
    }
}

fn refused(code: &'static str, message: &str) -> Error {
    Error::refused(code, sentence!(message))
}

fn altered() -> Error {
    refused("altered_link", "message-altered")
}

/// The game that a link comes to, under this id, and its log.
fn replay(link: &Link, id: String, now: i64) -> Result<(LiveGame, Vec<String>)> {
    let mut game = LiveGame::new(id, link.settings.clone(), now).map_err(|_| altered())?;
    let mut log = Vec::new();
    for action in link.actions.iter().cloned() {
        let mut entry =
            Entry { by: game.holder().ok_or_else(altered)?, action, time: None, end: None };
        game.take(&mut entry, now).map_err(|_| altered())?;
        log.push(entry.to_json());
    }
    is_handed_over(&game, !link.settings.color).then_some((game, log)).ok_or_else(altered)
}

async fn copy_of<S: GameStore>(store: &S, shared: u64, color: Color) -> Result<Copy, S::Error> {
    let mut id = id::of_copy(shared, color);
    loop {
        match store.game(&id).await? {
            None => return Ok(Copy::Missing(id)),
            Some((stored, true)) => return Ok(Copy::Kept(Box::new(stored.open(&id)?), stored)),
            Some(_) => id = id::aside(&id, store.player()),
        }
    }
}

/// Whether a link and a copy have the same terms, and the same actions as far as both go.
fn agree(link: &Link, here: &LiveGame) -> bool {
    let terms = |settings: &Settings| json(&(settings.terms, settings.capture_goal));
    let same = |((_, ours), theirs): (&(Color, Action), _)| ours == theirs;
    terms(&link.settings) == terms(&here.settings)
        && here.history.iter().zip(&link.actions).all(same)
}

impl Message {
    /// Whether it holds a whole link to a game that the referee allows.
    pub fn check(&self) -> Result<()> {
        replay(&Link::read(&self.text)?, String::new(), 0).map(drop)
    }

    /// Starts the player's copy of the game, or brings it up to date. Doing it again changes nothing.
    pub async fn receive<S: GameStore>(&self, store: &S, now: i64) -> Result<Received, S::Error> {
        let link = Link::read(&self.text)?;
        let (shared, own) = (link.settings.message.unwrap_or_default(), link.settings.color);
        loop {
            let (game, stored, known) = match copy_of(store, shared, own).await? {
                Copy::Missing(id) => {
                    if let Copy::Kept(sent, _) = copy_of(store, shared, !own).await? {
                        return Ok(Received { id: sent.id, news: MessageNews::Own });
                    }
                    let (game, entries) = replay(&link, id, now)?;
                    let stored = StoredGame { entries, ..StoredGame::new(&game) };
                    (game, stored, 0)
                }
                Copy::Kept(here, mut stored) => {
                    let (theirs, log) = replay(&link, here.id.clone(), now)?;
                    if !agree(&link, &here) {
                        return Err(refused("parted_link", "message-parted").into());
                    }
                    if theirs.version <= here.version {
                        let is_old = theirs.version < here.version;
                        let news = if is_old { MessageNews::Old } else { MessageNews::Current };
                        return Ok(Received { id: here.id, news });
                    }
                    let known = here.history.len();
                    if theirs.history[known..].iter().any(|&(by, _)| by == own) {
                        return Err(refused("unknown_moves", "message-unknown-moves").into());
                    }
                    stored.entries.extend_from_slice(&log[known..]);
                    stored.updated = now;
                    (stored.open(&here.id)?, stored, here.version)
                }
            };
            if store.extend(&game, Role::Player(own), &stored, known).await? {
                return Ok(Received { id: game.id, news: MessageNews::Current });
            }
        }
    }
}

#[cfg(test)]
mod tests;
