//! "Guess the move": a record is played through, and the engine weighs each guess.

use dvaoka_coach::{Subject, Turn};
use dvaoka_engine::{Job, Limits, Network, Options, Search};
use dvaoka_record::Tree;
use dvaoka_rules::{Game, Move};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{
    Error, Position, Result,
    wire::{At, Side},
};

const VISITS: u32 = 48;
/// A guess that falls short of the game's move by less than these points earns 2, and 1.
const BANDS: [f32; 2] = [1.0, 3.0];

/// How far a player has come.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Guessing {
    /// The moves that are behind them.
    #[serde(default)]
    after: usize,
    /// Whose moves they guess; by default both players'.
    color: Option<Side>,
    /// Their guess at the next of those.
    at: Option<At>,
}

/// The next move to guess.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct GuessView {
    /// Its number; absent when none is left.
    number: Option<usize>,
    total: usize,
    /// Before it, or else at the end.
    position: Position,
    last_move: Option<String>,
    /// Present if there was a guess.
    verdict: Option<GuessVerdict>,
}

#[derive(Serialize, TS, ToSchema)]
struct GuessVerdict {
    /// The game's move.
    played: String,
    /// The points by which the engine thinks the guess better than that.
    gain: f32,
    /// 3 for the game's move, 2 for one as good, 1 for one a little worse, and otherwise 0.
    score: usize,
}

impl GuessView {
    /// Passes and illegal moves are played through, and not asked.
    pub fn new(
        tree: &Tree,
        Guessing { after, color, at }: Guessing,
        network: &Network,
    ) -> Result<Job<Self>> {
        let subject = Subject::try_from(tree)?;
        let is_asked = |turn: &Turn| {
            turn.number > after
                && turn.mv != Move::Pass
                && turn.is_legal()
                && color.is_none_or(|it| it.0 == turn.color())
        };
        let (mut last, mut asked) = (None, None);
        for turn in subject.replay() {
            if is_asked(&turn) {
                asked = Some(turn);
                break;
            }
            last = Some(turn);
        }
        let shown =
            asked.as_ref().map(|turn| turn.before.clone()).or(last.as_ref().map(Turn::after));
        let mut view = Self {
            number: asked.as_ref().map(|turn| turn.number),
            total: subject.move_count(),
            position: (&shown.ok_or_else(|| Error::invalid_field("after"))?).into(),
            last_move: last.map(|turn| turn.mv.to_string()),
            verdict: None,
        };
        let Some((turn, At(at))) = asked.zip(at) else { return Ok(Job::ready(view)) };
        let (color, mv) = (turn.color(), turn.mv);
        let (played, mut guessed) = (Box::new(turn.after()), Box::new(turn.before));
        guessed.play_as(color, at.into())?;
        let mut search = Search::new(network, Options::default());
        Ok(Job::new(async move {
            let mut lead = async |game: &Game| {
                search
                    .run_in_steps(game, &Limits::visits(VISITS))
                    .await
                    .prospects
                    .seen_by(color)
                    .lead
            };
            let is_same = mv == at.into();
            let gain = if is_same {
                0.0
            } else {
                ((lead(&guessed).await - lead(&played).await) * 10.0).round() / 10.0
            };
            let score = usize::from(is_same) + BANDS.iter().filter(|&&band| gain > -band).count();
            view.verdict = Some(GuessVerdict { played: mv.to_string(), gain, score });
            view
        }))
    }
}
