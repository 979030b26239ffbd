//! A network's file: what to call it, and why it is refused.

use std::io::Cursor;

use dvaoka_net::{Feature, LoadError, Network, Precision, VERSIONS};
use dvaoka_text::tr;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{Published, fingerprint};
use crate::{Error, Result};

/// The name of the network inside the program.
pub const BUILT_IN: &str = "built-in";

/// The endings that a network's file may have. The rest of its name is the network's name.
const ENDINGS: [&str; 4] = [".bin.gz", ".txt.gz", ".bin", ".txt"];

/// Where a file came from.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Source {
    /// The file's name.
    file: String,
    /// The published network that it was downloaded as. It must then have that one's checksum.
    published: Option<String>,
}

/// A file that is fit to be installed.
pub struct NewNetwork {
    /// No other network has this name, so installing never replaces one.
    pub name: String,
    /// What the file holds.
    pub network: Network,
}

impl NewNetwork {
    /// Checks a file to its end.
    pub fn read(Source { file, published }: &Source, bytes: &[u8]) -> Result<Self> {
        if published
            .as_ref()
            .is_some_and(|it| !Published::named(it).is_some_and(|p| p.is_in(bytes)))
        {
            return Err(Error::refused("checksum", sentence!("networks-wrong-download")));
        }
        let network =
            Network::from_reader(Cursor::new(bytes)).map_err(|error| refusal(file, &error))?;
        let hash = fingerprint(bytes, u64::MAX).map_err(|_| refusal(file, &LoadError::Damaged))?;
        let name = Published::with_fingerprint(&hash).map_or_else(
            || {
                let own = [split(file).map_or("", |(name, _)| name), network.name()];
                let own = own.map(|name| format!("{name}-{}", &hash[..6]));
                own.into_iter().find(|name| is_name(name)).unwrap_or_else(|| hash[..12].into())
            },
            |published| published.name.into(),
        );
        Ok(Self { name, network: network.with_precision(Precision::Fast) })
    }
}

/// A network file's name, in two parts.
pub fn split(file: &str) -> Option<(&str, &'static str)> {
    ENDINGS.into_iter().find_map(|ending| Some((file.strip_suffix(ending)?, ending)))
}

/// Whether `text` can name a network: it is safe as a file's name and on a command line.
pub fn is_name(text: &str) -> bool {
    let stem = text.split('.').next().unwrap_or(text).to_ascii_lowercase();
    let is_windows_device = matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    text.len() <= 200
        && text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
        && !is_windows_device
}

/// The names of the built-in and the published networks are kept for them.
pub fn is_free_name(name: &str) -> bool {
    is_name(name) && Published::named(name).is_none() && !name.eq_ignore_ascii_case(BUILT_IN)
}

/// Says why the file of this name did not load.
pub fn refusal(file: &str, error: &LoadError) -> Error {
    let (oldest, newest) = (VERSIONS.start().to_string(), VERSIONS.end().to_string());
    Error::refused("bad_network", |lang| match error {
        LoadError::Truncated => tr!(lang, "networks-truncated", file = file),
        LoadError::Damaged => tr!(lang, "networks-damaged", file = file),
        LoadError::Version(version) => {
            let id = if version > VERSIONS.end() { "networks-newer" } else { "networks-older" };
            let version = version.to_string();
            tr!(lang, id, file = file, version = version, oldest = &oldest, newest = &newest)
        }
        LoadError::TooLarge { layer, size, limit } => {
            let (size, limit) = (size.to_string(), limit.to_string());
            tr!(lang, "networks-too-large", file = file, layer = layer, size = size, limit = limit)
        }
        LoadError::HumanStyle => tr!(lang, "networks-human-style", file = file),
        LoadError::Unsupported { feature } => {
            tr!(lang, lacking(Feature::named(feature)), file = file, feature = feature)
        }
        LoadError::Malformed { layer } => {
            tr!(lang, "networks-malformed", file = file, layer = layer)
        }
        _ => tr!(lang, "networks-not-a-network", file = file),
    })
}

/// The message that tells what a feature is.
fn lacking(feature: Feature) -> &'static str {
    match feature {
        Feature::Block => "networks-unknown-block",
        Feature::Activation => "networks-unknown-activation",
        Feature::Dilation => "networks-dilation",
        Feature::LargeConvolution => "networks-large-convolution",
        Feature::Normalisation => "networks-unknown-normalisation",
        Feature::UngatedFeedForward => "networks-ungated",
        _ => "networks-unsupported",
    }
}
