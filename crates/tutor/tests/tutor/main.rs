//! The course, the problems and a learner's progress, used as the server uses them.

mod books;
mod course;
mod dots;
mod format;
mod judged;
mod problems;
mod progress;
mod replies;

use dvaoka_rules::{Game, Move, RuleSet, Setup};
use dvaoka_tutor::{Frame, Reply};

fn mv(name: &str) -> Move {
    name.parse().unwrap()
}

/// Plays an attempt's history and then a reply's frames through the referee, which must accept each
/// move and reach each position shown.
fn referee(start: &Frame, history: &[Move], reply: &Reply) -> Game {
    let mut game =
        Game::from(Setup::from_position(start.board.clone(), start.turn, RuleSet::Basic));
    if reply.frames.is_empty() {
        return game;
    }
    for &earlier in history {
        game.play_as(game.turn(), earlier).unwrap();
    }
    for frame in &reply.frames {
        game.play_as(game.turn(), frame.last.unwrap()).unwrap();
        assert_eq!((game.board(), game.turn()), (&frame.board, frame.turn));
    }
    game
}
