use dvaoka_dots::{Field, ParseFieldError, ParsePointError, Point, Size, SizeError};

#[test]
fn every_point_reads_back_from_its_name() {
    for at in Size::new(52, 52).unwrap().points() {
        assert_eq!(at.to_string().parse(), Ok(at));
        assert_eq!(at.to_string().to_lowercase().parse(), Ok(at));
    }
}

#[test]
fn columns_go_on_with_two_letters() {
    let name = |column| Point::new(column, 31).unwrap().to_string();
    assert_eq!([8, 24, 25, 38, 51].map(name), ["J32", "Z32", "AA32", "AO32", "BB32"]);
    assert_eq!("ав7".parse(), "AB7".parse::<Point>());
}

#[test]
fn bad_points_and_sizes_are_refused() {
    for text in ["", "4", "D", "I4", "ABC4", "D-4", "D4x"] {
        assert_eq!(text.parse::<Point>(), Err(ParsePointError::Malformed), "{text}");
    }
    for text in ["D0", "D53", "BC1", "ZZ1", "D999"] {
        assert_eq!(text.parse::<Point>(), Err(ParsePointError::OutOfRange), "{text}");
    }
    assert_eq!("39×32".parse(), Ok(Size::STANDARD));
    assert_eq!("53".parse::<Size>(), Err(SizeError::OutOfRange));
    assert_eq!("big".parse::<Size>(), Err(SizeError::Malformed));
    assert_eq!("X.\n.".parse::<Field>(), Err(ParseFieldError::Row(2)));
}
