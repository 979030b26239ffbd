//! One game, in which every position that the teacher sees becomes a sample.
//!
//! The positions of one game are much alike, and a student learns its score by heart. So the longer
//! the game, the more of its moves are left to a cheap pupil, whose mistakes are worth seeing too.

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

pub fn play(size: Size, teacher: &mut Teacher, pupil: &mut Teacher, random: &mut Random) -> Lesson {
    let mut position = Position::from(&Game::from(openings::random_setup(size, random)));
    let mut styles = ByColor::from_fn(|_| Style::random(random));
    // A decided game teaches little about winning, so most have their komi evened out as they go.
    let evening_out = if random.random_bool(0.75) { 0.35 } else { 0.0 };
    let careful_ending = random.random_bool(0.5);
    let teachers_share = (6.0 / (size.area() as f64).sqrt()).min(1.0);
    let mut samples = Vec::new();

    while position.game().phase() == Phase::Playing
        && position.game().moves().len() < size.area() * 3 / 2
    {
        let is_taught = random.random_bool(teachers_share);
        let sample = if is_taught { teacher.label(&position) } else { pupil.label(&position) };
        let game = position.game();
        let settled = sample.settled();
        if is_taught && random.random_bool(if settled > 0.85 { 0.16 } else { 0.015 }) {
            samples.extend(sequel(snapshot::of(game, &sample, random), teacher, random));
        }
        if careful_ending && settled > 0.8 {
            styles = ByColor::from_fn(|_| Style::CAREFUL);
        }
        let mv = styles[game.turn()].choose(game, &sample, random);
        if is_taught && sample.is_decided() && random.random_bool(evening_out) {
            let even = game.komi().points() as f32 + sample.black_lead;
            position = with_komi(game, snapshot::near(even, game, random));
        }
        samples.extend(is_taught.then_some(sample));
        // A teacher goes on to capture every dead stone, which is mostly dull.
        let is_dull = settled > 0.98 && random.random_bool(0.12);
        if is_dull || position.play(mv).is_err() {
            break;
        }
    }

    let (game, last) = (position.game(), teacher.label(&position));
    samples.push(teacher.label(&snapshot::of(game, &last, random)));
    let seki = has_seki(game, &last);
    for _ in 0..if seki { SEKI_SNAPSHOTS } else { 0 } {
        let back = random.random_range(0..=size.area() / 5);
        let earlier = game.after(game.moves().len().saturating_sub(back));
        samples.push(teacher.label(&snapshot::of(&earlier, &last, random)));
    }
    Lesson { samples, seki }
}

/// A position and, while the teacher is sure of the move, the next few: a group is killed or saved.
fn sequel(mut position: Position, teacher: &mut Teacher, random: &mut Random) -> Vec<Sample> {
    let mut samples = Vec::new();
    loop {
        let sample = teacher.label(&position);
        let is_urgent =
            sample.policy.iter().any(|(mv, log)| mv.point().is_some() && log.exp() > 0.6);
        let mv = Style::CAREFUL.choose(position.game(), &sample, random);
        samples.push(sample);
        if !is_urgent || random.random_bool(0.3) || position.play(mv).is_err() {
            return samples;
        }
    }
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
