//! Lessons as a teacher writes them, mistakes included.

use dvaoka_text::Lang;
use dvaoka_tutor::{Chapter, Course, Input, Lesson, Verdict};

use crate::mv;

const DATA: &str = r#"
format = 1

[[step]]
id = "kill"
do = "kill"
size = 7
black = "A3 B3 C3 D3 E3 E2 E1"
white = "A2, B2, C2, D2, D1"
target = "A2"
answers = "B1"
claims = [{ stone = "A2", first = "white", fate = "alive" }]
"#;
const WORDS: &str = "title = Мій урок\nkill = Убийте групу.\n";

fn faults(data: &str, words: &str) -> String {
    let lesson = Lesson::parse("07-mine", data, &[(Lang::Uk, words)]);
    let faults = lesson.map_or_else(|fault| vec![fault], |lesson| lesson.check());
    faults.iter().map(ToString::to_string).collect()
}

#[test]
fn a_lesson_in_one_language_joins_the_course_and_plays() {
    assert_eq!(faults(DATA, WORDS), "");
    let mut course = Course::built_in().clone();
    let (data, words) =
        (DATA.replace('\n', "\r\n").replace("B1", "в1"), WORDS.replace('\n', "\r\n"));
    course.add(Lesson::parse("07-mine", &data, &[(Lang::Uk, &words)]).unwrap());
    let lesson = course.lessons().last().unwrap();
    assert_eq!((lesson.id.as_str(), lesson.title.get(Lang::En)), ("mine", "Мій урок"));
    let reply = lesson.steps[0].answer(Lang::En, &[], Input::Move(mv("B1"))).unwrap();
    assert_eq!(reply.verdict, Verdict::Solved);
}

#[test]
fn any_kind_of_line_ending_reads_the_same() {
    let data = include_str!("../../course/24-ko-threats/lesson.toml");
    let words = include_str!("../../course/24-ko-threats/uk.ftl");
    let read = |ending: &str| {
        let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', ending));
        let lesson = Lesson::parse("ko", &saved(data), &[(Lang::Uk, &saved(words))]).unwrap();
        format!("{lesson:?}")
    };
    assert!(read("\r") == read("\n") && read("\r\n") == read("\n"));
}

#[test]
fn a_replacement_keeps_its_place_unless_it_names_another_chapter() {
    let place = |chapter: &str| {
        let data = DATA.replace("format = 1", &format!("format = 1\n{chapter}"));
        let mut course = Course::built_in().clone();
        course.add(Lesson::parse("01-welcome", &data, &[(Lang::Uk, WORDS)]).unwrap());
        assert_eq!(course.lessons().len(), Course::built_in().lessons().len());
        let mut lessons = course.lessons().iter().enumerate();
        let (place, lesson) = lessons.find(|(_, it)| it.title.get(Lang::Uk) == "Мій урок").unwrap();
        (place, lesson.chapter)
    };
    assert_eq!(place("chapter = 'first-game'"), (0, Chapter::FirstGame));
    assert_eq!(place(""), (0, Chapter::FirstGame));
    assert_eq!(place("chapter = 'extra'"), (61, Chapter::Extra));
}

#[test]
fn what_a_mistake_claims_is_checked_for_every_move_that_gets_its_words() {
    let data = include_str!("../../course/26-borders/lesson.toml");
    let words = include_str!("../../course/26-borders/uk.ftl");
    assert_eq!(faults(data, words), "");
    let cases = [
        ("at = \"B4\"", "at = \"\"", "After B4 the board does not bear out these words: “Дірка"),
        ("any = true, reply = \"C4\"", "any = true, reply = \"G1\"", "After A7 the board"),
        ("any = true, reply = \"C4\"", "any = true, reply = \"D4\"", "D4"),
        ("any = true", "any = true, after = \"D4\"", "“after” is missing"),
        (
            "lines = [\"C4\"]",
            "lines = [\"C4\", \"A1\"]",
            "“lines” does not hold. The check gives: C4",
        ),
        ("black = 24", "blue = 24", "“lines” does not hold"),
    ];
    for (right, wrong, cause) in cases {
        let said = faults(&data.replacen(right, wrong, 1), words);
        assert!(said.contains(cause), "{wrong}: {said}");
    }
}

#[test]
fn a_slow_move_that_the_author_lists_as_wrong_is_wrong() {
    let data = include_str!("../../course/24-ko-threats/lesson.toml");
    let listed = "do = 'capture'\nwrong = [{ at = 'H5', say = 'ignored' }]";
    let data = data.replace("do = \"capture\"", listed);
    assert!(data.contains(listed));
    assert_eq!(faults(&data, include_str!("../../course/24-ko-threats/uk.ftl")), "");
}

#[test]
fn each_fault_names_its_cause() {
    let cases = [
        ("\"B1\"", "\"A1\"", "“answers” does not hold. The check gives: B1"),
        ("\"B1\"", "\"B1 C1\"", "The check gives: B1"),
        ("\"alive\"", "\"seki\"", "The check gives: A2: alive"),
        ("\"B1\"", "\"A2\"", "A2"),
        ("\"B1\"", "\"H1\"", "H1"),
        ("\"B1\"", "\"I1\"", "no column I"),
        ("target = \"A2\"", "target = \"A3\"", "“target” is missing"),
        ("answers", "answer", "line 11"),
        ("format = 1", "format = 2\nvideo = true", "format 2"),
        ("size = 7", "size = 7\ngame = 'dots'", "“do” is missing"),
        ("id = \"kill\"", "", "“id” is missing"),
        ("size = 7", "", "“board” is missing"),
        ("D2, D1", "D2, D1, A1, B1, C1", "has no liberty"),
        ("id = \"kill\"", "id = \"Крок 1\"", "small Latin letters"),
        ("id = \"kill\"", "id = \"other\"", "uk.ftl has no message “other”"),
    ];
    for (right, wrong, cause) in cases {
        let said = faults(&DATA.replace(right, wrong), WORDS);
        assert!(said.contains(cause), "{wrong}: {said}");
    }
    assert!(faults(DATA, "title = {").contains("uk.ftl"));
}

#[test]
fn the_example_in_the_manual_is_sound() {
    let Ok(manual) = std::fs::read_to_string("../../docs/lessons.md") else {
        return eprintln!("skipped: the manual is not part of the package");
    };
    let block = |kind: &str| manual.split(kind).nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(faults(block("```toml"), block("```ftl")), "");
}
