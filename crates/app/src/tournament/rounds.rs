//! Pairing a round, taking its results, and undoing it.

use dvaoka_club::tournament::{Game, Verdict};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Event, MAX_ROUNDS, TournamentGame, TournamentRound,
    refusal::{refused, round_limit},
};
use crate::{Error, ErrorKind, Result};

/// A request for the next round.
#[derive(Clone, Default, Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NextRound {
    /// The round that is meant. If it has been paired, that is the answer, so it is safe to ask again.
    number: Option<usize>,
    /// Games set by hand. The others are paired around them.
    pairs: Option<Vec<HandPair>>,
}

/// Two players' ids.
#[derive(Clone, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct HandPair {
    black: String,
    white: String,
    /// None by default.
    handicap: Option<u16>,
}

/// A result, or a correction of one.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export)]
pub struct TypedResult {
    /// As in SGF: `B+`, `W+3.5`, `B+F` for a forfeit, `0` for jigo, `Void` if neither scores. Null
    /// takes it back.
    #[serde(deserialize_with = "Option::deserialize")]
    result: Option<String>,
}

impl Event {
    /// Pairs the next round. `id` is the tournament's.
    pub fn pair(&mut self, id: &str, request: &NextRound) -> Result<TournamentRound> {
        let next = self.tournament.rounds.len() + 1;
        let number = request.number.unwrap_or(next);
        if !(1..=next).contains(&number) {
            return Err(stale());
        }
        if self.tournament.planned_rounds() > MAX_ROUNDS {
            return Err(round_limit());
        }
        if number == next {
            let fixed = request.pairs.iter().flatten().map(|pair| self.set_by_hand(pair));
            let fixed: Vec<_> = fixed.collect::<Result<_>>()?;
            let games = self.tournament.pair(&fixed).map(|round| round.games.len());
            let first = self.take_numbers(games.map_err(|refusal| self.explain(refusal))?);
            self.first_games.push(first);
        }
        Ok(self.round_view(id, number - 1))
    }

    /// Takes back the last round with its results. It must be named, so that asking twice undoes one.
    pub fn undo_round(&mut self, number: usize) -> Result<()> {
        if number != self.tournament.rounds.len() {
            return Err(stale());
        }
        self.first_games.pop();
        self.tournament.rounds.pop().map(drop).ok_or_else(stale)
    }

    /// Sets the result of a game in any round. The rounds after it stay as they were paired.
    pub fn set_result(
        &mut self,
        id: &str,
        game: &str,
        typed: &TypedResult,
    ) -> Result<TournamentGame> {
        let number = game.strip_prefix('g').and_then(|number| number.parse().ok());
        let place = number.and_then(|number| self.find_game(number));
        let (round, board) = place.ok_or_else(|| Error::not_found("tournament-no-game"))?;
        let result = typed.result.as_deref().map(str::parse::<Verdict>).transpose();
        self.tournament.rounds[round].games[board].result =
            result.map_err(|_| refused("invalid", "tournament-result"))?;
        Ok(self.game_view(id, round, board))
    }

    /// The indices of its round and its board.
    pub(super) fn find_game(&self, number: u64) -> Option<(usize, usize)> {
        let round = self.first_games.iter().rposition(|&first| first <= number)?;
        let board = usize::try_from(number - self.first_games[round]).ok()?;
        (board < self.tournament.rounds[round].games.len()).then_some((round, board))
    }

    fn set_by_hand(&self, pair: &HandPair) -> Result<Game> {
        let handicap = pair.handicap.unwrap_or(0);
        if handicap > self.tournament.terms.size.max_fixed_handicap() {
            return Err(Error::invalid_field("handicap"));
        }
        Ok(Game::new(self.index_of(&pair.black)?, self.index_of(&pair.white)?, handicap))
    }
}

fn stale() -> Error {
    Error::new(ErrorKind::Conflict, "stale", sentence!("tournament-stale"))
}
