//! From `--model` to a loaded network.

use std::{ffi::OsStr, path::Path};

use dvaoka_net::{Feature, LoadError, Network, Precision, VERSIONS};

use super::{
    published::Published,
    store::{self, Store},
};
use crate::{context::Context, failure::Failure};

/// The name of the network inside the program.
pub(super) const BUILT_IN: &str = "built-in";

/// Loads the network in a file, or else the installed one of that name. The default is the
/// built-in one. It runs at [`Precision::Fast`].
pub fn load(context: &Context, model: Option<&OsStr>) -> Result<Network, Failure> {
    let Some(model) = model.filter(|model| !model.eq_ignore_ascii_case(BUILT_IN)) else {
        return Ok(dvaoka_engine::builtin_network());
    };
    let model = Path::new(model);
    let read = |path: &Path| {
        let network = Network::load(path).map_err(|error| refusal(path, error))?;
        Ok(network.with_precision(Precision::Fast))
    };
    let name = model.to_str().filter(|name| store::is_name(name) && !model.is_file());
    let Some(name) = name else { return read(model) };
    match Store::new(context)?.find(name)? {
        Some(installed) => read(&installed.path),
        None if store::split(model).is_some() || model.exists() => read(model),
        None => Err(not_installed(name)),
    }
}

pub(super) fn not_installed(name: &str) -> Failure {
    Failure::Input(match Published::named(name) {
        Some(published) => say!("networks-not-downloaded", name = published.name),
        None if name.eq_ignore_ascii_case(BUILT_IN) => say!("networks-built-in-stays"),
        None => say!("networks-unknown", name = name),
    })
}

/// Says why the file at `path` did not load.
pub(super) fn refusal(path: &Path, error: LoadError) -> Failure {
    let file = path.display().to_string();
    let (oldest, newest) = (VERSIONS.start().to_string(), VERSIONS.end().to_string());
    Failure::Input(match error {
        LoadError::Io(error) => return Failure::reading(path, &error),
        LoadError::Truncated => say!("networks-truncated", file = file),
        LoadError::Damaged => say!("networks-damaged", file = file),
        LoadError::Version(version) => {
            let id = if version > *VERSIONS.end() { "networks-newer" } else { "networks-older" };
            say!(id, file = file, version = version.to_string(), oldest = oldest, newest = newest)
        }
        LoadError::TooLarge { layer, size, limit } => {
            let (size, limit) = (size.to_string(), limit.to_string());
            say!("networks-too-large", file = file, layer = layer, size = size, limit = limit)
        }
        LoadError::HumanStyle => say!("networks-human-style", file = file),
        LoadError::Unsupported { feature } => {
            say!(lacking(Feature::named(&feature)), file = file, feature = feature)
        }
        LoadError::Malformed { layer } => say!("networks-malformed", file = file, layer = layer),
        _ => say!("networks-not-a-network", file = file),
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
