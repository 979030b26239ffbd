//! Swiss, McMahon and round-robin tournaments. A player is named by their index in the field.
//!
//! ```
//! use dvaoka_club::tournament::{Entrant, System, Terms, Tournament, Verdict};
//! use dvaoka_rules::{Color, Rank};
//!
//! let mut open = Tournament::new(Terms::new(System::Swiss, 3));
//! open.entrants.extend([1, 4, 7, 9].map(|kyu| Entrant::new(Rank::kyu(kyu))));
//! let round = open.pair(&[])?;
//! let winner = round.games[0].black;
//! round.games[0].result = Some(Verdict::Win(Color::Black));
//! assert_eq!(open.standings()[0].player, winner);
//! # Ok::<(), dvaoka_club::tournament::Refusal>(())
//! ```

mod egd;
mod gor;
mod history;
mod latin;
mod look_ahead;
mod matching;
mod pairing;
mod round;
mod round_robin;
mod standings;
mod swiss;
mod terms;

use dvaoka_rules::Rank;
pub use egd::{EgdEvent, EgdPlayer};
pub use latin::latin;
pub use pairing::Refusal;
pub use round::{Game, Round, Verdict};
use serde::{Deserialize, Serialize};
pub use standings::Standing;
pub use terms::{System, Terms};

/// A field of players, and the rounds that have been paired.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tournament {
    /// How it is played.
    pub terms: Terms,
    /// Somebody who is added late was absent from the rounds before.
    pub entrants: Vec<Entrant>,
    /// In order.
    pub rounds: Vec<Round>,
    /// Pairs who meet only if the round cannot be paired otherwise.
    pub apart: Vec<[usize; 2]>,
}

/// What pairing needs to know of a player.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// As they declared it.
    pub rank: Rank,
    /// Their European rating, if they have one.
    pub gor: Option<i16>,
    /// Empty for none. Case makes no difference.
    pub club: String,
    /// Points added by hand to their starting McMahon score, as for a top group.
    pub head_start: i8,
    /// The rounds that they will miss, counted from 1.
    pub absent: Vec<usize>,
    /// They are paired no more.
    pub withdrawn: bool,
}

impl Entrant {
    /// Somebody with no club and no rating, who plays every round.
    pub fn new(rank: Rank) -> Self {
        let (club, absent) = (String::new(), Vec::new());
        Self { rank, gor: None, club, head_start: 0, absent, withdrawn: false }
    }

    /// Their rating, or else the middle of their rank.
    pub fn rating(&self) -> f64 {
        self.gor.map_or(2000.0 + 100.0 * self.rank.stones(), f64::from)
    }

    fn plays_in(&self, round: usize) -> bool {
        !self.withdrawn && !self.absent.contains(&round)
    }
}

impl Tournament {
    /// With nobody in it yet.
    pub fn new(terms: Terms) -> Self {
        Self { terms, entrants: Vec::new(), rounds: Vec::new(), apart: Vec::new() }
    }

    /// Whether every index names an entrant, and nobody is twice in a round. The other methods
    /// may panic if not, so check one that was read from elsewhere.
    pub fn is_sound(&self) -> bool {
        let field = self.entrants.len();
        let seats_once = |round: &Round| {
            let mut players: Vec<_> = round.players().collect();
            players.sort_unstable();
            players.is_sorted_by(|a, b| a < b) && players.last().is_none_or(|&last| last < field)
        };
        self.rounds.iter().all(seats_once) && self.apart.iter().flatten().all(|&it| it < field)
    }

    /// The most rounds that the field can play with no rematch.
    pub fn most_rounds(&self) -> usize {
        self.entrants.len().next_multiple_of(2).saturating_sub(1)
    }

    /// How many rounds there are to be.
    pub fn planned_rounds(&self) -> usize {
        self.terms.rounds.unwrap_or_else(|| self.most_rounds())
    }

    /// Whether the last round has all its results.
    pub fn is_over(&self) -> bool {
        self.rounds.len() >= self.planned_rounds().max(1) && self.missing_results() == 0
    }

    /// Strikes out a player who is in no round. Those after them move up by one.
    pub fn remove(&mut self, player: usize) -> Result<(), Refusal> {
        if self.rounds.iter().flat_map(Round::players).any(|it| it == player) {
            return Err(Refusal::HasPlayed);
        }
        self.entrants.remove(player);
        self.apart.retain(|pair| !pair.contains(&player));
        let seated = self.rounds.iter_mut().flat_map(|round| {
            let games = round.games.iter_mut();
            games.flat_map(|game| [&mut game.black, &mut game.white]).chain(&mut round.bye)
        });
        for index in seated.chain(self.apart.iter_mut().flatten()) {
            *index -= usize::from(*index > player);
        }
        Ok(())
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.rounds.iter().flat_map(|round| &round.games)
    }

    fn missing_results(&self) -> usize {
        self.games().filter(|game| game.result.is_none()).count()
    }
}
