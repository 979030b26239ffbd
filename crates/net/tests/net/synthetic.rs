//! Small networks with random weights, in each version of the format, and inputs for them.

use std::io::Write;

use dvaoka_net::{Evaluator, GLOBALS, Kernel, Network, Outputs, PLANES};
use flate2::{Compression, write::GzEncoder};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The shape of a network with an ordinary, a pooling and a nested block.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub version: u32,
    pub binary: bool,
    pub trunk: usize,
    pub inner: usize,
    /// The size of the first convolution.
    pub stem: usize,
    /// The size of the convolution in the pooling branches of the trunk.
    pub branch: usize,
    /// Adds attention and feed-forward blocks, in the trunk and nested, and SiLU.
    pub transformer: Option<Transformer>,
}

#[derive(Clone, Copy)]
pub struct Transformer {
    pub heads: usize,
    pub key_heads: usize,
    pub key_size: usize,
    pub value_size: usize,
    pub rotation: Rotation,
    pub tip: Tip,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rotation {
    None,
    Fixed,
    Learned,
}

/// The normalisation at the end of the trunk.
#[derive(Clone, Copy, PartialEq)]
pub enum Tip {
    Batch,
    PointRms,
    BoardRms,
}

/// Between them they use every option, and heads smaller and larger than a group of channels.
pub const TRANSFORMERS: [Transformer; 4] = {
    const fn new(sizes: [usize; 4], rotation: Rotation, tip: Tip) -> Transformer {
        let [heads, key_heads, key_size, value_size] = sizes;
        Transformer { heads, key_heads, key_size, value_size, rotation, tip }
    }
    [
        new([4, 2, 6, 5], Rotation::Learned, Tip::BoardRms),
        new([2, 2, 32, 16], Rotation::Fixed, Tip::PointRms),
        new([3, 1, 38, 35], Rotation::Fixed, Tip::Batch),
        new([1, 1, 7, 1], Rotation::None, Tip::PointRms),
    ]
};

impl Recipe {
    /// Its channel counts are not multiples of any vector's length.
    pub fn version(version: u32) -> Self {
        let stem = if version < 11 { 5 } else { 3 };
        Self { version, binary: true, trunk: 21, inner: 10, stem, branch: 3, transformer: None }
    }

    pub fn transformer(transformer: Transformer) -> Self {
        Self { transformer: Some(transformer), ..Self::version(17) }
    }

    pub fn bytes(self) -> Vec<u8> {
        let random = Xoshiro256PlusPlus::seed_from_u64(self.version.into());
        let mut writer = Writer { recipe: self, random, activations: 0, bytes: Vec::new() };
        writer.model();
        writer.bytes
    }

    pub fn network(self) -> Network {
        Network::from_bytes(&self.bytes()).unwrap()
    }
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Evaluates seeded random features, mostly zeros and ones as real ones are.
pub fn evaluate(network: &Network, kernel: Kernel, width: usize, height: usize) -> Outputs {
    let mut random = Xoshiro256PlusPlus::seed_from_u64((width * 100 + height) as u64);
    let mut evaluator = Evaluator::new(&network.with_kernel(kernel).unwrap(), width, height);
    let mut position = || {
        let mut feature = |plane| match random.random_range(0..200) {
            0 => random.random(),
            chance => f32::from(plane == 0 || chance < 12),
        };
        let points = 0..width * height;
        let planes: Vec<[f32; PLANES]> =
            points.map(|_| std::array::from_fn(&mut feature)).collect();
        let globals: [f32; GLOBALS] = std::array::from_fn(|_| random.random_range(-0.5..0.5));
        (planes, globals)
    };
    let (earlier, (planes, globals)) = (position(), position());
    if kernel != Kernel::Reference {
        // Nothing of one position may linger into the next.
        evaluator.evaluate(&earlier.0, &earlier.1);
    }
    evaluator.evaluate(&planes, &globals).clone()
}

struct Writer {
    recipe: Recipe,
    random: Xoshiro256PlusPlus,
    activations: usize,
    bytes: Vec<u8>,
}

impl Writer {
    fn model(&mut self) {
        let Recipe { version, trunk, inner, stem, transformer, .. } = self.recipe;
        let added = if transformer.is_some() { 2 } else { 0 };
        let tip = transformer.map_or(Tip::Batch, |transformer| transformer.tip);
        self.words(&format!("synthetic {version} {PLANES} {GLOBALS}"));
        self.words_from(13, "19 21 22 23 41 0.3 140");
        self.words_from(15, "0 0 0 0 0 0 0 0");
        self.words(&format!("trunk {} {trunk} {inner} {inner} 6 6", 3 + added));
        self.words_from(15, &format!("{} 0 0 0 0 0", u8::from(tip != Tip::Batch)));
        self.conv(stem, PLANES, trunk);
        self.matrix(GLOBALS, trunk);
        self.block(trunk, false);
        self.block(trunk, true);
        self.transformer_blocks(trunk);
        self.words(&format!("nested_bottleneck_block nested {}", 2 + added));
        self.norm(trunk);
        self.conv(1, trunk, inner);
        self.block(inner, true);
        self.transformer_blocks(inner);
        self.block(inner, false);
        self.norm(inner);
        self.conv(1, inner, trunk);
        if tip == Tip::Batch {
            self.norm(trunk);
        } else {
            self.rms(trunk, &format!("{} 0", u8::from(tip == Tip::BoardRms)));
            self.tensor(trunk, -0.3, 0.3);
            self.activation();
        }
        self.policy_head();
        self.value_head();
    }

    fn transformer_blocks(&mut self, channels: usize) {
        let Some(transformer) = self.recipe.transformer else { return };
        let Transformer { heads, key_heads, key_size, value_size, rotation, .. } = transformer;
        self.words("transformer_attention_block attention");
        self.words(&format!("{heads} {key_heads} {key_size} {value_size}"));
        self.words(["0 0", "1 0", "1 1"][rotation as usize]);
        self.rms(channels, "");
        // Strong queries, so that it matters which point has which key.
        self.words(&format!("queries {channels} {}", heads * key_size));
        self.tensor(channels * heads * key_size, -1.0, 1.0);
        self.matrix(channels, key_heads * key_size);
        self.matrix(channels, key_heads * value_size);
        self.matrix(heads * value_size, channels);
        match rotation {
            Rotation::None => {}
            Rotation::Fixed => self.words("theta 100"),
            Rotation::Learned => {
                self.words(&format!("frequencies {key_heads} {} 2", key_size / 2));
                self.tensor(key_heads * key_size, -1.0, 1.0);
            }
        }
        let hidden = 2 * channels + 1;
        self.words(&format!("transformer_ffn_block forward {channels} {hidden} 1"));
        self.rms(channels, "");
        self.matrix(channels, hidden);
        self.matrix(channels, hidden);
        self.matrix(hidden, channels);
    }

    fn rms(&mut self, channels: usize, options: &str) {
        self.words(&format!("rms {channels} 0.01 {options}"));
        self.tensor(channels, 0.5, 1.5);
    }

    fn block(&mut self, channels: usize, pooling: bool) {
        let inner = self.recipe.inner;
        self.words(if pooling { "gpool_block pooling" } else { "ordinary_block ordinary" });
        self.norm(channels);
        self.conv(3, channels, inner);
        if pooling {
            self.conv(self.recipe.branch, channels, 6);
            self.norm(6);
            self.matrix(18, inner);
        }
        self.norm(inner);
        self.conv(3, inner, channels);
    }

    fn policy_head(&mut self) {
        let Recipe { version, trunk, .. } = self.recipe;
        let policies = [1, 2, 4][usize::from(version >= 12) + usize::from(version == 16)];
        self.words("policy");
        self.words_from(17, &format!("{policies} 0 0 0"));
        self.conv(1, trunk, 17);
        self.conv(1, trunk, 5);
        self.norm(5);
        self.matrix(15, 17);
        self.norm(17);
        self.conv(1, 17, policies);
        if version >= 15 {
            self.affine(15, 17);
            self.activation();
        }
        self.matrix(if version >= 15 { 17 } else { 15 }, policies);
    }

    fn value_head(&mut self) {
        self.words("value");
        self.words_from(17, "0 0 0");
        self.conv(1, self.recipe.trunk, 18);
        self.norm(18);
        self.affine(54, 9);
        self.activation();
        self.affine(9, 3);
        self.affine(9, if self.recipe.version >= 9 { 6 } else { 4 });
        self.conv(1, 18, 1);
    }

    fn conv(&mut self, size: usize, inputs: usize, outputs: usize) {
        self.words(&format!("conv {size} {size} {inputs} {outputs} 1 1"));
        self.weights(size * size * inputs, outputs);
    }

    fn matrix(&mut self, inputs: usize, outputs: usize) {
        self.words(&format!("matrix {inputs} {outputs}"));
        self.weights(inputs, outputs);
    }

    fn affine(&mut self, inputs: usize, outputs: usize) {
        self.matrix(inputs, outputs);
        self.words(&format!("bias {outputs}"));
        self.tensor(outputs, -0.3, 0.3);
    }

    fn norm(&mut self, channels: usize) {
        let [has_scale, has_bias] = [(); 2].map(|()| u8::from(self.random.random_bool(0.7)));
        self.words(&format!("norm {channels} 0.01 {has_scale} {has_bias}"));
        self.tensor(channels, -0.3, 0.3);
        self.tensor(channels, 0.5, 1.5);
        for (present, low, high) in [(has_scale, 0.5, 1.5), (has_bias, -0.3, 0.3)] {
            if present == 1 {
                self.tensor(channels, low, high);
            }
        }
        self.activation();
    }

    fn activation(&mut self) {
        let smooth = if self.recipe.transformer.is_some() { "SILU" } else { "MISH" };
        let kinds = [smooth, "RELU", smooth, "IDENTITY", "MISH"];
        let kind = kinds[(self.activations + self.recipe.version as usize) % kinds.len()];
        self.activations += 1;
        self.words("activation");
        self.words_from(11, &format!("ACTIVATION_{kind}"));
    }

    /// Weights that keep the signal at about the same strength.
    fn weights(&mut self, inputs: usize, outputs: usize) {
        let bound = (3.0 / inputs as f32).sqrt();
        self.tensor(inputs * outputs, -bound, bound);
    }

    fn tensor(&mut self, count: usize, low: f32, high: f32) {
        if self.recipe.binary {
            self.bytes.extend(b"@BIN@");
        }
        for _ in 0..count {
            let weight = self.random.random_range(low..high);
            if self.recipe.binary {
                self.bytes.extend(weight.to_le_bytes());
            } else {
                write!(self.bytes, "{weight} ").unwrap();
            }
        }
        self.bytes.push(b'\n');
    }

    fn words(&mut self, words: &str) {
        writeln!(self.bytes, "{words}").unwrap();
    }

    fn words_from(&mut self, version: u32, words: &str) {
        if self.recipe.version >= version {
            self.words(words);
        }
    }
}
