use dvaoka_net::{Network, PLANES};
use dvaoka_rules::{Move, Size, Symmetry};

use crate::{
    Evaluation, Features, Ownership, Position, Value, evaluation::softmax, features::LadderMemo,
    ownership::reading_index, position::sign,
};

/// Asks a network about positions of any size. It owns working memory, so each thread needs one.
///
/// ```no_run
/// use dvaoka_engine::{Evaluator, Network, Position};
/// use dvaoka_rules::{Game, RuleSet, Size, Symmetry};
///
/// let mut evaluator = Evaluator::new(&Network::load("g170-b6c96.bin.gz")?);
/// let position = Position::from(&Game::new(Size::SMALL, RuleSet::Basic));
/// let evaluation = evaluator.evaluate(&position, Symmetry::default());
/// println!("Black leads by {:.1}", evaluation.value.lead);
/// # Ok::<(), dvaoka_net::LoadError>(())
/// ```
pub struct Evaluator {
    network: Network,
    sized: Option<(Size, dvaoka_net::Evaluator)>,
    ladders: LadderMemo,
    turned: Vec<[f32; PLANES]>,
}

impl Evaluator {
    /// The share of the optimistic policy that KataGo mixes in for the move about to be played.
    pub const OPTIMISM: f32 = 0.2;

    /// Makes an evaluator. Its memory is allocated when it first sees a board.
    pub fn new(network: &Network) -> Self {
        let ladders = LadderMemo::default();
        Self { network: network.clone(), sized: None, ladders, turned: Vec::new() }
    }

    /// The network that it runs.
    pub const fn network(&self) -> &Network {
        &self.network
    }

    /// Evaluates a position as seen under a symmetry, and turns the answer back. A board that is
    /// not square is mirrored but never transposed.
    pub fn evaluate(&mut self, position: &Position, symmetry: Symmetry) -> Evaluation {
        self.evaluate_with_optimism(position, symmetry, Self::OPTIMISM)
    }

    /// The same with another share, from 0 to 1, of the policy that looks for pleasant surprises.
    /// Only networks from version 12 have one.
    pub fn evaluate_with_optimism(
        &mut self,
        position: &Position,
        symmetry: Symmetry,
        optimism: f32,
    ) -> Evaluation {
        let game = position.game();
        let size = game.size();
        let symmetry = keeping_size(symmetry, size);
        let place = |at| reading_index(size, symmetry.point(at, size));

        let features =
            Features::with_memo(position, &mut self.ladders, self.network.assumes_suicide());
        self.turned.resize(size.area(), [0.0; PLANES]);
        for (at, planes) in size.points().zip(&features.planes) {
            self.turned[place(at)] = *planes;
        }
        self.sized.take_if(|(known, _)| *known != size);
        let (_, sized) = self.sized.get_or_insert_with(|| {
            let (width, height) = (size.width().into(), size.height().into());
            (size, dvaoka_net::Evaluator::new(&self.network, width, height))
        });
        let outputs = sized.evaluate(&self.turned, &features.globals);

        let moves: Vec<Move> = position.legal_moves().collect();
        let logit = |mv: &Move| {
            let index = mv.point().map_or(size.area(), place);
            let plain = outputs.policy[index];
            plain + optimism * (outputs.optimistic_policy[index] - plain)
        };
        let mut shares: Vec<f32> = moves.iter().map(logit).collect();
        softmax(&mut shares);
        let owner = |at| sign(game.turn()) * outputs.ownership[place(at)].tanh();
        Evaluation {
            policy: moves.into_iter().zip(shares).collect(),
            value: Value::read(outputs, &self.network, game),
            ownership: Ownership::from_fn(size, owner),
        }
    }
}

/// The symmetry itself or, if that would change the board's size, its mirroring part.
fn keeping_size(symmetry: Symmetry, size: Size) -> Symmetry {
    let (mirrors, transposing) = Symmetry::ALL.split_at(4);
    match transposing.iter().position(|&other| other == symmetry) {
        Some(index) if symmetry.size(size) != size => mirrors[index],
        _ => symmetry,
    }
}
