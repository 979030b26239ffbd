//! What the terminal says about a game.

use dvaoka_rules::{Board, Game, Move, Outcome, Phase, Point, PointSet, Victory};

use super::board;
use crate::records::count_text;

pub fn introduction(game: &Game) -> String {
    let (width, height) = (game.size().width(), game.size().height());
    let facts = if let Some(count) = game.setup().capture_goal {
        say!("play-capture-facts", width = width, height = height, count = count)
    } else {
        let rules = say!(&format!("rules-{}", game.rules().set));
        let komi = game.komi().points();
        say!("play-facts", width = width, height = height, rules = rules, komi = komi)
    };
    format!("{facts}\n{}", say!("play-help"))
}

/// The board and what comes next, or the result.
pub fn state(game: &Game) -> String {
    let last = game.moves().last().and_then(|(_, mv)| mv.point());
    let drawn = format!("\n{}\n\n", board::draw(game.board(), last.into_iter().collect()));
    match game.phase() {
        Phase::Playing => {
            let (black, white) = (game.captures().black, game.captures().white);
            let turn = match game.stones_to_place() {
                0 => say!("play-turn", color = game.turn().name()),
                count => say!("play-place", count = count),
            };
            format!("{drawn}{} {turn}", say!("play-captures", black = black, white = white))
        }
        Phase::Counting => {
            let score = game.score();
            let (board, table) =
                (count_text::board(game.board(), &score), count_text::table(&score));
            format!("\n{board}\n{table}\n\n{}", say!("play-counting"))
        }
        Phase::Finished(outcome @ (Outcome::Void | Outcome::Win(_, Victory::Captures))) => {
            drawn + &result(game, outcome)
        }
        Phase::Finished(outcome) => result(game, outcome),
    }
}

/// The move that led from one game to the next, if one did, and the ataris that it made.
pub fn last_move(before: &Game, game: &Game) -> Vec<String> {
    let Some(&(player, mv)) = game.moves().get(before.moves().len()) else { return Vec::new() };
    let Move::Play(at) = mv else { return vec![say!("play-passed", color = player.name())] };
    let taken = game.captures()[player] - before.captures()[player];
    let moved = say!("play-moved", color = player.name(), at = at.to_string(), count = taken);
    let ataris = in_atari_by(game.board(), at).into_iter();
    let ataris = ataris.map(|group| say!("play-atari", stones = group.to_string()));
    [moved].into_iter().chain(ataris).collect()
}

/// The opponent's groups that the stone on a point leaves with one liberty.
fn in_atari_by(board: &Board, at: Point) -> Vec<PointSet> {
    let threatened =
        |&next: &Point| board.stone(next) != board.stone(at) && board.liberty_count(next) == 1;
    let groups: PointSet =
        board.neighbors(at).filter(threatened).filter_map(|next| board.group_id(next)).collect();
    groups.iter().map(|id| board.group(id).collect()).collect()
}

fn result(game: &Game, outcome: Outcome) -> String {
    let sentence = match outcome {
        Outcome::Win(winner, Victory::Points(count)) => {
            say!("result-points", winner = winner.name(), count = count)
        }
        Outcome::Win(winner, Victory::Captures) if game.passes() > 0 => {
            say!("result-more-captures", winner = winner.name())
        }
        Outcome::Win(winner, Victory::Captures) => say!("result-captures", winner = winner.name()),
        Outcome::Win(winner, _) => say!("result-resignation", winner = winner.name()),
        Outcome::Draw => say!("result-draw"),
        _ => say!("result-void"),
    };
    format!("{sentence} ({outcome})")
}
