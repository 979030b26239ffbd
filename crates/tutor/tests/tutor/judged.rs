//! Steps that a network has judged, and the tests that end the chapters.

use dvaoka_rules::{Move, Point};
use dvaoka_text::Lang;
use dvaoka_tutor::{Action, Chapter, Course, FaultKind, Input, Lesson, Step, Verdict};

use crate::mv;

const STEP: &str = r#"
format = 1
[[step]]
id = "s"
do = "judge"
size = 5
black = "C3"
answers = "B4"
losses = """
9 9 9 9 9
9 0 1 3 9
9 4 X 4 9
9 4 4 0 9
9 9 9 9 9
"""
"#;

fn lesson(source: &str) -> Result<Lesson, dvaoka_tutor::Fault> {
    Lesson::parse("a", source, &[(Lang::En, "title = T\ns = Play.\ns-done = The idea.")])
}

#[test]
fn every_good_move_is_accepted_and_the_others_are_told_their_cost() {
    let lesson = lesson(STEP).unwrap();
    let reply = |at| lesson.steps[0].answer(Lang::En, &[], Input::Move(mv(at))).unwrap();
    assert_eq!((reply("B4").verdict, reply("B4").text.as_str()), (Verdict::Solved, "The idea."));
    // The lesson's words are about its own move, so that is what the board ends on.
    let other = reply("D2");
    assert_eq!((other.verdict, other.frames[0].last), (Verdict::Solved, Some(mv("D2"))));
    assert_eq!(other.frames.last().unwrap().board, reply("B4").frames[0].board);
    assert_eq!(reply("C4").verdict, Verdict::Void);
    assert!(reply("D4").text.contains("judgment this loses about 3 points"));
    assert!(reply("A1").text.starts_with("The first line"));
}

#[test]
fn losses_of_another_position_and_an_answer_that_loses_are_faults() {
    let moved = lesson(&STEP.replace("black = \"C3\"", "black = \"C2\"")).unwrap_err();
    assert_eq!(*moved.kind, FaultKind::Field("losses"));
    assert_eq!(
        lesson(&STEP.replace("answers = \"B4\"", "answers = \"D4\"")).unwrap().check().len(),
        1
    );
}

/// Checks what the tutor's own sentences say of the board.
fn check_reply(step: &Step, at: Point) -> Verdict {
    let reply = step.answer(Lang::En, &[], Input::Move(at.into())).unwrap();
    let Some(shown) = reply.frames.first().map(|frame| &frame.board) else { return reply.verdict };
    let (line, color) = (shown.size().line(at), Some(step.start.turn));
    assert_eq!(shown.stone(at), color);
    let friends =
        shown.neighbors(at).chain(shown.diagonals(at)).filter(|&it| shown.stone(it) == color);
    for (words, holds) in [
        ("The first line is", line == 1),
        ("The second line is", line == 2),
        ("has only one liberty", shown.liberty_count(at) == 1),
        ("That makes an empty triangle", friends.count() >= 2 && shown.group_size(at) >= 3),
    ] {
        assert!(holds || !reply.text.contains(words), "{}, {at}: {}", step.id, reply.text);
    }
    assert!(reply.verdict != Verdict::Wrong || reply.text.contains("computer’s judgment"));
    reply.verdict
}

#[test]
fn every_move_of_every_judged_step_gets_a_true_answer() {
    let steps = Course::built_in().lessons().iter().flat_map(|lesson| &lesson.steps);
    let judged: Vec<_> = steps.filter(|step| step.is_judged()).collect();
    assert!(judged.len() >= 80);
    for step in judged {
        let verdicts: Vec<_> =
            step.moves_in_view().iter().map(|at| check_reply(step, at)).collect();
        assert!(verdicts.contains(&Verdict::Wrong), "{}", step.prompt.get(Lang::En));
        let hinted = step.hint(Lang::Uk, &[]).unwrap().answer.and_then(Move::point).unwrap();
        assert_eq!(check_reply(step, hinted), Verdict::Solved);
    }
}

#[test]
fn each_chapter_has_a_test_and_ends_in_a_game() {
    for chapter in Course::built_in().lessons().chunk_by(|a, b| a.chapter == b.chapter) {
        let last = chapter.last().unwrap();
        assert!(matches!(last.steps.last().unwrap().action(), Action::Game { .. }), "{}", last.id);
        assert!(chapter.iter().rev().take(2).any(|lesson| lesson.is_test), "{}", last.id);
    }
    assert!(Chapter::WholeGame < Chapter::Shape && Chapter::Endgame < Chapter::Extra);
}
