//! The words and tensors that a network file is made of.

use std::{io::BufRead, str::FromStr};

use crate::LoadError;

/// Longer than any name or number, and than the gap between two.
const MAX_WORD: usize = 256;
/// The most weights in a network: 1 GiB of them, over three times as many as b28c512nbt has.
const MAX_PARAMETERS: usize = 1 << 28;
/// A tensor grows by this many weights at a time, so memory follows what the file really holds.
const CHUNK: usize = 1 << 14;

pub(super) struct Tokens<R> {
    source: R,
    word: Vec<u8>,
    /// The name of the layer being read, for errors.
    layer: String,
    /// The weights read so far.
    pub parameters: usize,
    /// Once `parameters` is past this, tensors are checked and come back empty.
    keep: usize,
    /// Whether the source notices by itself when it is cut short, as a decompressor does.
    checksummed: bool,
}

impl<R: BufRead> Tokens<R> {
    pub fn new(source: R, keep: usize, checksummed: bool) -> Self {
        Self { source, word: Vec::new(), layer: String::new(), parameters: 0, keep, checksummed }
    }

    /// Reads the name that starts a layer.
    pub fn name(&mut self) -> Result<&str, LoadError> {
        self.layer = self.word()?.to_owned();
        Ok(&self.layer)
    }

    /// Reads a word of printable ASCII.
    pub fn word(&mut self) -> Result<&str, LoadError> {
        self.peek_word()?;
        self.word.clear();
        loop {
            let buffer = self.source.fill_buf()?;
            let length = buffer.iter().take(MAX_WORD).take_while(|b| b.is_ascii_graphic()).count();
            let next = buffer.get(length).copied();
            self.word.extend_from_slice(&buffer[..length]);
            self.source.consume(length);
            self.require(self.word.len() < MAX_WORD)?;
            match next {
                Some(byte) if byte.is_ascii_whitespace() => break,
                Some(_) => return Err(self.malformed()),
                None if length > 0 => {}
                None if self.checksummed => break,
                // With no line break after it, the word may have lost its end.
                None => return Err(LoadError::Truncated),
            }
        }
        str::from_utf8(&self.word).map_err(|_| self.malformed())
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, LoadError> {
        self.word()?.parse().map_err(|_| self.malformed())
    }

    /// Reads a count from 1 to `limit`.
    pub fn size(&mut self, limit: usize) -> Result<usize, LoadError> {
        let size = self.number()?;
        self.require(size > 0)?;
        self.within(size, limit)
    }

    /// Reads a count that the neighbouring layers have already settled.
    pub fn expect(&mut self, size: usize) -> Result<(), LoadError> {
        let found: usize = self.number()?;
        self.require(found == size)
    }

    /// Reads `count` finite weights, binary or as text.
    pub fn tensor(&mut self, count: usize) -> Result<Vec<f32>, LoadError> {
        self.parameters = self.within(self.parameters + count, MAX_PARAMETERS)?;
        let binary = self.peek_word()? == b'@';
        if binary {
            let mut mark = [0; 5];
            self.source.read_exact(&mut mark)?;
            self.require(&mark == b"@BIN@")?;
        }
        let mut weights = Vec::new();
        let mut bytes = Vec::new();
        for start in (0..count).step_by(CHUNK) {
            let (length, kept) = (CHUNK.min(count - start), weights.len());
            if binary {
                bytes.resize(length * 4, 0);
                self.source.read_exact(&mut bytes)?;
                weights.extend(bytes.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)));
            } else {
                for _ in 0..length {
                    weights.push(self.number()?);
                }
            }
            self.require(weights[kept..].iter().fold(true, |all, w| all & w.is_finite()))?;
            if !self.kept_all() {
                weights.clear();
            }
        }
        weights.shrink_to_fit();
        Ok(weights)
    }

    pub fn kept_all(&self) -> bool {
        self.parameters <= self.keep
    }

    /// Reads to the end, which is where a decompressor verifies its checksum.
    pub fn finish(&mut self) -> Result<(), LoadError> {
        match self.skip_space()? {
            None => Ok(()),
            Some(_) => Err(self.malformed()),
        }
    }

    pub fn require(&self, condition: bool) -> Result<(), LoadError> {
        if condition { Ok(()) } else { Err(self.malformed()) }
    }

    pub fn within(&self, size: usize, limit: usize) -> Result<usize, LoadError> {
        if size > limit {
            return Err(LoadError::TooLarge { layer: self.layer.clone(), size, limit });
        }
        Ok(size)
    }

    pub fn malformed(&self) -> LoadError {
        LoadError::Malformed { layer: self.layer.clone() }
    }

    fn peek_word(&mut self) -> Result<u8, LoadError> {
        self.skip_space()?.ok_or(LoadError::Truncated)
    }

    /// Moves to the next byte that is not white space, and returns it.
    fn skip_space(&mut self) -> Result<Option<u8>, LoadError> {
        for _ in 0..MAX_WORD {
            match self.source.fill_buf()?.first() {
                Some(byte) if byte.is_ascii_whitespace() => self.source.consume(1),
                next => return Ok(next.copied()),
            }
        }
        Err(self.malformed())
    }
}
