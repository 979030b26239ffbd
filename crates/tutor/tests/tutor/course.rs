//! The built-in lessons: every claim, and every branch of every step.

use std::{collections::BTreeSet, fs, path::PathBuf};

use dvaoka_rules::Move;
use dvaoka_text::Lang;
use dvaoka_tutor::{Action, Chapter, Course, Input, Lesson, Reply, Step, Theme, Verdict};

use crate::{mv, referee};

fn every_lesson() -> impl Iterator<Item = &'static Lesson> {
    let taught = [Course::built_in(), Course::dots()].into_iter().flat_map(Course::lessons);
    taught.chain([Course::rules(), Course::glossary()])
}

fn step(lesson: &str, id: &str) -> &'static Step {
    Course::built_in().lesson(lesson).unwrap().step(id).unwrap()
}

fn play(step: &Step, history: &[Move], at: &str) -> Reply {
    step.answer(Lang::En, history, Input::Move(mv(at))).unwrap()
}

#[test]
fn the_course_is_long_enough_and_its_first_chapter_ends_in_a_game() {
    let lessons = Course::built_in().lessons();
    let steps = lessons.iter().flat_map(|lesson| &lesson.steps);
    let interactive =
        steps.filter(|step| !matches!(step.action(), Action::Read | Action::Game { .. }));
    assert!(lessons.len() >= 53 && interactive.count() >= 220);
    assert!(lessons.is_sorted_by_key(|lesson| lesson.chapter));
    let last = lessons.iter().rfind(|lesson| lesson.chapter == Chapter::FirstGame).unwrap();
    assert!(matches!(last.steps.last().unwrap().action(), Action::Game { capture_goal: None }));
}

#[test]
fn the_solver_and_the_referee_confirm_every_claim() {
    let faults: Vec<_> = every_lesson()
        .flat_map(|lesson| {
            lesson.check().into_iter().map(|fault| format!("{}: {fault}", lesson.id))
        })
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Tries every point and the pass after `history`, then goes on from each right move that ends the
/// first turn, and after that from the hinted one. Gives the number of ways to finish that it met.
fn explore(name: &str, step: &Step, history: &[Move]) -> usize {
    let hinted = step.hint(Lang::Uk, history).unwrap().answer;
    let moves = matches!(step.action(), Action::Move { .. });
    let points = step.start.board.size().points().map(Move::Play);
    let mut endings = 0;
    for tried in points.chain(moves.then_some(Move::Pass)) {
        let reply = step.answer(Lang::Uk, history, Input::Move(tried)).unwrap();
        let place = format!("{name}: {tried} after {history:?}: {}", reply.text);
        if !step.start.dots_only {
            referee(&step.start, if moves { history } else { &[] }, &reply);
        }
        assert!(reply.text.chars().any(|c| ('а'..='я').contains(&c)), "{place}");
        let right = matches!(reply.verdict, Verdict::Continue | Verdict::Solved);
        assert!(right || Some(tried) != hinted, "the hint is refused: {place}");
        assert!(right || reply.history == history, "{place}");
        if moves {
            let is_unplayed = reply.refusal.is_some() || reply.text.contains("простіший шлях");
            assert_eq!(reply.verdict == Verdict::Void, is_unplayed, "{place}");
            assert!(is_unplayed || reply.frames[0].last == Some(tried), "{place}");
        }
        endings += usize::from(reply.verdict == Verdict::Solved);
        if reply.verdict == Verdict::Continue && (history.is_empty() || Some(tried) == hinted) {
            let further = explore(name, step, &reply.history);
            assert!(further > 0, "a dead end: {place}");
            endings += further;
        }
    }
    endings
}

#[test]
fn every_try_in_every_step_gets_a_fitting_answer() {
    for lesson in Course::built_in().lessons().iter().chain(Course::dots().lessons()) {
        for step in &lesson.steps {
            let name = format!("{}/{}", lesson.id, step.id);
            match step.action() {
                Action::Read | Action::Game { .. } => {}
                Action::Choose(choices) => {
                    let verdict = |n| step.answer(Lang::En, &[], Input::Choice(n)).unwrap().verdict;
                    let right =
                        (1..=choices.len() as u8).filter(|&n| verdict(n) == Verdict::Solved);
                    assert_eq!(right.count(), 1, "{name}");
                }
                _ if step.is_judged() => {}
                _ => assert!(explore(&name, step, &[]) > 0, "{name} cannot be finished"),
            }
        }
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_board() {
    let reply = play(step("edge", "direction"), &[], "D1");
    assert_eq!(reply.verdict, Verdict::Wrong);
    assert!(reply.frames.last().unwrap().board.liberty_count("D2".parse().unwrap()) > 2);

    let reply = play(step("vital-points", "straight"), &[], "A1");
    assert_eq!(reply.frames[1].last, Some(mv("B1")));
    assert!(reply.text.contains("two eyes"), "{}", reply.text);

    let reply = play(step("races", "outside"), &[], "D1");
    assert!(reply.text.contains("from yourself too"), "{}", reply.text);
    assert_eq!(reply.frames[1].board.stone("E2".parse().unwrap()), None);
}

#[test]
fn rules_are_discovered_by_being_refused() {
    let ko = play(step("ko", "retake"), &[], "C4");
    assert_eq!((ko.verdict, ko.refusal.unwrap().code()), (Verdict::Solved, "ko"));

    let two_eyes = step("eyes", "two-eyes");
    let first = play(two_eyes, &[], "A1");
    assert_eq!(first.verdict, Verdict::Continue);
    assert_eq!(play(two_eyes, &first.history, "A1").verdict, Verdict::Void);
    assert_eq!(play(two_eyes, &first.history, "C1").verdict, Verdict::Solved);

    assert!(play(step("liberties", "middle"), &[], "D4").text.contains("diagonal"));
}

#[test]
fn a_history_that_could_not_have_happened_is_refused() {
    let ladder = step("ladder", "first");
    for history in [vec![mv("F7")], vec![mv("F6"), mv("A1")], vec![Move::Pass; 1000]] {
        assert!(ladder.answer(Lang::En, &history, Input::Move(mv("B2"))).is_err());
    }
    assert!(ladder.answer(Lang::En, &[], Input::Choice(1)).is_err());
}

#[test]
fn links_lead_to_lessons() {
    let from_steps =
        every_lesson().flat_map(|lesson| &lesson.steps).map(|step| step.lesson.as_deref());
    for id in from_steps.chain(Theme::BUILT_IN.iter().map(|theme| theme.lesson())).flatten() {
        assert!(Course::built_in().lesson(id).is_some(), "{id}");
    }
}

#[test]
fn words_about_marked_stones_agree_in_number_with_the_marks() {
    let numbers = [
        (Lang::En, ["marked stone "].as_slice(), ["marked stones "].as_slice()),
        (
            Lang::Uk,
            &["позначений ", "позначеного ", "позначеному "],
            &["позначені ", "позначених ", "позначеним каменям "],
        ),
    ];
    let mut sentences = 0;
    for step in every_lesson().flat_map(|lesson| &lesson.steps) {
        for (lang, one, several) in numbers {
            let hint = step.hint(lang, &[]).unwrap().text;
            let words = format!("{} {hint} ", step.prompt.get(lang)).to_lowercase();
            let words = words.replace(['.', ',', '?', '!', ':'], " ");
            for (forms, fits) in [(one, step.marked.len() == 1), (several, step.marked.len() > 1)] {
                let is_said = forms.iter().any(|form| words.contains(form));
                assert!(!is_said || fits, "{} marks: {words}", step.marked.len());
                sentences += usize::from(is_said);
            }
        }
    }
    assert!(sentences > 30);
}

#[test]
fn the_ukrainian_has_none_of_the_known_calques() {
    let calques = [
        "не помітити",
        "не рахую",
        "не рахує",
        "не працю",
        "не йдуть",
        "вільний грати",
        "в один хід",
        "у власній території",
        "у власну територію",
        "дати атарі",
        "давати атарі",
        "дайте атарі",
    ];
    for folder in lesson_folders() {
        let text = fs::read_to_string(folder.join("uk.ftl")).unwrap().to_lowercase();
        let found = calques.iter().find(|calque| text.contains(**calque));
        assert_eq!(found, None, "{}", folder.display());
    }
}

fn lesson_folders() -> impl Iterator<Item = PathBuf> {
    ["course", "dots", "reference"].into_iter().flat_map(|top| Lesson::folders_in(top.as_ref()))
}

#[test]
fn both_languages_have_the_same_messages() {
    for folder in lesson_folders() {
        let ids = |file| -> BTreeSet<String> {
            let text = fs::read_to_string(folder.join(file)).unwrap();
            text.lines().filter_map(|line| Some(line.split_once(" = ")?.0.to_owned())).collect()
        };
        assert_eq!(ids("uk.ftl"), ids("en.ftl"), "{}", folder.display());
    }
}
