//! A game in play: turns, passes, repetition and undo.

mod ending;

use std::sync::Arc;

pub use ending::CountingError;

use crate::{
    Board, ByColor, Color, IllegalMove, Komi, Move, Outcome, Played, Point, PointSet, Repetition,
    Rules, Setup, Size, Victory, history::History,
};

/// A refereed game. A refused call changes nothing.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    board: Board,
    turn: Color,
    phase: Phase,
    captures: ByColor<u32>,
    dead: PointSet,
    /// What a count by territory leaves out, if that is not to be worked out.
    uncounted: Option<PointSet>,
    moves: Vec<(Color, Move)>,
    history: History,
    /// Every point that has held a stone. A stone anywhere else makes a new position for certain.
    used: PointSet,
    /// Passes in a row since play last began.
    passes: usize,
    /// The number of the last move that was a pass, or 0.
    last_pass: usize,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Moves are being made.
    Playing,
    /// Both have passed, and are agreeing on dead stones.
    Counting,
    /// It is over.
    Finished(Outcome),
}

impl From<Setup> for Game {
    fn from(setup: Setup) -> Self {
        Self::start(Arc::new(setup))
    }
}

impl Game {
    /// An even game on an empty board. For anything else, start from a [`Setup`].
    pub fn new(size: Size, rules: impl Into<Rules>) -> Self {
        Setup::new(size, rules).into()
    }

    fn start(setup: Arc<Setup>) -> Self {
        let board = setup.board.clone();
        Self {
            turn: setup.turn,
            phase: Phase::Playing,
            captures: setup.captures,
            dead: PointSet::new(),
            uncounted: None,
            moves: Vec::with_capacity(History::CAPACITY),
            history: History::new(board.hash(), setup.turn),
            used: board.stones(Color::Black) | board.stones(Color::White),
            passes: 0,
            last_pass: 0,
            board,
            setup,
        }
    }

    /// What was agreed before the first move.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// White's komi.
    pub fn komi(&self) -> Komi {
        self.setup.komi
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.board.size()
    }

    /// The position now.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Who moves next.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// Whether the game is being played, being counted, or over.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The stones that each player has taken. A suicide counts for the opponent.
    pub const fn captures(&self) -> ByColor<u32> {
        self.captures
    }

    /// The moves so far, passes and free handicap stones included.
    pub fn moves(&self) -> &[(Color, Move)] {
        &self.moves
    }

    /// The free handicap stones that Black has still to place.
    #[inline]
    pub fn stones_to_place(&self) -> usize {
        usize::from(self.setup.free_stones).saturating_sub(self.moves.len())
    }

    /// The passes in a row since play began or was resumed.
    pub const fn passes(&self) -> usize {
        self.passes
    }

    /// Whether a pass by this player would end play.
    pub fn pass_ends_play(&self, color: Color) -> bool {
        self.passes > 0 && (color == Color::White || !self.rules().white_passes_last)
    }

    /// The points where the player to move may put a stone, in reading order.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        let playable = |&at: &Point| self.board.is_vacant(at) && self.check(at.into()).is_ok();
        self.size().points().filter(playable)
    }

    /// Why [`play`](Self::play) would refuse a move, if it would.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if !matches!(self.phase, Phase::Playing) {
            return Err(IllegalMove::NotPlaying);
        }
        if mv == Move::Pass && self.stones_to_place() > 0 {
            return Err(IllegalMove::HandicapPass);
        }
        self.check_as(self.turn, mv)
    }

    /// Why [`play_as`](Self::play_as) would refuse a move, if it would.
    #[inline]
    pub fn check_as(&self, color: Color, mv: Move) -> Result<(), IllegalMove> {
        let Move::Play(at) = mv else { return Ok(()) };
        if self.board.is_legal(color, at) && !self.used.contains(at) {
            return Ok(());
        }
        match self.board.check(color, at) {
            Err(IllegalMove::Suicide { group, .. }) if self.rules().suicide && group.len() > 1 => {}
            checked => checked?,
        }
        self.repeated_move(color, at)
            .map_or(Ok(()), |repeats| Err(IllegalMove::Superko { at, repeats }))
    }

    /// Makes the move of the player whose turn it is.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Played, IllegalMove> {
        self.check(mv)?;
        Ok(self.force(self.turn, mv))
    }

    /// Makes a move as records and GTP do: the position must allow it, but it may be out of turn,
    /// and it resumes a game that had stopped.
    #[inline]
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<Played, IllegalMove> {
        self.check_as(color, mv)?;
        Ok(self.force(color, mv))
    }

    /// Makes a move even if it is illegal, as [`Board::play_unchecked`] does.
    #[inline]
    pub fn force(&mut self, color: Color, mv: Move) -> Played {
        if !matches!(self.phase, Phase::Playing) {
            self.reopen();
        }
        self.moves.push((color, mv));
        self.turn = if self.stones_to_place() > 0 { Color::Black } else { !color };
        let Move::Play(at) = mv else {
            self.pass(color);
            return Played::default();
        };
        self.passes = 0;
        let played = self.board.play_unchecked(color, at);
        self.history.push(self.board.hash(), self.turn);
        let reused = !self.used.insert(at);
        if !played.captured.is_empty() {
            self.take(if played.suicide { !color } else { color }, played.captured.len());
        }
        if reused && self.is_long_cycle() {
            self.phase = Phase::Finished(Outcome::Void);
        }
        played
    }

    /// Takes back the last move and returns it; play goes on from there, whatever the phase was.
    ///
    /// It replays the game, so a search should clone instead.
    pub fn undo(&mut self) -> Option<(Color, Move)> {
        let last = *self.moves.last()?;
        *self = self.after(self.moves.len() - 1);
        Some(last)
    }

    /// The game as it stood after its first `moves` moves, ready to be played on.
    #[must_use]
    pub fn after(&self, moves: usize) -> Self {
        let mut game = Self::start(Arc::clone(&self.setup));
        for &(color, mv) in self.moves.iter().take(moves) {
            game.force(color, mv);
        }
        if game.phase != Phase::Playing {
            game.reopen();
        }
        game
    }

    fn pass(&mut self, color: Color) {
        if self.pass_ends_play(color) {
            self.phase = Phase::Counting;
        }
        self.passes += 1;
        self.last_pass = self.moves.len();
        self.board.pass();
        self.history.push(self.board.hash(), self.turn);
    }

    fn take(&mut self, captor: Color, stones: usize) {
        self.captures[captor] = self.captures[captor].saturating_add(stones as u32);
        if self.setup.capture_goal.is_some_and(|goal| self.captures[captor] >= goal) {
            self.phase = Phase::Finished(Outcome::Win(captor, Victory::Captures));
        }
    }

    fn reopen(&mut self) {
        self.phase = Phase::Playing;
        self.dead = PointSet::new();
        self.uncounted = None;
        self.passes = 0;
    }

    /// The move whose position superko forbids this stone to bring back.
    fn repeated_move(&self, color: Color, at: Point) -> Option<usize> {
        let any_turn = match self.rules().repetition {
            Repetition::SimpleKo => return None,
            Repetition::PositionalSuperko => true,
            Repetition::SituationalSuperko => false,
        };
        let mut visits = self.history.visits(self.board.hash_after(color, at));
        let (number, _) = visits.find(|&(_, turn)| any_turn || turn != color)?;
        let stone = self.moves[..number].iter().rposition(|&(_, mv)| mv != Move::Pass);
        Some(stone.map_or(0, |index| index + 1))
    }

    /// Whether this position stands for the third time with this player to move and no pass between.
    fn is_long_cycle(&self) -> bool {
        let visits = self.history.visits(self.board.hash());
        let since_pass = visits.take_while(|&(number, _)| number >= self.last_pass);
        self.rules().repetition == Repetition::SimpleKo
            && since_pass.filter(|&(_, turn)| turn == self.turn).nth(2).is_some()
    }
}
