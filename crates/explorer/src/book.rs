//! A small book of 9×9 openings and of corner sequences on 19×19.
//!
//! `examples/book.rs` made it with a strong network. It holds good moves, and not all of them.

use std::sync::LazyLock;

use dvaoka_rules::{Board, Color, Point, PointSet, Size};

use crate::{Line, Pattern, Tally};

/// A corner's sequences stay within so many lines of its two edges.
pub const CORNER: u8 = 8;

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let games = dvaoka_record::read_text(include_str!("book.sgf")).unwrap_or_default();
    games.iter().flat_map(|game| Line::new(&game.tree)).collect()
});

/// A move that the book does not have, in a position for which it has others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The move's number, from 1.
    pub number: usize,
    /// Who made it.
    pub color: Color,
    /// What the book has there for that player.
    pub book: Vec<Point>,
}

/// The book's moves in a pattern, the one with the most sequences first.
pub fn moves(pattern: &Pattern) -> Vec<(Color, Point)> {
    let mut tally = Tally::default();
    LINES.iter().filter_map(|line| pattern.find(line)).for_each(|found| tally.add(found, None));
    tally.finish().into_iter().map(|next| (next.color, next.at)).collect()
}

fn areas(size: Size) -> Vec<PointSet> {
    let corner = |[left, low]: [bool; 2]| {
        let is_near =
            |line: u8, first| if first { line < CORNER } else { line >= size.width() - CORNER };
        size.points().filter(|at| is_near(at.column(), left) && is_near(at.row(), low)).collect()
    };
    match size {
        Size::SMALL => vec![size.points().collect()],
        Size::STANDARD => {
            [[true, true], [true, false], [false, true], [false, false]].map(corner).into()
        }
        _ => Vec::new(),
    }
}

/// Where a game leaves the book: once at most on 9×9, and once in each corner on 19×19. `plays` are
/// its moves in order, each with its number and the board before it.
pub fn departures(plays: impl IntoIterator<Item = (usize, Board, Color, Point)>) -> Vec<Departure> {
    let (mut followed, mut departures) = (None, Vec::new());
    for (number, mut board, color, at) in plays {
        let followed = followed.get_or_insert_with(|| areas(board.size()));
        let Some(index) = followed.iter().position(|area| area.contains(at)) else {
            if followed.is_empty() {
                break;
            }
            continue;
        };
        let before = Pattern::new(&board, followed[index]);
        let is_empty = followed[index].iter().all(|at| board.is_vacant(at));
        let is_played = board.play(color, at).is_ok();
        let after = Pattern::new(&board, followed[index]);
        if is_played && LINES.iter().any(|line| after.find(line).is_some()) {
            continue;
        }
        followed.swap_remove(index);
        let theirs = moves(&before).into_iter().filter(|&(mover, _)| is_empty || mover == color);
        let book: Vec<_> = theirs.map(|(_, at)| at).collect();
        departures.extend((!book.is_empty()).then_some(Departure { number, color, book }));
    }
    departures
}
