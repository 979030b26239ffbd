//! One game between two engines.

use std::time::Instant;

use dvaoka_rules::{ByColor, Color, Game, Move, Outcome, Phase, Point, PointSet};

use super::{contestant::Contestant, ledger::Effort};
use crate::{engines::kata_rules, failure::Failure};

type Players<'a> = ByColor<&'a mut Contestant>;

/// A finished game.
pub struct Played {
    pub game: Game,
    /// As in SGF, where `B+F` is a win by the opponent's illegal move.
    pub result: String,
    /// A sentence on anything unusual about how it ended.
    pub remark: Option<String>,
    pub effort: ByColor<Effort>,
}

/// Plays a game that may have begun to its end.
pub fn play(game: Game, players: &mut Players<'_>) -> Result<Played, Failure> {
    for color in Color::ALL {
        introduce(&game, players[color])?;
    }
    let mut played =
        Played { game, result: String::new(), remark: None, effort: ByColor::default() };
    let mut is_disputed = false;
    while played.result.is_empty() {
        let game = &mut played.game;
        let is_endless = game.moves().len() >= 100 + 4 * game.size().area();
        match game.phase() {
            Phase::Finished(outcome) => played.result = outcome.to_string(),
            Phase::Playing if is_endless => {
                played.result = Outcome::Void.to_string();
                played.remark = Some(say!("match-endless"));
            }
            Phase::Playing => take_turn(&mut played, players, is_disputed)?,
            Phase::Counting => {
                if !count(game, players, is_disputed)? {
                    is_disputed = true;
                    played.remark = Some(say!("match-disputed"));
                }
            }
        }
    }
    Ok(played)
}

fn introduce(game: &Game, player: &mut Contestant) -> Result<(), Failure> {
    let (width, height) = (game.size().width(), game.size().height());
    player.ask(&if width == height {
        format!("boardsize {width}")
    } else {
        format!("rectangular_boardsize {width} {height}")
    })?;
    player.ask("clear_board")?;
    if player.knows("kata-set-rules") {
        player.ask(&format!("kata-set-rules {}", kata_rules::write(game.rules())))?;
    }
    player.ask(&format!("komi {}", game.komi()))?;
    game.moves().iter().try_for_each(|&(color, mv)| tell(player, color, mv))
}

fn tell(player: &mut Contestant, color: Color, mv: Move) -> Result<(), Failure> {
    player.ask(&format!("play {color} {mv}")).map(drop)
}

fn take_turn(
    played: &mut Played,
    players: &mut Players<'_>,
    clean_up: bool,
) -> Result<(), Failure> {
    let color = played.game.turn();
    let engine = &mut *players[color];
    let cleans = clean_up && engine.knows("kgs-genmove_cleanup");
    let command = if cleans { "kgs-genmove_cleanup" } else { "genmove" };
    let started = Instant::now();
    let answer = engine.ask(&format!("{command} {color}"))?;
    played.effort[color].add(Effort { moves: 1, seconds: started.elapsed().as_secs_f64() });

    if answer.eq_ignore_ascii_case("resign") && played.game.resign(color).is_ok() {
        return Ok(());
    }
    if let Some(mv) = answer.parse().ok().filter(|&mv| played.game.play(mv).is_ok()) {
        return tell(players[!color], color, mv);
    }
    played.result = format!("{}+F", (!color).letter());
    played.remark = Some(say!("match-illegal", engine = &engine.name, answer = answer));
    Ok(())
}

/// Ends the game with the stones that both engines call dead lifted, and says whether it did. If
/// their lists give different winners, play is resumed instead, once. Our own judge has no say, so
/// that it cannot favour our own engine.
fn count(game: &mut Game, players: &mut Players<'_>, is_final: bool) -> Result<bool, Failure> {
    let mut claims = Vec::new();
    for color in Color::ALL {
        claims.extend(dead_stones(game, players[color])?);
    }
    let winner = |&dead: &PointSet| game.score_by(game.rules().counting, dead).outcome().winner();
    let agreed = claims.iter().copied().reduce(|a, b| a & b).unwrap_or_default();
    let is_clear = claims.iter().all(|claim| winner(claim) == winner(&agreed));
    let step = if is_clear || is_final {
        game.set_dead(agreed).and_then(|()| game.accept().map(drop))
    } else {
        game.resume()
    };
    step.expect("the game is being counted, and the claims hold only stones");
    Ok(is_clear || is_final)
}

/// The whole groups that an engine calls dead, if it can tell.
fn dead_stones(game: &Game, player: &mut Contestant) -> Result<Option<PointSet>, Failure> {
    if !game.rules().dead_stones || !player.knows("final_status_list") {
        return Ok(None);
    }
    Ok(player.try_ask("final_status_list dead")?.ok().map(|list| {
        let points = list.split_whitespace().filter_map(|word| word.parse::<Point>().ok());
        points.flat_map(|at| game.board().group(at)).collect()
    }))
}
