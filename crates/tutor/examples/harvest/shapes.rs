//! The shapes that have names, and the positions one or two moves on from them.

use std::error::Error;

use dvaoka_rules::{Board, Color, Point, PointSet, Size};
use dvaoka_solver::liberties_after;
use rand::seq::SliceRandom;

use crate::{after, setting::Setter, widened};

/// The most problems from one diagram.
const EACH: usize = 7;

/// White's groups, with the empty columns to their left, by the bottom edge of the board.
const SHAPES: &[(&str, u8, &str)] = &[
    ("l-group", 0, ".X..../..XX../.OOX../..OX../..OX.X/......"),
    ("l-group", 0, ".XXX../.OOX../..OX../..OX.X/......"),
    ("l-plus-one", 0, ".X..../..X.../.OXX../.OOX../..OX../..OX.X/......"),
    ("l-plus-one", 0, ".X...../..XX.../.OOX.../..OXX../..OOX.X/......."),
    ("l-plus-two", 0, ".X...../.XX..../.OXX.../.OOX.../..OXX../..OOXX./......."),
    ("tripod", 0, "..X..../..X..../..XX.../.OOXXXX/...O.../......."),
    ("tripod", 0, "..X..../..X..../.XXX.../.OOXXXX/...O.../......."),
    ("tripod", 0, "..X..../..X..../..XX.../.OOXXXX/...OX../......."),
    ("door", 6, "..XXXX..../.XOOOOXX../XXO..OOX.X/.........."),
    ("second-line", 4, "..XXXXXXX../XXOOOOOOOXX/..........."),
    ("second-line", 4, "..XXXXXXXX../XXOOOOOOOOXX/............"),
    ("second-line", 4, "..XXXXXX../XXOOOOOOXX/.........."),
    ("corner-row", 0, "XXXXXX./OOOOOXX/......."),
    ("corner-row", 0, "XXXXXXX./OOOOOOXX/........"),
    ("bent-four", 0, "XXX.../OOXXX./.OOOX./...OX."),
    ("bent-four", 0, ".X..../..X.../OOXXX./.OOOX./...OX."),
    ("rectangular-six", 0, "XXXX./OOOOX/...OX/...OX"),
    ("rectangular-six", 0, "XXXXX./OOOOX./...O.X/...OXX"),
];

pub fn set(setter: &mut Setter) -> Result<(), Box<dyn Error>> {
    for &(name, left, rows) in SHAPES {
        let mut board = Board::new(Size::square(19)?);
        for (row, line) in (0..).zip(rows.rsplit('/')) {
            let stones = (left..).zip(line.chars()).filter(|&(_, symbol)| symbol != '.');
            let color = |symbol| Some(if symbol == 'X' { Color::Black } else { Color::White });
            board
                .edit(stones.filter_map(|(column, symbol)| {
                    Some((Point::new(column, row)?, color(symbol)))
                }));
        }
        let group = board.stones(Color::White);
        let target = group.iter().max_by_key(|&at| board.group_size(at)).ok_or("no group")?;
        let near: PointSet =
            widened(&board, group).iter().filter(|&at| board.size().line(at) <= 2).collect();

        // The shape itself, then after one move of either player's, then after an exchange.
        let mut tries = Color::ALL.map(|color| moves(&board, color, near)).concat();
        tries.shuffle(&mut setter.random);
        let mut answered: Vec<_> =
            (tries.iter()).flat_map(|(next, color)| moves(next, !*color, near)).collect();
        answered.shuffle(&mut setter.random);
        let later = tries.iter().chain(answered.iter().take(40)).map(|(next, _)| next);
        let mut count = 0;
        for position in [&board].into_iter().chain(later) {
            count +=
                usize::from(count < EACH && setter.offer(position, target, false, Some(name))?);
        }
        eprintln!("{name}: {count}");
    }
    Ok(())
}

fn moves(board: &Board, color: Color, near: PointSet) -> Vec<(Board, Color)> {
    let sound = near
        .iter()
        .filter(|&at| board.is_legal(color, at) && liberties_after(board, color, at) > 1);
    sound.map(|at| (after(board, color, Some(at)), color)).collect()
}
