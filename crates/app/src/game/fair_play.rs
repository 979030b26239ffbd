//! Keeping the engine out of a game that two people are still playing.

use dvaoka_rules::Game;

use super::state::LiveGame;
use crate::{Error, Result};

/// Fewer moves in common are just a common opening.
const FEWEST_SHARED: usize = 4;
/// So many moves may be played while a copy of the game is being looked at.
const LAG: usize = 4;

/// Refuses to look at `asked` if it is one of these games, or a variation of its latest moves.
pub fn refuse_live(games: &[LiveGame], asked: &Game) -> Result<()> {
    let mut live = games.iter().filter(|it| it.is_between_people() && it.finished().is_none());
    if live.any(|it| it.go().is_ok_and(|game| is_about(game, asked))) {
        return Err(Error::refused("live_game", sentence!("class-live-game")));
    }
    Ok(())
}

fn is_about(game: &Game, asked: &Game) -> bool {
    let played = game.moves().len();
    let shared = game.moves().iter().zip(asked.moves()).take_while(|(a, b)| a == b).count();
    let follows = game.setup().board.rows() == asked.setup().board.rows()
        && shared >= played.saturating_sub(LAG).max(FEWEST_SHARED);
    follows || (played > 0 && game.board().rows() == asked.board().rows())
}
