//! The grammar of a network file. Each layer is checked against the channels that flow into it.

use std::io::BufRead;

use super::tokens::Tokens;
use crate::{
    GLOBALS, LoadError, Multipliers, PLANES, VERSIONS,
    model::{
        Activation, Block, Body, Conv, Convolutions, Dense, MAX_CHANNELS, Model, Norm, PolicyHead,
        Pooling, ValueHead,
    },
};

const MAX_CONV_SIZE: usize = 7;
/// Counts nested blocks too.
const MAX_BLOCKS: usize = 1024;
const MAX_NESTING: usize = 4;

pub(super) type Result<T> = std::result::Result<T, LoadError>;

pub(super) fn model<R: BufRead>(tokens: &mut Tokens<R>) -> Result<Model> {
    let (name, version) = identity(tokens).map_err(|error| match error {
        LoadError::Malformed { .. } | LoadError::Truncated => LoadError::NotANetwork,
        other => other,
    })?;
    if !VERSIONS.contains(&version) {
        return Err(LoadError::Version(version));
    }
    tokens.expect(PLANES)?;
    tokens.expect(GLOBALS)?;
    Parser { tokens, version, blocks: 0 }.model(name)
}

fn identity<R: BufRead>(tokens: &mut Tokens<R>) -> Result<(String, u32)> {
    let name = tokens.name()?.to_owned();
    let version = tokens.number()?;
    // Leela Zero's files, which are all numbers, would otherwise pass for an odd version.
    tokens.require(name.parse::<f32>().is_err())?;
    Ok((name, version))
}

pub(super) fn unsupported<T>(feature: &str) -> Result<T> {
    Err(LoadError::Unsupported { feature: feature.to_owned() })
}

pub(super) struct Parser<'a, R> {
    pub tokens: &'a mut Tokens<R>,
    version: u32,
    blocks: usize,
}

impl<R: BufRead> Parser<'_, R> {
    fn model(mut self, name: String) -> Result<Model> {
        let multipliers = self.multipliers()?;
        if self.version >= 15 && self.tokens.number::<u32>()? != 0 {
            return Err(LoadError::HumanStyle);
        }
        let assumes_suicide = self.switch("preferPassAliveUnderSuicideRules")?;
        self.reserved(15, 6)?;

        self.tokens.name()?;
        let count = self.tokens.size(MAX_BLOCKS)?;
        let channels = self.tokens.size(MAX_CHANNELS)?;
        // The widths inside the blocks, which each block states again.
        for _ in 0..4 {
            self.tokens.number::<usize>()?;
        }
        let has_rms = self.switch("trunkNormKind")?;
        self.reserved(15, 5)?;
        let planes = self.any_conv(PLANES, Some(channels))?;
        let globals = self.matrix(GLOBALS, Some(channels))?;
        let blocks = self.blocks(count, channels, 0)?;
        let (tip_rms, tip) = if has_rms {
            self.rms_tip(channels).map(|(rms, norm)| (Some(rms), norm))?
        } else {
            (None, self.norm(channels)?)
        };
        let policy = self.policy_head(channels)?;
        let value = self.value_head(channels)?;
        let (version, parameters) = (self.version, self.tokens.parameters);
        Ok(Model {
            name,
            version,
            multipliers,
            assumes_suicide,
            parameters,
            planes,
            globals,
            blocks,
            tip_rms,
            tip,
            policy,
            value,
        })
    }

    fn multipliers(&mut self) -> Result<Multipliers> {
        if self.version < 13 {
            return Ok(Multipliers::default());
        }
        // The first scales an output that only training uses.
        self.positive()?;
        Ok(Multipliers {
            score_mean: self.positive()?,
            score_stdev: self.positive()?,
            lead: self.positive()?,
            variance_time: self.positive()?,
            shortterm_value_error: self.positive()?,
            shortterm_score_error: self.positive()?,
        })
    }

    /// Reads an option of version 15, of which only the values 0 and 1 are known.
    fn switch(&mut self, name: &str) -> Result<bool> {
        match if self.version >= 15 { self.tokens.number::<i64>()? } else { 0 } {
            0 => Ok(false),
            1 => Ok(true),
            _ => unsupported(name),
        }
    }

    /// Reads `count` slots that versions from `since` on reserve. Any but zero changes what the
    /// file means.
    fn reserved(&mut self, since: u32, count: usize) -> Result<()> {
        for _ in 0..if self.version >= since { count } else { 0 } {
            if self.tokens.number::<i64>()? != 0 {
                return unsupported("reserved option");
            }
        }
        Ok(())
    }

    fn blocks(&mut self, count: usize, channels: usize, depth: usize) -> Result<Vec<Block>> {
        self.tokens.within(depth, MAX_NESTING)?;
        self.blocks = self.tokens.within(self.blocks + count, MAX_BLOCKS)?;
        (0..count).map(|_| self.block(channels, depth)).collect()
    }

    fn block(&mut self, channels: usize, depth: usize) -> Result<Block> {
        let kind = self.tokens.word()?.to_owned();
        self.tokens.require(kind.ends_with("_block"))?;
        self.tokens.name()?;
        let nested = match kind.as_str() {
            "ordinary_block" | "gpool_block" => None,
            "nested_bottleneck_block" => Some(self.tokens.size(MAX_BLOCKS)?),
            "transformer_attention_block" => return self.attention(channels),
            "transformer_ffn_block" => return self.feed_forward(channels),
            _ => return unsupported(&kind),
        };
        let pre = self.norm(channels)?;
        let first = self.conv(channels, None)?;
        let body = match nested {
            Some(count) => Body::Nested(self.blocks(count, first.outputs, depth + 1)?),
            None if kind == "gpool_block" => Body::Pooling(self.pooling(&first)?),
            None => Body::Ordinary,
        };
        let mid = self.norm(first.outputs)?;
        let last = self.conv(first.outputs, Some(channels))?;
        Ok(Block::Convolutions(Box::new(Convolutions { pre, first, body, mid, last })))
    }

    /// Reads the branch that runs beside `main`.
    fn pooling(&mut self, main: &Conv) -> Result<Pooling> {
        let conv = self.conv(main.inputs, None)?;
        let norm = self.norm(conv.outputs)?;
        let to_bias = self.matrix(3 * conv.outputs, Some(main.outputs))?;
        Ok(Pooling { conv, norm, to_bias })
    }

    fn policy_head(&mut self, channels: usize) -> Result<PolicyHead> {
        self.tokens.name()?;
        let policies = match self.version {
            ..12 => 1,
            12..16 => 2,
            16 => 4,
            17.. => self.tokens.number()?,
        };
        self.tokens.require(self.version < 12 || matches!(policies, 2 | 4))?;
        self.reserved(17, 3)?;
        let first = self.conv(channels, None)?;
        let pooling = self.pooling(&first)?;
        let norm = self.norm(first.outputs)?;
        let last = self.conv(first.outputs, Some(policies))?;
        let pooled = 3 * pooling.conv.outputs;
        let pass = if self.version >= 15 {
            let hidden = self.hidden(pooled)?;
            let last = self.matrix(hidden.outputs(), Some(policies))?;
            vec![hidden, last]
        } else {
            vec![self.matrix(pooled, Some(policies))?]
        };
        Ok(PolicyHead { first, pooling, norm, last, pass })
    }

    fn value_head(&mut self, channels: usize) -> Result<ValueHead> {
        self.tokens.name()?;
        self.reserved(17, 3)?;
        let first = self.conv(channels, None)?;
        let norm = self.norm(first.outputs)?;
        let hidden = self.hidden(3 * first.outputs)?;
        let value = self.affine(hidden.outputs(), Some(3))?;
        let score = self.affine(hidden.outputs(), Some(if self.version >= 9 { 6 } else { 4 }))?;
        let ownership = self.conv(first.outputs, Some(1))?;
        Ok(ValueHead { first, norm, hidden, value, score, ownership })
    }

    /// Reads a convolution other than the network's first.
    fn conv(&mut self, inputs: usize, outputs: Option<usize>) -> Result<Conv> {
        let conv = self.any_conv(inputs, outputs)?;
        if conv.size > 3 {
            return unsupported(&format!("inner convolution {0}x{0}", conv.size));
        }
        Ok(conv)
    }

    fn any_conv(&mut self, inputs: usize, outputs: Option<usize>) -> Result<Conv> {
        self.tokens.name()?;
        let size = self.tokens.size(MAX_CONV_SIZE)?;
        self.tokens.require(size % 2 == 1)?;
        self.tokens.expect(size)?;
        let outputs = self.shape(inputs, outputs)?;
        if [self.tokens.number::<usize>()?, self.tokens.number()?] != [1, 1] {
            return unsupported("dilation");
        }
        let weights = self.tokens.tensor(size * size * inputs * outputs)?;
        Ok(Conv { size, inputs, outputs, weights })
    }

    /// Reads a batch normalisation and its activation.
    fn norm(&mut self, channels: usize) -> Result<Norm> {
        self.tokens.name()?;
        self.tokens.expect(channels)?;
        let epsilon = self.positive()?;
        let [has_scale, has_bias]: [u8; 2] = [self.tokens.number()?, self.tokens.number()?];
        let mean = self.tokens.tensor(channels)?;
        let variance = self.tokens.tensor(channels)?;
        let mut optional = |present, default| match present {
            0 => Ok(vec![default; channels]),
            _ => self.tokens.tensor(channels),
        };
        let (mut scale, mut bias) = (optional(has_scale, 1.0)?, optional(has_bias, 0.0)?);
        for (((scale, bias), mean), variance) in
            scale.iter_mut().zip(&mut bias).zip(mean).zip(variance)
        {
            *scale /= (variance + epsilon).sqrt();
            *bias -= *scale * mean;
            self.tokens.require(scale.is_finite() && bias.is_finite())?;
        }
        Ok(Norm { scale, bias, activation: self.activation()? })
    }

    pub fn activation(&mut self) -> Result<Activation> {
        self.tokens.name()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.tokens.word()? {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            "ACTIVATION_SILU" => Ok(Activation::Silu),
            other if other.starts_with("ACTIVATION_") => unsupported(other),
            _ => Err(self.tokens.malformed()),
        }
    }

    /// Reads a matrix, a bias and an activation.
    fn hidden(&mut self, inputs: usize) -> Result<Dense> {
        let layer = self.affine(inputs, None)?;
        Ok(Dense { activation: self.activation()?, ..layer })
    }

    /// Reads a matrix and a bias.
    fn affine(&mut self, inputs: usize, outputs: Option<usize>) -> Result<Dense> {
        let mut layer = self.matrix(inputs, outputs)?;
        self.tokens.name()?;
        self.tokens.expect(layer.outputs())?;
        let bias = self.tokens.tensor(layer.outputs())?;
        layer.bias[..bias.len()].copy_from_slice(&bias);
        Ok(layer)
    }

    fn matrix(&mut self, inputs: usize, outputs: Option<usize>) -> Result<Dense> {
        self.tokens.name()?;
        let outputs = self.shape(inputs, outputs)?;
        let weights = self.tokens.tensor(inputs * outputs)?;
        Ok(Dense { weights, bias: vec![0.0; outputs], activation: Activation::Identity })
    }

    /// Reads a layer's counts of inputs and outputs, and returns the second.
    fn shape(&mut self, inputs: usize, outputs: Option<usize>) -> Result<usize> {
        self.tokens.expect(inputs)?;
        let found = self.tokens.size(MAX_CHANNELS)?;
        self.tokens.require(outputs.is_none_or(|outputs| outputs == found))?;
        Ok(found)
    }

    pub fn positive(&mut self) -> Result<f32> {
        let number: f32 = self.tokens.number()?;
        self.tokens.require(number > 0.0 && number.is_finite())?;
        Ok(number)
    }
}
