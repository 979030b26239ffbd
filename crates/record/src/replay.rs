//! Playing a record through the referee.

use dvaoka_rules::{Board, Color, Game, IllegalMove, Move, Played, Setup};

use crate::{Error, Node, NodeId, Settings, Tree};

/// A move of the record that its rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Illegal {
    /// The move's number, from 1.
    pub number: usize,
    /// The node that holds it.
    pub node: NodeId,
    /// Who made it.
    pub color: Color,
    /// What is wrong with it.
    pub reason: Reason,
}

/// Why a move of a record is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The referee of Go refuses it.
    Go(IllegalMove),
    /// The point is off the board, and is played as a pass.
    OffBoard,
    /// The referee of Dots refuses it.
    Dots(dvaoka_dots::IllegalMove),
    /// The point is off the field of Dots, and is left out.
    OffField,
}

impl Illegal {
    /// A stable name for the kind of fault, as [`IllegalMove::code`] gives it.
    pub fn code(&self) -> &'static str {
        match self.reason {
            Reason::Go(reason) => reason.code(),
            Reason::Dots(reason) => reason.code(),
            Reason::OffBoard | Reason::OffField => "off_board",
        }
    }
}

/// What the move of one node did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Who moved.
    pub color: Color,
    /// The move; a pass if the record's point is off the board.
    pub mv: Move,
    /// The stones that it took.
    pub played: Played,
    /// Why it was illegal, if it was.
    pub illegal: Option<Illegal>,
}

/// A line of a record, played node by node. An illegal move is noted, then played as FF\[4\] says.
///
/// Stones set up in the middle of a line start a new [`Game`] that keeps the captures, so
/// [`Game::moves`] reaches back only that far.
#[derive(Clone, Debug)]
pub struct Replay {
    settings: Settings,
    game: Game,
    moves: usize,
    illegal: Vec<Illegal>,
}

impl Tree {
    /// Plays the whole main line under the record's own settings.
    pub fn replay(&self) -> Result<Replay, Error> {
        Ok(self.replay_to(self.settings()?, usize::MAX))
    }

    /// Plays the main line until `moves` moves are made, and stops just before the next.
    pub fn replay_to(&self, settings: Settings, moves: usize) -> Replay {
        let mut replay = Replay::new(settings);
        for node in self.main_line() {
            if replay.moves == moves && node.played().is_some() {
                replay.set_up(node);
                break;
            }
            replay.apply(node);
        }
        replay
    }
}

impl Replay {
    /// An empty board, before the root.
    pub fn new(settings: Settings) -> Self {
        let game = Game::from(setup(settings, Board::new(settings.size), Color::Black));
        Self { settings, game, moves: 0, illegal: Vec::new() }
    }

    /// The settings that it plays under.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game so far, to play on.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The number of moves so far, passes included.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The illegal moves so far.
    pub fn illegal(&self) -> &[Illegal] {
        &self.illegal
    }

    /// Sets up the node's stones, then makes its move if it has one.
    #[inline]
    pub fn apply(&mut self, node: Node<'_>) -> Option<Step> {
        self.set_up(node);
        let (color, value) = node.played()?;
        self.moves += 1;
        let mv = value.to_move(self.settings.size);
        let fault = mv.map_or(Some(Reason::OffBoard), |mv| {
            self.game.check_as(color, mv).err().map(Reason::Go)
        });
        let illegal =
            fault.map(|reason| Illegal { number: self.moves, node: node.id(), color, reason });
        self.illegal.extend(illegal);
        let mv = mv.unwrap_or(Move::Pass);
        Some(Step { color, mv, played: self.game.force(color, mv), illegal })
    }

    /// Does only the first half of [`apply`](Self::apply), for the position before the node's move.
    #[inline]
    pub fn set_up(&mut self, node: Node<'_>) {
        let sets_up = node.names().any(|name| matches!(name, b"AB" | b"AW" | b"AE" | b"PL"));
        if sets_up || self.moves == 0 {
            self.start_anew(node);
        }
    }

    fn start_anew(&mut self, node: Node<'_>) {
        let mut changes = node.set_up(self.settings.size).peekable();
        let mut board = self.game.board().clone();
        if changes.peek().is_some() {
            board.edit(changes);
        }
        let moved = board != *self.game.board();
        let next_move = node.played().or_else(|| node.first_child()?.played());
        let after_handicap =
            (moved && self.moves == 0 && self.settings.handicap >= 2).then_some(Color::White);
        let turn = node.player().or(next_move.map(|(color, _)| color)).or(after_handicap);
        let turn = turn.unwrap_or(self.game.turn());
        // Some editors repeat `PL` on every move, which must not wipe out the history.
        if moved || turn != self.game.turn() {
            let mut setup = setup(self.settings, board, turn);
            setup.captures = self.game.captures();
            self.game = setup.into();
        }
    }
}

fn setup(settings: Settings, board: Board, turn: Color) -> Setup {
    let mut setup = Setup::from_position(board, turn, settings.rules);
    setup.rules =
        settings.stated_rules.filter(|it| it.set == settings.rules).unwrap_or(setup.rules);
    setup.komi = settings.komi_or_usual();
    setup.handicap = settings.handicap;
    setup
}
