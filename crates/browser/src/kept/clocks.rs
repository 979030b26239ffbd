//! The time that a game's clocks run on. It passes only while the game is open in some tab, so
//! nobody loses on time to a phone call or a flat battery.

use dvaoka_app::game::LiveGame;
use serde::{Deserialize, Serialize};

use super::Kept;
use crate::failure::Result;

/// How often an open game notes the time, in milliseconds.
pub const BEAT: i64 = 1000;
/// A longer silence means that the game was not open.
const SILENCE: i64 = 3 * BEAT;

#[derive(Serialize, Deserialize)]
struct Beat {
    version: u32,
    /// The milliseconds used since that version was made.
    used: i64,
    /// When this was written.
    at: i64,
}

impl Kept<'_> {
    /// The milliseconds that the running clock has used, and whether it is time to note them.
    async fn time_used(&self, game: &LiveGame) -> Result<(i64, bool)> {
        let beat = self.peek::<Beat>(&format!("clock/{}", game.id())).await?;
        let Some(beat) = beat.filter(|beat| beat.version == game.version()) else {
            return Ok((0, true));
        };
        Ok(match self.platform.now() - beat.at {
            since @ 0..=SILENCE => (beat.used + since, since >= BEAT),
            _ => (beat.used, true),
        })
    }

    /// What a server would call the service time.
    pub async fn time_in(&self, game: &LiveGame) -> Result<i64> {
        Ok(match game.clock_started() {
            Some(started) => started + self.time_used(game).await?.0,
            None => self.platform.now(),
        })
    }

    /// Keeps the running clock going.
    pub async fn beat(&self, game: &LiveGame) -> Result<()> {
        if game.clock_started().is_some()
            && let (used, true) = self.time_used(game).await?
        {
            let beat = Beat { version: game.version(), used, at: self.platform.now() };
            self.put(format!("clock/{}", game.id()), &beat);
        }
        Ok(())
    }
}
