//! Points, sizes, komi and boards as people type them.

use dvaoka_rules::{
    Board, Komi, KomiError, Outcome, ParseBoardError, ParsePointError, Point, RuleSet, Size,
    SizeError, Symmetry,
};

use crate::at;

#[test]
fn every_point_reads_back_as_it_is_written() {
    for point in Size::square(25).unwrap().points() {
        assert_eq!(at(&point.to_string().to_lowercase()), point);
    }
    assert_eq!((at("J1").column(), at("A25").row()), (8, 24));
}

#[test]
fn cyrillic_look_alikes_are_read_as_latin() {
    assert_eq!(
        ["а1", "В2", "с3", "Е 5", "н8", "т19"].map(at),
        ["A1", "B2", "C3", "E5", "H8", "T19"].map(at)
    );
}

#[test]
fn a_bad_point_says_what_is_wrong() {
    use ParsePointError::{ColumnI, Malformed, NoSuchRow};
    let errors = ["I5", "і5", "A0", "A26", "A999", "", "4D", "D+4", "Ж4"]
        .map(|text| text.parse::<Point>().unwrap_err());
    assert_eq!(
        errors,
        [
            ColumnI, ColumnI, NoSuchRow, NoSuchRow, NoSuchRow, Malformed, Malformed, Malformed,
            Malformed
        ]
    );
}

#[test]
fn komi_takes_a_comma_and_only_half_points() {
    assert_eq!(
        ["5,5", " -3.0", "−0,5"].map(|text| text.parse::<Komi>().unwrap().halves()),
        [11, -6, -1]
    );
    let errors = ["6.25", "NaN", "1e9"].map(|text| text.parse::<Komi>().unwrap_err());
    assert_eq!(errors, [KomiError::Fraction, KomiError::Malformed, KomiError::OutOfRange]);
}

#[test]
fn sizes_and_rule_sets_are_read_by_name() {
    assert_eq!("9×13".parse(), Size::new(9, 13));
    assert_eq!(["1", "26x9", "-9"].map(str::parse::<Size>), [Err(SizeError::OutOfRange); 3]);
    assert_eq!("New Zealand".parse(), Ok(RuleSet::NewZealand));
    assert_eq!("..\n...".parse::<Board>(), Err(ParseBoardError::Ragged(2)));
}

#[test]
fn each_symmetry_is_distinct_and_has_an_inverse() {
    let board: Board = "X O .\n. . .".parse().unwrap();
    let images = Symmetry::ALL.map(|symmetry| symmetry.board(&board));
    for (index, (symmetry, image)) in Symmetry::ALL.iter().zip(&images).enumerate() {
        assert_eq!(symmetry.inverse().board(image), board);
        assert!(!images[..index].contains(image));
    }
}

#[test]
fn a_result_reads_back_as_it_is_written() {
    for text in ["B+3.5", "W+12", "B+R", "W+T", "B+", "0", "Void"] {
        assert_eq!(text.parse::<Outcome>().unwrap().to_string(), text);
    }
    for text in ["", "B", "+3", "B+0", "B+-1", "W+inf", "W+NaN", "X+R", "B+R+"] {
        assert!(text.parse::<Outcome>().is_err(), "{text}");
    }
}

#[test]
fn ranks_are_read_as_people_write_them() {
    let read = |text: &str| text.parse::<dvaoka_rules::Rank>().map(|rank| rank.to_string()).ok();
    for (text, rank) in
        [(" 12 Kyu", "12k"), ("30к", "30k"), ("2\u{a0}дан", "2d"), ("5k?", "5k"), ("9P", "9p")]
    {
        assert_eq!(read(text).as_deref(), Some(rank));
    }
    for text in ["", "12", "k", "0k", "31k", "10d", "-3k", "1.5d", "999k", "3 ґо"] {
        assert_eq!(read(text), None, "{text}");
    }
}
