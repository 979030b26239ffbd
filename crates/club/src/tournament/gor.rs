//! The European rating.

use skillratings::{
    Outcomes,
    egf::{EGFConfig, EGFRating, egf},
};

use super::{Tournament, Verdict};

impl Tournament {
    /// By how much each entrant's rating would change, were this a tournament of class A. Every game
    /// that was played is rated from the ratings at the start.
    pub fn gor_changes(&self) -> Vec<f64> {
        let mut changes = vec![0.0; self.entrants.len()];
        for game in self.games() {
            let for_white = match game.result {
                Some(Verdict::Win(dvaoka_rules::Color::White)) => Outcomes::WIN,
                Some(Verdict::Win(_)) => Outcomes::LOSS,
                Some(Verdict::Jigo) => Outcomes::DRAW,
                _ => continue,
            };
            let [white, black] =
                [game.white, game.black].map(|it| EGFRating::from(self.entrants[it].rating()));
            let handicap = f64::from(game.handicap);
            // The formula has no value for a player whom the stones lift to perfect play.
            if black.rating + 100.0 * handicap < 3300.0 {
                let after = egf(&white, &black, &for_white, &EGFConfig { handicap });
                changes[game.white] += after.0.rating - white.rating;
                changes[game.black] += after.1.rating - black.rating;
            }
        }
        changes
    }
}
