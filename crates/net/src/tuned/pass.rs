//! Takes a position through a plan.

use std::sync::Arc;

use super::{
    Board, Runner,
    activation::PackedNorm,
    attention::Attender,
    plan::{Layer, PackedBlock, PackedPooling, Plan},
    products::Products,
    rms,
    stem::Stem,
    winograd::Winograd,
};
use crate::{
    GLOBALS, Outputs, PLANES,
    model::{Dense, MAX_CHANNELS, Model, size_offset},
    simd::{LINE, Line, Simd, kernel, with_simd},
};

/// All that one thread needs to evaluate positions on one board.
pub(crate) struct Pass {
    runner: Runner,
    board: Board,
    stem: Stem,
    /// The trunk, and the inner image of a block at each depth of nesting.
    images: Vec<Line>,
    layers: Layers,
}

/// Runs single layers.
struct Layers {
    plan: Arc<Plan>,
    points: usize,
    winograd: Winograd,
    attender: Attender,
    products: Products,
    activated: Vec<Line>,
    /// The inside of a transformer's block.
    wide: Vec<Line>,
    /// The three statistics of each channel that was pooled last.
    pooled: Vec<f32>,
    /// The outputs of the fully connected layers.
    hidden: Vec<f32>,
    bias: Vec<Line>,
}

impl Pass {
    pub fn new(runner: Runner, plan: Arc<Plan>, board: Board) -> Self {
        let image = plan.groups * board.points();
        let widest = plan.groups.max(plan.wide_groups);
        let products = |groups| Products::new(plan.precision, board.points(), groups);
        Self {
            runner,
            board,
            stem: Stem::new(board, &plan.stem),
            images: vec![Line::ZERO; plan.images * image],
            layers: Layers {
                points: board.points(),
                winograd: Winograd::new(board, plan.span, plan.groups, plan.precision),
                attender: Attender::new(board, plan.head_groups, products(widest)),
                products: products(widest),
                activated: vec![Line::ZERO; image],
                wide: vec![Line::ZERO; plan.wide_groups * board.points()],
                pooled: vec![0.0; 3 * plan.groups * LINE],
                hidden: vec![0.0; MAX_CHANNELS],
                bias: vec![Line::ZERO; plan.groups],
                plan,
            },
        }
    }

    pub fn multiplications(&self) -> usize {
        self.layers.plan.multiplications(self.board)
    }

    pub fn evaluate(
        &mut self,
        model: &Model,
        planes: &[[f32; PLANES]],
        globals: &[f32; GLOBALS],
        outputs: &mut Outputs,
    ) {
        match self.runner {
            Runner::Detected(isa) => {
                with_simd!(isa, |s| self.run(s, model, planes, globals, outputs));
            }
            #[cfg(target_arch = "wasm32")]
            Runner::Enabled(run) => run(self, model, planes, globals, outputs),
        }
    }

    pub(super) fn run<S: Simd>(
        &mut self,
        s: S,
        model: &Model,
        planes: &[[f32; PLANES]],
        globals: &[f32; GLOBALS],
        outputs: &mut Outputs,
    ) {
        let layers = &mut self.layers;
        let (plan, points) = (Arc::clone(&layers.plan), layers.points);
        let (trunk, spare) = self.images.split_at_mut(plan.stem.groups() * points);
        set_bias(&mut layers.bias, dense(s, &model.globals, globals, &mut layers.hidden));
        self.stem.convolve(s, &plan.stem, planes, &layers.bias, trunk);
        layers.blocks(s, &plan.blocks, trunk, spare);
        if let Some(tip) = model.tip_rms {
            rms::normalise(s, tip, trunk);
        }

        let heads = &mut spare[..plan.heads.groups * points];
        layers.convolve(s, &plan.heads, trunk, heads, false);
        let (policy, value) =
            heads.split_at_mut(heads.len() - plan.ownership.norm.groups() * points);
        // The trunk is finished with, and has room for the one group of each head's result.
        let result = &mut trunk[..points];

        layers.add_pooled_bias(s, &plan.policy_pooling, policy);
        layers.convolve(s, &plan.policy, policy, result, false);
        let mut pass = [0.0; 4];
        match &model.policy.pass[..] {
            [first, last] => {
                dense(s, last, dense(s, first, &layers.pooled, &mut layers.hidden), &mut pass)
            }
            only => dense(s, &only[0], &layers.pooled, &mut pass),
        };
        let optimistic = usize::from(model.policy.last.outputs > 1);
        for (logits, channel) in
            [(&mut outputs.policy, 0), (&mut outputs.optimistic_policy, optimistic)]
        {
            copy_channel(result, channel, logits);
            logits[points] = pass[channel];
        }

        let head = &model.value;
        let channels = head.first.outputs;
        layers.pool(s, &plan.ownership.norm, channels, value);
        // The value head's third statistic is another scaling of the mean, not the maximum.
        for channel in 0..channels {
            let factor = size_offset(points).powi(2) - 0.1;
            layers.pooled[2 * channels + channel] = layers.pooled[channel] * factor;
        }
        let hidden = dense(s, &head.hidden, &layers.pooled, &mut layers.hidden);
        dense(s, &head.value, hidden, &mut outputs.value);
        dense(s, &head.score, hidden, &mut outputs.score);
        layers.convolve(s, &plan.ownership, value, result, false);
        copy_channel(result, 0, &mut outputs.ownership);
    }
}

impl Layers {
    fn blocks<S: Simd>(
        &mut self,
        s: S,
        blocks: &[PackedBlock],
        trunk: &mut [Line],
        spare: &mut [Line],
    ) {
        for block in blocks {
            match block {
                PackedBlock::Convolutions(block) => {
                    let (inner, spare) = spare.split_at_mut(block.first.groups * self.points);
                    self.convolve(s, &block.first, trunk, inner, false);
                    if let Some(pooling) = &block.pooling {
                        self.add_pooled_bias(s, pooling, inner);
                    }
                    self.blocks(s, &block.nested, inner, spare);
                    self.convolve(s, &block.last, inner, trunk, true);
                }
                PackedBlock::Attention(block) => {
                    let input = rms::normalised(s, block.rms, trunk, &mut self.activated);
                    self.attender.run(s, block, &self.plan.weights, input, &mut self.wide, trunk);
                }
                PackedBlock::FeedForward(block) => {
                    let input = rms::normalised(s, block.rms, trunk, &mut self.activated);
                    block.run(
                        s,
                        &mut self.products,
                        &self.plan.weights,
                        input,
                        &mut self.wide,
                        trunk,
                    );
                }
            }
        }
    }

    /// Sets `output` to the layer's result, or adds that to it. `input` may have groups to spare.
    fn convolve<S: Simd>(
        &mut self,
        s: S,
        layer: &Layer,
        input: &[Line],
        output: &mut [Line],
        accumulate: bool,
    ) {
        let weights = &self.plan.weights[layer.weights..];
        if layer.size == 1 {
            let activated = &mut self.activated[..layer.norm.groups() * self.points];
            layer.norm.apply(s, self.points, input, activated);
            self.products.multiply(s, self.points, activated, weights, output, accumulate);
        } else {
            self.winograd.convolve(s, &layer.norm, input, weights, output, accumulate);
        }
    }

    /// Pools the last groups of `image`, and adds the resulting bias to the groups before them.
    fn add_pooled_bias<S: Simd>(&mut self, s: S, pooling: &PackedPooling, image: &mut [Line]) {
        let (main, branch) = image.split_at_mut(image.len() - pooling.norm.groups() * self.points);
        self.pool(s, &pooling.norm, pooling.channels, branch);
        set_bias(&mut self.bias, dense(s, &pooling.to_bias, &self.pooled, &mut self.hidden));
        kernel!(s, {
            for (group, bias) in main.chunks_exact_mut(self.points).zip(&self.bias) {
                for line in group {
                    for part in 0..S::PARTS {
                        s.store(line, part, s.add(s.load(line, part), s.load(bias, part)));
                    }
                }
            }
        });
    }

    /// Sets `pooled` to the means, the scaled means and the maxima of the activated `image`.
    fn pool<S: Simd>(&mut self, s: S, norm: &PackedNorm, channels: usize, image: &[Line]) {
        kernel!(s, {
            let offset = size_offset(self.points);
            for (group, image) in image.chunks_exact(self.points).enumerate() {
                let (mut sums, mut maxima) = (Line::ZERO, Line::ZERO);
                for part in 0..S::PARTS {
                    let activator = norm.select(s, group, part);
                    let (mut sum, mut maximum) = (s.splat(0.0), s.splat(-1.0));
                    for line in image {
                        let x = activator.apply(s, s.load(line, part));
                        (sum, maximum) = (s.add(sum, x), s.max(maximum, x));
                    }
                    s.store(&mut sums, part, sum);
                    s.store(&mut maxima, part, maximum);
                }
                for channel in group * LINE..channels.min((group + 1) * LINE) {
                    let mean = sums.0[channel % LINE] / self.points as f32;
                    self.pooled[channel] = mean;
                    self.pooled[channels + channel] = mean * offset;
                    self.pooled[2 * channels + channel] = maxima.0[channel % LINE];
                }
            }
        });
    }
}

/// Runs a fully connected layer from the start of `input` to the start of `output`.
fn dense<'a, S: Simd>(s: S, layer: &Dense, input: &[f32], output: &'a mut [f32]) -> &'a [f32] {
    let output = &mut output[..layer.outputs()];
    output.copy_from_slice(&layer.bias);
    let sums = &mut *output;
    kernel!(s, {
        for (row, factor) in layer.weights.chunks_exact(sums.len()).zip(input) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += weight * factor;
            }
        }
    });
    for sum in &mut *output {
        *sum = layer.activation.apply(*sum);
    }
    output
}

fn set_bias(bias: &mut [Line], values: &[f32]) {
    for (line, values) in bias.iter_mut().zip(values.chunks(LINE)) {
        *line = Line::padded(values);
    }
}

fn copy_channel(image: &[Line], channel: usize, values: &mut [f32]) {
    for (value, line) in values.iter_mut().zip(image) {
        *value = line.0[channel];
    }
}
