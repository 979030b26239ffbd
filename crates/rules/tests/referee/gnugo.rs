//! Random games, compared move by move with GNU Go.

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

use dvaoka_rules::{Color, Game, Move, PointSet, RuleSet, Rules, Size};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use crate::points;

/// Sends each command, and checks that the answer lists the expected points.
fn compare(flags: &[&str], script: &[(String, PointSet)]) {
    let Some(gnugo) = dvaoka_peers::gnugo() else { return };
    let mut command = Command::new(gnugo);
    command.args(["--mode", "gtp"]).args(flags).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || script.iter().for_each(|(line, _)| writeln!(input, "{line}").unwrap()));
        child.wait_with_output().unwrap().stdout
    });
    let output = String::from_utf8(output).unwrap();
    let answers: Vec<_> = output.split_terminator("\n\n").collect();
    assert_eq!(answers.len(), script.len());
    for (number, ((line, ours), answer)) in script.iter().zip(answers).enumerate() {
        let theirs = answer.strip_prefix('=').map(points);
        assert_eq!(theirs, Some(*ours), "{flags:?}, command {number}: {line}");
    }
}

fn random_games(rules: impl Into<Rules> + Copy, flags: &[&str]) {
    let mut random = StdRng::seed_from_u64(3);
    let mut script = Vec::new();
    for lines in [3, 4, 5, 9, 19].into_iter().cycle().take(15) {
        let mut game = Game::new(Size::square(lines).unwrap(), rules);
        script.extend(
            [format!("boardsize {lines}"), "clear_board".into()]
                .map(|line| (line, PointSet::new())),
        );
        // GNU Go remembers 500 moves.
        for _ in 0..480 {
            let (turn, board) = (game.turn(), game.board());
            let legal: PointSet =
                game.size().points().filter(|&at| game.check_as(turn, at.into()).is_ok()).collect();
            script.push((format!("all_legal {turn}"), legal));
            script.extend(
                Color::ALL.map(|color| (format!("list_stones {color}"), board.stones(color))),
            );
            let mv = legal.iter().choose(&mut random).map_or(Move::Pass, Move::Play);
            script.push((format!("play {turn} {mv}"), PointSet::new()));
            game.play_as(turn, mv).unwrap();
        }
    }
    compare(flags, &script);
}

#[test]
fn simple_ko() {
    random_games(RuleSet::Basic, &["--simple-ko"]);
}

#[test]
fn positional_superko() {
    random_games(RuleSet::Chinese, &["--positional-superko"]);
}

#[test]
fn situational_superko() {
    random_games(RuleSet::Aga, &["--situational-superko"]);
}

#[test]
fn suicide() {
    let mut rules = Rules::from(RuleSet::Basic);
    rules.suicide = true;
    random_games(rules, &["--simple-ko", "--allow-suicide"]);
}

#[test]
fn fixed_handicaps() {
    let mut script = Vec::new();
    for size in [7, 8, 9, 10, 11, 13, 14, 15, 17, 19].map(|lines| Size::square(lines).unwrap()) {
        for stones in 2..=size.max_fixed_handicap() {
            let ours = size.fixed_handicap(stones).unwrap().into_iter().collect();
            script.extend(
                [format!("boardsize {}", size.width()), "clear_board".into()]
                    .map(|line| (line, PointSet::new())),
            );
            script.push((format!("fixed_handicap {stones}"), ours));
        }
    }
    compare(&[], &script);
}
