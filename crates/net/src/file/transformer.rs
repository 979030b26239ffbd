//! The grammar of the layers that transformers add.

use std::io::BufRead;

use super::layers::{Parser, Result, unsupported};
use crate::model::{Attention, Block, Conv, FeedForward, MAX_CHANNELS, Norm, Rms};

const MAX_HEADS: usize = 64;
/// The most channels inside a feed-forward block.
const MAX_HIDDEN: usize = 4 * MAX_CHANNELS;

impl<R: BufRead> Parser<'_, R> {
    pub fn attention(&mut self, channels: usize) -> Result<Block> {
        let heads = self.tokens.size(MAX_HEADS)?;
        let key_heads = self.tokens.size(MAX_HEADS)?;
        let key_size = self.tokens.size(MAX_CHANNELS / heads)?;
        let value_size = self.tokens.size(MAX_CHANNELS / heads)?;
        let (turns, learned) = (self.flag()?, self.flag()?);
        self.tokens.require(heads % key_heads == 0 && (key_size % 2 == 0 || !turns))?;
        Ok(Block::Attention(Box::new(Attention {
            heads,
            key_heads,
            rms: self.rms(channels)?,
            gain: self.tokens.tensor(channels)?,
            queries: self.projection(channels, heads * key_size)?,
            keys: self.projection(channels, key_heads * key_size)?,
            values: self.projection(channels, key_heads * value_size)?,
            last: self.projection(heads * value_size, channels)?,
            rotation: match (turns, learned) {
                (false, _) => Vec::new(),
                (true, false) => self.fixed_rotation(key_size / 2)?.repeat(key_heads),
                (true, true) => self.learned_rotation(key_heads, key_size / 2)?,
            },
        })))
    }

    /// The first half of the pairs turn with y and the rest with x, each more slowly than the last.
    fn fixed_rotation(&mut self, pairs: usize) -> Result<Vec<[f32; 2]>> {
        self.tokens.name()?;
        let base = self.positive()?;
        self.tokens.require(base.is_normal())?;
        let angle = |pair: usize| base.powf(-2.0 * pair as f32 / pairs as f32);
        let along_y = (0..pairs / 2).map(|pair| [0.0, angle(pair)]);
        Ok(along_y.chain((0..pairs.div_ceil(2)).map(|pair| [angle(pair), 0.0])).collect())
    }

    fn learned_rotation(&mut self, heads: usize, pairs: usize) -> Result<Vec<[f32; 2]>> {
        self.tokens.name()?;
        for size in [heads, pairs, 2] {
            self.tokens.expect(size)?;
        }
        Ok(self.tokens.tensor(heads * pairs * 2)?.as_chunks().0.to_vec())
    }

    pub fn feed_forward(&mut self, channels: usize) -> Result<Block> {
        self.tokens.expect(channels)?;
        let hidden = self.tokens.size(MAX_HIDDEN)?;
        if !self.flag()? {
            return unsupported("feed-forward without SwiGLU");
        }
        Ok(Block::FeedForward(Box::new(FeedForward {
            rms: self.rms(channels)?,
            gain: self.tokens.tensor(channels)?,
            first: self.projection(channels, hidden)?,
            gate: self.projection(channels, hidden)?,
            last: self.projection(hidden, channels)?,
        })))
    }

    /// Reads the normalisation and activation at the end of the trunk.
    pub fn rms_tip(&mut self, channels: usize) -> Result<(Rms, Norm)> {
        let rms = self.rms(channels)?;
        let whole_board = self.flag()?;
        if self.tokens.number::<usize>()? != 0 {
            return unsupported("cgroupSize");
        }
        let (scale, bias) = (self.tokens.tensor(channels)?, self.tokens.tensor(channels)?);
        Ok((Rms { whole_board, ..rms }, Norm { scale, bias, activation: self.activation()? }))
    }

    fn rms(&mut self, channels: usize) -> Result<Rms> {
        self.tokens.name()?;
        self.tokens.expect(channels)?;
        Ok(Rms { channels, epsilon: self.positive()?, whole_board: false })
    }

    /// Reads a matrix that applies at each point.
    fn projection(&mut self, inputs: usize, outputs: usize) -> Result<Conv> {
        self.tokens.name()?;
        self.tokens.expect(inputs)?;
        self.tokens.expect(outputs)?;
        Ok(Conv { size: 1, inputs, outputs, weights: self.tokens.tensor(inputs * outputs)? })
    }

    fn flag(&mut self) -> Result<bool> {
        Ok(self.tokens.number::<u8>()? != 0)
    }
}
