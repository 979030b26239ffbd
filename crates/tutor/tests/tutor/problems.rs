//! The built-in problems, against the solver and against GNU Go.

use std::{
    collections::HashSet,
    fmt::Write as _,
    io::Write,
    process::{Command, Stdio},
};

use dvaoka_rules::{Color, Move};
use dvaoka_solver::Endgame;
use dvaoka_text::Lang;
use dvaoka_tutor::{Exercise, Goal, Problem, Theme, Variant, Verdict};

use crate::referee;

#[test]
fn there_are_four_thousand_and_no_two_are_alike() {
    let problems = Problem::built_in();
    let count = |wanted: fn(&Problem) -> bool| problems.iter().filter(|it| wanted(it)).count();
    assert!(problems.len() >= 4000 && count(|it| it.rows.len() == 19) >= 1500);
    assert!(count(|it| it.goal.outcome() == "ko") >= 150 && count(|it| it.difficulty > 7) >= 500);
    assert!(count(|it| it.turn == Color::White) >= 1000);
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
    // The large boards were each played through when they were made.
    let sample = Problem::built_in().iter().enumerate().filter(|(n, it)| !it.fenced || n % 5 == 0);
    for (number, (_, problem)) in (0..=u8::MAX).cycle().zip(sample) {
        let problem = problem.variant(number.into()).unwrap();
        let exercise = Exercise::try_from(&problem).unwrap();
        let mut history = Vec::new();
        let (end, said) = loop {
            let hinted = exercise.hint(Lang::En, &history).unwrap().answer.expect(&problem.id);
            let reply = exercise.answer(Lang::En, &history, hinted).unwrap();
            let game = referee(exercise.start(), &history, &reply);
            match reply.verdict {
                Verdict::Continue => history = reply.history,
                Verdict::Solved => break (game, reply.text),
                _ => panic!("{}: {hinted} after {history:?}: {}", problem.id, reply.text),
            }
        };
        let taken = problem.target.is_some_and(|target| end.board().is_vacant(target));
        match problem.goal {
            Goal::Capture => assert!(taken, "{}", problem.id),
            Goal::Save | Goal::Live | Goal::Seki | Goal::Link => assert!(!taken, "{}", problem.id),
            Goal::KoKill | Goal::KoLive if said.contains("it is a ko") => {
                assert!(end.board().ko(end.turn()).is_some(), "{}", problem.id);
            }
            Goal::DoubleAtari => assert!(end.captures()[problem.turn] > 0, "{}", problem.id),
            _ => {}
        }
    }
}

#[test]
fn in_a_sample_the_answers_are_all_the_right_moves_and_near_misses_are_refuted() {
    let read = Problem::built_in().iter().filter(|problem| problem.goal != Goal::Endgame);
    let (mut misses, mut unclear) = (0, 0);
    for problem in read.step_by(29) {
        let problem = problem.variant(Variant::from(13)).unwrap();
        let exercise = Exercise::try_from(&problem).unwrap();
        assert_eq!(exercise.solve(), Some(problem.answers), "{}", problem.id);

        let board = &exercise.start().board;
        let near = board.border(&problem.answers).iter();
        for miss in near.filter(|&at| board.is_legal(problem.turn, at)).map(Move::Play) {
            let reply = exercise.answer(Lang::En, &[], miss).unwrap();
            referee(exercise.start(), &[], &reply);
            let is_refuted =
                reply.verdict == Verdict::Wrong && !reply.text.contains("does not solve");
            // A move can shift a fence, and then the tutor claims nothing.
            let may_be_unclear =
                problem.fenced && matches!(reply.verdict, Verdict::Wrong | Verdict::Void);
            assert!(is_refuted || may_be_unclear, "{}: {miss}: {}", problem.id, reply.text);
            (misses, unclear) = (misses + 1, unclear + u32::from(!is_refuted));
        }
    }
    assert!(unclear * 50 <= misses, "{unclear} of {misses} near misses are not refuted");
}

#[test]
fn on_large_boards_every_reply_in_view_is_true() {
    for theme in [Theme::Live, Theme::Kill, Theme::Seki, Theme::Ko, Theme::Link, Theme::CutOff] {
        let large = Problem::built_in().iter().filter(|it| it.fenced && it.theme == theme);
        for problem in large.step_by(11).take(2) {
            let checked = Exercise::try_from(problem).unwrap().check_replies(Lang::En);
            checked.unwrap_or_else(|fault| panic!("{}: {fault}", problem.id));
        }
    }
}

#[test]
fn an_endgames_answer_gets_more_than_any_other_move() {
    for problem in Problem::built_in().iter().filter(|it| it.goal == Goal::Endgame).step_by(12) {
        let (board, turn) = (problem.board().unwrap(), problem.turn);
        let secures = |at, player, points| {
            let mut next = board.clone();
            next.play(turn, at).unwrap();
            Endgame::new(player, points, 40_000).secures(&next, !turn)
        };
        let (answer, area) = (problem.answers.first().unwrap(), board.size().area());
        let best = (10..area).take_while(|&points| secures(answer, turn, points)).last().unwrap();
        for other in board.size().points().filter(|&at| at != answer && board.is_legal(turn, at)) {
            assert!(secures(other, !turn, area - best + 1), "{}: {other}", problem.id);
        }
    }
}

#[test]
fn a_run_gets_harder_and_does_not_repeat_itself() {
    let run: Vec<_> = (0..60).map(|step| Problem::in_run(7, step).0).collect();
    assert!(run.is_sorted_by_key(|problem| problem.difficulty));
    assert_eq!((run[0].difficulty, run[59].difficulty), (1, 10));
    assert_eq!(run.iter().map(|problem| &problem.id).collect::<HashSet<_>>().len(), run.len());
    assert_ne!(Problem::in_run(8, 0).0.id, run[0].id);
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
