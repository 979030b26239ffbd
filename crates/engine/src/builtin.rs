//! The network that comes with the program. `training/` makes it.

use std::sync::LazyLock;

use crate::{Network, Precision};

const FILE: &[u8] = include_bytes!("../network/builtin.bin.gz");

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(FILE).expect("a test loads the embedded network"));

/// The built-in network, at [`Precision::Fast`]. The first call unpacks it; later ones share it.
pub fn builtin_network() -> Network {
    NETWORK.with_precision(Precision::Fast)
}
