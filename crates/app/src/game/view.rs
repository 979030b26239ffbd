//! A game as the API shows it, the same to everyone.

use dvaoka_rules::{ByColor, Color, Outcome, Phase, Victory};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    characters::Character,
    clocks::ClocksView,
    log::Phrase,
    message::ByMessage,
    particulars::Particulars,
    request::Role,
    settings::{Opponent, Settings},
    state::LiveGame,
};
use crate::{
    position::Position,
    wire::{Each, RankName, Side},
};

/// A game, with all that its screen shows.
#[derive(Serialize, TS, ToSchema)]
#[ts(export, rename = "Game")]
#[schema(as = Game)]
pub struct GameView {
    id: String,
    /// The number of actions so far.
    version: u32,
    #[serde(flatten)]
    position: Position,
    #[serde(flatten)]
    particulars: Particulars,
    handicap: u16,
    /// In Capture Go or Dots, the captures that win.
    capture_goal: Option<u32>,
    opponent: Opponent,
    level: Option<u8>,
    #[serde(flatten)]
    persona: Persona,
    /// The color of the player who made the game.
    color: Side,
    names: Each<Option<String>>,
    /// Points and `pass`.
    moves: Vec<String>,
    /// A `B` or a `W` for each move.
    movers: String,
    /// The stones taken by each, or the dots held.
    captures: Each<u32>,
    phase: GamePhase,
    accepted: Each<bool>,
    /// As in SGF. A win by captures, at `capture_goal` or after two passes in Capture Go, is a bare `B+` or `W+`.
    result: Option<String>,
    /// A teacher has stopped it for now.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    paused: bool,
    /// Who is asking to take a move back.
    undo_request: Option<Side>,
    /// Who wants to play again.
    rematch_offers: Each<bool>,
    /// The id of the next game, once both do. The same tokens work there.
    rematch: Option<String>,
    /// Whether a rematch that is agreed now swaps the colors. With a handicap it does not.
    rematch_swaps: bool,
    /// Who turned down the last offer of a rematch.
    rematch_declined: Option<Side>,
    /// Who has deleted the game for themselves, and will not be back.
    left: Each<bool>,
    said: Option<Said>,
    /// Whether each player has the game open. It changes without a new version.
    present: Each<bool>,
    clocks: Option<ClocksView>,
    /// Only at the count of a game between strangers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    judge: Option<JudgeView>,
    /// Only in a game by message.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    message: Option<ByMessage>,
    /// Milliseconds since 1970.
    created: i64,
}

/// A player's place at a game.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
#[expect(clippy::struct_field_names, reason = "the field's name is the API's")]
pub struct Seat {
    id: String,
    /// For `Authorization: Bearer`.
    token: String,
    #[ts(type = r#""black" | "white" | "both""#)]
    seat: &'static str,
    /// What a friend needs to join, while their seat is free.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    invite: Option<String>,
    game: GameView,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "Phase")]
pub enum GamePhase {
    Waiting,
    Playing,
    Counting,
    Finished,
}

/// As whom the computer plays Go.
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct Persona {
    /// The computer's, in Go.
    pub rank: Option<RankName>,
    /// The animal with the nearest rank, such as `fox`.
    character: Option<String>,
}

impl Persona {
    pub fn of(settings: &Settings) -> Self {
        let rank = settings.computer_rank();
        let character = rank.map(|rank| Character::near(rank.stones()).id.to_owned());
        Self { rank: rank.map(RankName), character }
    }
}

/// When the judge's marks end a count.
#[derive(Serialize, TS, ToSchema)]
struct JudgeView {
    /// Milliseconds from now.
    within: i64,
    /// Whether asking to play on brings that about at once.
    on_dispute: bool,
}

/// The last phrase.
#[derive(Serialize, TS, ToSchema)]
struct Said {
    phrase: Phrase,
    by: Side,
    /// The version that saying it made.
    version: u32,
}

impl GamePhase {
    pub fn of(live: &LiveGame) -> Self {
        match live.game.phase() {
            _ if live.is_waiting() => Self::Waiting,
            Phase::Playing => Self::Playing,
            Phase::Counting => Self::Counting,
            Phase::Finished(_) => Self::Finished,
        }
    }
}

impl GameView {
    /// `present` is who has it open. `now` is the service time, which matters only while a clock is running.
    pub fn new(live: &LiveGame, present: ByColor<bool>, now: i64) -> Self {
        let (game, settings) = (&live.game, &live.settings);
        let flagged = match game.outcome() {
            Some(Outcome::Win(winner, Victory::Time)) => Some(!winner),
            _ => None,
        };
        Self {
            id: live.id.clone(),
            version: live.version,
            position: game.position(),
            particulars: game.particulars(settings.computer()),
            handicap: settings.terms.handicap(),
            capture_goal: settings.capture_goal,
            opponent: settings.opponent,
            level: settings.level,
            persona: Persona::of(settings),
            color: Side(settings.color),
            names: names(live),
            moves: game.moves(),
            movers: game.movers().into_iter().map(Color::letter).collect(),
            captures: game.captures().into(),
            phase: GamePhase::of(live),
            accepted: live.accepted.into(),
            result: game.outcome().map(|outcome| outcome.to_string()),
            paused: live.paused && game.outcome().is_none(),
            undo_request: live.undo_request.map(Side),
            rematch_offers: live.rematch.into(),
            rematch: live.rematch_id(),
            rematch_swaps: live.rematch_swaps(),
            rematch_declined: live.rematch_declined.map(Side),
            left: live.left.into(),
            said: live.said.map(|(phrase, by, version)| Said { phrase, by: Side(by), version }),
            present: present.into(),
            clocks: live.clocks.as_ref().map(|clocks| clocks.view(now, flagged)),
            judge: live.verdict_due().map(|due| JudgeView {
                within: (due - now).max(0),
                on_dispute: live.is_last_count(),
            }),
            message: ByMessage::of(live),
            created: live.created,
        }
    }
}

impl Seat {
    /// The seat of this role, with the secrets that a host has given for it.
    pub fn new(game: GameView, role: Role, token: String, invite: Option<String>) -> Self {
        Self { id: game.id.clone(), token, seat: role.name(), invite, game }
    }
}

pub fn names(live: &LiveGame) -> Each<Option<String>> {
    ByColor::from_fn(|color: Color| live.name(color).map(str::to_owned)).into()
}
