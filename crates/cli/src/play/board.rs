//! A board in the terminal: stones on wood where there are colors, and plain letters elsewhere.

use console::{Style, colors_enabled};
use dvaoka_rules::{Board, Color, PointSet};

const WOOD: u8 = 179;
const LINES: u8 = 94;

/// The board with coordinates on all sides, and brackets around the `marked` points.
pub fn draw(board: &Board, marked: PointSet) -> String {
    let size = board.size();
    let stars = size.star_points();
    let ink = |color| Style::new().color256(color).on_color256(WOOD);
    let points: Vec<_> = size.points().collect();
    let rows = points.chunks(size.width().into());
    let letters: String =
        points[..size.width().into()].iter().flat_map(|at| [' ', at.letter()]).collect();

    let mut lines = vec![format!("   {letters}")];
    for row in rows {
        let mut cells = Vec::new();
        let mut after_mark = false;
        for &at in row {
            let gap = match (after_mark, marked.contains(at)) {
                (false, true) => '(',
                (true, false) => ')',
                _ => ' ',
            };
            after_mark = marked.contains(at);
            let (plain, drawn, color) = match board.stone(at) {
                Some(Color::Black) => ('X', '●', 16),
                Some(Color::White) => ('O', '●', 231),
                None if stars.contains(at) => ('+', '+', LINES),
                None => ('.', '·', LINES),
            };
            cells.push(ink(160).apply_to(gap).to_string());
            cells.push(
                ink(color).apply_to(if colors_enabled() { drawn } else { plain }).to_string(),
            );
        }
        let (number, end) =
            (row[0].row() + 1, ink(160).apply_to(if after_mark { ')' } else { ' ' }));
        lines.push(format!("{number:>2} {}{end} {number}", cells.concat()));
    }
    lines.push(format!("   {letters}"));
    lines.join("\n")
}
