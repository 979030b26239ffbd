//! A game from its first dot to its result.

use std::cmp::Ordering;

use dvaoka_rules::{ByColor, Color, Outcome, Victory};

use crate::{Base, Field, IllegalMove, Point, Size};

/// What is agreed before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The field.
    pub size: Size,
    /// Whether the middle square starts with blue dots on one diagonal and red on the other.
    pub cross: bool,
    /// The first to hold this many dots wins.
    pub target: Option<u32>,
}

/// A refereed game. Blue moves first.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    field: Field,
    moves: Vec<Point>,
    grounded: bool,
    outcome: Option<Outcome>,
}

impl Setup {
    /// An empty field, and no target.
    pub fn new(size: Size) -> Self {
        Self { size, cross: false, target: None }
    }

    /// The position before the first move.
    pub fn field(self) -> Field {
        let mut field = Field::new(self.size);
        let (left, top) = (self.size.width() / 2 - 1, self.size.height() / 2 - 1);
        for (across, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            if let Some(at) = self.size.point(left + across, top + down).filter(|_| self.cross) {
                field.set_up(at, Some(Color::ALL[usize::from(across != down)]));
            }
        }
        field
    }
}

impl Game {
    /// A game before its first move.
    pub fn new(setup: Setup) -> Self {
        let mut game =
            Self { setup, field: setup.field(), moves: Vec::new(), grounded: false, outcome: None };
        game.outcome = game.natural_end();
        game
    }

    /// What was agreed.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The position.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The dots so far, each with its player.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (Color, Point)> + DoubleEndedIterator {
        self.moves.iter().enumerate().map(|(index, &at)| (Color::ALL[index % 2], at))
    }

    /// Who moves next.
    pub fn turn(&self) -> Color {
        Color::ALL[self.moves.len() % 2]
    }

    /// Who ended the game by grounding, if anyone did.
    pub fn grounded(&self) -> Option<Color> {
        self.grounded.then(|| self.turn())
    }

    /// The dots that each player holds, with what grounding has changed.
    pub fn score(&self) -> ByColor<u32> {
        self.grounded().map_or(self.field.captured(), |color| self.field.after_grounding(color))
    }

    /// The result, once there is one. Reaching the target is [`Victory::Captures`].
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Puts down a dot of the player to move, and gives the bases that this makes.
    pub fn play(&mut self, at: Point) -> Result<&[Base], IllegalMove> {
        self.check_playing()?;
        let made = self.field.play(self.turn(), at)?.len();
        self.moves.push(at);
        self.outcome = self.natural_end();
        Ok(&self.field.bases()[self.field.bases().len() - made..])
    }

    /// The player to move ends the game, and gives up the dots that have no path to the edge.
    pub fn ground(&mut self) -> Result<Outcome, IllegalMove> {
        self.check_playing()?;
        self.grounded = true;
        Ok(*self.outcome.insert(self.compare()))
    }

    /// This player gives up, whoever is to move.
    pub fn resign(&mut self, color: Color) -> Result<Outcome, IllegalMove> {
        self.check_playing()?;
        Ok(*self.outcome.insert(Outcome::Win(!color, Victory::Resignation)))
    }

    /// This player's time has run out.
    pub fn lose_on_time(&mut self, color: Color) -> Result<Outcome, IllegalMove> {
        self.check_playing()?;
        Ok(*self.outcome.insert(Outcome::Win(!color, Victory::Time)))
    }

    /// Ends the game with a result that was reached elsewhere, as for a stored game.
    pub fn end_with(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    /// The game as it stood after so many moves.
    #[must_use]
    pub fn after(&self, moves: usize) -> Self {
        let mut game = Self::new(self.setup);
        game.moves = self.moves[..moves.min(self.moves.len())].to_vec();
        for (color, at) in self.moves().take(moves) {
            // It was legal the first time.
            let _ = game.field.play(color, at);
        }
        game.outcome = game.natural_end();
        game
    }

    fn check_playing(&self) -> Result<(), IllegalMove> {
        if self.outcome.is_some() { Err(IllegalMove::Over) } else { Ok(()) }
    }

    fn natural_end(&self) -> Option<Outcome> {
        let has_reached = |&color: &Color| {
            self.setup.target.is_some_and(|target| self.field.captured()[color] >= target.max(1))
        };
        let winner = Color::ALL.into_iter().find(has_reached);
        (winner.map(|color| Outcome::Win(color, Victory::Captures)))
            .or_else(|| self.field.is_full().then(|| self.compare()))
    }

    fn compare(&self) -> Outcome {
        let ByColor { black, white } = self.score();
        let margin = Victory::Points(black.abs_diff(white).into());
        match black.cmp(&white) {
            Ordering::Greater => Outcome::Win(Color::Black, margin),
            Ordering::Less => Outcome::Win(Color::White, margin),
            Ordering::Equal => Outcome::Draw,
        }
    }
}
