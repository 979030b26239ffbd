//! A game as the API shows it, the same to everyone.

use dvaoka_rules::{ByColor, Color, Counting, Game, Outcome, Phase, Victory};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{clocks::ClocksView, log::Phrase, settings::Opponent, state::LiveGame};
use crate::{
    count::Count,
    position::Position,
    wire::{Each, Points, RulesName, Side},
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
    /// None in Dots.
    rules: Option<RulesName>,
    komi: f64,
    handicap: u16,
    /// The free handicap stones that Black has still to place.
    stones_to_place: usize,
    /// In Dots, whether it began with a cross.
    cross: bool,
    /// In Dots, who ended the game by grounding.
    grounded: Option<Side>,
    /// In Dots, the score if the player to move grounded now.
    if_grounded: Option<Each<u32>>,
    /// In Capture Go or Dots, the captures that win.
    capture_goal: Option<u32>,
    opponent: Opponent,
    level: Option<u8>,
    /// The color of the player who made the game.
    color: Side,
    names: Each<Option<String>>,
    /// Points and `pass`.
    moves: Vec<String>,
    /// A `B` or a `W` for each move.
    movers: String,
    /// The stones taken by each, or the dots held.
    captures: Each<u32>,
    /// The stones that the last move took.
    captured: Points,
    phase: GamePhase,
    dead: Points,
    /// The stones whose life the computer was unsure of, until a player marks them.
    unsure: Points,
    /// Whether these rules let stones be marked dead.
    can_mark: bool,
    score: Option<Each<f64>>,
    count: Option<Count>,
    /// The same ending by territory if the rules count area, and the other way round.
    other_count: Option<Count>,
    accepted: Each<bool>,
    /// As in SGF. A win by reaching `capture_goal` is a bare `B+` or `W+`.
    result: Option<String>,
    /// Who is asking to take a move back.
    undo_request: Option<Side>,
    /// Who wants to play again.
    rematch_offers: Each<bool>,
    /// The id of the next game, once both do. The same tokens work there.
    rematch: Option<String>,
    said: Option<Said>,
    /// Whether each player has the game open. It changes without a new version.
    present: Each<bool>,
    clocks: Option<ClocksView>,
    /// Milliseconds since 1970.
    created: i64,
}

#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "Phase")]
pub enum GamePhase {
    Waiting,
    Playing,
    Counting,
    Finished,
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
        let (go, dots) = (game.go(), game.dots());
        let counted = matches!(
            game.phase(),
            Phase::Counting | Phase::Finished(Outcome::Draw | Outcome::Win(_, Victory::Points(_)))
        );
        let score = go.filter(|_| counted).map(Game::score);
        let totals = score.as_ref().map(|score| score.tally.map(|tally| tally.total()));
        let totals = totals.or(dots.filter(|_| counted).map(|game| game.score().map(f64::from)));
        let flagged = match game.outcome() {
            Some(Outcome::Win(winner, Victory::Time)) => Some(!winner),
            _ => None,
        };
        Self {
            id: live.id.clone(),
            version: live.version,
            position: game.position(),
            rules: go.map(|game| RulesName(game.rules().set)),
            komi: go.map_or(0.0, |game| game.komi().points()),
            handicap: settings.handicap(),
            stones_to_place: go.map_or(0, Game::stones_to_place),
            cross: dots.is_some_and(|game| game.setup().cross),
            grounded: dots.and_then(dvaoka_dots::Game::grounded).map(Side),
            if_grounded: dots.map(|game| game.field().after_grounding(game.turn()).into()),
            capture_goal: settings.capture_goal,
            opponent: settings.opponent,
            level: settings.level,
            color: Side(settings.color),
            names: names(live),
            moves: game.moves(),
            movers: game.movers().into_iter().map(Color::letter).collect(),
            captures: game.captures().into(),
            captured: Points(live.captured),
            phase: GamePhase::of(live),
            dead: Points(go.map(Game::dead).unwrap_or_default()),
            unsure: Points(live.unsure),
            can_mark: go.is_some_and(|game| game.rules().dead_stones),
            score: totals.map(Each::from),
            count: score.as_ref().map(Count::from),
            other_count: go.filter(|_| counted).map(other_count),
            accepted: live.accepted.into(),
            result: game.outcome().map(|outcome| outcome.to_string()),
            undo_request: live.undo_request.map(Side),
            rematch_offers: live.rematch.into(),
            rematch: live.rematch_id(),
            said: live.said.map(|(phrase, by, version)| Said { phrase, by: Side(by), version }),
            present: present.into(),
            clocks: live.clocks.as_ref().map(|clocks| clocks.view(now, flagged)),
            created: live.created,
        }
    }
}

fn other_count(game: &Game) -> Count {
    let by_area = game.rules().counting == Counting::Area;
    let method = if by_area { Counting::Territory } else { Counting::Area };
    Count::from(&game.score_by(method, game.dead()))
}

pub fn names(live: &LiveGame) -> Each<Option<String>> {
    ByColor::from_fn(|color: Color| live.name(color).map(str::to_owned)).into()
}
