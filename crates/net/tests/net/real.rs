//! KataGo's published networks.

use dvaoka_net::{Evaluator, GLOBALS, Network, PLANES};
use dvaoka_peers::Network as Peer;

#[test]
fn the_first_move_on_a_small_board_is_near_the_centre() {
    for peer in [Peer::B6, Peer::B6Text] {
        let Some(path) = dvaoka_peers::network(peer) else { return };
        let network = Network::load(path).unwrap();
        assert_eq!((network.version(), network.blocks(), network.channels()), (8, 6, 96));
        let mut empty = [0.0; PLANES];
        empty[0] = 1.0;
        let mut evaluator = Evaluator::new(&network, 7, 7);
        let policy = &evaluator.evaluate(&[empty; 49], &[0.0; GLOBALS]).policy;
        assert_eq!((0..50).max_by(|&a, &b| policy[a].total_cmp(&policy[b])), Some(24));
    }
}
