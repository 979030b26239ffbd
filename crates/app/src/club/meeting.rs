//! A game between two members, and what it does to their ratings.

use dvaoka_club::{Odds, Rating};
use dvaoka_rules::{ByColor, Color, Komi, Outcome};
use serde::{Deserialize, Serialize};

use super::{Member, Offer, offer::Terms};
use crate::{
    Error, Result,
    game::{LiveGame, Rival, Submission, Summary, Table},
    id, json,
    wire::Each,
};

const WEEK: i64 = 7 * 24 * 60 * 60 * 1000;

/// The club's record of a game. It outlives the game itself, which its players may delete. This is
/// stored, so a field may be added but never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Meeting {
    pub(super) terms: Terms,
    /// The players' handles.
    pub(super) handles: Each<String>,
    pub(super) handicap: u16,
    komi: Komi,
    /// Absent while it is played, and if it was given up before both had moved.
    pub(super) ending: Option<Ending>,
    pub(super) annulled: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Ending {
    pub result: Outcome,
    at: i64,
    /// As they stood just before.
    ratings: Each<Rating>,
}

/// All that is stored when an offer is taken.
pub struct Pairing<'a> {
    /// The club's record.
    pub meeting: Meeting,
    /// Who sits where.
    pub players: ByColor<&'a Member>,
    /// The game, at version 1.
    pub game: LiveGame,
    /// The entry that started its clock.
    pub entry: String,
}

impl Offer {
    /// The game between its maker and its taker, with its clock started at the service time `time`.
    /// The weaker has Black.
    pub fn seat<'a>(
        &self,
        pair: [&'a Member; 2],
        id: String,
        (now, time): (i64, i64),
    ) -> Result<Pairing<'a>> {
        let gap = pair[1].rating.stones() - pair[0].rating.stones();
        let size = self.terms.board()?;
        let odds = Odds::fair(gap.abs(), size);
        let swaps = if odds == Odds::fair(0.0, size) {
            id::number(&id).is_multiple_of(2)
        } else {
            gap < 0.0
        };
        let [black, white] = if swaps { [pair[1], pair[0]] } else { pair };

        let rivals = [black, white].map(|it| Rival { name: &it.name, rating: it.rating });
        let table = Table::at_odds(odds)?.refereed(self.terms.pace.timing());
        let mut game = table.seat(id, rivals, now)?;
        let (mut entry, _) = Submission::ARRIVE.entry(&game, Some(time))?;
        game.take(&mut entry, now)?;
        let meeting = Meeting {
            terms: self.terms,
            handles: Each { black: black.handle.clone(), white: white.handle.clone() },
            handicap: odds.handicap,
            komi: odds.komi,
            ending: None,
            annulled: false,
        };
        Ok(Pairing { meeting, players: ByColor { black, white }, game, entry: entry.to_json() })
    }
}

impl Meeting {
    /// Reads what [`to_json`](Self::to_json) gives.
    pub fn load(stored: &str) -> Result<Self> {
        serde_json::from_str(stored).map_err(Error::damaged)
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        json(self)
    }

    /// Whether both sit through it.
    pub fn is_live(&self) -> bool {
        self.terms.pace.is_live()
    }

    /// Takes the result of the game. A player who has left the server is `None`, and is taken to
    /// have been as strong as the handicap supposed.
    pub fn close(&mut self, game: &Summary, players: ByColor<Option<&Member>>) {
        let advantage = self.odds().map_or(0.0, Odds::advantage);
        let rating = |color: Color, shift: f64| {
            let supposed = players[!color].map(|it| Rating::new(it.rating.stones() + shift, 4.0));
            players[color].map(|it| it.rating).or(supposed)
        };
        let ratings = rating(Color::Black, -advantage).zip(rating(Color::White, advantage));
        let ended = game.contested_result().zip(game.finished()).zip(ratings);
        self.ending = ended.map(|((result, at), (black, white))| Ending {
            result,
            at,
            ratings: Each { black, white },
        });
    }

    /// Strikes it from the ratings.
    pub fn annul(&mut self) {
        self.annulled = true;
    }

    pub(super) fn counted(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|_| self.terms.rated && !self.annulled)
    }

    pub(super) fn color_of(&self, member: &Member) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.handles[color] == member.handle)
    }

    fn odds(&self) -> Option<Odds> {
        Some(Odds { size: self.terms.board().ok()?, handicap: self.handicap, komi: self.komi })
    }
}

impl Member {
    /// Works the rating out afresh from all their games, so that an annulled one leaves no trace.
    pub fn rate(&mut self, games: &[Meeting]) {
        let history = self.history(games);
        self.rating = history.last().map_or(self.first_rating, |&(_, rating)| rating);
        self.rated_games = history.len() - 1;
    }

    /// Their rating on joining, and after each game that counts.
    pub(super) fn history(&self, games: &[Meeting]) -> Vec<(i64, Rating)> {
        let mut counted: Vec<_> = games
            .iter()
            .filter_map(|game| Some((game.counted()?, game.odds()?, game.color_of(self)?)))
            .collect();
        counted.sort_by_key(|(ending, ..)| ending.at);
        let mut latest = (self.joined, self.first_rating);
        let mut history = vec![latest];
        for (ending, odds, color) in counted {
            let score = ending.result.winner().map_or(0.5, |winner| (winner == color).into());
            let rested = latest.1.rested(((ending.at - latest.0).max(0) / WEEK) as u32);
            latest = (ending.at, rested.after(&odds.against(ending.ratings[!color], color), score));
            history.push(latest);
        }
        history
    }
}
