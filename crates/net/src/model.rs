//! What a network is, apart from how it is stored and how it is run.

use crate::Multipliers;

/// The most outputs of any layer, except inside a feed-forward block.
pub(crate) const MAX_CHANNELS: usize = 2048;

pub(crate) struct Model {
    pub name: String,
    pub version: u32,
    pub multipliers: Multipliers,
    pub assumes_suicide: bool,
    pub parameters: usize,
    pub planes: Conv,
    /// Turns the global features into a bias for each channel of the trunk.
    pub globals: Dense,
    pub blocks: Vec<Block>,
    /// Comes before `tip`.
    pub tip_rms: Option<Rms>,
    pub tip: Norm,
    pub policy: PolicyHead,
    pub value: ValueHead,
}

/// A step that adds something to the trunk.
pub(crate) enum Block {
    Convolutions(Box<Convolutions>),
    Attention(Box<Attention>),
    FeedForward(Box<FeedForward>),
}

/// `trunk += last(mid(body(pre(trunk))))`.
pub(crate) struct Convolutions {
    pub pre: Norm,
    pub first: Conv,
    pub body: Body,
    pub mid: Norm,
    pub last: Conv,
}

/// What a block does with the result of its first convolution.
pub(crate) enum Body {
    Ordinary,
    /// Adds a bias that depends on the whole board.
    Pooling(Pooling),
    /// Treats it as the trunk of these blocks.
    Nested(Vec<Block>),
}

/// A side branch that sums up the board as a bias for each channel of the main one.
pub(crate) struct Pooling {
    pub conv: Conv,
    pub norm: Norm,
    pub to_bias: Dense,
}

/// Each point gathers values from all points, weighted by how well their keys match its query.
pub(crate) struct Attention {
    pub rms: Rms,
    /// A factor for each channel, after `rms`.
    pub gain: Vec<f32>,
    pub heads: usize,
    /// The heads of keys and values. Each serves an equal run of the queries' heads.
    pub key_heads: usize,
    /// For each head of keys and pair of its channels, the angle that the pair turns by with a step
    /// along x and along y. Queries turn as their keys do. Empty if nothing turns.
    pub rotation: Vec<[f32; 2]>,
    pub queries: Conv,
    pub keys: Conv,
    pub values: Conv,
    pub last: Conv,
}

impl Attention {
    /// The channels in a head of queries or keys.
    pub fn key_size(&self) -> usize {
        self.keys.outputs / self.key_heads
    }

    /// The channels in a head of values.
    pub fn value_size(&self) -> usize {
        self.values.outputs / self.key_heads
    }
}

/// `trunk += last(silu(first(x)) * gate(x))`, where `x = gain * rms(trunk)`.
pub(crate) struct FeedForward {
    pub rms: Rms,
    pub gain: Vec<f32>,
    pub first: Conv,
    pub gate: Conv,
    pub last: Conv,
}

/// Divides by the root of the mean square of a point's channels.
#[derive(Clone, Copy)]
pub(crate) struct Rms {
    pub channels: usize,
    pub epsilon: f32,
    /// Whether the mean is over all points too.
    pub whole_board: bool,
}

impl Rms {
    /// What to multiply by, where the squares of a point's channels add up to `squares`.
    pub fn factor(self, squares: f32) -> f32 {
        (squares / self.channels as f32 + self.epsilon).sqrt().recip()
    }
}

pub(crate) struct PolicyHead {
    pub first: Conv,
    pub pooling: Pooling,
    pub norm: Norm,
    pub last: Conv,
    /// From the pooled features to the pass's logit in each policy channel.
    pub pass: Vec<Dense>,
}

pub(crate) struct ValueHead {
    pub first: Conv,
    pub norm: Norm,
    pub hidden: Dense,
    pub value: Dense,
    pub score: Dense,
    pub ownership: Conv,
}

/// A square convolution of odd size, padded with zeros.
pub(crate) struct Conv {
    pub size: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// Indexed by y, x, input, output.
    pub weights: Vec<f32>,
}

/// `activation(x * scale + bias)` for each channel.
pub(crate) struct Norm {
    pub scale: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

/// A fully connected layer.
#[derive(Clone)]
pub(crate) struct Dense {
    /// Indexed by input, output.
    pub weights: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

impl Dense {
    pub fn outputs(&self) -> usize {
        self.bias.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activation {
    Identity,
    Relu,
    Mish,
    Silu,
}

impl Activation {
    pub fn apply(self, x: f32) -> f32 {
        match self {
            Self::Identity => x,
            Self::Relu => x.max(0.0),
            Self::Mish => x * x.exp().ln_1p().tanh(),
            Self::Silu => x / (1.0 + (-x).exp()),
        }
    }
}

/// How far a board of so many points is from the middle size, as pooling scales its means.
pub(crate) fn size_offset(points: usize) -> f32 {
    ((points as f32).sqrt() - 14.0) / 10.0
}
