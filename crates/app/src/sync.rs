//! How a device that also works offline, and its server, bring each other up to date.
//!
//! The device offers what it has changed, and says what it has of the rest. The server checks each
//! thing and merges it in, which can be repeated, and replies with whatever the device then lacks.
//! An installed app may be older than its server, so both sides skip what they cannot read.

use std::collections::BTreeMap;

use dvaoka_tutor::Progress;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    Error, Result, id,
    player::PlayerFile,
    study::{
        draft::{Draft, DraftRow},
        library::{Contents, SavedRecord},
    },
};

/// An offer or a reply takes no further item once it has so many bytes.
pub const BATCH: usize = 1 << 20;

/// The id of a device's first player, until a server has told it another.
pub const FIRST_PLAYER: &str = "first-player-on-device";

/// The name of one thing that is kept on both sides.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// A [`PlayerItem`].
    Player(String),
    /// A player's [`SavedGame`](crate::game::SavedGame), with the player first.
    Game(String, String),
    /// A player's [`SavedReview`](crate::player::SavedReview), likewise.
    Review(String, String),
    /// A [`RecordItem`].
    Record(String),
    /// A [`DraftItem`].
    Draft(String),
}

/// One thing, on its way to the other side.
#[derive(Serialize, Deserialize)]
pub struct Item {
    /// A [`Key`].
    pub key: String,
    /// The server's word for one state of it. In an offer, that of the state that the device changed.
    pub stamp: String,
    /// `None` if it has been deleted.
    body: Option<Box<RawValue>>,
}

/// What a device sends.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Offer {
    /// The last [`Reply::bond`] that it had.
    pub bond: Option<String>,
    /// What it has changed.
    pub items: Vec<Item>,
    /// The player whom it has chosen meanwhile.
    pub current: Option<String>,
    /// The stamp of each thing that it has, or `None` for one that must be left as it is. Absent
    /// while it has more to offer.
    pub have: Option<BTreeMap<String, Option<String>>>,
    /// Asks only about the players, and the game or draft with this id.
    pub about: Option<String>,
}

/// What the server answers.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// Stands for this device in this database. If the offer had another, nothing was done: the
    /// device may hold the only copy of everything, and must offer it all.
    pub bond: String,
    /// The keys that could not be taken, each with the reason.
    pub refused: BTreeMap<String, String>,
    /// The keys whose things the server has under another id, each with that id.
    pub moved: BTreeMap<String, String>,
    /// What the device lacks, or should no longer have.
    pub items: Vec<Item>,
    /// Whether there is more of that.
    pub more: bool,
    /// The device's players, the oldest first.
    pub players: Vec<String>,
    /// The current player's id. While there are no players, the one that the first will have.
    pub current: String,
}

/// A player's name and progress.
#[derive(Serialize, Deserialize)]
pub struct PlayerItem {
    progress: String,
    /// The name was changed on the device, and is not just an older copy of the server's.
    renamed: bool,
}

/// A record of the library.
#[derive(Serialize, Deserialize)]
pub struct RecordItem {
    /// Its version goes on from the server's, so that a draft of it still fits.
    pub record: SavedRecord,
    /// Milliseconds since 1970.
    pub updated: i64,
}

/// A draft with its log or, from the server, with the part of it that the device lacks.
#[derive(Serialize, Deserialize)]
pub struct DraftItem {
    /// Where it came from, and what of it is saved.
    pub row: DraftRow,
    /// Each with its version.
    pub entries: Vec<(i64, String)>,
}

/// The refusal of an item that is not what its key says.
pub fn unreadable() -> Error {
    Error::refused("damaged", sentence!("sync-unreadable"))
}

impl Key {
    /// `None` for a kind of thing that this version does not know.
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, ids) = text.split_once('/')?;
        let ids = ids.split('/').map(|id| id::is_well_formed(id).then_some(id));
        Some(match (kind, &ids.collect::<Option<Vec<_>>>()?[..]) {
            ("player", &[id]) => Self::Player(id.into()),
            ("game", &[player, id]) => Self::Game(player.into(), id.into()),
            ("review", &[player, id]) => Self::Review(player.into(), id.into()),
            ("record", &[id]) => Self::Record(id.into()),
            ("draft", &[id]) => Self::Draft(id.into()),
            _ => return None,
        })
    }

    /// The id of the thing itself.
    pub fn id(&self) -> &str {
        let (Self::Player(id)
        | Self::Game(_, id)
        | Self::Review(_, id)
        | Self::Record(id)
        | Self::Draft(id)) = self;
        id
    }

    /// Whose it is. The library and drafts are the whole device's.
    pub fn player(&self) -> Option<&str> {
        match self {
            Self::Player(player) | Self::Game(player, _) | Self::Review(player, _) => Some(player),
            Self::Record(_) | Self::Draft(_) => None,
        }
    }

    /// Whether an offer with this [`about`](Offer::about) asks about it.
    pub fn is_within(&self, about: Option<&str>) -> bool {
        match self {
            Self::Player(_) => true,
            Self::Game(_, id) | Self::Draft(id) => about.is_none_or(|about| about == id),
            Self::Review(..) | Self::Record(_) => about.is_none(),
        }
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Player(id) => write!(f, "player/{id}"),
            Self::Game(player, id) => write!(f, "game/{player}/{id}"),
            Self::Review(player, id) => write!(f, "review/{player}/{id}"),
            Self::Record(id) => write!(f, "record/{id}"),
            Self::Draft(id) => write!(f, "draft/{id}"),
        }
    }
}

impl Item {
    /// A thing of the type that its key says, or `None` for one that has been deleted.
    #[expect(clippy::missing_panics_doc, reason = "these are plain data with string keys")]
    pub fn new(key: &Key, stamp: String, body: Option<impl Serialize>) -> Self {
        let body = body.map(|body| to_raw_value(&body).expect("plain data"));
        Self { key: key.to_string(), stamp, body }
    }

    /// Whether it tells of a deletion.
    pub fn is_deleted(&self) -> bool {
        self.body.is_none()
    }

    /// What it takes of a [`BATCH`]. Even a small thing takes a query or two.
    pub fn weight(&self) -> usize {
        self.body.as_ref().map_or(0, |body| body.get().len()).max(BATCH / 200)
    }

    /// The thing itself.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        let body = self.body.as_ref().and_then(|body| serde_json::from_str(body.get()).ok());
        body.ok_or_else(unreadable)
    }
}

impl PlayerItem {
    /// `renamed` says that the name is newer than the server's.
    pub fn new(progress: &Progress, renamed: bool) -> Self {
        Self { progress: progress.to_json(), renamed }
    }

    /// Their progress, checked as a file's would be.
    pub fn progress(&self) -> Result<Progress> {
        Ok(PlayerFile::read(self.progress.as_bytes())?.progress)
    }

    /// Adds it to the server's. The device was used last, so its place in the course stands.
    pub fn merge_into(&self, kept: &mut Progress) -> Result<()> {
        let mut merged = self.progress()?;
        let name = if self.renamed || kept.name.is_empty() { &merged.name } else { &kept.name };
        let name = name.clone();
        PlayerFile::new(kept.clone(), Vec::new(), Vec::new()).merge_into(&mut merged)?;
        merged.name = name;
        *kept = merged;
        Ok(())
    }
}

impl RecordItem {
    /// What to store of it, if it can be read.
    pub fn contents(&self) -> Result<Contents> {
        let SavedRecord { version, name, sgf } = &self.record;
        (1..=i64::from(u32::MAX)).contains(version).then_some(()).ok_or_else(unreadable)?;
        Contents::read(name, sgf.as_bytes())
    }
}

impl DraftItem {
    /// The stamp of a draft. It begins with the version of its log.
    pub fn stamp(row: &DraftRow) -> String {
        format!("{} {} {:?}", row.version, row.saved, row.record)
    }

    /// The first version of the log that a device with this stamp lacks.
    pub fn first_unknown(stamp: &str) -> i64 {
        let known = stamp.split(' ').next().and_then(|version| version.parse::<u32>().ok());
        known.map_or(0, |known| i64::from(known) + 1)
    }

    /// The draft as a server may store it, if its log is whole and opens.
    pub fn checked(mut self) -> Result<Self> {
        let is_storable = |text: &String| !text.contains('\0');
        let is_whole = (self.entries.iter().zip(0..))
            .all(|((version, entry), place)| *version == place && is_storable(entry));
        let draft = Draft::fold(None, &self.entries).ok().filter(|_| is_whole);
        let draft = draft.ok_or_else(unreadable)?;
        self.row = self.row.tidied(&draft);
        Ok(self)
    }
}
