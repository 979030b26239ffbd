//! Which stones `score` lifts before it counts.

use dvaoka_engine::{Judge, builtin_network};
use dvaoka_record::Tree;
use dvaoka_rules::{Color, Game, Point, PointSet};

use crate::values;

#[derive(Clone)]
pub enum Dead {
    /// Those that the built-in network judges dead.
    Auto,
    None,
    /// Those that the last node marks as the opponent's territory.
    Marked,
    /// The groups on these points.
    Named(Vec<Point>),
}

impl Dead {
    pub fn parse(text: &str) -> Result<Self, String> {
        match &*text.trim().to_lowercase() {
            "auto" => Ok(Self::Auto),
            "none" => Ok(Self::None),
            "marked" => Ok(Self::Marked),
            _ => {
                let names = text.split([',', ';', ' ']).filter(|name| !name.is_empty());
                names.map(values::point).collect::<Result<_, _>>().map(Self::Named)
            }
        }
    }

    /// A stone of each dead group, or the sentence that says why there is no telling.
    pub fn stones(&self, tree: &Tree, game: &Game) -> Result<PointSet, String> {
        let board = game.board();
        let stones = match self {
            Self::Auto => Judge::new(&builtin_network()).verdict(game).dead,
            Self::None => PointSet::new(),
            Self::Marked => {
                let last = tree.main_line().last().unwrap_or(tree.root());
                let marks = last.markup(game.size()).territory;
                if (marks.black | marks.white).is_empty() {
                    return Err(say!("score-not-marked"));
                }
                (marks.black & board.stones(Color::White))
                    | (marks.white & board.stones(Color::Black))
            }
            Self::Named(points) => match points.iter().find(|&&at| board.stone(at).is_none()) {
                Some(at) if game.size().contains(*at) => {
                    return Err(say!("score-no-stone", at = at.to_string()));
                }
                Some(at) => return Err(say!("illegal-off-board", at = at.to_string())),
                None => points.iter().copied().collect(),
            },
        };
        if !stones.is_empty() && !game.rules().dead_stones {
            return Err(say!("score-all-alive"));
        }
        Ok(stones)
    }
}
