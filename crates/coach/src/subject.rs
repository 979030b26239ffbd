//! The game under review, as a list of positions and the moves made in them.

use std::sync::OnceLock;

use dvaoka_record::{NodeId, Replay, Tree};
use dvaoka_rules::{ByColor, Color, Game, Move, Phase, Rank, Setup, Size};

use crate::audience;

/// The main line of a record. It holds the moves, and replays them for any position asked for.
#[derive(Clone, Debug)]
pub struct Subject {
    entries: Vec<Entry>,
    kept: OnceLock<Vec<Turn>>,
    size: Size,
    pub(crate) ranks: ByColor<Option<Rank>>,
}

#[derive(Clone, Debug)]
struct Entry {
    node: NodeId,
    color: Color,
    mv: Move,
    /// Given for the first move, and for each one after the record has set up stones.
    start: Option<Box<Setup>>,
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

    /// How many moves there are; never none.
    pub fn move_count(&self) -> usize {
        self.entries.len()
    }

    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    /// The move with this number, from 1.
    pub fn replay_to(&self, number: usize) -> Option<Turn> {
        let (entry, earlier) = self.entries.get(..number)?.split_last()?;
        let mut so_far = self.entries[..number].iter().enumerate().rev();
        let (first, start) = so_far.find_map(|(index, it)| Some((index, it.start.as_deref()?)))?;
        let mut game = Game::from(start.clone());
        for made in &earlier[first..] {
            game.force(made.color, made.mv);
        }
        Some(Turn { number, before: ready_for(game, entry.color), mv: entry.mv, node: entry.node })
    }

    /// Every move, in order, one at a time.
    pub fn replay(&self) -> impl Iterator<Item = Turn> {
        (1..=self.move_count()).filter_map(|number| self.replay_to(number))
    }

    /// What [`replay`](Self::replay) gives, kept from the first call on. That takes a whole
    /// [`Game`] of memory for each move.
    pub fn turns(&self) -> &[Turn] {
        self.kept.get_or_init(|| self.replay().collect())
    }

    /// The move with this number, from 1, among the [`turns`](Self::turns).
    pub fn turn(&self, number: usize) -> Option<&Turn> {
        self.turns().get(number.checked_sub(1)?)
    }
}

impl TryFrom<&Tree> for Subject {
    type Error = SubjectError;

    fn try_from(tree: &Tree) -> Result<Self, SubjectError> {
        let mut replay = Replay::new(tree.settings()?);
        let mut entries = Vec::new();
        for node in tree.main_line() {
            let Some(step) = replay.apply(node) else { continue };
            if entries.len() == Self::MAX_MOVES {
                return Err(SubjectError::TooLong);
            }
            let game = replay.game();
            let start = (game.moves().len() == 1).then(|| Box::new(game.setup().clone()));
            entries.push(Entry { node: node.id(), color: step.color, mv: step.mv, start });
        }
        if entries.is_empty() {
            return Err(SubjectError::NoMoves);
        }
        let (size, ranks) = (replay.game().size(), audience::ranks(tree));
        Ok(Self { entries, kept: OnceLock::new(), size, ranks })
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
