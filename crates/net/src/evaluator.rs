use crate::{
    GLOBALS, Network, Outputs, PLANES, Precision, SIDES, reference,
    tuned::{Board, Pass, Runner},
};

/// Runs one network on boards of one size. It owns its working memory, so each thread needs one.
pub struct Evaluator {
    network: Network,
    width: usize,
    height: usize,
    /// `None` for the reference kernel.
    pass: Option<Pass>,
    outputs: Outputs,
}

impl Evaluator {
    /// Makes an evaluator.
    ///
    /// The first one for a size of board packs the weights, and later ones share them.
    ///
    /// # Panics
    ///
    /// If the width or the height is outside [`SIDES`].
    pub fn new(network: &Network, width: usize, height: usize) -> Self {
        assert!(SIDES.contains(&width) && SIDES.contains(&height), "a board of {width}×{height}");
        let board = Board { width, height };
        let pass = Runner::find(network.kernel()).map(|runner| {
            let precision = if runner.has_pairs() { network.precision() } else { Precision::Exact };
            Pass::new(runner, network.plans.get(&network.model, board, precision), board)
        });
        Self {
            network: network.clone(),
            width,
            height,
            pass,
            outputs: Outputs::new(width * height),
        }
    }

    /// The board's width.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The board's height.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The multiplications in the matrix products of one evaluation, which are nearly all of its
    /// work, or `None` for the reference kernel.
    pub fn multiplications(&self) -> Option<usize> {
        self.pass.as_ref().map(Pass::multiplications)
    }

    /// Evaluates a position, without allocating. The features of the point (x, y) are `planes[y * width + x]`.
    ///
    /// # Panics
    ///
    /// If `planes` does not have one entry for each point.
    pub fn evaluate(&mut self, planes: &[[f32; PLANES]], globals: &[f32; GLOBALS]) -> &Outputs {
        assert_eq!(planes.len(), self.width * self.height, "one entry for each point");
        let model = &self.network.model;
        match &mut self.pass {
            Some(pass) => pass.evaluate(model, planes, globals, &mut self.outputs),
            None => self.outputs = reference::evaluate(model, self.width, planes, globals),
        }
        &self.outputs
    }
}
