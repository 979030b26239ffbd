//! Where a record of Go and a record of Dots differ. The rest of the study board treats them alike.

use dvaoka_dots::{Point, Size};
use dvaoka_record::{DotsReplay, Illegal, Node, Tree};
use dvaoka_rules::{Board, Color, Move};

use super::effects::{self, NodeEffect};
use crate::{Error, Position, Result, position::Bases};

/// The lines of the board or the field. Dots has the larger ones, and names their points as Go does.
pub fn grid(tree: &Tree) -> Result<Size> {
    if tree.is_dots() {
        return Ok(tree.field_size()?);
    }
    let size = tree.settings()?.size;
    Size::new(size.width(), size.height()).map_err(Error::damaged)
}

/// The message that names a player.
pub fn side(tree: &Tree, color: Color) -> &'static str {
    let [first, second] = if tree.is_dots() { ["blue", "red"] } else { ["black", "white"] };
    if color == Color::Black { first } else { second }
}

/// The position at the end of the main line, and the fault of its last move if that is illegal.
pub fn last_position(tree: &Tree) -> Result<(Position, Option<Illegal>)> {
    let fault = |all: &[Illegal], moves| all.last().copied().filter(|last| last.number == moves);
    if tree.is_dots() {
        let replay = tree.replay_dots(usize::MAX)?;
        let position = Position::of_field(replay.field(), replay.turn());
        return Ok((position, fault(replay.illegal(), replay.moves())));
    }
    let replay = tree.replay()?;
    Ok((replay.game().into(), fault(replay.illegal(), replay.moves())))
}

/// The bases at the end of the main line, if it is a game of Dots.
pub fn last_bases(tree: &Tree) -> Result<Option<Bases>> {
    let replay = tree.is_dots().then(|| tree.replay_dots(usize::MAX)).transpose()?;
    Ok(replay.map(|replay| replay.field().into()))
}

/// Asks the referee about a move at the end of the main line. With no point, it is a pass.
pub fn check_move(tree: &Tree, color: Color, at: Option<Point>) -> Result<()> {
    if tree.is_dots() {
        let at = at.ok_or_else(|| Error::invalid_field("at"))?;
        return Ok(tree.replay_dots(usize::MAX)?.field().check(at)?);
    }
    let stone = at.and_then(|at| dvaoka_rules::Point::new(at.column(), at.row()));
    Ok(tree.replay()?.game().check_as(color, stone.map_or(Move::Pass, Move::Play))?)
}

/// The effect of each node by its index. One that is not `wanted` is skipped, with all below it.
pub fn effects(tree: &Tree, wanted: impl Fn(&Node<'_>) -> bool) -> Result<Vec<NodeEffect>> {
    if tree.is_dots() {
        effects::walk(tree, wanted, DotsReplay::new(tree.field_size()?), effects::apply_to_field)
    } else {
        effects::walk(tree, wanted, Board::new(tree.settings()?.size), effects::apply_to_board)
    }
}
