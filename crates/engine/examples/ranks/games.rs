//! One game between any two players, and what several say together.

use std::sync::atomic::AtomicBool;

use dvaoka_engine::{
    Choice, Judge, Manners, Network, Opponent, Options, Strength, builtin_network,
};
use dvaoka_rules::{Color, Game, Komi, Move, Phase, RuleSet, Setup, Size};

use crate::yardstick::Yardstick;

#[derive(Clone, Copy)]
pub enum Player<'a> {
    Ours(Strength),
    /// With its network, at so many kyu.
    Yardstick(&'a Network, f64),
}

/// A board, and the stones that the first player takes. With none, colors alternate.
#[derive(Clone, Copy)]
pub struct Terms {
    pub size: Size,
    pub handicap: u16,
}

/// The first player's margins, in points.
pub struct Margins(pub Vec<f64>);

impl Player<'_> {
    fn seated(self, seed: u64) -> Box<dyn FnMut(&Game) -> Move> {
        match self {
            Self::Ours(strength) => {
                let mut options = Options::default();
                options.seed = seed;
                let mut opponent = Opponent::at(&builtin_network(), strength, options);
                Box::new(move |game| {
                    match opponent.choose(game, Manners::default(), &AtomicBool::new(false)) {
                        Some(Choice::Move(mv)) => mv,
                        _ => Move::Pass,
                    }
                })
            }
            Self::Yardstick(network, kyu) => {
                let mut yardstick = Yardstick::new(network, kyu, seed);
                Box::new(move |game| yardstick.choose(game))
            }
        }
    }
}

/// The first player's margin. A rout counts as no more than a third of the board.
pub fn margin(first: Player, second: Player, Terms { size, handicap }: Terms, seed: u64) -> f64 {
    let setup = Setup::new(size, RuleSet::Chinese).with_fixed_handicap(handicap);
    let mut setup = setup.expect("a handicap that fits");
    // White keeps the komi, so that each stone after the first is worth one whole move.
    setup.komi = Komi::try_from(7.5).expect("a komi");
    let color = if handicap > 0 { Color::Black } else { Color::ALL[seed as usize % 2] };
    let (mut game, mut first, mut second) =
        (Game::from(setup), first.seated(2 * seed), second.seated(2 * seed + 1));
    while game.phase() == Phase::Playing && game.moves().len() < size.area() * 3 / 2 {
        let mv = if game.turn() == color { first(&game) } else { second(&game) };
        game.play(mv).expect("a legal move");
    }
    let dead = Judge::new(&builtin_network()).verdict(&game).dead;
    let lead = game.score_by(game.rules().counting, dead).black_lead();
    let rout = size.area() as f64 / 3.0;
    (if color == Color::Black { lead } else { -lead }).clamp(-rout, rout)
}

impl Margins {
    pub fn of(first: Player, second: Player, terms: Terms, seeds: std::ops::Range<u64>) -> Self {
        Self(seeds.map(|seed| margin(first, second, terms, seed)).collect())
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// The standard error of the mean.
    pub fn error(&self) -> f64 {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        (self.0.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt()
    }

    pub fn wins(&self) -> usize {
        self.0.iter().filter(|&&margin| margin > 0.0).count()
    }
}

impl std::fmt::Display for Margins {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} of {}, {:+.0} ± {:.0}", self.wins(), self.0.len(), self.mean(), self.error())
    }
}
