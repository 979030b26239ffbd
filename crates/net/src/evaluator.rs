use crate::{GLOBALS, Network, Outputs, PLANES, SIDES, reference};

/// Runs one network on boards of one size. It owns its working memory, so each thread needs one.
pub struct Evaluator {
    network: Network,
    width: usize,
    height: usize,
    outputs: Outputs,
}

impl Evaluator {
    /// Makes an evaluator.
    ///
    /// # Panics
    ///
    /// If the width or the height is outside [`SIDES`].
    pub fn new(network: &Network, width: usize, height: usize) -> Self {
        assert!(SIDES.contains(&width) && SIDES.contains(&height), "a board of {width}×{height}");
        Self { network: network.clone(), width, height, outputs: Outputs::new(width * height) }
    }

    /// The board's width.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The board's height.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Evaluates a position. The features of the point (x, y) are `planes[y * width + x]`.
    ///
    /// # Panics
    ///
    /// If `planes` does not have one entry for each point.
    pub fn evaluate(&mut self, planes: &[[f32; PLANES]], globals: &[f32; GLOBALS]) -> &Outputs {
        assert_eq!(planes.len(), self.width * self.height, "one entry for each point");
        self.outputs = reference::evaluate(&self.network.model, self.width, planes, globals);
        &self.outputs
    }
}
