//! Listing the games of a library, whichever records they are in.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use dvaoka_rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{
    Library,
    volume::{Entry, Volume, day},
    volumes,
};
use crate::{
    Error, Result,
    study::{AboutRecord, search::fold},
};

const PAGE: usize = 30;

/// Which games are meant. What is left out or blank allows any.
#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct GameFilter {
    /// Words of one player's name.
    player: String,
    /// Words of the event or the title.
    event: String,
    /// The first year, month or day, such as `2026-03`.
    from: String,
    /// The last.
    to: String,
    /// The lines of a square board.
    size: String,
    /// The winner, `black` or `white`; or `won` or `lost`, by `player`.
    result: String,
    /// The name of a collection.
    collection: String,
    /// How many games to skip.
    pub(super) offset: u32,
}

/// One page of a library's games.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct LibraryGames {
    /// The latest played first.
    games: Vec<LibraryGame>,
    /// How many there are on all pages.
    found: usize,
    /// The `offset` of the next page, if there is one.
    next: Option<usize>,
    /// How many the library has.
    total: usize,
    /// The names that several games are under, each with the ids of its records.
    collections: BTreeMap<String, Vec<String>>,
}

#[derive(Serialize, TS, ToSchema)]
struct LibraryGame {
    record: String,
    /// Its place in the record, from 1.
    number: usize,
    /// The record's.
    name: String,
    about: AboutRecord,
    /// In a search, the moves played when it first shows the position.
    moves: Option<usize>,
}

/// A game, and where it is.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub volume: &'a Volume,
    pub index: usize,
    pub game: &'a Entry,
    pub moves: Option<usize>,
}

/// The words that are all to be found in a text.
pub(super) struct Words(Vec<String>);

impl Words {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().take(20).map(str::to_owned).collect())
    }

    fn are_in(&self, text: &str) -> bool {
        self.0.iter().all(|word| text.contains(word))
    }

    /// Whose name they are: the only one that has them, or else the only one that has nothing more.
    pub fn side(&self, game: &Entry) -> Option<Color> {
        let only = |fits: &dyn Fn(&str) -> bool| {
            Color::ALL.into_iter().find(|&it| fits(&game.players[it]) && !fits(&game.players[!it]))
        };
        only(&|name| self.are_in(name))
            .or_else(|| only(&|name| name.split_whitespace().eq(&self.0)))
    }
}

impl GameFilter {
    pub(super) fn player(&self) -> Words {
        Words::new(&self.player)
    }

    pub(super) fn apply<'a>(&self, volumes: &'a [Arc<Volume>]) -> Result<Vec<Place<'a>>> {
        let (player, event) = (self.player(), Words::new(&self.event));
        let date = |typed: &str| match day(typed) {
            0 if !typed.trim().is_empty() => Err(Error::invalid(sentence!("library-bad-date"))),
            day => Ok(day),
        };
        let (from, to) = (date(&self.from)?, date(&self.to)?);
        // A year or a month reaches to its end.
        let to = [100_000_000, 10_000, 100]
            .into_iter()
            .find(|unit| to % unit == 0)
            .map_or(to, |unit| to + unit - 1);
        let from = from.max(u32::from(!self.to.trim().is_empty()));
        let size = Some(&self.size).filter(|it| !it.is_empty()).map(|it| it.parse());
        let size = size.transpose().map_err(|_| Error::invalid_field("size"))?;
        let winner: &dyn Fn(&Entry) -> Option<Color> = match self.result.as_str() {
            "" | "black" => &|_| Some(Color::Black),
            "white" => &|_| Some(Color::White),
            "won" => &|game| player.side(game),
            "lost" => &|game| player.side(game).map(|side| !side),
            _ => return Err(Error::invalid_field("result")),
        };
        let fits = |game: &Entry| {
            (from..=to).contains(&game.day)
                && size
                    .is_none_or(|size| game.line.as_ref().is_some_and(|line| line.size() == size))
                && (player.are_in(&game.players.black) || player.are_in(&game.players.white))
                && event.are_in(&game.event)
                && (self.result.is_empty()
                    || (game.winner.is_some() && game.winner == winner(game)))
        };
        let named =
            volumes.iter().filter(|it| self.collection.is_empty() || it.name == self.collection);
        let places = named.flat_map(|volume| {
            volume.games.iter().enumerate().map(|(index, game)| Place {
                volume,
                index,
                game,
                moves: None,
            })
        });
        Ok(places.filter(|place| fits(place.game)).collect())
    }
}

/// The games that were played last, in order.
pub(super) fn latest<'a>(places: &[Place<'a>], skip: usize, take: usize) -> Vec<Place<'a>> {
    let mut order: Vec<_> =
        places.iter().enumerate().map(|(n, it)| (Reverse(it.game.day), n)).collect();
    let end = skip.saturating_add(take);
    if end < order.len() {
        order.select_nth_unstable(end);
        order.truncate(end);
    }
    order.sort_unstable();
    order.into_iter().skip(skip).map(|(_, n)| places[n]).collect()
}

impl LibraryGames {
    pub(super) fn new(volumes: &[Arc<Volume>], found: &[Place], offset: u32) -> Self {
        let listed = |Place { volume, index, game, moves }: Place| LibraryGame {
            record: volume.id.clone(),
            number: index + 1,
            name: volume.name.clone(),
            about: game.about.clone(),
            moves,
        };
        let mut collections = BTreeMap::<String, Vec<String>>::new();
        for volume in volumes.iter().filter(|it| it.games.len() > 1 && !it.name.is_empty()) {
            collections.entry(volume.name.clone()).or_default().push(volume.id.clone());
        }
        Self {
            games: latest(found, offset as usize, PAGE).into_iter().map(listed).collect(),
            found: found.len(),
            next: Some((offset as usize).saturating_add(PAGE)).filter(|&next| next < found.len()),
            total: volumes.iter().map(|volume| volume.games.len()).sum(),
            collections,
        }
    }
}

/// A page of the games that a filter allows.
pub async fn list<L: Library>(library: &L, filter: GameFilter) -> Result<LibraryGames, L::Error> {
    let volumes = volumes(library).await?;
    library
        .work(move || Ok(LibraryGames::new(&volumes, &filter.apply(&volumes)?, filter.offset)))
        .await
}
