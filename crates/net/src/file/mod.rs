//! Reads KataGo's network files: binary or text, gzipped or not.

mod layers;
mod tokens;
mod transformer;

use std::io::{BufRead, BufReader, Read, Seek};

use flate2::bufread::MultiGzDecoder;

use crate::{LoadError, model::Model};
use tokens::Tokens;

/// The most weights (32 MiB of them) to hold before the whole file is known to be sound.
const UNCHECKED_PARAMETERS: usize = 1 << 23;

/// Reads a network. A large one is read twice, so that a bad file never takes much memory.
pub(crate) fn read(source: &mut (impl BufRead + Seek)) -> Result<Model, LoadError> {
    if let Some(model) = pass(source, UNCHECKED_PARAMETERS)? {
        return Ok(model);
    }
    source.rewind()?;
    pass(source, usize::MAX)?.ok_or(LoadError::NotANetwork)
}

/// Checks the whole file, and returns the network if it has no more than `keep` weights.
fn pass(source: &mut dyn BufRead, keep: usize) -> Result<Option<Model>, LoadError> {
    let gzipped = source.fill_buf()?.starts_with(&[0x1f, 0x8b]);
    let inflated: Box<dyn Read> =
        if gzipped { Box::new(MultiGzDecoder::new(source)) } else { Box::new(source) };
    let mut tokens = Tokens::new(BufReader::with_capacity(1 << 16, inflated), keep, gzipped);
    let model = layers::model(&mut tokens)?;
    tokens.finish()?;
    Ok(tokens.kept_all().then_some(model))
}
