//! The ideas of the course, the moments that decide a game, and speaking to a player's rank.

use dvaoka_coach::{Kind, Mistake, Phase, Turn};
use dvaoka_record::Tree;
use dvaoka_rules::{Board, Color, Point};
use dvaoka_text::Lang;
use dvaoka_tutor::Course;

use crate::review;

fn tree(sgf: &str) -> Tree {
    dvaoka_record::read_text(sgf).unwrap().remove(0).tree
}

fn has_empty_triangle(board: &Board, at: Point) -> bool {
    let (x, y) = board.size().xy(at);
    let corners =
        [x.saturating_sub(1), x].into_iter().flat_map(|x| [(x, y.saturating_sub(1)), (x, y)]);
    corners.into_iter().any(|(x, y)| {
        let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        let square = square.into_iter().filter_map(|(x, y)| board.size().point(x, y));
        let count = |stone| square.clone().filter(|&point| board.stone(point) == stone).count();
        count(board.stone(at)) == 3 && count(None) == 1
    })
}

/// Whether what an idea's sentence says of the board is so.
pub fn holds(turn: &Turn, mistake: &Mistake) -> bool {
    let (me, stones, before) = (mistake.color, mistake.reason.stones, turn.before.board());
    let (played, better) = (mistake.at.point().unwrap(), mistake.best.point().unwrap());
    let (after, mut instead) = (turn.after().board().clone(), before.clone());
    instead.play_unchecked(me, better);
    let (first, size) = (stones.first().unwrap(), before.size());
    let are = |color| stones.iter().all(|at| before.stone(at) == color);
    let are_one =
        |board: &Board| stones.iter().all(|at| board.group_id(at) == board.group_id(first));
    assert!(Course::built_in().lesson(mistake.kind().lesson().unwrap()).is_some());
    match mistake.reason.kind {
        Kind::FirstLine => size.line(played) == 1 && mistake.reason.at == Some(played),
        Kind::SecondLine => size.line(played) == 2 && size.line(better) > 2,
        Kind::EmptyTriangle => has_empty_triangle(&after, played),
        Kind::Connection => are(Some(me)) && !are_one(&after) && are_one(&instead),
        Kind::MissedCut => {
            are(Some(!me)) && !are_one(before) && stones.iter().all(|at| at.distance(better) == 1)
        }
        Kind::Contact => {
            turn.before.moves().last() == Some(&(!me, first.into()))
                && before.neighbors(first).any(|at| before.stone(at) == Some(me))
                && played.distance(first) > 2
        }
        Kind::WeakGroup | Kind::Attack => {
            let owner = if mistake.reason.kind == Kind::Attack { !me } else { me };
            are(Some(owner)) && !before.pass_alive(owner, false).stones.contains(first)
        }
        Kind::EmptyCorner => {
            size.lines(better)[1] <= 4
                && size.points().all(|at| at.distance(better) > 3 || before.is_vacant(at))
        }
        Kind::Invasion | Kind::Reduction | Kind::LargerBorder => are(None),
        Kind::Extension => are(Some(me)) && size.line(better) <= 4 && first.distance(better) > 2,
        Kind::Slow => are(Some(me)) && after.group_id(first) == after.group_id(played),
        other => panic!("no check for {other:?}"),
    }
}

#[test]
fn an_opening_on_the_second_line_is_called_that() {
    let (subject, review) = review(&tree("(;SZ[9];B[bh];W[ee];B[bb];W[gg];B[hb];W[ec])"));
    let moments = review.moments(Some(Color::Black));
    assert!(!moments.is_empty());
    for moment in &moments {
        assert_eq!((moment.kind(), moment.lesson()), (Kind::SecondLine, Some("opening")));
        assert!(holds(subject.turn(moment.number).unwrap(), moment));
    }
    let slips = review.slips(&subject, Some(Color::Black));
    assert!(slips.iter().all(|slip| slip.phase == Phase::Opening && slip.mv.color == Color::Black));
    assert!(moments.iter().all(|moment| slips.iter().any(|slip| slip.mv.number == moment.number)));
}

#[test]
fn the_move_that_gave_up_the_lead_comes_before_larger_ones_in_a_lost_game() {
    let sgf =
        "(;SZ[9]KM[0.5];B[ee];W[eg];B[aa];W[ce];B[ia];W[ge];B[ai];W[ec];B[ii];W[ed];B[ab];W[de])";
    let (_, review) = review(&tree(sgf));
    let first = review.moments(Some(Color::Black))[0];
    assert!(first.decisive && first.text(Lang::En).contains("gave up the lead"));
    let lead_after = |number: usize| review.moves[number - 1].lead;
    assert!(lead_after(first.number - 1) > 0.0 && lead_after(first.number) < 0.0);
    assert_eq!(review.mistakes.iter().filter(|mistake| mistake.decisive).count(), 1);
}

#[test]
fn the_same_oversight_is_told_by_rank() {
    let told = |rank: &str| {
        let stones = "AB[ed][ee][ef][eb][cb][gb]AW[dd][de][df][fd][fe][ff][eg]";
        let (subject, review) = review(&tree(&format!("(;SZ[9]BR[{rank}]{stones}PL[B];B[ai])")));
        let moment = review.moments(None)[0];
        let explains = moment.text(Lang::En).contains("one liberty");
        (explains, moment.lesson(), review.caveat(&subject, Lang::En).is_some())
    };
    assert_eq!(told("22k"), (true, Some("atari"), false));
    assert_eq!(told("3k"), (true, None, false));
    assert_eq!([told("9p"), told("Meijin")], [(false, None, true); 2]);
}

#[test]
fn a_heading_names_the_players_and_the_occasion() {
    let heading = |root: &str| dvaoka_coach::heading(&tree(&format!("(;{root})")), Lang::En);
    assert_eq!(
        heading("PB[Оля]BR[12k]PW[Тарас]EV[Cup]DT[2026-05-01]"),
        "Review: Оля 12k (Black) and Тарас (White) · Cup, 2026-05-01"
    );
    assert_eq!(heading("PW[Тарас]"), "Review: Тарас (White)");
}
