//! The forward pass as plainly as it can be written. The tuned pass is tested against it.

use crate::{
    GLOBALS, Outputs, PLANES,
    model::{Block, Body, Conv, Dense, Model, Norm, Pooling, size_offset},
};

pub(crate) fn evaluate(
    model: &Model,
    width: usize,
    planes: &[[f32; PLANES]],
    globals: &[f32; GLOBALS],
) -> Outputs {
    let input = Image { width, points: planes.iter().map(|point| point.to_vec()).collect() };
    let trunk = input.conv(&model.planes).biased(&dense(&model.globals, globals));
    let tip = model.blocks.iter().fold(trunk, Image::block).norm(&model.tip);

    let head = &model.policy;
    let pooled = tip.pool(&head.pooling);
    let bias = dense(&head.pooling.to_bias, &pooled);
    let mut moves = tip.conv(&head.first).biased(&bias).norm(&head.norm).conv(&head.last);
    moves.points.push(head.pass.iter().fold(pooled, |input, layer| dense(layer, &input)));

    let head = &model.value;
    let features = tip.conv(&head.first).norm(&head.norm);
    let offset = size_offset(planes.len());
    let hidden = dense(&head.hidden, &features.means(&[1.0, offset, offset * offset - 0.1]));
    let (value, score) = (dense(&head.value, &hidden), dense(&head.score, &hidden));

    Outputs {
        policy: moves.channel(0).collect(),
        optimistic_policy: moves.channel(usize::from(model.policy.last.outputs > 1)).collect(),
        value: std::array::from_fn(|i| value[i]),
        score: std::array::from_fn(|i| score.get(i).copied().unwrap_or(0.0)),
        ownership: features.conv(&head.ownership).channel(0).collect(),
    }
}

/// The channels of each point of the board.
struct Image {
    width: usize,
    points: Vec<Vec<f32>>,
}

impl Image {
    fn block(mut self, block: &Block) -> Self {
        let input = self.norm(&block.pre);
        let first = input.conv(&block.first);
        let inner = match &block.body {
            Body::Ordinary => first,
            Body::Pooling(pooling) => first.biased(&dense(&pooling.to_bias, &input.pool(pooling))),
            Body::Nested(blocks) => blocks.iter().fold(first, Self::block),
        };
        let residual = inner.norm(&block.mid).conv(&block.last);
        for (point, residual) in self.points.iter_mut().zip(&residual.points) {
            add_scaled(point, residual, 1.0);
        }
        self
    }

    fn conv(&self, conv: &Conv) -> Self {
        let (width, height) = (self.width, self.points.len() / self.width);
        let mut points = vec![vec![0.0; conv.outputs]; self.points.len()];
        for (tap, matrix) in conv.weights.chunks(conv.inputs * conv.outputs).enumerate() {
            for (index, sums) in points.iter_mut().enumerate() {
                let x = (index % width + tap % conv.size).wrapping_sub(conv.size / 2);
                let y = (index / width + tap / conv.size).wrapping_sub(conv.size / 2);
                if x < width && y < height {
                    add_product(sums, &self.points[y * width + x], matrix);
                }
            }
        }
        Self { width, points }
    }

    fn norm(&self, norm: &Norm) -> Self {
        let one = |(c, x): (usize, &f32)| norm.activation.apply(x * norm.scale[c] + norm.bias[c]);
        let points = self.points.iter().map(|point| point.iter().enumerate().map(one).collect());
        Self { width: self.width, points: points.collect() }
    }

    fn biased(mut self, bias: &[f32]) -> Self {
        for point in &mut self.points {
            add_scaled(point, bias, 1.0);
        }
        self
    }

    /// The branch's means, its means scaled by the board's size, and its maxima.
    fn pool(&self, pooling: &Pooling) -> Vec<f32> {
        let branch = self.conv(&pooling.conv).norm(&pooling.norm);
        let mut pooled = branch.means(&[1.0, size_offset(self.points.len())]);
        pooled.extend((0..pooling.conv.outputs).map(|c| branch.channel(c).fold(-1.0, f32::max)));
        pooled
    }

    /// The mean of every channel, once for each factor.
    fn means(&self, factors: &[f32]) -> Vec<f32> {
        let mean = |c| self.channel(c).sum::<f32>() / self.points.len() as f32;
        let channels = self.points[0].len();
        factors.iter().flat_map(|factor| (0..channels).map(move |c| mean(c) * factor)).collect()
    }

    fn channel(&self, channel: usize) -> impl Iterator<Item = f32> {
        self.points.iter().map(move |point| point[channel])
    }
}

fn dense(layer: &Dense, input: &[f32]) -> Vec<f32> {
    let mut sums = layer.bias.clone();
    add_product(&mut sums, input, &layer.weights);
    sums.into_iter().map(|sum| layer.activation.apply(sum)).collect()
}

fn add_product(sums: &mut [f32], vector: &[f32], matrix: &[f32]) {
    for (&factor, row) in vector.iter().zip(matrix.chunks(sums.len())) {
        add_scaled(sums, row, factor);
    }
}

fn add_scaled(sums: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
