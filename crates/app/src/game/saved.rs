//! A game on its way from one Dvaoka to another, and how it joins what is there.

use serde::{Deserialize, Serialize};

use super::{
    dots::MAX_GOAL,
    log::Entry,
    request::Role,
    settings::{Opponent, SHARED_BITS, Settings},
    state::LiveGame,
    store::{GameStore, StoredGame},
};
use crate::{Error, Result, id, json};

/// The last millisecond of the year 9999.
const LAST_TIME: i64 = 253_402_300_799_999;

/// A game as a player's file holds it.
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    id: String,
    role: String,
    created: i64,
    updated: i64,
    settings: Settings,
    log: Vec<Entry>,
}

/// How a saved game stands to the one that a host has under the same id.
enum Fit {
    /// There is nothing to add.
    Known,
    /// The host lacks the log from this version on.
    Continues(u32),
    /// The id is another game's, so this one must take the next.
    Differs,
}

/// Whether a player could have asked for these settings.
fn is_playable(settings: &Settings) -> bool {
    let has_level = settings.level.is_some_and(|level| settings.terms.has_level(level));
    has_level == (settings.opponent == Opponent::Computer)
        && settings
            .clock
            .is_none_or(|clock| clock.is_playable() && settings.opponent.takes_a_clock())
        && settings.message.is_some() == (settings.opponent == Opponent::Message)
        && (settings.rank.is_none() || settings.strength().is_some())
        && settings.message < Some(1 << SHARED_BITS)
        && settings.capture_goal <= Some(MAX_GOAL)
}

impl LiveGame {
    /// Whether it can go on only on the host where the friend is, so that a copy would be of no use.
    pub fn needs_friend(&self) -> bool {
        self.is_between_friends() && self.game.outcome().is_none()
    }
}

impl SavedGame {
    /// A stored game, in which the player has this role.
    pub fn new(id: String, role: Role, stored: &StoredGame) -> Result<Self> {
        let log = stored.entries.iter().map(|entry| serde_json::from_str(entry));
        Ok(Self {
            id,
            role: role.name().to_owned(),
            created: stored.created,
            updated: stored.updated,
            settings: serde_json::from_str(&stored.settings).map_err(Error::damaged)?,
            log: log.collect::<Result<_, _>>().map_err(Error::damaged)?,
        })
    }

    /// Its id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The form to store.
    pub fn stored(&self) -> StoredGame {
        let entries = self.log.iter().map(Entry::to_json).collect();
        StoredGame {
            settings: json(&self.settings),
            created: self.created,
            updated: self.updated,
            entries,
        }
    }

    /// The game that it comes to and the player's seat, unless the referee would not have allowed it.
    pub fn replay(&self) -> Option<(LiveGame, Role)> {
        let times = self.log.iter().filter_map(|entry| entry.time);
        let in_range = |time| (0..=LAST_TIME).contains(&time);
        let sound = times.chain([self.created, self.updated]).all(in_range)
            && id::is_well_formed(&self.id)
            && is_playable(&self.settings);
        sound.then_some(())?;
        let mut live = LiveGame::new(self.id.clone(), self.settings.clone(), self.created).ok()?;
        self.log.iter().try_for_each(|entry| live.check_in(entry))?;
        live.updated = self.updated;
        let role = Role::from_name(&self.role)?;
        let seated = match role {
            Role::Player(_) if live.is_between_friends() => true,
            _ => role == Role::of_maker(&live),
        };
        seated.then_some((live, role))
    }

    /// Compares it with the host's game of the same id, which may or may not be the player's `own`.
    fn fit(&self, here: Option<&StoredGame>, own: bool) -> Fit {
        let Some(here) = here else { return Fit::Continues(0) };
        let here = Self::new(String::new(), Role::Both, here).ok().filter(|_| own);
        let Some((here, saved)) = here.map(|here| (here.stored(), self.stored())) else {
            return Fit::Differs;
        };
        let agree = here.settings == saved.settings
            && here.entries.iter().zip(&saved.entries).all(|(a, b)| a == b);
        // Only the host that referees two people may add to their game.
        if self.settings.opponent == Opponent::Friend {
            Fit::Known
        } else if !agree {
            Fit::Differs
        } else if here.entries.len() >= saved.entries.len() {
            Fit::Known
        } else {
            Fit::Continues(here.entries.len() as u32)
        }
    }

    /// Whether a server refereed it between two people.
    pub fn is_between_friends(&self) -> bool {
        self.settings.opponent == Opponent::Friend
    }

    /// Adds it to a player's games, and gives the id that it has there. The longer of two logs wins,
    /// and two that have parted are both kept, so doing it again adds nothing.
    pub async fn join<S: GameStore>(mut self, store: &S) -> Result<String, S::Error> {
        let refused = || Error::refused("damaged", sentence!("sync-impossible-game"));
        id::is_well_formed(&self.id).then_some(()).ok_or_else(refused)?;
        loop {
            let (here, own) = store.game(&self.id).await?.unzip();
            match self.fit(here.as_ref(), own == Some(true)) {
                Fit::Known => return Ok(self.id),
                Fit::Differs => self.id = id::aside(&self.id, store.player()),
                Fit::Continues(known) => {
                    let replayed;
                    (replayed, self) = store.work(move || Ok((self.replay(), self))).await?;
                    let (game, role) = replayed.ok_or_else(refused)?;
                    // If a move has been made here meanwhile, the two are compared again.
                    if game.needs_friend()
                        || store.extend(&game, role, &self.stored(), known).await?
                    {
                        return Ok(self.id);
                    }
                }
            }
        }
    }
}
