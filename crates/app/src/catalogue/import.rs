//! Bringing a file or an archive of any size into a library, as collections.

use std::collections::HashSet;

use dvaoka_record::{Games, MAX_BYTES, NodeId, Record, Tree};
use dvaoka_text::{Lang, tr};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{
    Library, MAX_GAMES,
    volume::{Entry, Volume},
    volumes,
};
use crate::{
    Error, Result,
    archive::{self, Archive, Skipped},
    study::{
        MAX_FILE, any_record,
        library::{Contents, SET_MARK},
        sentences,
    },
};

/// The most bytes of one request.
pub const MAX_UPLOAD: usize = MAX_BYTES;
const MAX_UNPACKED: usize = 256 << 20;
/// A collection closes at so many games or bytes, so that opening one of them stays quick.
const FULL: (usize, usize) = (1000, 1 << 20);
/// The files and games that one turn of work looks at, whatever becomes of them.
const STEPS: usize = 3000;

/// What is known of an upload.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Importing {
    /// What to call the collection.
    #[serde(default)]
    name: String,
    /// The name of the file, for what is said about it.
    #[serde(default)]
    file: String,
}

/// What became of a file or an archive.
#[derive(Default, Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ImportReceipt {
    added: usize,
    /// The games that the library had already.
    duplicates: usize,
    /// The files and games that could not be read.
    skipped: usize,
    /// The first 200 of those.
    reasons: Vec<Skipped>,
    /// The first 200 games that were added with a repair that leaves some doubt.
    repaired: Vec<Skipped>,
}

struct Reading {
    lang: Lang,
    archive: Option<Archive<Vec<u8>>>,
    unpacked: usize,
    /// The file in hand, with its name and the number of games taken from it.
    file: Option<(String, usize, Games)>,
    known: HashSet<u64>,
    room: usize,
    receipt: ImportReceipt,
    /// The next collection, with its bytes.
    gathered: (Vec<Tree>, Vec<Entry>, usize),
}

/// Adds the games that the library lacks. After a failure it has those before it, so the same upload
/// can simply be sent again.
pub async fn import<L: Library>(
    library: &L,
    Importing { name, file }: Importing,
    bytes: Vec<u8>,
    lang: Lang,
) -> Result<ImportReceipt, L::Error> {
    let volumes = volumes(library).await?;
    let start = move || {
        let games = || volumes.iter().flat_map(|volume| &volume.games);
        let mut reading = Reading {
            lang,
            archive: None,
            unpacked: 0,
            file: None,
            known: games().map(|game| game.fingerprint).collect(),
            room: MAX_GAMES.saturating_sub(games().count()),
            receipt: ImportReceipt::default(),
            gathered: Default::default(),
        };
        if bytes.starts_with(b"PK") {
            reading.archive = Some(Archive::open(bytes)?);
        } else {
            reading.open(file, Ok(bytes));
        }
        Ok(reading)
    };
    let mut reading = library.work(start).await?;
    loop {
        let name = name.clone();
        let (collection, outcome);
        (collection, outcome, reading) = library
            .work(move || {
                let outcome = reading.go_on();
                let is_ready = !matches!(outcome, Ok(true)) || reading.is_full();
                Ok((if is_ready { reading.collection(&name)? } else { None }, outcome, reading))
            })
            .await?;
        if let Some((contents, games)) = collection {
            let volume = Volume { id: library.new_id(), name: contents.name.clone(), games };
            library.put_record(&volume.id, 0, contents).await?;
            library.catalogue().keep(volume, 1, None);
        }
        if !outcome? {
            return Ok(reading.receipt);
        }
    }
}

impl Reading {
    fn is_full(&self) -> bool {
        self.gathered.0.len() >= FULL.0 || self.gathered.2 >= FULL.1
    }

    fn collection(&mut self, name: &str) -> Result<Option<(Contents, Vec<Entry>)>> {
        let (trees, games, _) = std::mem::take(&mut self.gathered);
        Ok((!trees.is_empty())
            .then(|| Contents::new(name, &trees))
            .transpose()?
            .map(|it| (it, games)))
    }

    /// Reads on for a while, and says whether there may be more.
    fn go_on(&mut self) -> Result<bool> {
        for _ in 0..STEPS {
            if self.is_full() {
                break;
            }
            if let Some((name, number, games)) = &mut self.file
                && let Some(game) = games.next()
            {
                *number += 1;
                let (name, number) = (name.clone(), *number);
                self.take(&name, number, game.map_err(Error::from))?;
                continue;
            }
            let next = self.archive.as_mut().and_then(|it| it.next(MAX_BYTES, &mut self.unpacked));
            let Some((name, bytes)) = next else { return Ok(false) };
            if self.unpacked > MAX_UNPACKED {
                return Err(Error::too_large(sentence!(
                    "library-archive-too-large",
                    limit = MAX_UNPACKED >> 20
                )));
            }
            self.open(name, bytes);
        }
        Ok(true)
    }

    fn open(&mut self, name: String, bytes: Result<Vec<u8>>) {
        match bytes.and_then(|bytes| Ok(dvaoka_record::read_each(&bytes)?)) {
            Ok(games) => self.file = Some((name, 0, games)),
            Err(error) => self.skip(&name, &error),
        }
    }

    fn skip(&mut self, name: &str, error: &Error) {
        self.receipt.skipped += 1;
        archive::note(&mut self.receipt.reasons, name, error.text(self.lang).into());
    }

    fn take(&mut self, file: &str, number: usize, game: Result<Record>) -> Result<()> {
        let lang = self.lang;
        let name = || {
            if number == 1 {
                file.to_owned()
            } else {
                tr!(lang, "library-game-of", file = file, number = number)
            }
        };
        let checked = game.and_then(|game| {
            any_record::grid(&game.tree)?;
            let length = game.tree.to_string().len();
            if length > MAX_FILE { Err(Error::over_limit(MAX_FILE)) } else { Ok((game, length)) }
        });
        let (Record { mut tree, warnings, .. }, length) = match checked {
            Ok(game) => game,
            Err(error) => {
                self.skip(&name(), &error);
                return Ok(());
            }
        };
        tree.set_all(NodeId::ROOT, SET_MARK, [""; 0]);
        if ["PB", "PW", "GN", "EV"].iter().all(|name| tree.detail(name).is_none()) {
            let stem = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
            tree.set_all(NodeId::ROOT, "GN", Some(&*stem).filter(|stem| !stem.is_empty()));
        }
        let entry = Entry::new(&tree);
        if !self.known.insert(entry.fingerprint) {
            self.receipt.duplicates += 1;
            return Ok(());
        }
        let full = || {
            Error::refused("library_full", sentence!("library-too-many-games", limit = MAX_GAMES))
        };
        self.room = self.room.checked_sub(1).ok_or_else(full)?;
        if let Some(warning) = warnings.iter().find(|warning| !warning.repair.is_routine()) {
            archive::note(&mut self.receipt.repaired, &name(), sentences::warning(lang, warning));
        }
        self.receipt.added += 1;
        self.gathered.0.push(tree);
        self.gathered.1.push(entry);
        self.gathered.2 += length;
        Ok(())
    }
}
