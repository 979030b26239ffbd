//! A position with all that the board needs, since the browser knows no rules.

use dvaoka_dots::Field;
use dvaoka_rules::{Color, Game, IllegalMove, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::wire::{At, Each, Points, Side};

/// A board of Go or a field of Dots, and who is to move.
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
    /// Only in Dots, where black is Blue and white is Red.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    dots: Option<Bases>,
}

/// What has been captured on a field of Dots.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Bases {
    /// Those that no other encloses, the oldest first.
    bases: Vec<Base>,
    /// The enemy's dots that each player holds.
    captured: Each<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
struct Base {
    color: Side,
    /// Its dots, clockwise.
    ring: Vec<String>,
    /// The points that it has taken out of play.
    inside: Vec<String>,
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

impl Position {
    pub(crate) fn of_field(field: &Field, turn: Color) -> Self {
        Self {
            width: field.size().width(),
            height: field.size().height(),
            rows: field.rows(),
            turn: Side(turn),
            groups: Vec::new(),
            illegal: Vec::new(),
            dots: Some(field.into()),
        }
    }

    /// Without what only playing needs.
    pub(crate) fn picture_only(self) -> Self {
        Self { groups: Vec::new(), illegal: Vec::new(), ..self }
    }
}

impl From<&Field> for Bases {
    fn from(field: &Field) -> Self {
        let names =
            |points: &[dvaoka_dots::Point]| points.iter().map(ToString::to_string).collect();
        let bases = field.bases().iter().map(|base| Base {
            color: Side(base.color),
            ring: names(&base.ring),
            inside: names(&base.inside),
        });
        Self { bases: bases.collect(), captured: field.captured().into() }
    }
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
            dots: None,
        }
    }
}
