//! The built-in problems, against the solver and against GNU Go.

use std::{
    collections::HashSet,
    fmt::Write as _,
    io::Write,
    process::{Command, Stdio},
};

use dvaoka_rules::{Color, Move};
use dvaoka_text::Lang;
use dvaoka_tutor::{Exercise, Goal, Problem, Theme, Variant, Verdict};

use crate::referee;

#[test]
fn there_are_a_thousand_and_no_two_are_alike() {
    let problems = Problem::built_in();
    assert!(problems.len() >= 1000);
    for theme in Theme::BUILT_IN {
        assert!(problems.iter().filter(|problem| problem.theme == *theme).count() >= 30, "{theme}");
    }
    let (mut ids, mut pictures) = (HashSet::new(), HashSet::new());
    for problem in problems {
        assert!(ids.insert(&problem.id) && Problem::DIFFICULTIES.contains(&problem.difficulty));
        let shown = (0..16).map(|number| problem.variant(number.into()).unwrap().rows);
        assert!(pictures.insert(shown.min()), "{} repeats another", problem.id);
    }
}

#[test]
fn every_problem_can_be_solved_against_the_strongest_resistance() {
    for (number, problem) in (0..=u8::MAX).cycle().zip(Problem::built_in()) {
        let problem = problem.variant(number.into()).unwrap();
        let exercise = Exercise::try_from(&problem).unwrap();
        let mut history = Vec::new();
        let end = loop {
            let hinted = exercise.hint(Lang::En, &history).unwrap().answer.expect(&problem.id);
            let reply = exercise.answer(Lang::En, &history, hinted).unwrap();
            let game = referee(exercise.start(), &history, &reply);
            match reply.verdict {
                Verdict::Continue => history = reply.history,
                Verdict::Solved => break game,
                _ => panic!("{}: {hinted} after {history:?}: {}", problem.id, reply.text),
            }
        };
        let taken = end.board().is_vacant(problem.target.unwrap());
        match problem.goal {
            Goal::Capture => assert!(taken, "{}", problem.id),
            Goal::Save | Goal::Live | Goal::Seki => assert!(!taken, "{}", problem.id),
            Goal::DoubleAtari => assert!(end.captures()[problem.turn] > 0, "{}", problem.id),
            _ => {}
        }
    }
}

#[test]
fn in_a_sample_the_answers_are_all_the_right_moves_and_near_misses_are_refuted() {
    for problem in Problem::built_in().iter().step_by(13) {
        let problem = problem.variant(Variant::from(13)).unwrap();
        let exercise = Exercise::try_from(&problem).unwrap();
        assert_eq!(exercise.solve(), Some(problem.answers), "{}", problem.id);

        let board = &exercise.start().board;
        let near = board.border(&problem.answers).iter();
        for miss in near.filter(|&at| board.is_legal(problem.turn, at)).map(Move::Play) {
            let reply = exercise.answer(Lang::En, &[], miss).unwrap();
            referee(exercise.start(), &[], &reply);
            assert_eq!(reply.verdict, Verdict::Wrong, "{}: {miss}", problem.id);
            assert!(!reply.text.contains("does not solve"), "{}: {miss} has no reason", problem.id);
        }
    }
}

/// GNU Go's tactical reader is an independent one. Its `attack` and `defend` answer 1 for success
/// with no ko, and 0 for failure.
#[test]
fn gnu_go_agrees_about_captures_and_escapes() {
    let Some(gnugo) = dvaoka_peers::gnugo() else { return };
    let (mut script, mut expected) = (String::new(), Vec::new());
    for problem in
        Problem::built_in().iter().filter(|it| matches!(it.goal, Goal::Capture | Goal::Save))
    {
        let (board, target) = (problem.board().unwrap(), problem.target.unwrap());
        script += "boardsize 9\nclear_board\n";
        for color in Color::ALL {
            board
                .stones(color)
                .iter()
                .for_each(|at| writeln!(script, "play {color} {at}").unwrap());
        }
        let mut ask = |before: String, question: &str, answer: char| {
            writeln!(script, "{before}\n1 {question} {target}").unwrap();
            expected.push((answer, format!("{}: {before} {question}", problem.id)));
        };
        ask(String::new(), "attack", '1');
        ask(String::new(), "defend", '1');
        let question = if problem.goal == Goal::Save { "attack" } else { "defend" };
        if problem.theme != Theme::Capture {
            for (tried, at) in problem.answers.iter().enumerate() {
                let undo = if tried > 0 { "undo\n" } else { "" };
                ask(format!("{undo}play black {at}"), question, '0');
            }
        }
    }

    let mut command = Command::new(gnugo);
    let mut child = command
        .args(["--mode", "gtp"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let writer = std::thread::spawn(move || input.write_all(script.as_bytes()).unwrap());
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    writer.join().unwrap();
    let answers: Vec<_> = output.lines().filter_map(|line| line.strip_prefix("=1 ")).collect();
    assert_eq!(answers.len(), expected.len());
    let differ = answers.iter().zip(&expected).filter(|(got, (want, _))| !got.starts_with(*want));
    let differ: Vec<_> = differ.map(|(got, (_, question))| format!("{question}: {got}")).collect();
    assert!(differ.is_empty(), "{} of {}: {differ:#?}", differ.len(), expected.len());
}
