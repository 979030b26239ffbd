//! The game under review, as a list of positions and the moves made in them.

use dvaoka_record::{NodeId, Replay, Tree};
use dvaoka_rules::{Color, Game, Move, Phase, Setup};

/// The main line of a record.
#[derive(Clone, Debug)]
pub struct Subject {
    turns: Vec<Turn>,
}

/// One move and the position that it was made in.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// The move's number, from 1.
    pub number: usize,
    /// The game before it, in play, with the mover to play.
    pub before: Game,
    /// The move.
    pub mv: Move,
    pub(crate) node: NodeId,
}

/// Why a record cannot be reviewed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SubjectError {
    /// It is not a game of Go that can be replayed.
    #[error(transparent)]
    Record(#[from] dvaoka_record::Error),
    /// Its main line has no move.
    #[error("the record has no moves")]
    NoMoves,
    /// Its main line has more than [`Subject::MAX_MOVES`].
    #[error("the record has too many moves")]
    TooLong,
}

impl Subject {
    /// The longest game that is reviewed.
    pub const MAX_MOVES: usize = 1500;

    /// Every move, in order; never none.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The move with this number, from 1.
    pub fn turn(&self, number: usize) -> Option<&Turn> {
        self.turns.get(number.checked_sub(1)?)
    }
}

impl TryFrom<&Tree> for Subject {
    type Error = SubjectError;

    fn try_from(tree: &Tree) -> Result<Self, SubjectError> {
        let mut replay = Replay::new(tree.settings()?);
        let mut turns = Vec::new();
        for node in tree.main_line() {
            let mut set_up = replay.clone();
            let Some(step) = replay.apply(node) else { continue };
            if turns.len() == Self::MAX_MOVES {
                return Err(SubjectError::TooLong);
            }
            set_up.set_up(node);
            let before = ready_for(set_up.into_game(), step.color);
            turns.push(Turn { number: turns.len() + 1, before, mv: step.mv, node: node.id() });
        }
        if turns.is_empty() { Err(SubjectError::NoMoves) } else { Ok(Self { turns }) }
    }
}

impl Turn {
    /// The move of a game with this index, from 0.
    pub fn of(game: &Game, index: usize) -> Option<Self> {
        let &(color, mv) = game.moves().get(index)?;
        let before = ready_for(game.after(index), color);
        Some(Self { number: index + 1, before, mv, node: NodeId::ROOT })
    }

    /// Who moved.
    pub const fn color(&self) -> Color {
        self.before.turn()
    }

    /// Whether the rules allowed the move. One that they did not is played, but not judged.
    pub fn is_legal(&self) -> bool {
        self.before.check_as(self.color(), self.mv).is_ok()
    }

    /// The game after the move.
    pub fn after(&self) -> Game {
        let mut game = self.before.clone();
        game.force(self.color(), self.mv);
        game
    }
}

/// A record may go on after two passes, or have one player move twice.
fn ready_for(game: Game, color: Color) -> Game {
    if game.turn() == color {
        return if game.phase() == Phase::Playing { game } else { game.after(game.moves().len()) };
    }
    let mut setup = Setup::from_position(game.board().clone(), color, game.rules());
    (setup.komi, setup.handicap, setup.captures) =
        (game.komi(), game.setup().handicap, game.captures());
    setup.into()
}
