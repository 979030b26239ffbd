use crate::{Board, ByColor, Color, HandicapError, Komi, Rules, Size};

/// All that is agreed before the first move. Change what differs, then make a
/// [`Game`](crate::Game) with `from`.
///
/// ```
/// use dvaoka_rules::{Color, Game, RuleSet, Setup, Size};
///
/// let mut setup = Setup::new(Size::SMALL, RuleSet::Chinese).with_fixed_handicap(2)?;
/// setup.komi = "2,5".parse()?;
/// let game = Game::from(setup);
/// assert_eq!(game.board().stones(Color::Black).to_string(), "C3, G7");
/// assert_eq!(game.turn(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The stones already there.
    pub board: Board,
    /// Who moves first.
    pub turn: Color,
    /// The rules.
    pub rules: Rules,
    /// White's komi.
    pub komi: Komi,
    /// The handicap for which White may be compensated. Setting it places no stones.
    pub handicap: u16,
    /// How many moves in a row Black starts with, to place a free handicap.
    pub free_stones: u16,
    /// The stones that each player has taken before this position.
    pub captures: ByColor<u32>,
    /// For Capture Go: the first player to take so many stones wins.
    pub capture_goal: Option<u32>,
}

impl Setup {
    /// An even game on an empty board, with the rule set's usual komi.
    pub fn new(size: Size, rules: impl Into<Rules>) -> Self {
        Self::from_position(Board::new(size), Color::Black, rules)
    }

    /// A game from a given position, with the rule set's usual komi.
    pub fn from_position(board: Board, turn: Color, rules: impl Into<Rules>) -> Self {
        let rules = rules.into();
        Self {
            board,
            turn,
            rules,
            komi: rules.set.komi(),
            handicap: 0,
            free_stones: 0,
            captures: ByColor::default(),
            capture_goal: None,
        }
    }

    /// Puts Black's stones on the star points, with White to move and komi 0.5. A handicap of 1
    /// only lowers komi, and 0 changes nothing.
    pub fn with_fixed_handicap(mut self, stones: u16) -> Result<Self, HandicapError> {
        let places = self.board.size().fixed_handicap(stones)?;
        if !places.is_empty() {
            self.board.edit(places.into_iter().map(|at| (at, Some(Color::Black))));
            self.turn = Color::White;
        }
        Ok(self.with_handicap(stones))
    }

    /// Lets Black place the stones anywhere, as the first moves of the game, with komi 0.5. A
    /// handicap of 1 only lowers komi, and 0 changes nothing.
    pub fn with_free_handicap(mut self, stones: u16) -> Result<Self, HandicapError> {
        let max = self.board.size().area() as u16 - 1;
        if stones > max {
            return Err(HandicapError { max });
        }
        if stones >= 2 {
            self.free_stones = stones;
            self.turn = Color::Black;
        }
        Ok(self.with_handicap(stones))
    }

    fn with_handicap(mut self, stones: u16) -> Self {
        self.handicap = stones;
        if stones > 0 {
            self.komi = Komi::HANDICAP;
        }
        self
    }
}
