//! A match's score, and the difference in strength that it shows.

use serde_json::json;

use super::ledger::{Effort, Entry};

/// The standard normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;

/// The results from the first engine's view. A game with no result counts as a draw.
#[derive(Default)]
pub struct Standing {
    wins: u32,
    losses: u32,
    draws: u32,
    effort: [Effort; 2],
}

impl Standing {
    pub fn of(games: &[Entry]) -> Self {
        let mut standing = Self::default();
        for game in games {
            match game.winner() {
                Some(color) if color == game.color => standing.wins += 1,
                Some(_) => standing.losses += 1,
                None => standing.draws += 1,
            }
            standing.effort.iter_mut().zip(game.effort).for_each(|(sum, more)| sum.add(more));
        }
        standing
    }

    /// Wins, losses and draws, as in `+12 −7 =1`.
    pub fn tally(&self) -> String {
        format!("+{} −{} ={}", self.wins, self.losses, self.draws)
    }

    fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The share of the points, and the bounds of its Wilson interval, which unlike the usual one
    /// stays honest when one side wins nearly everything.
    fn shares(&self) -> [f64; 3] {
        let games = f64::from(self.games());
        let share = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let lower = |share: f64| {
            let spread = Z * (Z * Z + 4.0 * games * share * (1.0 - share)).sqrt();
            2.0 * games * share * share / (2.0 * games * share + Z * Z + spread)
        };
        [share, lower(share), 1.0 - lower(1.0 - share)]
    }

    fn seconds_a_move(&self) -> [f64; 2] {
        self.effort.map(|effort| effort.seconds / effort.moves.max(1) as f64)
    }

    /// An infinite Elo difference is `null`.
    pub fn json(&self) -> String {
        let [score, low, high] = self.shares();
        json!({
            "games": self.games(),
            "wins": self.wins,
            "losses": self.losses,
            "draws": self.draws,
            "score": score,
            "score_interval": [low, high],
            "elo": elo(score),
            "elo_interval": [elo(low), elo(high)],
            "seconds_per_move": self.seconds_a_move(),
        })
        .to_string()
    }

    pub fn text(&self) -> String {
        let [share, low, high] = self.shares().map(|share| (1000.0 * share).round() / 10.0);
        let score = say!("match-score", share = share, low = low, high = high);
        let signed =
            |share| format!("{:+}", elo(share).round() + 0.0).replace("inf", "∞").replace('-', "−");
        let [elo, low, high] = self.shares().map(signed);
        let [first, second] = self.seconds_a_move().map(|seconds| (1000.0 * seconds).round());
        [
            say!(
                "match-tally",
                games = self.games(),
                wins = self.wins,
                losses = self.losses,
                draws = self.draws
            ),
            score,
            say!("match-elo", elo = elo, low = low, high = high),
            say!("match-time", first = first, second = second),
        ]
        .join("\n")
    }
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        for (wins, games, low, high) in [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611)] {
            let shares = Standing { wins, losses: games - wins, ..Standing::default() }.shares();
            assert!(
                (shares[1] - low).abs() < 1e-4 && (shares[2] - high).abs() < 1e-4,
                "{shares:?}"
            );
        }
        assert!((elo(0.75) - 190.85).abs() < 0.01);
    }
}
