//! The tables that a backup holds, how to check a row of each, and how two versions of one merge.

use std::collections::HashSet;

use dvaoka_app::{
    class::Class,
    club::{Meeting, Member},
    game::{LiveGame, Role},
    id,
    review::GameReview,
    study::{draft::Draft, library::Contents},
    tournament,
};
use dvaoka_rules::Color;
use dvaoka_tutor::Progress;
use sqlx::AnyConnection;

use super::row::{self, Cell, Row};

/// A restore merges them in this order, so a table comes after those that it refers to.
pub const TABLES: &[Table] = &[
    Table {
        name: "service_clock",
        refers: &[],
        is_sound: |clock| clock.row.number("id") == 1,
        // One that has never run gives way, so that the backup's game clocks carry on.
        kind: Kind::Whole(|here, theirs| {
            replace_if(here.row.number("beat") == 0 && here.row != theirs.row, theirs)
        }),
    },
    Table { name: "learners", refers: &[], is_sound: is_player, kind: Kind::Whole(merge_players) },
    Table {
        name: "devices",
        refers: &[("player", "learners")],
        is_sound: |_| true,
        // A player who has devices here gets no more, or those that were removed would come back.
        kind: Kind::Part { slot: "player" },
    },
    Table {
        name: "classes",
        refers: &[],
        is_sound: |it| it.has_id() && Class::load("", it.row.text("state")).is_ok(),
        kind: Kind::Whole(take_later),
    },
    Table {
        name: "class_members",
        refers: &[("class", "classes")],
        is_sound: |_| true,
        kind: Kind::Part { slot: "player" },
    },
    Table {
        name: "class_work",
        refers: &[("class", "classes")],
        is_sound: |_| true,
        kind: Kind::Part { slot: "id" },
    },
    Table { name: "games", refers: &[], is_sound: is_game, kind: Kind::Whole(merge_games) },
    Table {
        name: "actions",
        refers: &[("game", "games")],
        is_sound: |_| true,
        kind: Kind::Part { slot: "version" },
    },
    Table {
        name: "seats",
        refers: &[("game", "games")],
        is_sound: has_role,
        kind: Kind::Part { slot: "role" },
    },
    Table {
        name: "tokens",
        refers: &[("game", "games")],
        is_sound: has_role,
        // Likewise, a seat's revoked tokens must not come back.
        kind: Kind::Part { slot: "role" },
    },
    Table {
        name: "player_games",
        refers: &[("game", "games"), ("player", "learners")],
        is_sound: has_role,
        kind: Kind::Part { slot: "player" },
    },
    Table {
        name: "tournaments",
        refers: &[("organiser", "learners")],
        is_sound: |it| it.has_id() && tournament::is_sound(it.row.text("state")),
        kind: Kind::Whole(take_later),
    },
    Table {
        name: "club_members",
        refers: &[("id", "learners")],
        is_sound: |it| it.has_id() && Member::load("", it.row.text("state")).is_ok(),
        kind: Kind::Whole(take_later),
    },
    Table {
        name: "club_games",
        refers: &[("black", "learners"), ("white", "learners")],
        is_sound: |it| it.has_id() && Meeting::load(it.row.text("state")).is_ok(),
        kind: Kind::Whole(take_later),
    },
    Table { name: "records", refers: &[], is_sound: is_record, kind: Kind::Whole(merge_records) },
    Table {
        name: "drafts",
        refers: &[("record", "records")],
        is_sound: is_draft,
        kind: Kind::Whole(|here, theirs| merge_logs(&edits(here), &edits(theirs), theirs)),
    },
    Table {
        name: "draft_entries",
        refers: &[("draft", "drafts")],
        is_sound: |_| true,
        kind: Kind::Part { slot: "version" },
    },
    Table {
        name: "reviews",
        refers: &[("owner", "learners")],
        is_sound: is_review,
        kind: Kind::Whole(|here, theirs| {
            let is_finished = |review: &Entity| *review.row.get("findings") != Cell::Null;
            replace_if(is_finished(theirs) && !is_finished(here), theirs)
        }),
    },
];

pub struct Table {
    pub name: &'static str,
    /// Each column that holds the `id` of a row, and that row's table.
    refers: &'static [(&'static str, &'static str)],
    is_sound: fn(&Entity) -> bool,
    kind: Kind,
}

enum Kind {
    /// A row stands by itself. It is added if its primary key is new, and otherwise merged so.
    Whole(Merge),
    /// A row belongs to the one that the first of `refers` names, and is checked and merged with
    /// it. It is added unless that one has a part here already with the same value in `slot`.
    Part { slot: &'static str },
}

/// Decides between what is here and the backup's version, which have the same primary key.
pub type Merge = fn(here: &Entity, theirs: &Entity) -> Outcome;

pub enum Outcome {
    Keep,
    Replace(Row),
    /// The backup's gets an `id` of its own, derived from this text, which sets it apart.
    KeepBoth(String),
}

/// A row with its parts, such as a game with its log, seats and tokens.
pub struct Entity {
    pub row: Row,
    parts: Vec<(&'static Table, Vec<Row>)>,
}

impl Table {
    /// `None` for a table of parts.
    pub fn merge(&self) -> Option<Merge> {
        if let Kind::Whole(merge) = self.kind { Some(merge) } else { None }
    }

    /// Each table and column that holds the ids of this table's rows, its own parts aside.
    pub fn mentions(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        TABLES.iter().filter(|table| table.part_of(self).is_none()).flat_map(|table| {
            let ours = table.refers.iter().filter(|&&(_, target)| target == self.name);
            ours.map(|&(column, _)| (table.name, column))
        })
    }

    /// If this table holds parts of that one: the column that says of which row, and the slot.
    fn part_of(&self, whole: &Self) -> Option<(&'static str, &'static str)> {
        match (&self.kind, self.refers) {
            (Kind::Part { slot }, [(column, target), ..]) if *target == whole.name => {
                Some((column, slot))
            }
            _ => None,
        }
    }
}

impl Entity {
    pub async fn read(
        connection: &mut AnyConnection,
        table: &Table,
        key: &Row,
        lock: &str,
    ) -> sqlx::Result<Option<Self>> {
        let Some(row) = row::select(connection, table.name, key, lock).await?.pop() else {
            return Ok(None);
        };
        let mut parts = Vec::new();
        for part in TABLES {
            if let Some((column, slot)) = part.part_of(table) {
                let key = Row::of(column, row.get("id").clone());
                let order = format!("ORDER BY {slot}");
                parts.push((part, row::select(connection, part.name, &key, &order).await?));
            }
        }
        Ok(Some(Self { row, parts }))
    }

    pub fn rename(&mut self, id: &str) {
        self.row.set("id", Cell::Text(id.into()));
        for (table, rows) in &mut self.parts {
            for row in rows {
                row.set(table.refers[0].0, Cell::Text(id.into()));
            }
        }
    }

    pub fn is_sound(&self, table: &Table) -> bool {
        let is_sound = |(part, rows): &(&Table, Vec<Row>)| {
            rows.iter().all(|row| (part.is_sound)(&Self { row: row.clone(), parts: Vec::new() }))
        };
        (table.is_sound)(self) && self.parts.iter().all(is_sound)
    }

    /// The parts to add to `here`, by table.
    pub fn parts_missing_from(mut self, here: Option<&Self>) -> Vec<(&'static str, Vec<Row>)> {
        for (table, rows) in &mut self.parts {
            if let (Kind::Part { slot }, Some(here)) = (&table.kind, here) {
                let taken: HashSet<_> =
                    here.part(table.name).iter().map(|it| it.get(slot)).collect();
                rows.retain(|row| !taken.contains(row.get(slot)));
            }
        }
        self.parts.into_iter().map(|(table, rows)| (table.name, rows)).collect()
    }

    fn part(&self, name: &str) -> &[Row] {
        self.parts.iter().find(|(table, _)| table.name == name).map_or(&[], |(_, rows)| rows)
    }

    fn has_id(&self) -> bool {
        id::is_well_formed(self.row.text("id"))
    }
}

fn replace_if(is_better: bool, theirs: &Entity) -> Outcome {
    if is_better { Outcome::Replace(theirs.row.clone()) } else { Outcome::Keep }
}

/// For a row whose `version` counts its changes.
fn take_later(here: &Entity, theirs: &Entity) -> Outcome {
    replace_if(theirs.row.number("version") > here.row.number("version"), theirs)
}

fn progress(player: &Entity) -> Option<Progress> {
    Progress::from_json(player.row.text("progress")).ok()
}

fn is_player(player: &Entity) -> bool {
    player.has_id() && progress(player).is_some()
}

/// A device's first player has a derived id, so two people can share one. They did not begin in the
/// same millisecond.
fn merge_players(here: &Entity, theirs: &Entity) -> Outcome {
    let created = theirs.row.number("created");
    if here.row.number("created") != created {
        return Outcome::KeepBoth(created.to_string());
    }
    let mut merged = progress(here).unwrap_or_default();
    merged.merge(progress(theirs).unwrap_or_default());
    if progress(here).as_ref() == Some(&merged) {
        return Outcome::Keep;
    }
    let mut row = here.row.clone();
    row.set("progress", Cell::Text(merged.to_json()));
    row.set("version", Cell::Number(row.number("version") + 1));
    Outcome::Replace(row)
}

/// A game's settings, and then the entries of its log.
fn history(game: &Entity) -> Vec<String> {
    let entries = game.part("actions").iter().map(|action| action.text("entry"));
    [game.row.text("settings")].into_iter().chain(entries).map(str::to_owned).collect()
}

fn is_game(game: &Entity) -> bool {
    let (row, history) = (&game.row, history(game));
    let versions = game.part("actions").iter().map(|action| action.number("version"));
    let replayed = LiveGame::load(row.text("id").into(), &history[0], row.number("created"))
        .and_then(|mut game| game.fold(&history[1..], row.number("updated")));
    game.has_id() && versions.eq(1..=row.number("version")) && replayed.is_ok()
}

fn merge_games(here: &Entity, theirs: &Entity) -> Outcome {
    merge_logs(&history(here), &history(theirs), theirs)
}

/// A log that goes on from the other wins. Two that have parted are both kept, and the point at
/// which they did names the backup's, so that a later backup of it goes on from there.
fn merge_logs(our_log: &[String], their_log: &[String], theirs: &Entity) -> Outcome {
    match our_log.iter().zip(their_log).position(|(ours, theirs)| ours != theirs) {
        Some(parting) => Outcome::KeepBoth(their_log[..=parting].concat()),
        None => replace_if(their_log.len() > our_log.len(), theirs),
    }
}

fn has_role(seat: &Entity) -> bool {
    Role::from_name(seat.row.text("role")).is_some()
}

fn is_record(record: &Entity) -> bool {
    record.has_id() && Contents::is_sound(record.row.text("preview"), record.row.text("sgf"))
}

fn merge_records(here: &Entity, theirs: &Entity) -> Outcome {
    let sgf = theirs.row.text("sgf");
    if here.row.text("sgf") == sgf { Outcome::Keep } else { Outcome::KeepBoth(sgf.into()) }
}

fn edits(draft: &Entity) -> Vec<String> {
    draft.part("draft_entries").iter().map(|row| row.text("entry").to_owned()).collect()
}

fn is_draft(draft: &Entity) -> bool {
    let entries = draft.part("draft_entries").iter();
    let log: Vec<_> =
        entries.map(|row| (row.number("version"), row.text("entry").into())).collect();
    draft.has_id() && Draft::fold(None, &log).is_ok()
}

fn is_review(review: &Entity) -> bool {
    let optional = |column| Some(review.row.text(column)).filter(|text| !text.is_empty());
    review.has_id()
        && optional("color").is_none_or(|color| color.parse::<Color>().is_ok())
        && GameReview::load(review.row.text("record"), None, optional("findings")).is_ok()
}

#[cfg(test)]
mod tests {
    use sqlx::Connection;

    use super::*;

    #[tokio::test]
    async fn every_table_is_listed_after_those_that_it_refers_to() {
        sqlx::any::install_default_drivers();
        let mut database = AnyConnection::connect("sqlite::memory:").await.unwrap();
        crate::store::open::migrator().run(&mut database).await.unwrap();
        let query = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name";
        let made: Vec<String> = sqlx::query_scalar(query).fetch_all(&mut database).await.unwrap();
        // These hold nothing that lasts, or that belongs on another computer.
        let mut listed =
            vec!["_sqlx_migrations", "club_offers", "local_network", "player_links", "write_probe"];
        for table in TABLES {
            for (_, target) in table.refers {
                assert!(listed.contains(target), "{} must come after {target}", table.name);
            }
            listed.push(table.name);
        }
        listed.sort_unstable();
        assert_eq!(listed, made, "a table that is not in TABLES is in no backup");
    }
}
