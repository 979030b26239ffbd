//! From `--model` to a loaded network.

use std::{ffi::OsStr, path::Path};

use dvaoka_app::networks::{self, BUILT_IN, Published};
use dvaoka_net::{LoadError, Network, Precision};
use dvaoka_server::{NetworkFile, NetworkFolder};

use crate::{context::Context, failure::Failure, language};

/// The installed networks.
pub fn folder(context: &Context) -> Result<NetworkFolder, Failure> {
    Ok(NetworkFolder(context.data_folder()?.join("networks")))
}

pub(super) fn find(folder: &NetworkFolder, name: &str) -> Result<Option<NetworkFile>, Failure> {
    folder.find(name).map_err(|error| Failure::reading(&folder.0, &error))
}

/// Loads the network in a file, or else the installed one of that name. The default is the
/// built-in one. It runs at [`Precision::Fast`].
pub fn load(context: &Context, model: Option<&OsStr>) -> Result<Network, Failure> {
    let Some(model) = model.filter(|model| !model.eq_ignore_ascii_case(BUILT_IN)) else {
        return Ok(dvaoka_engine::builtin_network());
    };
    let model = Path::new(model);
    let read = |path: &Path| {
        let network = Network::load(path).map_err(|error| refusal(path, &error))?;
        Ok(network.with_precision(Precision::Fast))
    };
    let name = model.to_str().filter(|name| networks::is_name(name) && !model.is_file());
    let Some(name) = name else { return read(model) };
    match find(&folder(context)?, name)? {
        Some(installed) => read(&installed.path),
        None if networks::split(name).is_some() || model.exists() => read(model),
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
pub(super) fn refusal(path: &Path, error: &LoadError) -> Failure {
    if let LoadError::Io(error) = error {
        return Failure::reading(path, error);
    }
    let refusal = networks::refusal(&path.display().to_string(), error);
    Failure::Input(refusal.text(language::current()).into())
}
