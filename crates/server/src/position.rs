//! A position with all that the board needs, since the browser knows no rules.

use dvaoka_rules::{Game, IllegalMove, Point};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::wire::{At, Points, Side};

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Position {
    width: u8,
    height: u8,
    /// From the top, with `X` black, `O` white and `.` empty.
    rows: Vec<String>,
    turn: Side,
    groups: Vec<Group>,
    /// The empty points where the player to move may not play.
    illegal: Vec<Illegal>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
struct Group {
    color: Side,
    stones: Points,
    liberties: Points,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
struct Illegal {
    at: At,
    #[ts(type = r#""suicide" | "ko" | "superko""#)]
    code: &'static str,
    /// The group that would have no liberty, or the stone that has just taken the ko.
    stones: Points,
    /// For superko, the move whose position would come back.
    repeats: Option<usize>,
}

impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        let board = game.board();
        let group = |id: Point| {
            Some(Group {
                color: Side(board.stone(id)?),
                stones: Points(board.group(id).collect()),
                liberties: Points(board.liberties(id)),
            })
        };
        let illegal = |at: Point| {
            let refusal = game.check_as(game.turn(), at.into()).err()?;
            let repeats = match refusal {
                IllegalMove::Superko { repeats, .. } => Some(repeats),
                _ => None,
            };
            Some(Illegal {
                at: At(at),
                code: refusal.code(),
                stones: Points(refusal.stones()),
                repeats,
            })
        };
        let size = game.size();
        Self {
            width: size.width(),
            height: size.height(),
            rows: board.rows(),
            turn: Side(game.turn()),
            groups: board.groups().filter_map(group).collect(),
            illegal: size.points().filter(|&at| board.is_vacant(at)).filter_map(illegal).collect(),
        }
    }
}
