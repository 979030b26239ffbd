//! Whom the coach is talking to, and which moves decided their game.

use dvaoka_engine::Network;
use dvaoka_record::Tree;
use dvaoka_rules::{ByColor, Color, Rank};
use serde::{Deserialize, Serialize};

use crate::{Review, Reviewed, Subject};

/// Old records give a title holder's title in place of a rank.
const TITLES: [&str; 7] = ["meijin", "honinbo", "kisei", "judan", "oza", "tengen", "gosei"];
/// A game in which one player is this far ahead has been decided.
const DECIDED: f32 = 20.0;
/// A player of unknown rank is taken for a strong one on finding the search's own move this often,
/// over so many moves.
const STRONG_AGREEMENT: (f32, usize) = (0.38, 60);

/// How much a player can be taken to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Audience {
    /// Up to 20 kyu, or of unknown rank. Plain oversights teach them most.
    #[default]
    Beginner,
    /// Up to 10 kyu.
    Learner,
    /// Up to 1 kyu. They need no lesson on atari.
    Club,
    /// What looks like an oversight may be a sacrifice, so they are only told what the network prefers.
    Dan,
}

impl Audience {
    fn of(rank: Rank) -> Self {
        match rank.parts() {
            (20.., 'k') => Self::Beginner,
            (10.., 'k') => Self::Learner,
            (_, 'k') => Self::Club,
            _ => Self::Dan,
        }
    }

    /// The power to which a kind's plainness counts in choosing moments.
    pub(crate) const fn need_for_plainness(self) -> f32 {
        [1.0, 0.6, 0.3, 0.0][self as usize]
    }
}

/// The ranks that a record gives.
pub(crate) fn ranks(tree: &Tree) -> ByColor<Option<Rank>> {
    ByColor::from_fn(|color| {
        let text = tree.detail(&format!("{}R", color.letter()))?.to_lowercase();
        let is_title = TITLES.iter().any(|title| text.contains(title));
        if is_title { Some(Rank::dan(9)) } else { text.split(',').next()?.parse().ok() }
    })
}

/// Whether a network is one of the small ones, which a dan player outplays at a review's few visits.
pub(crate) fn is_small(network: &Network) -> bool {
    // b6c96 has one million, and b10c128 three.
    network.parameters() < 2_000_000
}

impl Reviewed {
    /// The mover's lead before the move and after it.
    fn leads(&self) -> (f32, f32) {
        let after = if self.color == Color::Black { self.lead } else { -self.lead };
        (after + self.loss, after)
    }

    /// Whether it took its player from ahead to behind.
    pub(crate) fn gives_up_lead(&self) -> bool {
        let (before, after) = self.leads();
        before > 0.0 && after < 0.0
    }

    /// From 1 for a move in an open game, down for one that could no longer change the result.
    pub(crate) fn stakes(&self) -> f32 {
        match self.leads() {
            (before, _) if before <= -DECIDED => 0.15,
            (_, after) if after >= DECIDED => 0.4,
            _ => 1.0,
        }
    }
}

impl Review {
    /// Fits the review to its players, and marks the mistake that cost the loser the lead. A new one
    /// is fitted already, and one that an earlier version stored is not.
    pub fn address(&mut self, subject: &Subject) {
        let audiences = ByColor::from_fn(|color| self.audience(subject, color));
        let black_won = self.moves.last().is_some_and(|last| last.lead > 0.0);
        let loser = if black_won { Color::White } else { Color::Black };
        let turning = self.mistakes.iter().rfind(|mistake| {
            mistake.color == loser
                && self.moves.get(mistake.number - 1).is_some_and(Reviewed::gives_up_lead)
        });
        let turning = turning.map(|mistake| mistake.number).filter(|_| self.weighs_stakes);
        for mistake in &mut self.mistakes {
            mistake.audience = audiences[mistake.color];
            mistake.decisive = Some(mistake.number) == turning;
        }
    }

    /// Whether the players are stronger than the network that judged them.
    pub fn is_out_of_depth(&self, subject: &Subject) -> bool {
        !self.large_network
            && Color::ALL.iter().any(|&it| self.audience(subject, it) == Audience::Dan)
    }

    fn audience(&self, subject: &Subject, color: Color) -> Audience {
        if let Some(rank) = subject.ranks[color] {
            return Audience::of(rank);
        }
        let own: Vec<_> = self.moves.iter().filter(|mv| mv.color == color).collect();
        let agreed = own.iter().filter(|mv| mv.at == mv.best).count();
        let (share, moves) = STRONG_AGREEMENT;
        let is_strong = own.len() >= moves && agreed as f32 >= share * own.len() as f32;
        if is_strong { Audience::Dan } else { Audience::Beginner }
    }
}
