//! The list of the games in a draft.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Draft;
use crate::study::{
    open::AboutRecord,
    search::{self, Search},
};

const PAGE: usize = 100;

/// One page of the games of a draft.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct DraftGames {
    games: Vec<ListedGame>,
    /// The `offset` of the next page, if there is one.
    next: Option<usize>,
}

#[derive(Serialize, TS, ToSchema)]
struct ListedGame {
    /// From 0.
    index: usize,
    about: AboutRecord,
}

impl Draft {
    /// The games that a search finds. `name` is the draft's.
    pub fn games(&self, name: &str, search: &Search) -> DraftGames {
        let (terms, skip) = (search.terms(), search.offset());
        let common = search::name_words(name, self.games.len());
        let all = self.games.iter().enumerate();
        let mut found = all.filter(|(_, tree)| terms.match_game(&common, tree)).skip(skip);
        let listed = |(index, tree)| ListedGame { index, about: AboutRecord::new(tree) };
        let games = found.by_ref().take(PAGE).map(listed).collect();
        DraftGames { games, next: found.next().map(|_| skip + PAGE) }
    }
}
