//! How a tournament is played, and the starting scores and handicaps that follow.

use dvaoka_rules::{Komi, Rank, Size};
use serde::{Deserialize, Serialize};

use super::{Entrant, Tournament};
use crate::Odds;

/// How players are brought together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum System {
    /// Those with as many wins meet.
    Swiss,
    /// The same, but a player starts with a point for each rank.
    #[serde(rename = "mcmahon")]
    McMahon,
    /// Everybody meets everybody.
    RoundRobin,
}

/// What is settled before the first round.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// How players are brought together.
    pub system: System,
    /// `None` for as many as the field allows.
    pub rounds: Option<usize>,
    /// The board.
    pub size: Size,
    /// In McMahon, everybody from this rank up starts level. By default it is the highest that
    /// leaves one more player there than there are rounds, in the field as the first round finds it.
    pub bar: Option<Rank>,
    /// In McMahon, everybody from this rank down starts level.
    pub floor: Rank,
    /// In McMahon, whether every two rounds missed add a point.
    pub credits_absence: bool,
    /// A handicap makes up for all of a gap but so many ranks. With `None`, all games are even.
    pub handicap_reduction: Option<u8>,
}

impl Terms {
    /// Even games on 19×19.
    pub fn new(system: System, rounds: impl Into<Option<usize>>) -> Self {
        let (rounds, size, floor) = (rounds.into(), Size::STANDARD, Rank::WEAKEST);
        Self {
            system,
            rounds,
            size,
            bar: None,
            floor,
            credits_absence: true,
            handicap_reduction: None,
        }
    }

    /// White's komi in a game with this handicap.
    pub fn komi(&self, handicap: u16) -> Komi {
        if handicap == 0 { Odds::fair(0.0, self.size).komi } else { Komi::HANDICAP }
    }

    /// For a player who is behind by so many ranks.
    pub(super) fn handicap(&self, gap: f64) -> u16 {
        let Some(reduction) = self.handicap_reduction else { return 0 };
        let odds = Odds::fair(gap.floor() - f64::from(reduction), self.size);
        odds.handicap.max((odds.komi == Komi::HANDICAP).into())
    }
}

impl Tournament {
    /// The bar that is in force.
    pub fn bar(&self) -> Rank {
        let fixed = self.terms.bar.or_else(|| self.rounds.first()?.bar);
        let bar = fixed.or_else(|| {
            let field = self.entrants.iter().filter(|entrant| !entrant.withdrawn);
            let mut ranks: Vec<_> = field.map(|entrant| entrant.rank).collect();
            ranks.sort_unstable();
            ranks.get(ranks.len().saturating_sub(self.planned_rounds() + 1)).copied()
        });
        bar.unwrap_or(self.terms.floor).max(self.terms.floor)
    }

    /// In half points. McMahon scores count from 0 at 30 kyu.
    pub(super) fn starting_scores(&self) -> Vec<i32> {
        let bar = self.bar();
        let start = |entrant: &Entrant| match self.terms.system {
            System::McMahon => {
                let ranks =
                    entrant.rank.clamp(self.terms.floor, bar).stones() - Rank::WEAKEST.stones();
                2 * (ranks as i32 + i32::from(entrant.head_start))
            }
            System::Swiss | System::RoundRobin => 0,
        };
        self.entrants.iter().map(start).collect()
    }
}
