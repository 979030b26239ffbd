//! One position with a teacher's answer, and its place in a data file.

use std::io::{self, Write};

use dvaoka_engine::{Features, Network, Position};
use dvaoka_net::Evaluator;
use dvaoka_rules::{Color, Move, Point, Size};

/// A move's `-ln(probability)` is stored in one byte, in steps of one over this.
const STEPS_PER_NAT: f32 = 14.0;
const ILLEGAL: u8 = u8::MAX;

/// A network that labels positions of one size.
pub struct Teacher {
    evaluator: Evaluator,
    lead_scale: f32,
}

/// A network's inputs and the teacher's outputs, from the view of the player to move.
pub struct Sample {
    size: Size,
    turn: Color,
    features: Features,
    /// The legal moves with the logarithms of their probabilities, the pass last.
    pub policy: Vec<(Move, f32)>,
    value: [f32; 3],
    score: [f32; 3],
    ownership: Vec<f32>,
    /// The points by which Black leads.
    pub black_lead: f32,
}

impl Teacher {
    pub fn new(network: &Network, size: Size) -> Self {
        let evaluator = Evaluator::new(network, size.width().into(), size.height().into());
        Self { evaluator, lead_scale: network.multipliers().lead }
    }

    pub fn label(&mut self, position: &Position) -> Sample {
        let (game, features) = (position.game(), Features::of(position));
        let (size, turn) = (game.size(), game.turn());
        let outputs = self.evaluator.evaluate(&features.planes, &features.globals);

        let moves = size.points().map(Move::Play).chain([Move::Pass]);
        let legal = |&(mv, _): &(Move, f32)| {
            mv.point().is_none_or(|at| game.board().is_vacant(at))
                && game.check_as(turn, mv).is_ok()
        };
        let mut policy: Vec<_> = moves.zip(outputs.policy.iter().copied()).filter(legal).collect();
        let top = policy.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
        let total = top + policy.iter().map(|(_, logit)| (logit - top).exp()).sum::<f32>().ln();
        for (_, logit) in &mut policy {
            *logit -= total;
        }

        let [mean, deviation, lead, ..] = outputs.score;
        let sign = if turn == Color::Black { 1.0 } else { -1.0 };
        Sample {
            size,
            turn,
            features,
            policy,
            value: outputs.value,
            score: [mean, deviation, lead],
            ownership: outputs.ownership.iter().map(|raw| raw.tanh()).collect(),
            black_lead: sign * lead * self.lead_scale,
        }
    }
}

impl Sample {
    /// How surely a point is this player's, from −1 to 1.
    pub fn share(&self, color: Color, at: Point) -> f32 {
        let owned = self.ownership[self.index(at)];
        if color == self.turn { owned } else { -owned }
    }

    /// The share of the board whose owner is in little doubt.
    pub fn settled(&self) -> f32 {
        let sure = self.ownership.iter().filter(|owned| owned.abs() > 0.8).count();
        sure as f32 / self.size.area() as f32
    }

    /// Whether one player is all but sure to win.
    pub fn is_decided(&self) -> bool {
        (self.value[0] - self.value[1]).abs() > 3.0
    }

    /// Appends the record that `training/dvaoka_training/samples.py` describes and reads.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for number in self.features.globals.iter().chain(&self.value).chain(&self.score) {
            out.write_all(&number.to_le_bytes())?;
        }
        for planes in &self.features.planes {
            let bits = planes.iter().rev().fold(0, |bits, &on| bits << 1 | u32::from(on > 0.0));
            out.write_all(&bits.to_le_bytes()[..3])?;
        }
        let mut surprise = vec![ILLEGAL; self.size.area() + 1];
        for &(mv, log) in &self.policy {
            let index = mv.point().map_or(self.size.area(), |at| self.index(at));
            surprise[index] = ((-log * STEPS_PER_NAT).round() as u8).min(ILLEGAL - 1);
        }
        out.write_all(&surprise)?;
        let byte = |owned: &f32| ((owned * 127.0).round() as i8).cast_unsigned();
        out.write_all(&self.ownership.iter().map(byte).collect::<Vec<_>>())
    }

    fn index(&self, at: Point) -> usize {
        let (x, y) = self.size.xy(at);
        usize::from(y) * usize::from(self.size.width()) + usize::from(x)
    }
}
