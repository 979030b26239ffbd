//! The search against a plain replay, and the book against the referee.

mod reference;

use dvaoka_explorer::{Line, Pattern, Tally, book};
use dvaoka_record::{Tree, read_text};
use dvaoka_rules::{Board, Color, Game, Move, Point, PointSet, RuleSet, Size};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

fn tree(sgf: &str) -> Tree {
    read_text(sgf).unwrap().remove(0).tree
}

fn find(pattern: &str, game: &str) -> Option<String> {
    let found =
        Pattern::from_root(&tree(pattern)).unwrap().find(&Line::new(&tree(game)).unwrap())?;
    let next = found.next.map(|(color, at)| format!(" {} {at}", color.letter()));
    Some(format!("{}{}", found.moves, next.unwrap_or_default()))
}

#[test]
fn it_agrees_with_a_plain_replay_through_captures_and_passes() {
    let (mut random, size) = (StdRng::seed_from_u64(1), Size::square(5).unwrap());
    let mut play = |_| {
        let mut game = Game::new(size, RuleSet::NewZealand);
        for _ in 0..50 {
            let at = game.legal_points().choose(&mut random).filter(|_| random.random_bool(0.95));
            let _ = game.play(at.map_or(Move::Pass, Move::Play));
        }
        game
    };
    let games: Vec<_> = (0..60).map(&mut play).collect();
    let trees: Vec<_> = games.iter().map(Tree::from_game).collect();
    let mut matches = 0;
    for game in &games {
        let board = game.after(random.random_range(0..=game.moves().len())).board().clone();
        let [columns, rows] = [0; 2].map(|_| random.random_range(0..3)..random.random_range(3..=5));
        let area: Vec<_> = size
            .points()
            .filter(|at| columns.contains(&at.column()) && rows.contains(&at.row()))
            .collect();
        let (fast, plain) = (
            Pattern::new(&board, area.iter().copied().collect()),
            reference::Plain::new(&board, &area),
        );
        for tree in &trees {
            let found = fast.find(&Line::new(tree).unwrap());
            assert_eq!(
                found.map(|it| it.moves),
                plain.find(tree),
                "{:?} {area:?} {tree}",
                board.rows()
            );
            let next = found.and_then(|it| it.next);
            assert!(next.is_none_or(|(_, at)| area.contains(&at) && board.is_vacant(at)));
            matches += usize::from(found.is_some());
        }
    }
    assert!((300..3300).contains(&matches), "{matches}");
}

#[test]
fn the_next_move_is_the_next_inside_and_in_the_patterns_own_frame() {
    let corner = "(;AB[qd]VW[ma:sg])";
    assert_eq!(find(corner, "(;B[dc];W[jj];B[];W[de])").unwrap(), "1 W P16");
    assert_eq!(find(corner, "(;B[jj];W[pq];B[po])").unwrap(), "2 W P16");
    assert_eq!(find(corner, "(;AB[qd][dp];W[oc])").unwrap(), "0 W P17");
    assert_eq!(find(corner, "(;B[qe];W[qd])"), None);
    assert_eq!(find(corner, "(;SZ[13];B[kd])"), None);
    assert_eq!(find("(;SZ[9:13]AB[cb])", "(;SZ[13:9];B[bc])").unwrap(), "1");
    assert_eq!(find("(;SZ[9])", "(;SZ[9];AB[cc];W[dd])"), None);
    // A capture from outside ends the pattern.
    assert_eq!(find("(;AB[ab]AW[aa]VW[aa:ab])", "(;AB[ab]AW[aa];B[ba];W[jj];B[aa])").unwrap(), "0");
}

#[test]
fn mirrored_moves_count_as_one_with_the_results_of_whoever_played_them() {
    let (pattern, mut tally) =
        (Pattern::from_root(&tree("(;AB[pd]VW[ma:sg])")).unwrap(), Tally::default());
    for game in ["(;B[pd];W[qf])", "(;B[pd];W[nc])", "(;B[jj];W[dp];B[cn])"] {
        tally.add(pattern.find(&Line::new(&tree(game)).unwrap()).unwrap(), Some(Color::White));
    }
    let next: Vec<_> = tally
        .finish()
        .iter()
        .map(|it| (it.color, it.at.to_string(), it.count, it.won, it.lost))
        .collect();
    assert_eq!(next, [(Color::White, "R14".into(), 3, 2, 1)]);
}

fn departures(size: Size, moves: &[(Color, Point)]) -> Vec<book::Departure> {
    let mut board = Board::new(size);
    book::departures((1..).zip(moves).map(|(number, &(color, at))| {
        let before = board.clone();
        board.play(color, at).unwrap();
        (number, before, color, at)
    }))
}

#[test]
fn no_line_of_the_book_leaves_it_in_any_corner_or_color() {
    let lines = read_text(include_str!("../src/book.sgf")).unwrap();
    assert!(lines.len() > 100);
    for (line, turn) in lines.iter().step_by(5).zip(dvaoka_rules::Symmetry::ALL.iter().cycle()) {
        let game = line.tree.replay().unwrap().into_game();
        let turned =
            |&(color, mv): &(Color, Move)| (!color, turn.point(mv.point().unwrap(), game.size()));
        assert_eq!(
            departures(game.size(), &game.moves().iter().map(turned).collect::<Vec<_>>()),
            []
        );
    }
}

#[test]
fn the_moves_offered_at_a_departure_would_have_stayed_in_the_book() {
    let at = |name: &str| name.parse::<Point>().unwrap();
    let openings = [
        (Size::SMALL, ["E5", "A1"]),
        (Size::STANDARD, ["D4", "A1"]),
        (Size::STANDARD, ["Q16", "A1"]),
    ];
    for (size, [first, second]) in openings {
        let mut moves = [(Color::Black, at(first)), (Color::White, at(second))];
        let [left] = &departures(size, &moves)[..] else { panic!("one departure") };
        assert_eq!((left.number, left.color), (2, Color::White));
        for &better in &left.book {
            moves[1].1 = better;
            assert_eq!(departures(size, &moves), []);
        }
    }
    assert_eq!(book::moves(&Pattern::new(&Board::new(Size::MEDIUM), PointSet::new())), []);
}
