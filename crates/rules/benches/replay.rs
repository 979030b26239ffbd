//! Checked moves a second, replaying professional 19×19 games, beside the `goban` crate.
//!
//! Run it with `cargo bench -p dvaoka-rules`.

use std::{fs, hint::black_box, sync::LazyLock};

use divan::{Bencher, counter::ItemsCount};
use dvaoka_rules::{Game, Point, RuleSet, Size};
use goban::rules::{CHINESE, GobanSizes, JAPANESE, Move, game::Game as Goban};

/// The even games in which the players alternate and every move is a legal stone.
static GAMES: LazyLock<Vec<Vec<Point>>> = LazyLock::new(|| {
    let folder = dvaoka_peers::professional_games().expect("goban-original-games");
    let main_line = |file: fs::DirEntry| {
        let record = dvaoka_record::read(&fs::read(file.path()).ok()?).ok()?.swap_remove(0);
        let played = record.tree.replay().ok()?.into_game();
        let mut game = Game::new(Size::STANDARD, RuleSet::Chinese);
        let replay =
            |&(color, mv)| (color == game.turn() && game.play(mv).is_ok()).then_some(mv)?.point();
        played.moves().iter().map(replay).collect::<Option<Vec<_>>>()
    };
    fs::read_dir(folder).unwrap().flatten().filter_map(main_line).collect()
});

const RULES: [RuleSet; 2] = [RuleSet::Japanese, RuleSet::Chinese];

fn counting_moves<'a, 'b>(bencher: Bencher<'a, 'b>) -> Bencher<'a, 'b> {
    bencher.counter(ItemsCount::new(GAMES.iter().map(Vec::len).sum::<usize>()))
}

#[divan::bench(args = RULES, sample_count = 50)]
fn dvaoka(bencher: Bencher, rules: RuleSet) {
    counting_moves(bencher).bench(|| {
        for moves in GAMES.iter() {
            let mut game = Game::new(Size::STANDARD, rules);
            for &at in moves {
                assert!(game.play(at.into()).is_ok());
            }
            black_box(&game);
        }
    });
}

#[divan::bench(args = RULES, sample_count = 10)]
fn goban(bencher: Bencher, rules: RuleSet) {
    counting_moves(bencher).bench(|| {
        for moves in GAMES.iter() {
            let rules = if rules == RuleSet::Chinese { CHINESE } else { JAPANESE };
            let mut game = Goban::new(GobanSizes::Nineteen, rules);
            for &at in moves {
                assert!(game.try_play(Move::Play(at.column(), at.row())).is_ok());
            }
            black_box(&game);
        }
    });
}

#[divan::bench]
fn copy_a_board(bencher: Bencher) {
    let game = Game::new(Size::STANDARD, RuleSet::Basic);
    bencher.bench(|| {
        black_box(&black_box(game.board()).clone());
    });
}

fn main() {
    divan::main();
}
