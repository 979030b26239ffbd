//! Fetches a file over HTTP, with a progress bar.

use std::{
    io::{ErrorKind, Read},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ureq::Agent;

use crate::failure::Failure;

/// How long the server may stay silent. A download that keeps moving may take any time.
const PATIENCE: Option<Duration> = Some(Duration::from_mins(1));

/// Passes the file at `url` to `write`, piece by piece. `usual_bytes` scales the progress bar if
/// the server gives no length.
pub fn download(
    url: &str,
    usual_bytes: u64,
    mut write: impl FnMut(&[u8]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let config = Agent::config_builder()
        .user_agent(concat!("dvaoka/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(PATIENCE)
        .timeout_connect(PATIENCE)
        .timeout_per_read(PATIENCE);
    let response = config.build().new_agent().get(url).call().map_err(|error| {
        Failure::Input(match error {
            ureq::Error::StatusCode(status) => {
                say!("networks-refused", url = url, status = status.to_string())
            }
            error => say!("networks-unreachable", url = url, cause = error.to_string()),
        })
    })?;
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%");
    let bar = ProgressBar::new(response.body().content_length().unwrap_or(usual_bytes))
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear);
    let mut body = bar.wrap_read(response.into_body().into_reader());
    let mut buffer = vec![0; 1 << 16];
    loop {
        match body.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => write(&buffer[..length])?,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(_) => return Err(Failure::Input(say!("networks-broken-off", url = url))),
        }
    }
}
