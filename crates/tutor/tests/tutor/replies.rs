//! What the tutor says of a move, against the play that it shows.

use dvaoka_rules::{Board, Color, Move};
use dvaoka_solver::{Goal, Solver};
use dvaoka_text::Lang;
use dvaoka_tutor::{Course, Exercise, Input, Problem, Reply, Verdict};

use crate::mv;

/// The reply to a first move at a place such as `ladder/first`, or in a problem.
fn reply(place: &str, at: &str) -> Reply {
    let Some((lesson, step)) = place.split_once('/') else {
        let problem = Problem::built_in().iter().find(|problem| problem.id == place).unwrap();
        return Exercise::try_from(problem).unwrap().answer(Lang::En, &[], mv(at)).unwrap();
    };
    let step = Course::built_in().lesson(lesson).unwrap().step(step).unwrap();
    step.answer(Lang::En, &[], Input::Move(mv(at))).unwrap()
}

fn line(reply: &Reply) -> String {
    let moves: Vec<_> = reply.frames.iter().map(|frame| frame.last.unwrap().to_string()).collect();
    moves.join(" ")
}

#[test]
fn every_sentence_in_the_course_is_true_for_every_legal_move() {
    for lesson in Course::built_in().lessons() {
        assert_eq!(lesson.check_replies(Lang::En), [], "{}", lesson.id);
    }
}

/// The example `response` does this for all of them.
#[test]
fn every_sentence_in_an_easy_problem_of_each_theme_is_true_for_every_legal_move() {
    for theme in Problem::built_in().chunk_by(|a, b| a.theme == b.theme) {
        let problem = theme[theme.len() / 4].variant(11.into()).unwrap();
        let checked = Exercise::try_from(&problem).unwrap().check_replies(Lang::Uk);
        assert_eq!(checked, Ok(()), "{}", problem.id);
    }
}

#[test]
fn a_seki_is_still_a_seki_where_its_line_ends() {
    for id in ["vital-point-8cabd4c1", "live-068068d5"] {
        let problem = Problem::built_in().iter().find(|problem| problem.id == id).unwrap();
        assert_eq!(Exercise::try_from(problem).unwrap().check_replies(Lang::En), Ok(()), "{id}");
    }
    assert!(reply("vital-point-8cabd4c1", "B9").text.contains("That is a seki"));
}

#[test]
fn a_refutation_shows_what_its_words_say() {
    let cases = [
        ("ko-threats/threat", "E5", "E5 C7", "calmly end the ko"),
        ("ko-threats/threat", "J2", "J2", "a threat too"),
        ("ko-threats/finish", "B8", "B8 D7", "take the ko again"),
        ("borders/close", "E4", "E4 C4", "White walks in"),
        ("ko-threats/ignored", "G6", "G6 J3", "the outcome is in doubt"),
        ("edge/in-time", "C1", "C1 E2 E1 D1", "leads to a ko"),
        ("races/first", "A9", "A9 D1 C1 B1 E1 F1", "captures your stones"),
        ("capture/run", "A1", "A1 E4", "captures the marked stone."),
        ("capture/one", "A1", "A1 D3", "the group has 3 liberties"),
    ];
    for (place, at, shown, words) in cases {
        let reply = reply(place, at);
        assert_eq!((reply.verdict, line(&reply).as_str()), (Verdict::Wrong, shown), "{place}");
        assert!(reply.text.contains(words), "{place} {at}: {}", reply.text);
    }
    let ko = reply("edge/in-time", "C1").frames.pop().unwrap();
    assert!(ko.board.ko(Color::Black).is_some());
}

#[test]
fn a_move_that_captures_by_a_long_way_is_not_called_a_mistake() {
    let reply = reply("ko-threats/ignored", "H5");
    assert_eq!((reply.verdict, reply.history), (Verdict::Void, Vec::<Move>::new()));
}

#[test]
fn the_escape_that_is_shown_outlasts_a_pursuit_that_catches_the_other() {
    let cases = [
        ("ladder/first", "F6", "F8", "G6"),
        ("ladder/side", "F4", "H4", "F3"),
        ("net/cast", "D4", "G6", "E4"),
        ("ladder-7fe73c4d", "F4", "H4", "F3"),
    ];
    for (place, target, at, weaker) in cases {
        let is_caught = |board: &Board| {
            let mut solver = Solver::open(board, target.parse().unwrap()).unwrap().with_slack(4);
            solver.reaches(board, Color::Black, Goal::Capture) == Some(true)
        };
        let reply = reply(place, at);
        let mut other = reply.frames[0].board.clone();
        other.play(Color::White, weaker.parse().unwrap()).unwrap();
        assert!(is_caught(&other) && !is_caught(&reply.frames[1].board), "{place}");
        assert!(reply.text.contains("for now: the group has 3 liberties"), "{}", reply.text);
    }
}
