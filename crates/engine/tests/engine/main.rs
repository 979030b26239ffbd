//! The search and the judge, with a real network.

mod judge;
mod levels;
mod play;
mod search;
mod steps;
mod tsumego;

use std::sync::{LazyLock, atomic::AtomicBool};

use dvaoka_engine::Network;
use dvaoka_rules::{Color, Game, RuleSet, Setup};

static NEVER: AtomicBool = AtomicBool::new(false);

fn b6() -> Option<&'static Network> {
    static B6: LazyLock<Option<Network>> = LazyLock::new(|| {
        Some(Network::load(dvaoka_peers::network(dvaoka_peers::Network::B6)?).unwrap())
    });
    B6.as_ref()
}

fn position(rules: RuleSet, turn: Color, diagram: &str) -> Game {
    Setup::from_position(diagram.parse().unwrap(), turn, rules).into()
}
