//! What a network is, apart from how it is stored and how it is run.

use crate::Multipliers;

/// The most outputs of any layer.
pub(crate) const MAX_CHANNELS: usize = 2048;

pub(crate) struct Model {
    pub name: String,
    pub version: u32,
    pub multipliers: Multipliers,
    pub parameters: usize,
    pub planes: Conv,
    /// Turns the global features into a bias for each channel of the trunk.
    pub globals: Dense,
    pub blocks: Vec<Block>,
    pub tip: Norm,
    pub policy: PolicyHead,
    pub value: ValueHead,
}

/// A residual block: `trunk += last(mid(body(pre(trunk))))`.
pub(crate) struct Block {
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
}

impl Activation {
    pub fn apply(self, x: f32) -> f32 {
        match self {
            Self::Identity => x,
            Self::Relu => x.max(0.0),
            Self::Mish => x * x.exp().ln_1p().tanh(),
        }
    }
}

/// How far a board of so many points is from the middle size, as pooling scales its means.
pub(crate) fn size_offset(points: usize) -> f32 {
    ((points as f32).sqrt() - 14.0) / 10.0
}
