//! What the computer can tell a player about their game: a hint, the score, whether it is over, and
//! why a group is dead.

use dvaoka_engine::{
    Choice, Eyes, Job, Judge, Level, Limits, Manners, Network, Opponent, Options, Search,
};
use dvaoka_rules::{Game, Move, Phase, Point, PointSet, Setup};
use dvaoka_tutor::Progress;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::state::LiveGame;
use crate::{
    Error, Position, Result,
    wire::{At, Points},
};

const HINT_VISITS: u32 = 200;
/// More open points than this, or than a quarter of the board, are no longer gaps in a border.
const MOST_OPEN: usize = 24;

/// A good move.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Hint {
    /// A point, or `pass`.
    at: String,
}

/// Who is ahead.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Estimate {
    /// In points, from Black's view, komi included.
    lead: f32,
    /// For each point in reading order, from 1 (Black's) to -1 (White's).
    ownership: Vec<f32>,
}

/// What would be left unfinished if play stopped now.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Loose {
    /// The empty points where a border has yet to be closed.
    open: Points,
    /// The stones whose fate depends on who moves next.
    unsettled: Points,
    /// So much is still open that there is nothing to point at, and both lists are empty.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    far_from_over: bool,
}

impl Loose {
    /// Whether most of the game has still to be played.
    pub fn is_far_from_over(&self) -> bool {
        self.far_from_over
    }

    /// The points and stones to look at.
    pub fn points(&self) -> PointSet {
        self.open.0 | self.unsettled.0
    }
}

/// Whether it is time to pass.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct PassAdvice {
    /// The player to move has nothing useful left to do.
    time_to_pass: bool,
}

/// Why a group lives.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct GroupEyes {
    /// The stones that live together.
    stones: Points,
    /// Each separate space that they surround. One is enough if there is room in it for two eyes.
    eyes: Vec<Points>,
    /// The liberties shared with the opponent that neither can fill, as in a seki.
    shared: Points,
}

/// A try at saving a dead group.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export)]
pub struct Rescue {
    /// A stone of the group to save. Its owner moves first.
    at: At,
    /// Both sides' moves on the side board so far. If the owner's is the last, the computer answers.
    #[serde(default)]
    moves: Vec<String>,
}

/// How a try at saving a group stands.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct SideBoard {
    position: Position,
    /// The moves so far, with the computer's answer.
    moves: Vec<String>,
    /// The stones that the last move took.
    captured: Points,
    /// What is left of the group.
    target: Points,
    /// `captured` once the group has left the board, and `saved` if the computer has given up.
    #[ts(type = r#""trying" | "captured" | "saved""#)]
    state: &'static str,
}

/// A stone on the board.
#[derive(Deserialize, ToSchema)]
pub struct Stone {
    at: At,
}

/// A good move for the player whose turn it is.
pub fn hint(live: &LiveGame, network: &Network) -> Result<Job<Hint>> {
    let (game, limits) = (open_to_advice(live)?.clone(), Limits::visits(HINT_VISITS));
    let (network, options, manners) = (network.clone(), Options::default(), Manners::default());
    Ok(Job::new(async move {
        // The search plays for territory, and would give up stones that lose a game of Capture Go.
        let choice = if game.setup().capture_goal.is_some() {
            Opponent::new(&network, Level::STRONGEST, options).choose_in_steps(&game, manners).await
        } else {
            Search::new(&network, options).decide_in_steps(&game, &limits, manners).await.choice
        };
        let mv = if let Choice::Move(mv) = choice { mv } else { Move::Pass };
        Hint { at: mv.to_string() }
    }))
}

/// Notes in a player's progress that they have had a [`hint`] against the computer.
pub fn note_hint(live: &LiveGame, progress: &mut Progress) -> Result<()> {
    if live.is_against_computer() && open_to_advice(live)?.outcome().is_none() {
        progress.note_help(&live.id);
    }
    Ok(())
}

/// Who is ahead, and whose each point looks like becoming.
pub fn estimate(live: &LiveGame, network: &Network) -> Result<Job<Estimate>> {
    let (game, mut judge) = (open_to_advice(live)?.clone(), Judge::new(network));
    Ok(Job::new(async move {
        let report = judge.estimate_in_steps(&game).await;
        let ownership =
            game.size().points().map(|at| (report.ownership[at] * 100.0).round() / 100.0);
        Estimate { lead: report.prospects.lead, ownership: ownership.collect() }
    }))
}

/// Whether it is time to pass. It is cheap enough to ask after every move.
pub fn passing(live: &LiveGame, network: &Network) -> Result<Job<PassAdvice>> {
    let (game, mut judge) = (open_to_advice(live)?.clone(), Judge::new(network));
    let counted = game.setup().capture_goal.is_none() && game.phase() == Phase::Playing;
    Ok(Job::new(async move {
        PassAdvice { time_to_pass: counted && judge.is_time_to_pass_in_steps(&game).await }
    }))
}

/// What would be left unfinished if play stopped now.
pub fn loose_ends(live: &LiveGame, network: &Network) -> Result<Job<Loose>> {
    let (game, mut judge) = (open_to_advice(live)?.clone(), Judge::new(network));
    Ok(Job::new(async move {
        let verdict = judge.verdict_in_steps(&game).await;
        let far_from_over = verdict.open.len() > MOST_OPEN.min(game.size().area() / 4);
        let shown = |points| if far_from_over { Points::default() } else { Points(points) };
        Loose { open: shown(verdict.open), unsettled: shown(verdict.unsure), far_from_over }
    }))
}

/// The eyes of a group that is not marked dead.
pub fn eyes(live: &LiveGame, stone: &Stone) -> Result<GroupEyes> {
    let game = open_to_advice(live)?;
    let eyes = Eyes::of(game.board(), game.dead(), stone.at.0);
    let eyes = eyes.ok_or_else(|| Error::invalid_field("at"))?;
    let spaces = eyes.spaces.into_iter().map(Points).collect();
    Ok(GroupEyes { stones: Points(eyes.stones), eyes: spaces, shared: Points(eyes.shared) })
}

/// "Why is this dead?": a side board on which the player tries to save a group and the computer
/// goes on to capture it.
pub fn why(live: &LiveGame, network: &Network, rescue: Rescue) -> Result<Job<SideBoard>> {
    let (game, Rescue { at: At(at), moves }) = (open_to_advice(live)?, rescue);
    let owner = game.board().stone(at).ok_or_else(|| Error::invalid_field("at"))?;
    let setup = Setup::from_position(game.board().clone(), owner, game.rules());
    let mut attempt =
        Attempt { game: setup.into(), target: at, captured: PointSet::new(), lost: false };
    for mv in moves {
        attempt.play(mv.parse().map_err(|_| Error::invalid_field("moves"))?)?;
    }
    let mut judge = Judge::new(network);
    Ok(Job::new(async move {
        let mut state = "trying";
        if attempt.game.turn() != owner && !attempt.lost {
            let reply = judge.refute_in_steps(&attempt.game, at).await;
            if attempt.play(reply).is_err() || reply == Move::Pass {
                state = "saved";
            }
        }
        let Attempt { game, captured, lost, .. } = attempt;
        SideBoard {
            position: Position::from(&game),
            moves: game.moves().iter().map(|(_, mv)| mv.to_string()).collect(),
            captured: Points(captured),
            target: Points(game.board().group(at).filter(|_| !lost).collect()),
            state: if lost { "captured" } else { state },
        }
    }))
}

struct Attempt {
    game: Game,
    target: Point,
    captured: PointSet,
    lost: bool,
}

impl Attempt {
    fn play(&mut self, mv: Move) -> Result<()> {
        self.captured = self.game.play_as(self.game.turn(), mv)?.captured;
        self.lost |= self.captured.contains(self.target);
        Ok(())
    }
}

/// Between friends, the computer says nothing while they play.
fn open_to_advice(live: &LiveGame) -> Result<&Game> {
    if live.is_between_people() && live.game.phase() == Phase::Playing {
        return Err(Error::refused("no_advice", sentence!("api-no-advice")));
    }
    live.go()
}
