//! The lessons on Dots.

use dvaoka_rules::Color;
use dvaoka_text::Lang;
use dvaoka_tutor::{Course, Input, Progress, Reply, Verdict};

use crate::mv;

fn play(lesson: &str, step: &str, at: &str) -> Reply {
    let step = Course::dots().lesson(lesson).unwrap().step(step).unwrap();
    step.answer(Lang::En, &[], Input::Move(mv(at))).unwrap()
}

#[test]
fn every_move_that_reaches_the_edge_is_right() {
    for at in ["C1", "A5", "C7"] {
        let reply = play("dots-rules", "ground", at);
        assert_eq!(reply.verdict, Verdict::Solved, "{at}");
        let field = reply.frames[0].field.as_ref().unwrap();
        assert_eq!(field.after_grounding(Color::Black), field.captured(), "{at}");
    }
    assert_eq!(play("dots-rules", "ground", "B6").verdict, Verdict::Wrong);
}

#[test]
fn a_captured_dot_stays_and_a_captured_stone_leaves() {
    let end = play("dots-bridge", "surround", "E4").frames.pop().unwrap();
    assert_eq!(end.field.unwrap().rows()[3], "..XOX..");
    assert_eq!(end.board.rows()[3], "..X.X..");

    let end = play("dots-rules", "ring", "E4").frames.pop().unwrap();
    assert_eq!(end.board.rows(), end.field.unwrap().rows());
    assert!(play("dots-rules", "ring", "D4").text.contains("a dot"));
}

#[test]
fn the_count_is_of_the_wall_that_the_learner_built() {
    for (at, points) in [("D4", 21), ("C4", 20)] {
        let score = play("dots-bridge", "territory", at).score.unwrap();
        assert_eq!(score.territory.black.len(), points);
    }
}

#[test]
fn a_step_of_dots_keeps_the_place_in_the_course() {
    let (course, mut progress) = (Course::built_in(), Progress::default());
    let (ko, dots) = (course.lesson("ko").unwrap(), &Course::dots().lessons()[0]);
    progress.complete(ko, &ko.steps[0]);
    progress.complete(dots, &dots.steps[0]);
    assert!(progress.has_done(dots, &dots.steps[0]));
    assert_eq!(progress.next_step(course).unwrap().1.id, "retake");
}
