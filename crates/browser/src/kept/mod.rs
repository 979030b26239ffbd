//! What the device keeps. Keys and values are a stored format, so a value may gain a field but
//! nothing may change without a migration in `web/src/device/store.ts`.
//!
//! | Key | Value |
//! |---|---|
//! | `roster` | The players, and the current one |
//! | `player/P` | Their progress, as in a file |
//! | `game/P/G`, `log/G`, `clock/G` | A game in their list; its settings and log; the time used on this move |
//! | `review/P/R`, `findings/P/R` | What habits need of a review; all of it |
//! | `record/R`, `sgf/R` | What the library's list needs of a record; the record |
//! | `draft/D`, `edit/D/N` | A draft; an entry of its log |
//! | `network/N`, `weights/N`, `chosen-network` | A network's size and speed; its file in Base64; the name of the one in use |
//! | `unsent/K`, `seen/K`, `bond` | For a server: that the thing `K` has changed here; its stamp there; which server |

mod clocks;
mod desk;
mod games;
mod players;
mod reviews;

use std::ops::Deref;

use dvaoka_app::{Host, catalogue::Catalogue, id, sync::Key};

pub use self::{
    clocks::BEAT,
    desk::KeptDraft,
    games::{OwnGame, PlayerGames},
};
use crate::{
    failure::{Failure, Result},
    transaction::Transaction,
};

/// The store, read and written as players, games and records. A `put_…` or `drop_…` only stores, and
/// anything else that writes also notes the change for a server.
pub struct Kept<'a>(pub Transaction<'a>, pub &'a Catalogue);

impl<'a> Deref for Kept<'a> {
    type Target = Transaction<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Host for Kept<'_> {
    type Error = Failure;

    async fn work<T>(&self, job: impl FnOnce() -> dvaoka_app::Result<T>) -> Result<T> {
        self.platform.sleep(0).await?;
        Ok(job()?)
    }
}

impl Kept<'_> {
    pub fn random_id(&self) -> String {
        id::new(self.platform.random())
    }

    /// Notes that a thing has changed. The note differs each time, so that an exchange which is
    /// under way does not take it for the one that it has dealt with.
    pub fn mark(&self, key: &Key) {
        self.put_text(format!("unsent/{key}"), self.random_id());
    }

    /// Deletes a thing, and notes that if a server may have it.
    pub async fn remove(&self, key: &Key) -> Result<()> {
        self.drop_thing(key).await?;
        if self.text("bond").await?.is_some() {
            self.mark(key);
        } else {
            self.delete(format!("unsent/{key}"));
        }
        Ok(())
    }

    /// Deletes a thing with all its parts.
    pub async fn drop_thing(&self, key: &Key) -> Result<()> {
        match key {
            Key::Player(player) => {
                for (game, _) in self.texts(&format!("game/{player}/")).await? {
                    self.drop_game(player, &game).await?;
                }
                for kind in [
                    "review",
                    "findings",
                    "unsent/game",
                    "unsent/review",
                    "seen/game",
                    "seen/review",
                ] {
                    self.delete_all(&format!("{kind}/{player}/")).await?;
                }
                self.update_roster(|roster| roster.remove(player)).await?;
            }
            Key::Game(player, game) => self.drop_game(player, game).await?,
            Key::Review(player, review) => self.delete(format!("findings/{player}/{review}")),
            Key::Record(record) => self.delete(format!("sgf/{record}")),
            Key::Draft(draft) => self.delete_all(&format!("edit/{draft}/")).await?,
        }
        self.delete(key.to_string());
        Ok(())
    }
}
