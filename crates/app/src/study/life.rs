//! "Can this group live?"

use std::time::Duration;

use dvaoka_engine::{Examination, Job, Life, Network, Tsumego};
use dvaoka_record::Tree;
use dvaoka_rules::{Board, Color, Game, Point, RuleSet, Setup};
use dvaoka_text::{Lang, tr};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::reading::replay;
use crate::{
    Error, Position, Result,
    wire::{At, Points, Side},
};

/// How long each of the two readings may take.
const PATIENCE: Duration = Duration::from_secs(3);

/// Which group.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Asked {
    /// One of its stones.
    #[param(value_type = String)]
    at: At,
}

/// A group's fate.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct GroupLife {
    stones: Points,
    /// With its owner to move, and then with the opponent.
    cases: Vec<LifeCase>,
}

#[derive(Serialize, TS, ToSchema)]
struct LifeCase {
    first: Side,
    #[ts(type = r#""lives" | "seki" | "ko" | "dies" | "open" | "unknown""#)]
    fate: &'static str,
    text: String,
    /// Where moves were tried, if the rest was assumed to be settled.
    region: Points,
    /// That assumption in words.
    assumed: Option<String>,
    /// The play that shows it.
    frames: Vec<LifeFrame>,
}

#[derive(Serialize, TS, ToSchema)]
struct LifeFrame {
    position: Position,
    last: String,
}

impl GroupLife {
    /// Reads a group at the end of the main line.
    pub fn new(
        tree: Tree,
        Asked { at: At(at) }: Asked,
        network: &Network,
        lang: Lang,
    ) -> Result<Job<Result<Self>>> {
        let (replay, mut tsumego) = (replay(tree)?, Tsumego::new(network));
        Ok(Job::new(async move {
            let game = replay.in_steps().await;
            let no_group = || Error::invalid(sentence!("life-no-group", at = at.to_string()));
            let board = game.board();
            let owner = board
                .size()
                .contains(at)
                .then(|| board.stone(at))
                .flatten()
                .ok_or_else(no_group)?;
            let mut cases = Vec::new();
            for first in [owner, !owner] {
                let found = tsumego
                    .examine_in_steps(board, first, at, PATIENCE)
                    .await
                    .ok_or_else(no_group)?;
                cases.push(LifeCase::new(board, first, &found, lang));
            }
            Ok(Self { stones: Points(board.group(at).collect()), cases })
        }))
    }
}

impl LifeCase {
    fn new(board: &Board, first: Color, found: &Examination, lang: Lang) -> Self {
        let fate = match found.life {
            Life::Lives => "lives",
            Life::Seki => "seki",
            Life::Ko => "ko",
            Life::Dies => "dies",
            Life::Open => "open",
            _ => "unknown",
        };
        let words =
            if found.life == Life::Lives && !found.exits.is_empty() { "gets-out" } else { fate };
        let mut game = Game::from(Setup::from_position(board.clone(), first, RuleSet::Basic));
        let play = |&at: &Point| {
            game.play(at.into()).ok()?;
            Some(LifeFrame { position: Position::from(&game), last: at.to_string() })
        };
        Self {
            first: Side(first),
            fate,
            text: tr!(lang, &format!("life-{words}"), first = first.name()),
            region: Points(found.region),
            assumed: (!found.region.is_empty()).then(|| tr!(lang, "life-assumed")),
            frames: found.line.iter().map_while(play).collect(),
        }
    }
}
