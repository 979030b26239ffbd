//! Turning files into a set's problems.

use std::collections::HashSet;

use dvaoka_record::{NodeId, Tree};
use dvaoka_rules::Color;
use dvaoka_text::{Lang, tr};
use dvaoka_tutor::{BookProblem, NotAProblem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{
    Error, Result,
    archive::{self, Archive, Skipped},
    study::{
        self, MAX_FILE,
        desk::{self, Desk},
        library::{Contents, SET_MARK, SavedRecord, one_line},
    },
};

const MAX_PROBLEMS: usize = 5_000;
/// The most that is unpacked from one archive, problems or not.
const MAX_UNPACKED: usize = 32 << 20;

/// Where problems go, and where they came from.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Adding {
    /// The id of the set to add to. Without it, a new one is made.
    into: Option<String>,
    /// The new set's name.
    name: Option<String>,
    /// The name of the file.
    file: Option<String>,
    /// Takes the position at the end of the record's main line as the problem.
    #[serde(default)]
    position: bool,
}

/// What became of a file or an archive.
#[derive(Default, Serialize, TS, ToSchema)]
#[ts(export)]
pub struct SetReceipt {
    /// The set, unless there was nothing to make it of.
    id: Option<String>,
    added: usize,
    /// How many files or games were left out.
    skipped: usize,
    /// The first 200 of those.
    reasons: Vec<Skipped>,
}

struct Gathering {
    lang: Lang,
    trees: Vec<Tree>,
    ids: HashSet<String>,
    receipt: SetReceipt,
}

/// Adds the problems of a record or a zip archive to a set. Adding them again changes nothing.
pub async fn add<D: Desk>(
    desk: &D,
    adding: Adding,
    file: Vec<u8>,
    lang: Lang,
) -> Result<SetReceipt, D::Error> {
    let earlier = match &adding.into {
        Some(id) => Some((id.clone(), desk::record(desk, id).await?)),
        None => None,
    };
    let place = earlier.as_ref().map(|(id, record)| (id.clone(), record.version));
    let (mut receipt, contents) =
        desk.work(move || adding.gather(earlier.map(|it| it.1), &file, lang)).await?;
    receipt.id = match (place, contents) {
        (place, None) => place.map(|(id, _)| id),
        (Some((id, version)), Some(contents)) => {
            Some(desk::replace_record(desk, id, version, contents).await?.id)
        }
        (None, Some(contents)) => Some(desk::add_record(desk, contents).await?.id),
    };
    Ok(receipt)
}

impl Adding {
    fn gather(
        &self,
        earlier: Option<SavedRecord>,
        file: &[u8],
        lang: Lang,
    ) -> Result<(SetReceipt, Option<Contents>)> {
        let trees = earlier.as_ref().map_or(Ok(Vec::new()), |record| super::trees(&record.sgf))?;
        let ids =
            trees.iter().filter_map(|tree| Some(BookProblem::read(tree).ok()?.id())).collect();
        let mut gathering = Gathering { lang, trees, ids, receipt: SetReceipt::default() };
        let name = self.file.as_deref().unwrap_or_default();
        if self.position {
            gathering.take(name, last_position(study::first_game(file)?)?)?;
        } else if file.starts_with(b"PK") {
            gathering.unpack(file)?;
        } else {
            gathering.read(name, file)?;
        }
        if gathering.receipt.added == 0 {
            return Ok((gathering.receipt, None));
        }

        let given = earlier.map(|record| record.name).or_else(|| self.name.clone());
        let name = given
            .filter(|name| !one_line(name).is_empty())
            .unwrap_or_else(|| tr!(lang, "set-untitled"));
        let contents = Contents::new(&name, &gathering.trees)?;
        if contents.sgf.len() > MAX_FILE {
            return Err(Error::too_large(sentence!("set-too-large", limit = MAX_FILE >> 20)));
        }
        Ok((gathering.receipt, Some(contents)))
    }
}

fn last_position(line: Tree) -> Result<Tree> {
    let game = study::replay(line)?.finish();
    let mut tree = Tree::with_size(game.size());
    tree.set_points(NodeId::ROOT, "AB", game.size(), game.board().stones(Color::Black));
    tree.set_points(NodeId::ROOT, "AW", game.size(), game.board().stones(Color::White));
    tree.set(NodeId::ROOT, "PL", &game.turn().letter().to_string());
    Ok(tree)
}

impl Gathering {
    fn skip(&mut self, file: &str, reason: String) {
        self.receipt.skipped += 1;
        archive::note(&mut self.receipt.reasons, file, reason);
    }

    fn unpack(&mut self, file: &[u8]) -> Result<()> {
        let (mut archive, mut unpacked) = (Archive::open(file)?, 0);
        while let Some((name, read)) = archive.next(MAX_FILE, &mut unpacked) {
            if unpacked > MAX_UNPACKED {
                return Err(Error::too_large(sentence!(
                    "set-archive-too-large",
                    limit = MAX_UNPACKED >> 20
                )));
            }
            match read {
                Err(error) => self.skip(&name, error.text(self.lang).into()),
                Ok(bytes) => self.read(&name, &bytes)?,
            }
        }
        Ok(())
    }

    fn read(&mut self, name: &str, file: &[u8]) -> Result<()> {
        let records = match dvaoka_record::read(file) {
            Ok(records) => records,
            Err(error) => {
                self.skip(name, Error::from(error).text(self.lang).into());
                return Ok(());
            }
        };
        let is_single = records.len() == 1;
        for (record, number) in records.into_iter().zip(1..) {
            self.take(
                &if is_single { name.to_owned() } else { format!("{name} #{number}") },
                record.tree,
            )?;
        }
        Ok(())
    }

    fn take(&mut self, name: &str, mut tree: Tree) -> Result<()> {
        match BookProblem::read(&tree).map(|problem| self.ids.insert(problem.id())) {
            Err(fault) => self.skip(name, not_a_problem(fault, self.lang)),
            Ok(false) => self.skip(name, tr!(self.lang, "set-repeated")),
            Ok(true) if self.trees.len() >= MAX_PROBLEMS => {
                return Err(Error::too_large(sentence!("set-too-many", limit = MAX_PROBLEMS)));
            }
            Ok(true) => {
                let stem = name
                    .rsplit(['/', '\\'])
                    .next()
                    .unwrap_or_default()
                    .replace(".sgf", "")
                    .replace(".SGF", "");
                if tree.detail("GN").is_none() && !stem.is_empty() {
                    tree.set(NodeId::ROOT, "GN", &one_line(&stem));
                }
                tree.set(NodeId::ROOT, SET_MARK, "1");
                self.trees.push(tree);
                self.receipt.added += 1;
            }
        }
        Ok(())
    }
}

/// Why a record is not a problem, in words.
pub fn not_a_problem(fault: NotAProblem, lang: Lang) -> String {
    match fault {
        NotAProblem::NoPosition => tr!(lang, "set-no-position"),
        NotAProblem::NoLiberty(at) => tr!(lang, "fault-no-liberty", at = at.to_string()),
        NotAProblem::TooLarge => tr!(lang, "set-too-many-moves"),
        _ => tr!(lang, "set-not-go"),
    }
}
