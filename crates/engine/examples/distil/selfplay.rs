//! One game, in which every position that is evaluated becomes a sample.

use dvaoka_engine::Position;
use dvaoka_rules::{ByColor, Color, Game, Komi, Phase, Size};
use rand::RngExt;

use crate::{
    Random, openings,
    sample::{Sample, Teacher},
    snapshot,
    style::Style,
};

/// Sekis are rare, so each is shown this many more times.
const SEKI_SNAPSHOTS: usize = 24;

/// What one game yields.
pub struct Lesson {
    pub samples: Vec<Sample>,
    pub seki: bool,
}

pub fn play(size: Size, teacher: &mut Teacher, random: &mut Random) -> Lesson {
    let mut position = Position::from(&Game::from(openings::random_setup(size, random)));
    let mut styles = ByColor::from_fn(|_| Style::random(random));
    // A decided game teaches little about winning, so most have their komi evened out as they go.
    let evening_out = if random.random_bool(0.75) { 0.2 } else { 0.0 };
    let careful_ending = random.random_bool(0.5);
    let mut samples = Vec::new();

    while position.game().phase() == Phase::Playing
        && position.game().moves().len() < size.area() * 3 / 2
    {
        let (game, sample) = (position.game(), teacher.label(&position));
        let settled = sample.settled();
        if random.random_bool(if settled > 0.85 { 0.16 } else { 0.015 }) {
            samples.push(teacher.label(&snapshot::of(game, &sample, random)));
        }
        if careful_ending && settled > 0.8 {
            styles = ByColor::from_fn(|_| Style::CAREFUL);
        }
        let mv = styles[game.turn()].choose(game, &sample, random);
        if sample.is_decided() && random.random_bool(evening_out) {
            let even = game.komi().points() as f32 + sample.black_lead;
            position = with_komi(game, snapshot::near(even, game, random));
        }
        samples.push(sample);
        // A teacher goes on to capture every dead stone, which is mostly dull.
        let is_dull = settled > 0.98 && random.random_bool(0.12);
        if is_dull || position.play(mv).is_err() {
            break;
        }
    }

    let (game, last) = (position.game(), teacher.label(&position));
    let seki = has_seki(game, &last);
    for _ in 0..if seki { SEKI_SNAPSHOTS } else { 0 } {
        let back = random.random_range(0..=size.area() / 5);
        let earlier = game.after(game.moves().len().saturating_sub(back));
        samples.push(teacher.label(&snapshot::of(&earlier, &last, random)));
    }
    Lesson { samples, seki }
}

fn with_komi(game: &Game, komi: Komi) -> Position {
    let mut setup = game.setup().clone();
    setup.komi = komi;
    let mut changed = Game::from(setup);
    for &(color, mv) in game.moves() {
        changed.force(color, mv);
    }
    Position::from(&changed)
}

/// Whether living stones of both colors share a liberty that neither could fill and stay out of atari.
fn has_seki(game: &Game, sample: &Sample) -> bool {
    let board = game.board();
    let is_shared = |at| {
        Color::ALL.into_iter().all(|color| {
            let lives = |next| board.stone(next) == Some(color) && sample.share(color, next) > 0.5;
            board.neighbors(at).any(lives) && {
                let mut filled = board.clone();
                filled.play(color, at).is_ok() && filled.liberty_count(at) == 1
            }
        })
    };
    game.size().points().filter(|&at| board.is_vacant(at)).any(is_shared)
}
