//! What a handicap and a komi are worth, on each board.

use dvaoka_rules::{Color, Komi, Size};

use crate::{Challenge, Rating};

/// The komi that makes an even game fair, which is half the worth of a move.
const FAIR_KOMI: f64 = 6.5;

/// For 9×9, 13×13 and 19×19: the board's lines, the ranks that one more move is worth, and how
/// surely the stronger player wins, beside 19×19. docs/levels.md has the games behind them.
const BOARDS: [[f64; 3]; 3] = [[9.0, 5.0, 0.36], [13.0, 2.0, 0.55], [19.0, 1.0, 1.0]];

/// The board, and what Black is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The board.
    pub size: Size,
    /// Black's stones before White's first move. 0 and 1 both mean that Black just moves first.
    pub handicap: u16,
    /// White's.
    pub komi: Komi,
}

impl Odds {
    /// The odds that even a game in which Black is weaker by so many ranks, as far as the board allows.
    #[expect(clippy::missing_panics_doc, reason = "the komi is a constant half")]
    pub fn fair(gap: f64, size: Size) -> Self {
        let stones =
            (gap / worth(size, 1)).round().clamp(0.0, size.max_fixed_handicap().into()) as u16;
        let even = Komi::try_from(FAIR_KOMI).expect("a komi");
        let komi = if stones == 0 { even } else { Komi::HANDICAP };
        Self { size, handicap: if stones < 2 { 0 } else { stones }, komi }
    }

    /// The ranks by which they make Black stronger.
    pub fn advantage(self) -> f64 {
        let moves = f64::from(self.handicap.max(1) - 1);
        (moves + (FAIR_KOMI - self.komi.points()) / (2.0 * FAIR_KOMI)) * worth(self.size, 1)
    }

    /// A game at these odds, for the player of `color`.
    pub fn against(self, opponent: Rating, color: Color) -> Challenge {
        let given = if color == Color::Black { self.advantage() } else { -self.advantage() };
        Challenge { opponent: opponent.shifted(-given), weight: worth(self.size, 2) }
    }
}

/// A column of [`BOARDS`], for any board.
fn worth(size: Size, column: usize) -> f64 {
    let lines = (size.area() as f64).sqrt().clamp(BOARDS[0][0], BOARDS[2][0]);
    let [low, high] =
        if lines < BOARDS[1][0] { [BOARDS[0], BOARDS[1]] } else { [BOARDS[1], BOARDS[2]] };
    low[column] + (high[column] - low[column]) * (lines - low[0]) / (high[0] - low[0])
}
