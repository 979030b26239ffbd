//! Plays each level against the one below, and the top one against a greedy player.
//!
//! `cargo run --release -p dvaoka-dots --example ladder -- [SIZE [GAMES [TARGET]]]`

use std::{env, error::Error};

use dvaoka_dots::{Setup, Size};

#[path = "../tests/dots/players.rs"]
mod players;

use players::{
    Player::{Greedy, Level},
    Tally, play_match,
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let mut setup = Setup::new(arguments.next().map_or(Ok(Size::SMALL), |it| it.parse())?);
    let games = arguments.next().map_or(Ok(100), |it| it.parse())?;
    setup.target = arguments.next().map(|it| it.parse()).transpose()?;
    setup.cross = true;
    for players in [[Level(2), Level(1)], [Level(3), Level(2)], [Level(3), Greedy]] {
        let Tally { wins, draws, slowest_move } = play_match(players, setup, games);
        println!(
            "{players:?}: {wins} wins and {draws} draws of {games}; at most {slowest_move:.0?}"
        );
    }
    Ok(())
}
