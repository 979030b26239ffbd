//! Games of a tournament that are played on the server. Their ids follow from the tournament's, so
//! any node can start those that are missing, at any time, and none is started twice.

use dvaoka_club::{Odds, Rating, tournament::Game};
use dvaoka_rules::Rank;

use super::Event;
use crate::{
    Result,
    game::{LiveGame, Rival, Table},
    id,
};

/// The longest name that a seat takes.
const SEAT_NAME: usize = 60;

/// A game on the server whose result the tournament is waiting for.
pub struct OnlineGame {
    /// The id that the server's game has, or will have.
    pub id: String,
    /// The server's players: Black, then White.
    pub players: [String; 2],
    number: u64,
    odds: Odds,
    names: [String; 2],
}

impl OnlineGame {
    /// The game between friends before its first move, with both of them seated.
    pub fn start(&self, now: i64) -> Result<LiveGame> {
        let rival = |name| Rival { name, rating: Rating::guessed(Rank::WEAKEST) };
        let [black, white] = &self.names;
        Table::at_odds(self.odds)?.seat(self.id.clone(), [rival(black), rival(white)], now)
    }
}

impl Event {
    /// The last round's games on the server that have no result yet. `id` is the tournament's.
    pub fn awaited_games(&self, id: &str) -> Vec<OnlineGame> {
        let Some((round, &first)) = self.tournament.rounds.last().zip(self.first_games.last())
        else {
            return Vec::new();
        };
        let terms = &self.tournament.terms;
        let name =
            |player: usize| self.people[player].name.chars().take(SEAT_NAME).collect::<String>();
        let online = |(number, game): (u64, &Game)| {
            Some(OnlineGame {
                id: self.online_id(id, number, game).filter(|_| game.result.is_none())?,
                players: self.server_players(game)?.map(str::to_owned),
                number,
                odds: Odds {
                    size: terms.size,
                    handicap: if game.handicap < 2 { 0 } else { game.handicap },
                    komi: terms.komi(game.handicap),
                },
                names: [game.black, game.white].map(name),
            })
        };
        (first..).zip(&round.games).filter_map(online).collect()
    }

    /// Takes the result of an awaited game, unless the organiser has given one or undone the round.
    pub fn take_result(&mut self, awaited: &OnlineGame, played: &LiveGame) {
        let outcome = played.go().ok().and_then(dvaoka_rules::Game::outcome);
        if let Some((round, board)) = self.find_game(awaited.number) {
            let result = &mut self.tournament.rounds[round].games[board].result;
            *result = result.or(outcome.map(Into::into));
        }
    }

    pub(super) fn online_id(&self, id: &str, number: u64, game: &Game) -> Option<String> {
        // The players' ids are secret, so nobody can import a finished game under this id ahead of time.
        self.server_players(game).map(|players| id::derive(&crate::json(&(id, number, players))))
    }

    fn server_players(&self, game: &Game) -> Option<[&str; 2]> {
        let player = |index: usize| self.people[index].player.as_deref();
        Some([player(game.black)?, player(game.white)?]).filter(|_| !self.over_the_board)
    }
}
