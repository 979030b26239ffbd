//! Finding a part of a position in a game.
//!
//! A pattern has sixteen forms: eight orientations, each with either colors. For each form the search
//! keeps the number of points at which the board differs from it. A table says what any change does
//! to all sixteen numbers, so a move costs one vector addition and one test for zero, and no index
//! has to be built or stored.

use dvaoka_record::{Error, Tree};
use dvaoka_rules::{Board, Color, Point, PointSet, Size, Symmetry};

use crate::line::{Change, Line};

const FORMS: usize = 16;

type Counts = [i16; FORMS];

/// Stones and empty points in a rectangle of a board.
pub struct Pattern {
    /// One for each shape of board: a turned 9×13 is a 13×9.
    tables: Vec<Table>,
}

struct Table {
    size: Size,
    /// The differences from an empty board. A form that does not fit the board never reaches 0.
    start: Counts,
    /// By [`Change::key`].
    effects: Box<[Counts; Change::KEYS]>,
    /// By [`Point::index`] in the game: where each form has that point in the pattern.
    sources: Vec<[Option<Point>; FORMS]>,
}

/// Where a game first shows a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The moves played by then, passes included.
    pub moves: usize,
    /// The next move inside the rectangle, in the pattern's own orientation and colors. Of moves that
    /// a symmetric pattern makes equal, it is always the same one.
    pub next: Option<(Color, Point)>,
    /// Whether the game has the colors the other way round.
    pub swapped: bool,
}

fn in_form(color: Color, form: usize) -> Color {
    if form < Symmetry::ALL.len() { color } else { !color }
}

impl Pattern {
    /// What a board has on these points. With none, that is the whole board.
    pub fn new(board: &Board, area: PointSet) -> Self {
        let size = board.size();
        let points: Vec<_> =
            size.points().filter(|&at| area.is_empty() || area.contains(at)).collect();
        let mut sizes: Vec<_> = Symmetry::ALL.iter().map(|turn| turn.size(size)).collect();
        sizes.dedup();
        Self {
            tables: sizes.into_iter().map(|turned| Table::new(board, &points, turned)).collect(),
        }
    }

    /// The stones that a record's root sets up, inside the rectangle around its `VW`.
    pub fn from_root(tree: &Tree) -> Result<Self, Error> {
        let size = tree.settings()?.size;
        let mut board = Board::new(size);
        board.edit(tree.root().set_up(size));
        Ok(Self::within(&board, tree.root().points("VW", size)))
    }

    /// What a board has in the smallest rectangle around these points, or with none on all of it.
    pub fn within(board: &Board, corners: PointSet) -> Self {
        let spans = |at: Point, line: fn(Point) -> u8| {
            corners.iter().any(|it| line(it) <= line(at))
                && corners.iter().any(|it| line(it) >= line(at))
        };
        let inside =
            board.size().points().filter(|&at| spans(at, Point::column) && spans(at, Point::row));
        Self::new(board, inside.collect())
    }

    /// The first position of a game that shows it, at the same distance from every edge.
    #[expect(
        clippy::needless_bitwise_bool,
        reason = "without a branch, the test is one instruction"
    )]
    pub fn find(&self, line: &Line) -> Option<Found> {
        let table = self.tables.iter().find(|table| table.size == line.size)?;
        let mut counts = table.start;
        let end = line.changes.iter().position(|&change| {
            let effect = &table.effects[change.key()];
            counts = std::array::from_fn(|form| counts[form].wrapping_add(effect[form]));
            counts.iter().fold(false, |any, &count| any | (count == 0)) && change.ends_position()
        })?;
        let (before, after) = line.changes.split_at(end + 1);
        let moves = before.iter().filter(|change| change.is_move()).count();
        let forms = counts.map(|count| count == 0);
        let next = table.next(forms, after);
        let form = next.map(|(form, ..)| form).or(forms.iter().position(|&fits| fits))?;
        Some(Found {
            moves,
            next: next.map(|(_, color, at)| (color, at)),
            swapped: form >= Symmetry::ALL.len(),
        })
    }
}

impl Table {
    fn new(board: &Board, points: &[Point], size: Size) -> Self {
        let effects = vec![[0; FORMS]; Change::KEYS].try_into().expect("the length just given");
        let mut table =
            Self { size, start: [1; FORMS], effects, sources: vec![[None; FORMS]; Point::INDICES] };
        for form in 0..FORMS {
            let turn = Symmetry::ALL[form % Symmetry::ALL.len()];
            if turn.size(board.size()) != size {
                continue;
            }
            table.start[form] =
                points.iter().filter(|&&at| board.stone(at).is_some()).count() as i16;
            for &source in points {
                let (at, wanted) = (turn.point(source, board.size()), board.stone(source));
                table.sources[at.index()][form] = Some(source);
                for color in Color::ALL {
                    let effect =
                        wanted.map_or(1, |wanted| -i16::from(in_form(wanted, form) == color));
                    table.effects[Change::new(color, at, false).key()][form] = effect;
                    table.effects[Change::new(color, at, true).key()][form] = -effect;
                }
            }
        }
        table
    }

    /// The first move inside any of these forms. One that is changed from outside, as by a capture,
    /// no longer shows the pattern.
    fn next(&self, mut forms: [bool; FORMS], changes: &[Change]) -> Option<(usize, Color, Point)> {
        for &change in changes {
            let sources = &self.sources[change.index()];
            if change.is_move() {
                let inside = (0..FORMS).filter(|&form| forms[form]);
                let seen = inside
                    .filter_map(|form| Some((form, in_form(change.color(), form), sources[form]?)));
                let top_right = seen
                    .max_by_key(|&(_, color, at)| (color == Color::Black, at.column(), at.row()));
                if top_right.is_some() {
                    return top_right;
                }
            } else {
                forms = std::array::from_fn(|form| forms[form] && sources[form].is_none());
            }
        }
        None
    }
}
