//! What is remembered of a learner, and what they are given next.

use std::collections::HashSet;

use dvaoka_rules::Color;
use dvaoka_tutor::{Course, Goal, ImportError, Practice, Problem, Progress, Theme};

const DAY: u64 = 86_400;

/// Tries the next problem, and gives it as it was shown.
fn attempt(practice: &mut Practice, now: u64, solves: impl Fn(&Problem) -> bool) -> Problem {
    let next = practice.next(None, now).unwrap();
    let shown = next.problem.variant(next.variant).unwrap();
    assert!(practice.record_once(&shown.id, solves(&shown), Some(practice.round()), now));
    shown
}

fn own_problem() -> Problem {
    let board = ". . . . .\n. . X . .\n. X O X .\n. O . O .\n. . . . .".parse().unwrap();
    let answers = ["C2".parse().unwrap()].into_iter().collect();
    Problem::new(Theme::OwnGame, &board, Color::Black, Goal::Best, None, answers).unwrap()
}

#[test]
fn the_difficulty_settles_near_what_the_learner_can_do() {
    for ability in [2, 5, 8] {
        let mut practice = Practice::default();
        assert_eq!(practice.next(None, 0).unwrap().problem.difficulty, 1);
        for _ in 0..80 {
            let seen = practice.next(None, 0).unwrap().is_review;
            attempt(&mut practice, 0, |problem| problem.difficulty <= ability || seen);
        }
        assert!(
            (practice.level() - f64::from(ability)).abs() < 1.5,
            "{ability}: {}",
            practice.level()
        );
    }
}

#[test]
fn a_missed_problem_returns_turned_and_swapped_until_it_is_learned() {
    let mut practice = Practice::default();
    let missed = attempt(&mut practice, 0, |_| false);
    let between: HashSet<_> = (0..3).map(|_| attempt(&mut practice, 1, |_| true).id).collect();
    assert!(between.len() == 3 && !between.contains(&missed.id));

    let again = attempt(&mut practice, 2, |_| true);
    assert_eq!((&again.id, again.turn), (&missed.id, Color::White));
    assert_ne!(again.rows, missed.variant(8.into()).unwrap().rows, "it is turned too");

    assert_eq!((practice.due(DAY / 2), practice.due(2 * DAY)), (0, 1));
    let third = attempt(&mut practice, 2 * DAY, |_| true);
    assert!(third.id == missed.id && third.rows != missed.rows && third.rows != again.rows);
    assert_eq!(attempt(&mut practice, 10 * DAY, |_| true).id, missed.id);
    assert_eq!(practice.due(1000 * DAY), 0);
}

#[test]
fn only_the_first_result_counts_each_time_that_a_problem_is_set() {
    for (solved, knows_round) in [(true, true), (false, true), (true, false), (false, false)] {
        let mut practice = Practice::default();
        let id = practice.next(None, 0).unwrap().problem.id.clone();
        let round = knows_round.then(|| practice.round());
        assert!(practice.record_once(&id, solved, round, 0));
        assert_eq!(practice.has_solved(&id), solved);
        let first = practice.clone();
        for again in [solved, !solved] {
            assert!(practice.record_once(&id, again, round, 5));
            assert_eq!(practice, first);
        }
    }

    let mut practice = Practice::default();
    let missed = attempt(&mut practice, 0, |_| false);
    practice.record_once(&missed.id, true, Some(0), DAY);
    assert!(!practice.has_solved(&missed.id), "an old page does not count when it is due");
    let round = practice.round();
    let other = practice.next(Some(Theme::Seki), DAY).unwrap().problem.id.clone();
    practice.record_once(&other, true, Some(round), DAY);
    practice.record_once(&missed.id, true, Some(round), DAY);
    assert!(practice.has_solved(&missed.id), "a result in another tab does not void this one");
    assert!(!practice.record_once("none", true, None, DAY));
}

#[test]
fn a_theme_is_gone_through_before_anything_repeats() {
    let mut practice = Practice::default();
    let count = Problem::built_in().iter().filter(|problem| problem.theme == Theme::Seki).count();
    let mut seen = HashSet::new();
    for _ in 0..count {
        let id = practice.next(Some(Theme::Seki), 0).unwrap().problem.id.clone();
        practice.record(&id, true, 0);
        assert!(id.starts_with("seki") && seen.insert(id));
    }
    assert!(practice.next(Some(Theme::Seki), 0).is_some());
}

#[test]
fn a_position_from_a_game_comes_first_and_only_once_with_its_latest_answers() {
    let mut practice = Practice::default();
    assert!(practice.next(Some(Theme::OwnGame), 0).is_none());
    let mut outdated = own_problem();
    outdated.answers.extend(outdated.board().unwrap().size().points().last());
    assert_ne!(outdated, own_problem());
    practice.queue(outdated, 5);
    practice.queue(own_problem(), 6);
    assert_eq!(practice.due(6), 1);
    assert_eq!(attempt(&mut practice, 6, |_| true), own_problem());
}

#[test]
fn the_next_step_follows_the_last_one_done() {
    let (course, mut progress) = (Course::built_in(), Progress::default());
    let next = |progress: &Progress| {
        progress.next_step(course).map(|(lesson, step)| format!("{}/{}", lesson.id, step.id))
    };
    assert_eq!(next(&progress).unwrap(), "welcome/ancient");
    let ko = course.lesson("ko").unwrap();
    progress.complete(ko, ko.steps.last().unwrap());
    assert_eq!(next(&progress).unwrap(), "counting/territory");
    while let Some((lesson, step)) = progress.next_step(course) {
        progress.complete(lesson, step);
    }
    assert!(progress.has_done(ko, &ko.steps[0]), "what was skipped comes round again");
}

#[test]
fn progress_survives_its_file_and_merging_loses_nothing() {
    let lessons = Course::built_in().lessons();
    let (mut here, mut there) = (Progress::default(), Progress::default());
    here.complete(&lessons[0], &lessons[0].steps[0]);
    here.practice.queue(own_problem(), 0);
    there.name = "Оля \"<b>\"".into();
    there.complete(&lessons[1], &lessons[1].steps[0]);
    let solved = attempt(&mut there.practice, 0, |_| true);

    let read = Progress::from_json(&format!("\u{feff}{}\r\n", there.to_json())).unwrap();
    assert_eq!(read.to_json(), there.to_json());
    here.merge(read);
    assert!(lessons[..2].iter().all(|lesson| here.has_done(lesson, &lesson.steps[0])));
    assert!(here.practice.has_solved(&solved.id) && here.practice.due(0) == 1);
}

#[test]
fn the_first_version_of_the_file_stays_readable_and_other_files_are_told_apart() {
    let file = r#"{"format":"dvaoka-progress","version":1,"name":"Оля","lessons":{"ko":["take"]},
        "current":"ko","practice":{"level":2.5,"attempts":1,"solved":["gone-1"],"own":[],
        "returning":{"gone-2":{"streak":0,"tries":1,"due":600,"attempt":1}}}}"#;
    let progress = Progress::from_json(file).unwrap();
    assert_eq!(progress.next_step(Course::built_in()).unwrap().1.id, "retake");
    assert_eq!(progress.practice.due(DAY), 0, "a problem that no longer exists is not due");

    let read = |text: &str| Progress::from_json(text).unwrap_err();
    assert_eq!(read("(;SZ[9])"), ImportError::Foreign);
    assert_eq!(read(r#"{"format":"dvaoka-progress","version":2}"#), ImportError::Newer(2));
    assert_eq!(read(&file[..120]), ImportError::Damaged);
    let impossible = serde_json::to_string(&own_problem()).unwrap().replace("C2", "C3");
    assert_eq!(
        read(&file.replace("\"own\":[]", &format!("\"own\":[{impossible}]"))),
        ImportError::Damaged
    );
}
