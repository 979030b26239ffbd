//! The one file that holds all of a player. It is a progress file with two more fields, so every
//! release reads the progress in it.

use dvaoka_rules::Color;
use dvaoka_tutor::{ImportError, Progress};
use serde::{Deserialize, Serialize};

use super::{Player, tidy};
use crate::{
    Error, Result,
    game::SavedGame,
    id, json,
    review::{Findings, GameReview, NewReview},
};

/// Well above the progress of someone who has done everything.
const MAX_PROGRESS: usize = 1 << 20;

/// A player's progress, games and reviews.
#[non_exhaustive]
pub struct PlayerFile {
    /// Their name, lessons and problems.
    pub progress: Progress,
    /// Each of them replays.
    pub games: Vec<SavedGame>,
    /// Each of them opens.
    pub reviews: Vec<SavedReview>,
}

/// A review as a host keeps it, and as a file holds it.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedReview {
    /// SGF.
    pub record: String,
    /// The player's color in the game, if it is known.
    pub color: Option<Color>,
    /// Milliseconds since 1970.
    pub played: i64,
    /// [`Findings::json`], once it has finished.
    pub findings: Option<String>,
    /// [`Findings::kinds`].
    pub kinds: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Played {
    games: Vec<SavedGame>,
    reviews: Vec<SavedReview>,
}

fn damaged() -> Error {
    Error::refused("damaged", sentence!("learn-import-damaged"))
}

impl PlayerFile {
    /// The most bytes that a host need take.
    pub const MAX_SIZE: usize = 64 << 20;

    /// What to export. A stored game or review that is damaged is left out, or it would keep all the
    /// rest from being read back.
    pub fn new(
        progress: Progress,
        mut games: Vec<SavedGame>,
        mut reviews: Vec<SavedReview>,
    ) -> Self {
        games.retain(|game| game.replay().is_some());
        reviews.retain(SavedReview::is_sound);
        Self { progress, games, reviews }
    }

    /// Reads a file and checks all of it, so that a damaged one changes nothing.
    pub fn read(file: &[u8]) -> Result<Self> {
        let text = str::from_utf8(file).unwrap_or_default().trim_start_matches('\u{feff}');
        let mut progress = Progress::from_json(text).map_err(|error| match error {
            ImportError::Foreign => {
                Error::refused("not_progress", sentence!("learn-import-foreign"))
            }
            ImportError::Newer(_) => {
                Error::refused("newer_version", sentence!("learn-import-newer"))
            }
            _ => damaged(),
        })?;
        progress.name = tidy(&progress.name)?;
        let Played { games, reviews } = serde_json::from_str(text).map_err(|_| damaged())?;
        let sound = progress.to_json().len() <= MAX_PROGRESS
            && games.iter().all(|game| game.replay().is_some())
            && reviews.iter().all(SavedReview::is_sound);
        sound.then_some(Self { progress, games, reviews }).ok_or_else(damaged)
    }

    /// The file's text.
    pub fn to_json(&self) -> String {
        let mut file: serde_json::Map<_, _> =
            serde_json::from_str(&self.progress.to_json()).unwrap_or_default();
        file.insert("games".into(), serde_json::json!(self.games));
        file.insert("reviews".into(), serde_json::json!(self.reviews));
        json(&file)
    }

    /// The file's name, without its extension.
    pub fn stem(&self) -> String {
        let words = self.progress.name.split(|c: char| !c.is_alphanumeric());
        let words = ["dvaoka-progress"].into_iter().chain(words.filter(|word| !word.is_empty()));
        words.collect::<Vec<_>>().join("-")
    }

    /// The id of the player to add it to, or `None` for a new one. `into` is an id or `new`, and by
    /// default it goes to the player whom it is plainly about.
    pub fn recipient<'a>(&self, into: Option<&'a str>, players: &'a [Player]) -> Option<&'a str> {
        into.or_else(|| self.owner(players)).filter(|&id| id != "new")
    }

    /// Having no name proves nothing.
    fn owner<'a>(&self, players: &'a [Player]) -> Option<&'a str> {
        let imported = &self.progress;
        let is_theirs = |known: &Progress| match &*imported.name {
            "" => known == imported && *known != Progress::default(),
            name => known.name == name,
        };
        Some(&players.iter().find(|player| is_theirs(&player.progress))?.id)
    }

    /// Adds the file's progress to a player's.
    pub fn merge_into(&self, progress: &mut Progress) -> Result<()> {
        progress.merge(self.progress.clone());
        (progress.to_json().len() <= MAX_PROGRESS).then_some(()).ok_or_else(damaged)
    }
}

impl SavedReview {
    /// The review as it is first stored, and what it found if it has finished.
    pub fn parts(&self) -> (NewReview, Option<Findings>) {
        // The first release could store a NUL in SQLite, and PostgreSQL's text cannot hold one.
        let storable = |text: &String| text.replace('\0', " ");
        let (record, kinds) = (storable(&self.record), self.kinds.as_ref().map(storable));
        let (id, color, played) = (id::derive(&record), self.color, self.played);
        let review = NewReview { id, earlier_id: None, record, color, played };
        (review, self.findings.clone().map(|json| Findings { json, kinds }))
    }

    /// Whether it opens.
    pub fn is_sound(&self) -> bool {
        GameReview::load(&self.record, self.color, self.findings.as_deref()).is_ok()
    }
}
