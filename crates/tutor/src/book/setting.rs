//! The position that a problem's file sets, and what it says about the task.

use dvaoka_record::{Node, Tree, Value};
use dvaoka_rules::{Board, Color, Point, PointSet};

/// Why a record is not a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotAProblem {
    /// It is of another game, or its board is outside the limits.
    #[error("not a board of Go")]
    Board,
    /// It starts with no stones, or with one player's only, as a game does.
    #[error("no position is set up")]
    NoPosition,
    /// A group has no liberty.
    #[error("the group at {0} has no liberty")]
    NoLiberty(Point),
    /// It has more moves than any problem.
    #[error("too many moves")]
    TooLarge,
}

/// A problem as it stands before the first move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setting {
    /// The stones.
    pub board: Board,
    /// Who plays: by `PL`, or else the color of the first move, or else the comment, or else Black.
    pub turn: Color,
    /// The comment, without links.
    pub comment: String,
    /// A stone of the largest marked group, if the marked stones are all one player's.
    pub target: Option<Point>,
    /// Whether the comment asks to kill, or to live.
    pub attacks: Option<bool>,
}

/// The nodes up to the first move or the first choice.
pub(super) fn preamble(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(tree.root()), |node| {
        node.first_child().filter(|next| {
            node.played().is_none() && next.played().is_none() && next.next_sibling().is_none()
        })
    })
}

pub(super) fn comment(node: Node<'_>) -> String {
    let text = node.get("C").map(Value::text).unwrap_or_default();
    let words = text.split_whitespace().filter(|word| !word.contains("://"));
    words.collect::<Vec<_>>().join(" ").chars().take(600).collect()
}

/// Which of two lists has the phrase that comes first in a text.
fn first_of(text: &str, lists: [&[&str]; 2]) -> Option<usize> {
    let place = |list: &[&str]| list.iter().filter_map(|phrase| text.find(phrase)).min();
    (0..2).filter_map(|index| Some((place(lists[index])?, index))).min().map(|(_, index)| index)
}

impl Setting {
    /// Reads the nodes before the first move. It looks at no move but for its color.
    pub fn read(tree: &Tree) -> Result<Self, NotAProblem> {
        let size = tree.settings().map_err(|_| NotAProblem::Board)?.size;
        let mut board = Board::new(size);
        preamble(tree).for_each(|node| board.edit(node.set_up(size)));
        if Color::ALL.iter().any(|&color| board.stones(color).is_empty()) {
            return Err(NotAProblem::NoPosition);
        } else if let Some(group) = board.groups().find(|&id| board.liberty_count(id) == 0) {
            return Err(NotAProblem::NoLiberty(group));
        }

        let comment =
            preamble(tree).map(comment).filter(|it| !it.is_empty()).last().unwrap_or_default();
        let words = comment.to_lowercase();
        let black = [
            "black to",
            "black first",
            "black's turn",
            "хід чорних",
            "чорні ходять",
            "黒先",
            "黑先",
            "흑선",
        ];
        let white =
            ["white to", "white first", "white's turn", "хід білих", "білі ходять", "白先", "백선"];
        let turn = (preamble(tree).filter_map(Node::player).last())
            .or_else(|| Some(tree.main_line().find_map(Node::played)?.0))
            .or_else(|| {
                first_of(&words, [&black, &white]).map(|index| [Color::Black, Color::White][index])
            });
        let (kill, live) =
            (["to kill", "and kill", "убити", "вбити"], ["to live", "and live", "вижити"]);

        let marks = preamble(tree)
            .flat_map(|node| ["TR", "MA", "SQ", "CR"].map(|name| node.points(name, size)));
        let marked = marks.fold(PointSet::new(), |all, points| all | points);
        let [black, white] = Color::ALL.map(|color| marked & board.stones(color));
        let stones =
            if black.is_empty() || white.is_empty() { black | white } else { PointSet::new() };
        Ok(Self {
            turn: turn.unwrap_or(Color::Black),
            target: stones.iter().max_by_key(|&at| board.group_size(at)),
            attacks: first_of(&words, [&kill, &live]).map(|index| index == 0),
            comment,
            board,
        })
    }
}
