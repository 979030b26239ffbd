//! What was played in a position: in the library's games, and in the book.

use dvaoka_explorer::{Pattern, Tally, book};
use dvaoka_rules::{Board, Color, Game, PointSet, RuleSet, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{GameFilter, Library, LibraryGames, volumes};
use crate::{
    Error, Position, Result,
    wire::{At, Side},
};

const MAX_STONES: usize = 1500;

/// A position to look for.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, rename = "ExplorerQuestion")]
pub struct Question {
    /// Such as `19` or `9x13`.
    size: String,
    /// They are played in this order, so they capture. The colors need not alternate.
    stones: Vec<Stone>,
    /// Only the rectangle around these points matters. With none, the whole board does.
    #[serde(default)]
    corners: Vec<At>,
}

#[derive(Deserialize, Serialize, TS, ToSchema)]
#[ts(rename = "PlacedStone")]
struct Stone {
    color: Side,
    at: At,
}

/// What is known of a position.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Explored {
    position: Position,
    /// The commonest first.
    next: Vec<NextMove>,
    /// What the book has here.
    book: Vec<Stone>,
    games: LibraryGames,
}

#[derive(Serialize, TS, ToSchema)]
struct NextMove {
    color: Side,
    at: At,
    count: usize,
    /// The games that its player won, and lost. The rest have no winner.
    won: usize,
    lost: usize,
}

impl Question {
    fn board(&self) -> Result<Board> {
        let size: Size = self.size.parse().map_err(|_| Error::invalid(sentence!("value-size")))?;
        if self.stones.len() > MAX_STONES || self.corners.iter().any(|at| !size.contains(at.0)) {
            return Err(Error::invalid_field(if self.stones.len() > MAX_STONES {
                "stones"
            } else {
                "corners"
            }));
        }
        let mut game = Game::new(size, RuleSet::Basic);
        for Stone { color, at } in &self.stones {
            game.play_as(color.0, at.0.into())?;
        }
        Ok(game.board().clone())
    }
}

/// Looks for a position in the games that a filter allows.
pub async fn explore<L: Library>(
    library: &L,
    question: Question,
    filter: GameFilter,
) -> Result<Explored, L::Error> {
    let volumes = volumes(library).await?;
    let search = move || {
        let board = question.board()?;
        let pattern =
            Pattern::within(&board, question.corners.iter().map(|at| at.0).collect::<PointSet>());
        let (mut places, mut tally) = (filter.apply(&volumes)?, Tally::default());
        places.retain_mut(|place| {
            let found = place.game.line.as_ref().and_then(|line| pattern.find(line));
            place.moves = found.map(|found| found.moves);
            found.map(|found| tally.add(found, place.game.winner)).is_some()
        });
        let next = tally.finish().into_iter().map(|it| NextMove {
            color: Side(it.color),
            at: At(it.at),
            count: it.count,
            won: it.won,
            lost: it.lost,
        });
        let turn = question.stones.last().map_or(Color::Black, |last| !last.color.0);
        let game = Game::from(dvaoka_rules::Setup::from_position(board, turn, RuleSet::Basic));
        Ok(Explored {
            position: Position::from(&game).picture_only(),
            next: next.collect(),
            book: book::moves(&pattern)
                .into_iter()
                .map(|(color, at)| Stone { color: Side(color), at: At(at) })
                .collect(),
            games: LibraryGames::new(&volumes, &places, filter.offset),
        })
    };
    library.work(search).await
}
