//! A network's weights, transformed and laid out in the order that a pass reads them.

use super::{
    Board, activation::PackedNorm, arena, attention::PackedAttention,
    feed_forward::PackedFeedForward, products::Shape, projection::Projection, stem::Filters, tile,
};
use crate::{
    Precision,
    model::{Block, Body, Conv, Convolutions, Dense, Model, Norm, Pooling},
    simd::{LINE, Line},
};

/// A model packed for one size of tile and one precision.
pub(crate) struct Plan {
    pub(super) span: usize,
    pub(super) precision: Precision,
    pub(super) weights: Vec<Line>,
    /// The lines of floats that multiply each point, and each node of a tile.
    pointwise_lines: usize,
    node_lines: usize,
    pub(super) stem: Filters,
    pub(super) blocks: Vec<PackedBlock>,
    /// The first convolutions of the policy head, of its pooling and of the value head, in one.
    pub(super) heads: Layer,
    pub(super) policy_pooling: PackedPooling,
    pub(super) policy: Layer,
    pub(super) ownership: Layer,
    /// The most groups in any image.
    pub(super) groups: usize,
    /// The number of images that are alive at once.
    pub(super) images: usize,
    /// The most groups that a transformer's block spreads its input over.
    pub(super) wide_groups: usize,
    /// The most groups in a head of attention, or zero if there is none.
    pub(super) head_groups: usize,
    /// The groups of queries and values in all the heads of attention.
    attended_groups: usize,
}

/// A normalisation, an activation and a convolution.
pub(super) struct Layer {
    pub norm: PackedNorm,
    /// 1 or 3.
    pub size: usize,
    /// The groups of the output.
    pub groups: usize,
    /// Where in [`Plan::weights`] the matrices start: one, or one for each node of a tile.
    pub weights: usize,
}

pub(super) enum PackedBlock {
    Convolutions(Box<PackedConvolutions>),
    Attention(PackedAttention),
    FeedForward(PackedFeedForward),
}

pub(super) struct PackedConvolutions {
    /// With pooling, the branch's groups follow the main ones.
    pub first: Layer,
    pub pooling: Option<PackedPooling>,
    pub nested: Vec<PackedBlock>,
    pub last: Layer,
}

pub(super) struct PackedPooling {
    pub channels: usize,
    pub norm: PackedNorm,
    pub to_bias: Dense,
}

impl Plan {
    pub(super) fn new(model: &Model, span: usize, precision: Precision) -> Self {
        let stem = Filters::new(&model.planes);
        let mut layout = Layout { span, precision, groups: stem.groups(), ..Layout::default() };
        let blocks = layout.blocks(&model.blocks, 1);
        let (policy, value) = (&model.policy, &model.value);
        let heads = layout.layer(&model.tip, &[&policy.first, &policy.pooling.conv, &value.first]);
        let policy_pooling = PackedPooling::new(&policy.pooling);
        let policy = layout.layer(&policy.norm, &[&policy.last]);
        let ownership = layout.layer(&value.norm, &[&value.ownership]);

        let mut weights = arena::zeroed(layout.lines);
        for (place, job) in &layout.jobs {
            place.fill(precision, &mut weights, |lines| job.pack(span, lines));
        }
        for (place, projection) in &layout.projections {
            place.fill(precision, &mut weights, |lines| projection.pack(lines));
        }
        let (groups, images) = (layout.groups, layout.depth + 1);
        Self {
            span,
            precision,
            weights,
            pointwise_lines: layout.pointwise_lines,
            node_lines: layout.node_lines,
            stem,
            blocks,
            heads,
            policy_pooling,
            policy,
            ownership,
            groups,
            images,
            wide_groups: layout.wide_groups,
            head_groups: layout.head_groups,
            attended_groups: layout.attended_groups,
        }
    }

    pub(super) fn multiplications(&self, board: Board) -> usize {
        let products: usize = board.tiles(self.span).sum();
        let attended = self.attended_groups * board.points().next_multiple_of(LINE);
        // A large network passes 2³² in WebAssembly.
        let lines = (self.pointwise_lines + attended).saturating_mul(board.points());
        lines.saturating_add(self.node_lines.saturating_mul(products)).saturating_mul(LINE)
    }

    /// Whether it is the plan for tiles of this size. One with no 3×3 convolution suits them all.
    pub(super) fn suits(&self, span: usize) -> bool {
        self.span == span || self.node_lines == 0
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.weights[..])
    }
}

impl PackedPooling {
    fn new(Pooling { conv, norm, to_bias }: &Pooling) -> Self {
        Self { channels: conv.outputs, norm: PackedNorm::new(norm), to_bias: to_bias.clone() }
    }
}

/// Gives each layer its place, so that all the weights can then go into one allocation.
#[derive(Default)]
struct Layout<'a> {
    span: usize,
    precision: Precision,
    lines: usize,
    pointwise_lines: usize,
    node_lines: usize,
    groups: usize,
    depth: usize,
    jobs: Vec<(Place, Job<'a>)>,
    projections: Vec<(Place, Projection<'a>)>,
    wide_groups: usize,
    head_groups: usize,
    attended_groups: usize,
}

impl<'a> Layout<'a> {
    fn blocks(&mut self, blocks: &'a [Block], depth: usize) -> Vec<PackedBlock> {
        self.depth = self.depth.max(depth);
        blocks.iter().map(|block| self.block(block, depth)).collect()
    }

    fn block(&mut self, block: &'a Block, depth: usize) -> PackedBlock {
        match block {
            Block::Convolutions(block) => {
                PackedBlock::Convolutions(Box::new(self.convolutions(block, depth)))
            }
            Block::Attention(block) => {
                let block = PackedAttention::new(block, |matrix| self.project(matrix));
                self.head_groups = self.head_groups.max(block.key_groups.max(block.value_groups));
                self.attended_groups += block.heads * (block.key_groups + block.value_groups);
                self.wide_groups = self.wide_groups.max(block.wide_groups());
                PackedBlock::Attention(block)
            }
            Block::FeedForward(block) => {
                let block = PackedFeedForward::new(block, |matrix| self.project(matrix));
                self.wide_groups = self.wide_groups.max(block.wide_groups());
                PackedBlock::FeedForward(block)
            }
        }
    }

    /// Makes room for a matrix, and returns where it starts.
    fn project(&mut self, projection: Projection<'a>) -> usize {
        let place = self.place(projection.shape(), 1);
        self.projections.push((place, projection));
        place.start
    }

    fn place(&mut self, shape: Shape, matrices: usize) -> Place {
        let start = self.lines;
        self.lines += matrices * shape.lines(self.precision);
        let work = if matrices == 1 { &mut self.pointwise_lines } else { &mut self.node_lines };
        *work += shape.lines(Precision::Exact);
        Place { start, shape, matrices }
    }

    fn convolutions(&mut self, block: &'a Convolutions, depth: usize) -> PackedConvolutions {
        let (first, pooling) = match &block.body {
            Body::Pooling(pooling) => (
                self.layer(&block.pre, &[&block.first, &pooling.conv]),
                Some(PackedPooling::new(pooling)),
            ),
            _ => (self.layer(&block.pre, &[&block.first]), None),
        };
        let nested = match &block.body {
            Body::Nested(blocks) => self.blocks(blocks, depth + 1),
            _ => Vec::new(),
        };
        PackedConvolutions { first, pooling, nested, last: self.layer(&block.mid, &[&block.last]) }
    }

    /// Joins convolutions that share their input. Each one's outputs start a new group.
    fn layer(&mut self, norm: &Norm, convs: &[&'a Conv]) -> Layer {
        let norm = PackedNorm::new(norm);
        let size = convs.iter().map(|conv| conv.size).fold(1, usize::max);
        let panels: Vec<_> = convs
            .iter()
            .flat_map(|&conv| (0..conv.outputs.div_ceil(LINE)).map(move |group| (conv, group)))
            .collect();
        let (groups, depth) = (panels.len(), norm.groups() * LINE);
        let matrices = if size == 1 { 1 } else { self.span.pow(2) };
        let place = self.place(Shape { inputs: norm.groups(), outputs: groups }, matrices);
        self.groups = self.groups.max(groups);
        self.jobs.push((place, Job { size, depth, panels }));
        Layer { norm, size, groups, weights: place.start }
    }
}

/// Where in the weights some matrices of one shape go.
#[derive(Clone, Copy)]
struct Place {
    start: usize,
    shape: Shape,
    matrices: usize,
}

impl Place {
    /// Stores the floats that `pack` writes over zeros.
    fn fill(self, precision: Precision, weights: &mut [Line], pack: impl FnOnce(&mut [Line])) {
        let Self { start, shape, matrices } = self;
        let lines = &mut weights[start..][..matrices * shape.lines(precision)];
        if precision == Precision::Exact {
            return pack(lines);
        }
        let mut floats = vec![Line::ZERO; matrices * shape.lines(Precision::Exact)];
        pack(&mut floats);
        let rounded = lines.chunks_exact_mut(shape.lines(precision));
        for (floats, lines) in floats.chunks_exact(shape.lines(Precision::Exact)).zip(rounded) {
            shape.round(floats, lines);
        }
    }
}

/// The packing of one layer.
struct Job<'a> {
    size: usize,
    /// The lines in a panel.
    depth: usize,
    /// Where each panel comes from: a convolution and a group of its outputs.
    panels: Vec<(&'a Conv, usize)>,
}

impl Job<'_> {
    fn pack(&self, span: usize, lines: &mut [Line]) {
        let factors = tile::filter(span);
        let matrix = self.panels.len() * self.depth;
        for (panel, &(conv, group)) in self.panels.iter().enumerate() {
            for input in 0..conv.inputs {
                let lines = &mut lines[panel * self.depth + input..];
                if self.size == 1 {
                    lines[0] = conv.line(0, input, group);
                    continue;
                }
                let taps: [[f64; LINE]; 9] = std::array::from_fn(|tap| match conv.size {
                    3 => conv.line(tap, input, group).0.map(f64::from),
                    _ if tap == 4 => conv.line(0, input, group).0.map(f64::from),
                    _ => [0.0; LINE],
                });
                for (i, down) in factors.iter().enumerate() {
                    let row = [0, 1, 2].map(|x| mix(down, [&taps[x], &taps[x + 3], &taps[x + 6]]));
                    for (j, across) in factors.iter().enumerate() {
                        let node = mix(across, row.each_ref());
                        lines[(i * span + j) * matrix] = Line(node.map(|weight| weight as f32));
                    }
                }
            }
        }
    }
}

fn mix(factors: &[f64; 3], [a, b, c]: [&[f64; LINE]; 3]) -> [f64; LINE] {
    std::array::from_fn(|i| factors[0] * a[i] + factors[1] * b[i] + factors[2] * c[i])
}

impl Conv {
    /// The weights from one input at one tap to one group of outputs.
    pub(super) fn line(&self, tap: usize, input: usize, group: usize) -> Line {
        let row = &self.weights[(tap * self.inputs + input) * self.outputs..][..self.outputs];
        let line = Line::padded(&row[group * LINE..self.outputs.min((group + 1) * LINE)]);
        Line(line.0.map(flush))
    }
}

/// A weight this small changes nothing, and subnormal products are slow on many processors.
pub(super) fn flush(weight: f32) -> f32 {
    if weight.abs() < 1e-15 { 0.0 } else { weight }
}
