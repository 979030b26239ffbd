//! A restore into the database that the games are being played on.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use dvaoka_rules::{Game, RuleSet, Size};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use serde_json::{Value, json};
use tokio::{
    task::{JoinHandle, spawn_blocking},
    time::{Instant, sleep_until},
};

use crate::Result;

const MOVES: u32 = 200;

/// A backup of so many 19×19 games, in the first release's form, which is read for ever.
pub fn write_backup(folder: &Path, games: u32) -> Result<PathBuf> {
    let path = folder.join("backup.jsonl");
    let mut file = BufWriter::new(File::create(&path)?);
    let mut write = |line: Value| writeln!(file, "{line}");
    let ids = || (0..games).map(|number| format!("{number:022}"));
    write(json!({"dvaoka_backup": 1, "schema": 4}))?;

    let settings = json!({
        "game": "go", "size": "19x19", "rules": "basic", "komi": 5.5, "handicap": 0,
        "free_handicap": false, "opponent": "local", "color": "black",
    });
    let columns = ["id", "settings", "version", "created", "updated", "deadline", "computer_since"];
    write(json!({"table": "games", "columns": columns}))?;
    ids().try_for_each(|id| write(json!([id, settings.to_string(), MOVES, 0, 0, null, null])))?;

    write(json!({"table": "seats", "columns": ["game", "role", "owner"]}))?;
    ids().try_for_each(|id| write(json!([id, "both", "local"])))?;

    write(json!({"table": "actions", "columns": ["game", "version", "entry"]}))?;
    let mut random = StdRng::seed_from_u64(0);
    for id in ids() {
        let mut game = Game::new(Size::STANDARD, RuleSet::Basic);
        for version in 1..=MOVES {
            let at = game.legal_points().choose(&mut random).ok_or("a board is full")?;
            let entry = json!({"by": game.turn(), "type": "move", "at": at});
            write(json!([id, version, entry.to_string()]))?;
            game.play(at.into())?;
        }
    }
    write(json!({"rows": games * (MOVES + 2)}))?;
    file.flush()?;
    Ok(path)
}

/// Runs `dvaoka restore` from the moment `start`, and gives the time that it took.
pub fn run(
    program: &Path,
    database: &str,
    backup: &Path,
    start: Instant,
) -> JoinHandle<Result<Duration>> {
    let mut command = Command::new(program);
    command.arg("restore").arg(backup).env("DVAOKA_DATABASE", database);
    tokio::spawn(async move {
        sleep_until(start).await;
        let status = spawn_blocking(move || command.status()).await??;
        Ok(status.success().then(|| start.elapsed()).ok_or("the restore failed")?)
    })
}
