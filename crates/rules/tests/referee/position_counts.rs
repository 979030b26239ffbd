//! The numbers of legal positions in Tromp and Farnebäck, "Combinatorics of Go".

use dvaoka_rules::{Board, Color, Point, Size};

/// A position is legal exactly when its stones can be put down one by one with no capture or suicide.
fn completions(board: &Board, left: &[Point]) -> u64 {
    let mut count = 1;
    for (index, &at) in left.iter().enumerate() {
        for color in Color::ALL {
            let mut next = board.clone();
            if next.play(color, at).is_ok_and(|played| played.captured.is_empty()) {
                count += completions(&next, &left[index + 1..]);
            }
        }
    }
    count
}

#[test]
fn the_published_counts_come_out() {
    for (lines, published) in [(2, 57), (3, 12_675), (4, 24_318_165)] {
        let size = Size::square(lines).unwrap();
        assert_eq!(completions(&Board::new(size), &size.points().collect::<Vec<_>>()), published);
    }
}
