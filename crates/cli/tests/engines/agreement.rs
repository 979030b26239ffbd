//! Our answers against KataGo's own. `kata-raw-nn` checks the inputs, the network and the outputs at
//! once.

use std::fs;

use dvaoka_peers::Network;
use dvaoka_rules::{Color, Game, Move, RuleSet, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use tempfile::TempDir;

use crate::{
    engine::Engine,
    protocol::{CYCLE, KO},
};

const RULES: [&str; 6] =
    ["chinese-ogs", "japanese", "tromp-taylor", "aga", "chinese", "new-zealand"];

struct Pair {
    ours: Engine,
    katago: Engine,
    /// The largest differences so far, in a probability or ownership and in the lead.
    worst: [f64; 2],
    _folder: TempDir,
}

impl Pair {
    fn start(network: Network, side: u8) -> Option<Self> {
        let (program, network) = (dvaoka_peers::katago()?, dvaoka_peers::network(network)?);
        let folder = TempDir::new().unwrap();
        let config = folder.path().join("gtp.cfg");
        let settings = format!(
            "rules = tromp-taylor\nnumSearchThreads = 1\nnnCacheSizePowerOfTwo = 8\n\
             logAllGTPCommunication = false\nlogSearchInfo = false\nlogToStderr = false\n\
             defaultBoardSize = {side}\n"
        );
        fs::write(&config, settings).unwrap();
        let words = ["gtp".as_ref(), "-config".as_ref(), &*config, "-model".as_ref(), &*network];
        let (katago, ours) =
            (Engine::start(program, words), Engine::with_network(&network, "--like-katago"));
        let mut pair = Self { ours, katago, worst: [0.0; 2], _folder: folder };
        pair.tell(&format!("boardsize {side}"));
        Some(pair)
    }

    fn tell(&mut self, commands: &str) {
        self.ours.value(commands);
        self.katago.value(commands);
    }

    fn compare(&mut self, symmetry: usize) {
        let command = format!("kata-raw-nn {}", symmetry % 8);
        let (ours, theirs) = (self.ours.value(&command), self.katago.value(&command));
        let [ours, theirs] =
            [&ours, &theirs].map(|text| text.split_whitespace().collect::<Vec<_>>());
        assert_eq!(ours.len(), theirs.len());
        let mut key = "";
        for (&our, &their) in ours.iter().zip(&theirs) {
            let agrees = match (our.parse::<f64>(), their.parse::<f64>()) {
                (Ok(a), Ok(b)) if a.is_finite() && b.is_finite() => self.is_close(key, a, b),
                _ => {
                    key = if their == "NAN" { key } else { their };
                    our == their
                }
            };
            assert!(
                agrees,
                "{command}: {key} is {our}, not {their}, in\n{}",
                self.katago.value("printsgf")
            );
        }
    }

    fn is_close(&mut self, key: &str, ours: f64, theirs: f64) -> bool {
        let difference = (ours - theirs).abs();
        match key {
            "whiteScoreSelfplaySq" => difference < 0.1 + 0.001 * theirs,
            "whiteScoreSelfplay" | "varTimeLeft" | "shorttermScoreError" => difference < 0.1,
            _ => {
                let is_lead = key == "whiteLead";
                let worst = &mut self.worst[usize::from(is_lead)];
                *worst = worst.max(difference);
                difference < if is_lead { 0.1 } else { 0.005 }
            }
        }
    }

    /// Compares after every so many moves of a record, each time under the next symmetry.
    fn follow(&mut self, record: &std::path::Path, rules: &str, every: usize) {
        let tree = dvaoka_record::read(&fs::read(record).unwrap()).unwrap().remove(0).tree;
        let game = tree.replay().unwrap().into_game();
        self.tell(&format!("clear_board / kata-set-rules {rules} / komi {}", game.komi()));
        let handicap = game.setup().board.stones(Color::Black);
        if !handicap.is_empty() {
            self.tell(&format!("set_free_handicap {}", handicap.to_string().replace(',', "")));
        }
        assert!(game.moves().len() >= 8 * every, "too short for all eight symmetries");
        for (number, (color, mv)) in (1..).zip(game.moves()) {
            self.tell(&format!("play {color} {mv}"));
            if number % every == 0 {
                self.compare(number / every);
            }
        }
    }
}

impl Drop for Pair {
    fn drop(&mut self) {
        println!("largest differences: {:.6}, and {:.3} in the lead", self.worst[0], self.worst[1]);
    }
}

#[test]
fn b6c96_on_professional_games() {
    let Some(games) = dvaoka_peers::professional_games() else { return };
    let Some(mut pair) = Pair::start(Network::B6, 19) else { return };
    for (number, rules) in (1..).zip(RULES) {
        pair.follow(&games.join(format!("Hon-41-{number}.mgt")), rules, 12);
    }
}

#[test]
fn b10c128_on_professional_games() {
    let Some(games) = dvaoka_peers::professional_games() else { return };
    let Some(mut pair) = Pair::start(Network::B10, 19) else { return };
    for (number, rules) in (1..=3).zip(RULES) {
        pair.follow(&games.join(format!("Hon-41-{number}.mgt")), rules, 13);
    }
}

#[test]
fn b28c512nbt_on_small_games() {
    let Some(records) = dvaoka_peers::shared("records") else { return };
    let Some(mut pair) = Pair::start(Network::B28, 9) else { return };
    pair.follow(&records.join("clamshell__9x9-example-game.sgf"), "japanese", 7);
    pair.follow(&records.join("sente__handyNine.sgf"), "chinese-ogs", 5);
}

/// Random play on a small board is full of what real games seldom have: superko, suicide, passes in
/// mid-game, proven life and tangled ladders.
#[test]
fn b6c96_on_random_games() {
    let Some(mut pair) = Pair::start(Network::B6, 7) else { return };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (width, height) in [(7, 7), (4, 6), (3, 2)] {
        pair.tell(&format!("rectangular_boardsize {width} {height}"));
        let size = Size::new(width, height).unwrap();
        for rules in RULES {
            let komi = f64::from(random.random_range(-20..=20)) / 2.0;
            pair.tell(&format!("clear_board / kata-set-rules {rules} / komi {komi}"));
            let set = rules.trim_end_matches("-ogs").parse::<RuleSet>().unwrap();
            let mut game = Game::new(size, set);
            for number in 0..2 * size.area() + 12 {
                let color = game.turn();
                let stones = size.points().map(Move::Play);
                let stone =
                    stones.filter(|&mv| game.check_as(color, mv).is_ok()).choose(&mut random);
                let mv = stone.filter(|_| random.random_bool(0.9)).unwrap_or(Move::Pass);
                game.force(color, mv);
                pair.tell(&format!("play {color} {mv}"));
                pair.compare(number);
            }
        }
    }
}

#[test]
fn handicaps_are_compensated_as_in_katago() {
    let Some(mut pair) = Pair::start(Network::B6, 9) else { return };
    for (symmetry, rules) in RULES.into_iter().enumerate() {
        for stones in ["fixed_handicap 4", "play b C3 / play b G7 / play b E5"] {
            pair.tell(&format!("clear_board / kata-set-rules {rules} / komi 0.5 / {stones}"));
            pair.compare(symmetry);
            pair.tell("play w D6 / play b F4");
            pair.compare(symmetry);
        }
    }
}

#[test]
fn like_katago_it_has_the_same_name_and_takes_the_same_moves() {
    let Some(mut pair) = Pair::start(Network::B6, 5) else { return };
    assert_eq!(pair.ours.value("name"), pair.katago.value("name"));
    assert!(pair.katago.value("version").starts_with(&pair.ours.value("version")));
    pair.tell(&format!("kata-set-rules chinese-ogs / {KO} / play w C5"));
    pair.tell(&format!("clear_board / {CYCLE} / play b B5"));
    pair.tell("boardsize 3 / play b A1 / play w A2 / play w B2 / play w C1 / play b B1");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..500 {
        let color = Color::ALL[random.random_range(0..2)];
        let at = Size::new(3, 3).unwrap().points().choose(&mut random).unwrap();
        let command = format!("play {color} {at}");
        assert_eq!(pair.ours.ask(&command), pair.katago.ask(&command), "{command}");
    }
}
