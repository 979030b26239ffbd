//! The animals as whom the computer plays.

use dvaoka_rules::Rank;
use dvaoka_text::{Lang, tr};

/// One rung of the ladder of opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub id: &'static str,
    pub rank: Rank,
}

impl Character {
    /// The weakest first.
    pub const ALL: [Self; 13] = [
        Self { id: "hedgehog", rank: Rank::kyu(30) },
        Self { id: "hare", rank: Rank::kyu(28) },
        Self { id: "squirrel", rank: Rank::kyu(26) },
        Self { id: "frog", rank: Rank::kyu(24) },
        Self { id: "beaver", rank: Rank::kyu(22) },
        Self { id: "stork", rank: Rank::kyu(19) },
        Self { id: "badger", rank: Rank::kyu(16) },
        Self { id: "fox", rank: Rank::kyu(13) },
        Self { id: "lynx", rank: Rank::kyu(10) },
        Self { id: "wolf", rank: Rank::kyu(7) },
        Self { id: "bear", rank: Rank::kyu(4) },
        Self { id: "bison", rank: Rank::kyu(1) },
        Self { id: "owl", rank: Rank::dan(5) },
    ];

    /// The one nearest to a strength in [stones](Rank::stones), and of two the weaker.
    pub fn near(stones: f64) -> Self {
        let gap = |it: &Self| (it.rank.stones() - stones).abs();
        Self::ALL.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(Self::ALL[0])
    }

    pub fn name(self, lang: Lang) -> String {
        tr!(lang, &format!("character-{}", self.id))
    }
}
