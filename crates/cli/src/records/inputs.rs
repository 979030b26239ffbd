//! The records that a command is given: files, folders and standard input.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    mem,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use dvaoka_record::{Cause, MAX_BYTES, Record, Tree};
use indicatif::{ProgressBar, ProgressStyle};

use super::sentences;
use crate::failure::Failure;

/// A run that is over sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(400);

/// In a folder, a file with one of these endings is reported if it is no record. Others are skipped.
const ENDINGS: [&str; 6] = ["sgf", "mgt", "gib", "ngf", "ugf", "ugi"];

/// About how many nodes are read ahead at a time. A file counts for some, even if it has none.
const BUNDLE_NODES: usize = 8192;

/// A file's games; `None` if it is skipped.
type Reading<Games = Vec<Record>> = Result<Option<Games>, Failure>;

#[derive(clap::Args)]
pub struct Inputs {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<String>,
}

fn encoding(name: &str) -> Result<String, String> {
    match dvaoka_record::read_as(b"", name) {
        Err(error) if error.cause == Cause::UnknownEncoding => Err(sentences::error(&error)),
        _ => Ok(name.to_owned()),
    }
}

/// One file to read.
pub struct Source {
    pub path: PathBuf,
    /// The path below the folder that was named; `None` if the file was named itself.
    pub below: Option<PathBuf>,
}

/// The files of a run, and what became of them.
pub struct Batch {
    pub sources: Vec<Source>,
    encoding: Option<String>,
    failed: bool,
}

/// Where a command prints while a progress bar may be showing.
pub struct Console {
    out: BufWriter<io::Stdout>,
    bar: Option<ProgressBar>,
}

impl Console {
    /// Prints a line of the result.
    pub fn line(&mut self, text: &str) -> Result<(), Failure> {
        let out = &mut self.out;
        Ok(match self.bar.as_ref().filter(|bar| !bar.is_hidden()) {
            Some(bar) => bar.suspend(|| writeln!(out, "{text}").and_then(|()| out.flush())),
            None => writeln!(out, "{text}"),
        }?)
    }

    /// Prints a remark about a file to standard error.
    pub fn remark(&mut self, source: &Source, text: &str) {
        self.aside(&format!("{}: {text}", source.name()));
    }

    /// Prints the repairs that leave any doubt.
    pub fn repairs(&mut self, source: &Source, record: &Record) {
        for warning in record.warnings.iter().filter(|warning| !warning.repair.is_routine()) {
            self.remark(source, &sentences::warning(warning));
        }
    }

    fn aside(&mut self, text: &str) {
        // Both streams usually share a terminal, where the order matters.
        let _ = self.out.flush();
        let print = || drop(writeln!(io::stderr(), "{text}"));
        self.bar.as_ref().map_or_else(print, |bar| bar.suspend(print));
    }
}

impl Source {
    /// The path as it is safe to print.
    pub fn name(&self) -> String {
        self.path.display().to_string().replace(char::is_control, "?")
    }

    pub fn refuse(&self, sentence: &str) -> Failure {
        Failure::Input(format!("{}: {sentence}", self.name()))
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        // One byte past the limit is enough for the reader to refuse, however long the input is.
        let limit = MAX_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(16 << 10);
        if self.path == Path::new("-") {
            io::stdin().take(limit).read_to_end(&mut bytes)?;
        } else {
            File::open(&self.path)?.take(limit).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    fn read<Games>(
        &self,
        read: impl Fn(&[u8]) -> Result<Games, dvaoka_record::Error>,
    ) -> Reading<Games> {
        let bytes = self.bytes().map_err(|error| Failure::reading(&self.path, &error))?;
        match read(&bytes) {
            Ok(records) => Ok(Some(records)),
            Err(error)
                if self.may_be_skipped()
                    && (error.place.is_none() || error.cause == Cause::NotARecord) =>
            {
                Ok(None)
            }
            Err(error) => Err(self.refuse(&sentences::error(&error))),
        }
    }

    fn may_be_skipped(&self) -> bool {
        let ending = self.path.extension().unwrap_or_default();
        self.below.is_some() && !ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
    }
}

impl Inputs {
    /// Lists the files. A folder gives all that it holds, at any depth and by name, but hidden files.
    pub fn list(self) -> Batch {
        let mut batch = Batch { sources: Vec::new(), encoding: self.encoding, failed: false };
        for path in self.files {
            if path != Path::new("-") && path.is_dir() {
                batch.add_folder(&path);
            } else {
                batch.sources.push(Source { path, below: None });
            }
        }
        batch
    }
}

impl Batch {
    /// Whether the user named one file, and not several or a folder.
    pub fn is_single(&self) -> bool {
        matches!(&self.sources[..], [Source { below: None, .. }])
    }

    fn add_folder(&mut self, top: &Path) {
        let mut files = Vec::new();
        let mut folders = vec![top.to_owned()];
        while let Some(folder) = folders.pop() {
            let entries = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
            let entries = entries.unwrap_or_else(|error| {
                self.failed = true;
                Failure::reading(&folder, &error).report();
                Vec::new()
            });
            for entry in
                entries.iter().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."))
            {
                // A link to a folder is not followed, since it may lead round in a circle.
                match entry.file_type() {
                    Ok(kind) if kind.is_dir() => folders.push(entry.path()),
                    Ok(kind) if kind.is_file() || entry.path().is_file() => {
                        files.push(entry.path());
                    }
                    _ => {}
                }
            }
        }
        files.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        self.sources.extend(files.into_iter().map(|path| {
            let below = path.strip_prefix(top).ok().map(Path::to_owned);
            Source { path, below }
        }));
    }

    /// Hands each file's games to `handle`. A bad file is reported, and the run goes on.
    pub fn each(
        &self,
        handle: impl FnMut(&Source, Vec<Record>, &mut Console) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if self.sources.len() <= 1 {
            return self.handle_all(self.sources.iter().map(|source| self.read(source)), handle);
        }
        let (sender, receiver) = mpsc::sync_channel(1);
        thread::scope(|scope| {
            scope.spawn(move || self.read_ahead(&sender));
            self.handle_all(receiver.into_iter().flatten(), handle)
        })
    }

    /// Hands each game to `handle` with its number in its file. A bad game costs only itself.
    pub fn each_game(
        &self,
        mut handle: impl FnMut(&Source, usize, &Tree, &mut Console) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        type Games = Box<dyn Iterator<Item = Result<Record, dvaoka_record::Error>>>;
        let read = |source: &Source| {
            source.read(|bytes| match &self.encoding {
                Some(name) => {
                    Ok(Box::new(dvaoka_record::read_as(bytes, name)?.into_iter().map(Ok)) as Games)
                }
                None => Ok(Box::new(dvaoka_record::read_each(bytes)?)),
            })
        };
        self.handle_all(self.sources.iter().map(read), |source, games, console| {
            let mut outcome = Ok(());
            for (game, number) in games.zip(1..) {
                let game = game.map_err(|error| source.refuse(&sentences::error(&error)));
                match game.and_then(|game| handle(source, number, &game.tree, console)) {
                    Err(Failure::Input(sentence)) => {
                        console.aside(&format!("dvaoka: {sentence}"));
                        outcome = Err(Failure::Reported);
                    }
                    other => other?,
                }
            }
            outcome
        })
    }

    /// Small files go in bundles, because waking the other thread costs as much as reading one.
    fn read_ahead(&self, sender: &mpsc::SyncSender<Vec<Reading>>) {
        let (mut bundle, mut nodes) = (Vec::new(), 0);
        for (source, number) in self.sources.iter().zip(1..) {
            let reading = self.read(source);
            let records = reading.iter().flatten().flatten();
            nodes +=
                records.map(|record| record.tree.node_count()).sum::<usize>() + BUNDLE_NODES / 32;
            bundle.push(reading);
            if nodes >= BUNDLE_NODES || number == self.sources.len() {
                if sender.send(mem::take(&mut bundle)).is_err() {
                    return;
                }
                nodes = 0;
            }
        }
    }

    fn handle_all<Games>(
        &self,
        readings: impl Iterator<Item = Reading<Games>>,
        mut handle: impl FnMut(&Source, Games, &mut Console) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut console =
            Console { out: BufWriter::with_capacity(64 << 10, io::stdout()), bar: None };
        let (started, mut failed, mut skipped) = (Instant::now(), self.failed, 0_usize);
        for (done, (source, reading)) in self.sources.iter().zip(readings).enumerate() {
            if started.elapsed() > PATIENCE {
                console
                    .bar
                    .get_or_insert_with(|| bar(self.sources.len()))
                    .set_position(done as u64);
            }
            let outcome = match reading {
                Ok(Some(records)) => handle(source, records, &mut console),
                Ok(None) => {
                    skipped += 1;
                    Ok(())
                }
                Err(failure) => Err(failure),
            };
            match outcome {
                Err(Failure::Input(sentence)) => console.aside(&format!("dvaoka: {sentence}")),
                Err(Failure::Reported) => {}
                other => {
                    other?;
                    continue;
                }
            }
            failed = true;
        }
        if let Some(bar) = console.bar.take() {
            bar.finish_and_clear();
        }
        console.out.flush()?;
        if skipped == self.sources.len() && !failed {
            return Err(Failure::Input(say!("records-none-found")));
        }
        if skipped > 0 {
            console.aside(&say!("records-skipped", count = skipped));
        }
        if failed { Err(Failure::Reported) } else { Ok(()) }
    }

    fn read(&self, source: &Source) -> Reading {
        source.read(|bytes| match &self.encoding {
            Some(encoding) => dvaoka_record::read_as(bytes, encoding),
            None => dvaoka_record::read(bytes),
        })
    }
}

fn bar(files: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}");
    ProgressBar::new(files as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// The game with this number, from 1.
pub fn pick(source: &Source, mut records: Vec<Record>, number: usize) -> Result<Record, Failure> {
    if number > records.len() {
        return Err(source.refuse(&say!(
            "records-no-such-game",
            number = number,
            count = records.len()
        )));
    }
    Ok(records.swap_remove(number - 1))
}
