//! A game, with the recent past that a network looks at.

use std::collections::HashSet;

use dvaoka_rules::{Board, Color, Counting, Game, IllegalMove, Move, Point, PointSet, Repetition};

/// How many recent moves a network is shown.
const REMEMBERED: usize = 5;

/// A [`Game`] together with its last boards and passes.
///
/// Making one replays the game, so keep it and [`play`](Self::play) on it where speed matters.
#[derive(Clone, Debug)]
pub struct Position {
    game: Game,
    /// The boards before the last move and before the one before it.
    earlier: [Board; 2],
    /// How many of the last moves were made in turn, with play going on between them.
    remembered: usize,
    /// Passes in a row. Unlike the game's own count, it runs on when play is resumed.
    passes: usize,
    /// Who has passed on which board. Under the simple ko, networks expect a second such pass to
    /// end play, since nothing else would stop a cycle with a pass in it.
    passed_on: HashSet<(Color, u64)>,
}

impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        let start = game.after(0);
        let earlier = [start.board().clone(), start.board().clone()];
        let mut position =
            Self { game: start, earlier, remembered: 0, passes: 0, passed_on: HashSet::new() };
        for &(color, mv) in game.moves() {
            position.force(color, mv);
        }
        position.game = game.clone();
        position
    }
}

impl Position {
    /// The game itself.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Makes a move for the player whose turn it is, resuming a game that had stopped.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.game.check_as(self.game.turn(), mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    pub(crate) fn play_unchecked(&mut self, mv: Move) {
        self.force(self.game.turn(), mv);
    }

    fn force(&mut self, color: Color, mv: Move) {
        if self.game.moves().last().is_some_and(|&(last, _)| last == color) {
            self.forget();
        }
        self.remembered = REMEMBERED.min(self.remembered + 1);
        if mv == Move::Pass {
            if self.passes > 0 || self.has_passed_here(color) {
                self.remembered = 1;
            }
            self.passes += 1;
            self.passed_on.insert((color, self.game.board().hash()));
        } else {
            self.passes = 0;
        }
        self.earlier.swap(0, 1);
        self.earlier[0].clone_from(self.game.board());
        self.game.force(color, mv);
    }

    /// Keeps the network from taking any pass for the end of the game, where the players would go
    /// on to agree on dead stones. One pass under territory rules it understands rightly.
    pub(crate) fn hide_harmless_passes(&mut self) {
        let rules = self.game.rules();
        let misleads = self.passes > usize::from(rules.counting == Counting::Territory)
            || self.has_passed_here(self.game.turn());
        if rules.dead_stones && misleads {
            self.forget();
        }
    }

    /// Shows the network the board alone, as if play had just begun there.
    fn forget(&mut self) {
        self.remembered = 0;
        self.passes = 0;
        self.passed_on.clear();
    }

    fn has_passed_here(&self, color: Color) -> bool {
        self.game.rules().repetition == Repetition::SimpleKo
            && self.passed_on.contains(&(color, self.game.board().hash()))
    }

    /// Whether the last move is a pass that the network must not see. Networks learned that a
    /// second pass has every stone counted as it stands, which is wrong where players lift dead ones.
    fn hides_pass(&self) -> bool {
        let rules = self.game.rules();
        rules.dead_stones
            && rules.counting == Counting::Area
            && self.passes == 1
            && !self.has_passed_here(self.game.turn())
    }

    /// Whether the network is told that a pass would end play.
    pub(crate) fn pass_is_final(&self) -> bool {
        (self.passes > 0 || self.has_passed_here(self.game.turn())) && !self.hides_pass()
    }

    /// The moves that the network is shown, latest first.
    pub(crate) fn recent_moves(&self) -> impl ExactSizeIterator<Item = Move> {
        let moves = self.game.moves();
        let in_turn = moves.last().is_some_and(|&(last, _)| last != self.game.turn());
        let shown = if in_turn && !self.hides_pass() { self.remembered } else { 0 };
        moves.iter().rev().take(shown).map(|&(_, mv)| mv)
    }

    /// The board one or two moves ago, or the oldest that the network is shown.
    pub(crate) fn board_before(&self, moves: usize) -> &Board {
        match moves.min(self.recent_moves().len()) {
            0 => self.game.board(),
            back => &self.earlier[back - 1],
        }
    }

    /// The points that White adds to a count by area to get the result. A count by territory is one
    /// by area in which every stone played costs a point.
    pub(crate) fn white_bonus(&self) -> f32 {
        let (game, rules) = (&self.game, self.game.rules());
        let played =
            |color| game.board().stones(color).len() as f32 + game.captures()[!color] as f32;
        let extra = match rules.counting {
            Counting::Territory => played(Color::Black) - played(Color::White),
            _ => rules.compensation.points(game.setup().handicap).into(),
        };
        game.komi().points() as f32 + extra
    }

    /// The points that ko or superko forbids to the player to move.
    pub(crate) fn ko_bans(&self) -> PointSet {
        let game = &self.game;
        if game.rules().repetition == Repetition::SimpleKo {
            return game.board().ko(game.turn()).into_iter().collect();
        }
        let banned = |&at: &Point| {
            let refusal = game.check_as(game.turn(), at.into());
            matches!(refusal, Err(IllegalMove::Ko { .. } | IllegalMove::Superko { .. }))
        };
        game.size().points().filter(|&at| game.board().is_vacant(at)).filter(banned).collect()
    }

    /// The points where the player to move may put a stone, in reading order, and then the pass.
    /// A game that has stopped is taken as resumed.
    pub(crate) fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let game = &self.game;
        let vacant = game.size().points().filter(|&at| game.board().is_vacant(at));
        let stones = vacant.map(Move::Play).filter(|&mv| game.check_as(game.turn(), mv).is_ok());
        stones.chain([Move::Pass])
    }
}

/// 1 for Black and −1 for White: the factor between Black's view and this player's.
pub(crate) const fn sign(color: Color) -> f32 {
    match color {
        Color::Black => 1.0,
        Color::White => -1.0,
    }
}
