//! What the rounds so far mean for the next.

use dvaoka_rules::Color;

use super::{Tournament, Verdict};

pub struct History {
    /// Whether two players have been paired, even for a game that was forfeited.
    pub met: Vec<Vec<bool>>,
    pub byes: Vec<usize>,
    /// Even games played as White, less those as Black.
    pub whites: Vec<i32>,
    pub last_color: Vec<Option<Color>>,
}

impl History {
    pub fn of(tournament: &Tournament) -> Self {
        let field = tournament.entrants.len();
        let mut history = Self {
            met: vec![vec![false; field]; field],
            byes: vec![0; field],
            whites: vec![0; field],
            last_color: vec![None; field],
        };
        for game in tournament.games() {
            for (player, color, opponent) in game.sides() {
                history.met[player][opponent] = true;
                if game.handicap == 0 && game.result.is_some_and(Verdict::was_played) {
                    history.whites[player] += if color == Color::White { 1 } else { -1 };
                    history.last_color[player] = Some(color);
                }
            }
        }
        for player in tournament.rounds.iter().filter_map(|round| round.bye) {
            history.byes[player] += 1;
        }
        history
    }

    /// The more, the sooner a player should have Black.
    pub fn claim_to_black(&self, player: usize) -> (i32, bool) {
        (self.whites[player], self.last_color[player] == Some(Color::White))
    }
}
