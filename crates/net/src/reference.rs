//! The forward pass as plainly as it can be written. The tuned pass is tested against it.

use crate::{
    GLOBALS, Outputs, PLANES,
    model::{
        Activation, Attention, Block, Body, Conv, Convolutions, Dense, FeedForward, Model, Norm,
        Pooling, Rms, size_offset,
    },
};

pub(crate) fn evaluate(
    model: &Model,
    width: usize,
    planes: &[[f32; PLANES]],
    globals: &[f32; GLOBALS],
) -> Outputs {
    let input = Image { width, points: planes.iter().map(|point| point.to_vec()).collect() };
    let trunk = input.conv(&model.planes).biased(&dense(&model.globals, globals));
    let mut trunk = model.blocks.iter().fold(trunk, Image::block);
    if let Some(rms) = model.tip_rms {
        trunk = trunk.rms(rms);
    }
    let tip = trunk.norm(&model.tip);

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
        let residual = match block {
            Block::Convolutions(block) => self.convolutions(block),
            Block::Attention(block) => self.attention(block),
            Block::FeedForward(block) => self.feed_forward(block),
        };
        for (point, residual) in self.points.iter_mut().zip(&residual.points) {
            add_scaled(point, residual, 1.0);
        }
        self
    }

    fn convolutions(&self, block: &Convolutions) -> Self {
        let input = self.norm(&block.pre);
        let first = input.conv(&block.first);
        let inner = match &block.body {
            Body::Ordinary => first,
            Body::Pooling(pooling) => first.biased(&dense(&pooling.to_bias, &input.pool(pooling))),
            Body::Nested(blocks) => blocks.iter().fold(first, Self::block),
        };
        inner.norm(&block.mid).conv(&block.last)
    }

    fn attention(&self, block: &Attention) -> Self {
        let input = self.rms(block.rms).map(|_, c, x| x * block.gain[c]);
        let (size, value_size) = (block.key_size(), block.value_size());
        let sharing = block.heads / block.key_heads;
        let queries = input.conv(&block.queries).rotated(block, sharing);
        let keys = input.conv(&block.keys).rotated(block, 1);
        let values = input.conv(&block.values);
        let mut points = vec![vec![0.0; block.heads * value_size]; self.points.len()];
        for (point, queries) in points.iter_mut().zip(&queries.points) {
            for (head, sums) in point.chunks_mut(value_size).enumerate() {
                let (query, shared) = (&queries[head * size..][..size], head / sharing);
                let score =
                    |keys: &Vec<f32>| dot(query, &keys[shared * size..]) / (size as f32).sqrt();
                let weights = softmax(&keys.points.iter().map(score).collect::<Vec<_>>());
                for (values, weight) in values.points.iter().zip(weights) {
                    add_scaled(sums, &values[shared * value_size..], weight);
                }
            }
        }
        Self { width: self.width, points }.conv(&block.last)
    }

    /// Turns each pair of channels by its point's angle. So many heads are `sharing` each rotation.
    fn rotated(self, block: &Attention, sharing: usize) -> Self {
        if block.rotation.is_empty() {
            return self;
        }
        let size = block.key_size();
        self.map(|point, c, own| {
            let (head, pair) = (c / size / sharing, c % size / 2);
            let [along_x, along_y] = block.rotation[head * size / 2 + pair];
            let angle =
                (point % self.width) as f32 * along_x + (point / self.width) as f32 * along_y;
            let other = self.points[point][c ^ 1];
            own * angle.cos() + angle.sin() * if c % 2 == 0 { -other } else { other }
        })
    }

    fn feed_forward(&self, block: &FeedForward) -> Self {
        let input = self.rms(block.rms).map(|_, c, x| x * block.gain[c]);
        let gate = input.conv(&block.gate);
        let gated = |point: usize, c: usize, x| Activation::Silu.apply(x) * gate.points[point][c];
        input.conv(&block.first).map(gated).conv(&block.last)
    }

    fn rms(&self, rms: Rms) -> Self {
        let squares: Vec<_> = self.points.iter().map(|point| dot(point, point)).collect();
        let mean = squares.iter().sum::<f32>() / squares.len() as f32;
        self.map(|point, _, x| x * rms.factor(if rms.whole_board { mean } else { squares[point] }))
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
        self.map(|_, c, x| norm.activation.apply(x * norm.scale[c] + norm.bias[c]))
    }

    /// Replaces each number by a function of its point, its channel and itself.
    fn map(&self, new: impl Fn(usize, usize, f32) -> f32) -> Self {
        let mut points = self.points.clone();
        for (point, channels) in points.iter_mut().enumerate() {
            for (channel, x) in channels.iter_mut().enumerate() {
                *x = new(point, channel, *x);
            }
        }
        Self { width: self.width, points }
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

fn softmax(scores: &[f32]) -> Vec<f32> {
    let most = scores.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let sum: f32 = scores.iter().map(|score| (score - most).exp()).sum();
    scores.iter().map(|score| (score - most).exp() / sum).collect()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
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
