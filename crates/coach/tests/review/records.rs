//! Odd records, trying again, and the forms that a review is written in.

use dvaoka_coach::{Coach, Kind, Review, Subject, SubjectError};
use dvaoka_record::Tree;
use dvaoka_rules::Color;
use dvaoka_text::Lang;

use crate::review;

/// Black's three cutting stones are in atari, and Black plays in a corner, twice.
const OVERSIGHT: &str = "(;SZ[9]AB[ed][ee][ef][eb][cb][gb]AW[dd][de][df][fd][fe][ff][eg]PL[B];B[ai]C[mine];W[ia];B[ii])";

fn tree(sgf: &str) -> Tree {
    dvaoka_record::read_text(sgf).unwrap().remove(0).tree
}

#[test]
fn one_fight_is_one_moment_and_the_first_oversight_stands_for_it() {
    let (_, review) = review(&tree(OVERSIGHT));
    let moments = review.moments(Some(Color::Black));
    assert_eq!(
        moments.iter().map(|m| (m.number, m.kind())).collect::<Vec<_>>(),
        [(1, Kind::LeftInAtari)]
    );
    assert!(moments[0].text(Lang::Uk).starts_with("Ваша група на E4 мала одну свободу"));
    assert_eq!(review.moments(Some(Color::White))[0].kind(), Kind::MissedCapture);
    assert_eq!(
        serde_json::from_str::<Review>(&serde_json::to_string(&review).unwrap()).unwrap(),
        review
    );
}

#[test]
fn another_try_is_accepted_only_if_it_puts_things_right() {
    let (subject, review) = review(&tree(OVERSIGHT));
    let mut coach = Coach::new(&dvaoka_engine::builtin_network());
    let mut retry = |at: &str| {
        coach.retry(&subject.turns()[0], &review.mistakes[0], at.parse().unwrap()).map(|m| m.kind())
    };
    assert_eq!(
        [retry("E7"), retry("A1"), retry("A9")],
        [None, Some(Kind::LeftInAtari), Some(Kind::LeftInAtari)]
    );
}

#[test]
fn odd_records_get_a_review_or_a_reason() {
    let odd = [
        "(;SZ[9]HA[2]AB[cg][gc];W[ee];B[cc])",
        "(;SZ[9]RE[W+R];B[ee])",
        "(;SZ[5:7];B[cc];B[dd];W[];B[];W[bb];AE[cc]AW[aa];B[cc])",
        "(;SZ[2];B[];W[])",
    ];
    for sgf in odd {
        assert_eq!(
            review(&tree(sgf)).1.moves.len(),
            sgf.matches(";B[").count() + sgf.matches(";W[").count()
        );
    }
    let (subject, illegal) = review(&tree("(;SZ[9];B[ee];W[ee];B[cc])"));
    assert!(
        !subject.turns()[1].is_legal()
            && illegal.mistakes.iter().all(|mistake| mistake.number != 2)
    );
    assert!(matches!(Subject::try_from(&tree("(;SZ[9]AB[ee])")), Err(SubjectError::NoMoves)));
    let endless = format!("(;SZ[9]{})", ";B[];W[]".repeat(800));
    assert!(matches!(Subject::try_from(&tree(&endless)), Err(SubjectError::TooLong)));
}

#[test]
fn any_move_is_replayed_as_the_record_has_it() {
    let record = tree("(;SZ[5]AB[aa];W[ba];B[cc];W[ab];AE[cc]AW[ee];B[dd];B[dc];W[];B[];W[aa])");
    let subject = Subject::try_from(&record).unwrap();
    assert_eq!((subject.move_count(), subject.replay().count()), (8, 8));
    for turn in subject.replay() {
        let expected = record.replay_to(record.settings().unwrap(), turn.number - 1).into_game();
        assert_eq!(turn.before.board().rows(), expected.board().rows());
        assert_eq!(turn.before.captures(), expected.captures());
    }
    assert!(subject.replay_to(0).is_none() && subject.replay_to(9).is_none());
}

#[test]
fn only_a_game_of_some_length_is_well_played() {
    let (_, mut review) = review(&tree("(;SZ[9];B[ee];W[])"));
    assert_eq!(review.all_clear(Some(Color::White), Lang::En), None);
    assert!(
        review
            .mistakes
            .iter()
            .all(|pass| pass.kind() != Kind::EarlyPass || pass.reason.stones.len() == 1)
    );
    review.mistakes.clear();
    let says = |review: &Review, color| review.all_clear(Some(color), Lang::En).unwrap();
    assert!(says(&review, Color::White).starts_with("White played no stone"));
    assert!(says(&review, Color::Black).contains("too short"));
    review.moves = review.moves.repeat(10);
    assert!(says(&review, Color::Black).ends_with("Well played!"));
    assert!(says(&review, Color::White).starts_with("White played no stone"));
}

#[test]
fn a_review_can_be_called_off() {
    let subject = Subject::try_from(&tree(OVERSIGHT)).unwrap();
    assert_eq!(
        Coach::new(&dvaoka_engine::builtin_network()).review(&subject, |moves| moves.len() < 2),
        None
    );
}

#[test]
fn the_annotated_record_keeps_its_game_and_the_page_keeps_names_as_text() {
    let mut record = tree(OVERSIGHT);
    let (subject, review) = review(&record);
    review.annotate(&subject, &mut record, None, Lang::En);
    let sgf = record.to_string();
    assert!(
        sgf.contains("C[mine\n\nMove 1, Black: Left in atari")
            && sgf.contains("BM[1]")
            && sgf.contains("SQ[ec]"),
        "{sgf}"
    );
    assert_eq!(
        tree(&sgf).replay().unwrap().game().moves(),
        tree(OVERSIGHT).replay().unwrap().game().moves()
    );

    let page = review.html(&subject, "<script>&", None, Lang::Uk);
    assert!(
        page.contains("<h1>&lt;script&gt;&amp;</h1>")
            && !page.contains("<script")
            && !page.contains("src=")
    );
    assert!(page.matches("<svg").count() >= 3);
}

#[test]
fn a_pass_with_only_dead_stones_left_is_no_mistake() {
    let won = "(;SZ[9]KM[5.5]AB[eb][fb][bc][cc][dc][ed][gd][ee][fe][cf][df][ef][hf][bg][dg][gg][bh][eh][fh][ai]\
               AW[ec][fc][gc][bd][cd][dd][be][ce][ge][bf][ff][gf][ag][cg][eg][fg][ch][dh][ei];W[];B[])";
    let (_, review) = review(&tree(won));
    let kinds: Vec<_> = review.moments(Some(Color::Black)).iter().map(|it| it.kind()).collect();
    assert!(!kinds.contains(&Kind::EarlyPass), "{kinds:?}");
}
