//! KataGo's published networks.

use dvaoka_net::{Evaluator, Kernel, LoadError, Network};
use dvaoka_peers::Network as Peer;

use crate::{allocation::peak_bytes, kernels::assert_agreement, synthetic::evaluate};

fn load(peer: Peer) -> Option<Network> {
    dvaoka_peers::network(peer).map(|path| Network::load(path).unwrap())
}

#[test]
fn b6c96_agrees_with_the_reference_in_every_size_of_tile() {
    let Some(network) = load(Peer::B6) else { return };
    assert_eq!(network.name(), "g170-b6c96-s175395328-d26788732");
    assert_eq!((network.version(), network.blocks(), network.channels()), (8, 6, 96));
    for side in [9, 12, 19] {
        assert_agreement(&network, side, side);
    }
}

#[test]
fn katrains_transformer_agrees_with_the_reference() {
    let Some(path) = dvaoka_peers::transformer() else { return };
    assert_agreement(&Network::load(path).unwrap(), 9, 9);
}

#[test]
fn the_text_file_is_the_same_network() {
    let (Some(text), Some(binary)) = (load(Peer::B6Text), load(Peer::B6)) else { return };
    let [text, binary] = [text, binary].map(|network| evaluate(&network, Kernel::best(), 9, 9));
    for (text, binary) in text.policy.iter().zip(binary.policy) {
        assert!((text - binary).abs() < 0.01, "{text} against {binary}");
    }
}

#[test]
fn b10c128_takes_under_200_mb_on_all_boards_at_once() {
    let peak = peak_bytes(|| {
        let Some(network) = load(Peer::B10) else { return };
        drop([9, 12, 13, 19, 25].map(|side| Evaluator::new(&network, side, side)));
    });
    assert!(peak < 180_000_000, "{peak} bytes");
}

#[test]
fn a_network_from_before_version_8_is_refused() {
    let Some(path) = dvaoka_peers::network(Peer::B6) else { return };
    let older = path.with_file_name("g103-b6c96-s103408384-d26419149.txt.gz");
    assert!(matches!(Network::load(older), Err(LoadError::Version(..8))));
}
